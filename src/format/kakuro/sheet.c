#include "format/kakuro/sheet.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/excerpt.h"
#include "base/words.h"
#include "puzzle/draft.h"
#include "puzzle/names.h"

static struct kakuro_row *latest_row(const struct kakuro_sheet *sheet)
{
    return &sheet->rows.items[sheet->rows.count - 1];
}

bool sheet_check_size(struct kakuro_sheet *sheet, int width, int height)
{
    if (kind_check_size(KIND_KAKURO, width, height, sheet->error))
        return true;
    sheet->error->line = sheet->line;
    return false;
}

bool sheet_add_row(struct kakuro_sheet *sheet, size_t line)
{
    if (sheet->rows.count == MAX_SIDE)
        return error_set(sheet->error, line, "the grid has more rows than the limit of %d",
                         MAX_SIDE);
    LIST_PUSH(sheet->rows, (struct kakuro_row){.line = line});
    return true;
}

bool sheet_add(struct kakuro_sheet *sheet, struct native_square square)
{
    struct kakuro_row *row = latest_row(sheet);
    if (row->width == MAX_SIDE)
        return error_set(sheet->error, row->line, "the row has more fields than the limit of %d",
                         MAX_SIDE);
    row->squares[row->width++] = square;
    sheet->width = MAX(sheet->width, row->width);
    return true;
}

bool sheet_refuse(struct kakuro_sheet *sheet, const char *field, const char *expected)
{
    const struct puzzle any = {.kind = KIND_KAKURO};
    const struct kakuro_row *row = latest_row(sheet);
    int x = row->width;
    int y = (int)sheet->rows.count - 1;
    struct name place =
        x && y ? name_printf("at %s%s", name_of_row(&any, y).text, name_of_column(&any, x).text)
               : name_printf("in the %s", y ? "left column" : "top row");
    return error_set(sheet->error, row->line, "field %d, %s, is '%s'; expected %s", x + 1,
                     place.text, excerpt(field, 20).text, expected);
}

bool sheet_check_row(struct kakuro_sheet *sheet, int width)
{
    const struct kakuro_row *row = latest_row(sheet);
    return row->width == width ||
           error_set(sheet->error, row->line, "the row has %d field%s; expected %d", row->width,
                     row->width == 1 ? "" : "s", width);
}

static char *take_row(struct kakuro_sheet *sheet, struct source *source, int height)
{
    struct lines *lines = &source->lines;
    size_t count = sheet->rows.count;
    bool after_gap = false;
    char *line = sheet_peek(lines, &after_gap);
    int sizes[2];
    bool is_header =
        line && after_gap && (sheet_sizes(line, sizes) || islower((unsigned char)*line));
    if (!line || (count && is_header)) {
        source->took_all = true;
        error_set(sheet->error, count ? latest_row(sheet)->line : sheet->line,
                  "the grid ends after %zu row%s; expected %d", count, count == 1 ? "" : "s",
                  height);
        return NULL;
    }
    lines_take(lines);
    return sheet_add_row(sheet, lines->number) ? line : NULL;
}

bool sheet_read_grid(struct kakuro_sheet *sheet, struct source *source, int width, int height,
                     const char *separators,
                     bool (*read_field)(struct kakuro_sheet *sheet, const char *field, int x,
                                        int y))
{
    if (!sheet_check_size(sheet, width, height))
        return false;
    for (int y = 0; y < height; y++) {
        char *line = take_row(sheet, source, height);
        if (!line)
            return false;
        int x = 0;
        for (const char *field; (field = words_cut(&line, separators)); x++) {
            if (!read_field(sheet, field, x, y))
                return false;
        }
        if (!sheet_check_row(sheet, width))
            return false;
    }
    return true;
}

static struct puzzle *build(const struct kakuro_sheet *sheet)
{
    int height = (int)sheet->rows.count;
    struct draft *draft = draft_new(KIND_KAKURO, sheet->width, height, sheet->line);
    for (int y = 0; y < height; y++) {
        const struct kakuro_row *row = &sheet->rows.items[y];
        for (int x = 0; x < sheet->width; x++) {
            const struct native_square *square = &row->squares[x];
            if (square->playable)
                draft_set_cell(draft, x, y, square->given);
            else
                draft_set_sums(draft, x, y, square->down, square->across, row->line);
        }
    }
    return draft_finish(draft, sheet->error);
}

struct puzzle *sheet_finish(struct kakuro_sheet *sheet, bool sound)
{
    sound = sound && sheet_check_size(sheet, sheet->width, (int)sheet->rows.count);
    struct puzzle *puzzle = sound ? build(sheet) : NULL;
    free(sheet->rows.items);
    return puzzle;
}

char *sheet_peek(struct lines *lines, bool *after_gap)
{
    for (char *line; (line = lines_peek(lines)); lines_take(lines)) {
        bool empty = words_hold_only(line, SHEET_SEPARATORS);
        if (!empty && *line != '#')
            return line;
        if (empty && after_gap)
            *after_gap = true;
    }
    return NULL;
}

size_t sheet_sizes(const char *line, int sizes[2])
{
    enum {
        LONGEST = 10 /* digits: more may be a whole Sudoku */
    };
    size_t count = 0;
    line += strspn(line, SHEET_SEPARATORS);
    while (count < 2 && isdigit((unsigned char)*line) && strspn(line, "0123456789") <= LONGEST) {
        sizes[count++] = words_take_number(&line);
        line += strspn(line, SHEET_SEPARATORS "xX");
    }
    return *line ? 0 : count;
}
