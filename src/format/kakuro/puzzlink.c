/* Kakuro as an address of puzz.link: ...?kakuro/COLUMNS/ROWS/BODY. The body holds the squares
 * inside the border, then the sums of the top row and of the left column. */
#include <string.h>
#include <strings.h>

#include "base/excerpt.h"
#include "base/words.h"
#include "format/family.h"
#include "format/kakuro/sheet.h"
#include "format/write.h"
#include "format/writer.h"
#include "puzzle/names.h"

/* Each sum's symbol is at its own place here. */
static const char sum_symbols[] = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

enum {
    LARGEST_SUM = sizeof sum_symbols - 2,
    NO_SUM = '-',
    BLOCK = '.',
    ONE_CELL = 'k',
    MOST_CELLS = 'z' - ONE_CELL + 1,
};

/* What follows the name of the kind; NULL if the line is no Kakuro's address. */
static const char *find_size(const char *line)
{
    static const char *const names[] = {"kakuro/", "kakuro_edit/", "kakuro_play/"};
    const char *query = strchr(line, '?');
    for (size_t i = 0; query && i < COUNT_OF(names); i++) {
        size_t length = strlen(names[i]);
        if (strncasecmp(query + 1, names[i], length) == 0)
            return query + 1 + length;
    }
    return NULL;
}

static bool recognises(const char *line)
{
    return find_size(line) != NULL;
}

static bool read_sum(const char **body, int *sum)
{
    const char *symbol = **body ? strchr(sum_symbols, **body) : NULL;
    if (!symbol && **body != NO_SUM)
        return false;
    *sum = symbol ? (int)(symbol - sum_symbols) : 0;
    ++*body;
    return true;
}

static bool refuse(struct kakuro_sheet *sheet, const char *body, int x, int y)
{
    const struct puzzle any = {.kind = KIND_KAKURO};
    struct name cell = name_printf("%s%s", name_of_row(&any, y).text, name_of_column(&any, x).text);
    if (!*body)
        return error_set(
            sheet->error, sheet->line,
            "the address is cut short at %s; expected the rest of the grid and its sums",
            cell.text);
    return error_set(sheet->error, sheet->line,
                     "the address has '%s' at %s; expected a letter, a digit, '.' or '-'",
                     excerpt(body, 10).text, cell.text);
}

static bool read_inside(struct kakuro_sheet *sheet, const char **body, int width, int height)
{
    int cells = 0;
    for (int y = 1; y < height; y++) {
        sheet_add_row(sheet, sheet->line);
        sheet_add(sheet, (struct native_square){0});
        for (int x = 1; x < width; x++) {
            if (!cells && **body >= ONE_CELL && **body < ONE_CELL + MOST_CELLS)
                cells = *(*body)++ - ONE_CELL + 1;
            struct native_square square = {.playable = cells > 0};
            if (cells)
                cells--;
            else if (**body == BLOCK)
                ++*body;
            else if (!read_sum(body, &square.down) || !read_sum(body, &square.across))
                return refuse(sheet, *body, x, y);
            sheet_add(sheet, square);
        }
    }
    return !cells || error_set(sheet->error, sheet->line,
                               "the address has more cells than fit in its %d columns and %d rows",
                               width - 1, height - 1);
}

static bool read_border(struct kakuro_sheet *sheet, const char **body)
{
    struct kakuro_row *rows = sheet->rows.items;
    for (int x = 1; x < sheet->width; x++) {
        if (rows[1].squares[x].playable && !read_sum(body, &rows[0].squares[x].down))
            return refuse(sheet, *body, x, 1);
    }
    for (int y = 1; y < (int)sheet->rows.count; y++) {
        if (rows[y].squares[1].playable && !read_sum(body, &rows[y].squares[0].across))
            return refuse(sheet, *body, 1, y);
    }
    return true;
}

/* The side with its border; 0 if it is not a number and a slash. */
static int read_side(const char **rest)
{
    int side = words_take_number(rest);
    if (!side || **rest != '/')
        return 0;
    ++*rest;
    return side + 1;
}

static bool read_address(struct kakuro_sheet *sheet, const char *line)
{
    const char *rest = find_size(line);
    int width = rest ? read_side(&rest) : 0;
    int height = width ? read_side(&rest) : 0;
    if (!height)
        return error_set(sheet->error, sheet->line,
                         "expected an address that ends in ?kakuro/COLUMNS/ROWS/ and the grid");
    if (!sheet_check_size(sheet, width, height) || !sheet_add_row(sheet, sheet->line) ||
        !read_inside(sheet, &rest, width, height) || !read_border(sheet, &rest))
        return false;
    /* An address may stand in a sentence, a link or a table. */
    rest += *rest == '.';
    return !*rest || strchr(SHEET_SEPARATORS "/&#)>]'", *rest) ||
           error_set(sheet->error, sheet->line,
                     "the address goes on with '%s' after its last sum; expected its end",
                     excerpt(rest, 20).text);
}

static struct puzzle *read_puzzlink(struct source *source, struct error *error)
{
    const char *line = lines_peek(&source->lines);
    lines_take(&source->lines);
    struct kakuro_sheet sheet = {.line = source->lines.number, .error = error};
    return sheet_finish(&sheet, read_address(&sheet, line));
}

const struct family puzzlink_family = {
    .name = "puzzlink", .one_line = true, .recognises = recognises, .read = read_puzzlink};

static void add_sum(struct text *out, int sum)
{
    text_add_char(out, (char)(sum ? sum_symbols[sum] : NO_SUM));
}

static void add_cells(struct text *out, int count)
{
    for (; count > 0; count -= MOST_CELLS)
        text_add_char(out, (char)(ONE_CELL + MIN(count, MOST_CELLS) - 1));
}

static void add_inside(struct text *out, const struct puzzle *puzzle)
{
    int cells = 0;
    for (int y = 1; y < puzzle->height; y++) {
        for (int x = 1; x < puzzle->width; x++) {
            if (puzzle_cell_at(puzzle, x, y) != NO_CELL) {
                cells++;
                continue;
            }
            add_cells(out, cells);
            cells = 0;
            int down = block_sum(puzzle, x, y, ROLE_DOWN);
            int across = block_sum(puzzle, x, y, ROLE_ACROSS);
            if (down || across) {
                add_sum(out, down);
                add_sum(out, across);
            } else {
                text_add_char(out, BLOCK);
            }
        }
    }
    add_cells(out, cells);
}

static bool check_puzzlink(const struct puzzle *puzzle, struct error *error)
{
    if (!writer_check_no_givens(puzzle, ": it has only sums", error))
        return false;
    FOR_EACH_GROUP (run, puzzle) {
        if (run->target.value > LARGEST_SUM)
            return error_set(error, run->line, "%s: its sums end at %d",
                             name_of_group(puzzle, run).text, LARGEST_SUM);
    }
    return true;
}

static void write_puzzlink(struct text *out, const struct puzzle *puzzle)
{
    text_printf(out, "https://puzz.link/p?kakuro/%d/%d/", puzzle->width - 1, puzzle->height - 1);
    add_inside(out, puzzle);
    for (int x = 1; x < puzzle->width; x++) {
        if (puzzle_cell_at(puzzle, x, 1) != NO_CELL)
            add_sum(out, block_sum(puzzle, x, 0, ROLE_DOWN));
    }
    for (int y = 1; y < puzzle->height; y++) {
        if (puzzle_cell_at(puzzle, 1, y) != NO_CELL)
            add_sum(out, block_sum(puzzle, 0, y, ROLE_ACROSS));
    }
    text_add_char(out, '\n');
}

const struct writer puzzlink_writer = {"puzzlink",     KIND(KAKURO),   EXTENT_LINE,
                                       write_puzzlink, check_puzzlink, false};
