/* An empty row or column at the edge of a range may be part of the Sudoku or lie outside it. So
 * every place where the grid could stand is tried, and a wrong one shows by the values that it
 * repeats in a box. If that leaves more than one, the range is refused. */
#include "format/table/range.h"

#include <string.h>

#include "format/sudoku/fields.h"
#include "format/table/field.h"
#include "format/title.h"
#include "puzzle/draft.h"

enum {
    MOST_ROWS = 3 * MAX_DIGIT + 1, /* a margin, a grid, and enough to see that another follows */
    MOST_COLUMNS = 4 * MAX_DIGIT,
    SMALLEST_SIZE = 4,
    USUAL_SIZE = 9,
    STRAY = UINT8_MAX, /* in place of the value of a field that is no cell */
};

struct range_row {
    uint8_t values[MOST_COLUMNS];
    bool is_empty;
    size_t line;
    struct lines_place end;
};

struct range_sheet {
    struct range_row rows[MOST_ROWS];
    int height, width;
    bool has_numbers_on_top; /* 1, 2, 3 and so on: headings, or a row of the grid */
    bool has_row_labels;
    int top, left, right, largest; /* of what is filled in */
};

struct range_place {
    int x, y;
    bool has_clash;
    bool is_apart; /* no other grid starts straight below */
};

static bool is_headings(const struct table_row *row)
{
    size_t first = !table_row_counts_up(row, 0);
    if (table_row_counts_up(row, first))
        return first || strcmp(table_row_field(row, 0), "1") != 0;
    size_t words = 0;
    for (size_t column = 0; column < row->starts.count; column++) {
        const char *field = table_row_field(row, column);
        words += field_cell_value(field) < 0 && strpbrk(field, "123456789") && *field >= 'A' &&
                 !strchr(field, '\\');
    }
    return words >= SMALLEST_SIZE && words + 1 >= row->starts.count;
}

static bool add_row(struct range_sheet *sheet, const struct table_row *row, struct lines_place end)
{
    struct range_row *added = &sheet->rows[sheet->height];
    *added = (struct range_row){.is_empty = true, .line = row->line, .end = end};
    int strays = 0;
    bool has_clue = false; /* of a Kakuro */
    for (int x = sheet->has_row_labels; x < sheet->width; x++) {
        const char *field = table_row_field(row, (size_t)x);
        int value = field_cell_value(field);
        strays += value < 0;
        has_clue = has_clue || strchr(field, '\\');
        added->values[x] = value < 0 ? STRAY : (uint8_t)value;
        added->is_empty = added->is_empty && !*field;
    }
    /* One stray among values is a spoilt cell, but alone it is a title. */
    bool is_row = !strays || (strays == 1 && !has_clue && table_row_filled(row) > 1);
    sheet->height += is_row;
    return is_row;
}

/* Whether the rows are one field too wide for a grid, and their first fields count up. */
static bool has_row_labels(struct lines *lines, char separator, const struct table_row *first)
{
    struct lines_place place = lines->next;
    struct table_row rows[2] = {{0}};
    const struct table_row *above = first;
    bool counts = kind_box_height((int)first->starts.count - 1) > 0;
    for (size_t y = 0; counts && y + 2 < first->starts.count; above = &rows[y++ % 2])
        counts = table_row_take(&rows[y % 2], lines, separator) &&
                 table_field_precedes(table_row_field(above, 0), table_row_field(&rows[y % 2], 0));
    table_row_free(&rows[0]);
    table_row_free(&rows[1]);
    lines_seek(lines, place);
    return counts;
}

static void gather(struct range_sheet *sheet, struct lines *lines, char separator, bool joins_bands)
{
    struct table_row row = {0};
    for (int count = 0; count < MOST_ROWS && table_row_take(&row, lines, separator); count++) {
        if (row.is_rule && count == 1) {
            /* Markdown must have a header, so an empty one is no row. */
            if (sheet->height == 1 && sheet->rows[0].is_empty)
                sheet->height = 0;
            continue;
        }
        if (row.is_blank && joins_bands && sheet->height < sheet->width)
            continue;
        if (count == 0)
            sheet->width = (int)MIN(row.starts.count, MOST_COLUMNS);
        if ((int)row.starts.count != sheet->width || sheet->width < SMALLEST_SIZE)
            break;
        if (count == 0 && is_headings(&row))
            continue;
        if (sheet->height == 0) {
            sheet->has_numbers_on_top = count == 0 && table_row_counts_up(&row, 0);
            sheet->has_row_labels = has_row_labels(lines, separator, &row);
        }
        if (!add_row(sheet, &row, lines->next))
            break;
    }
    table_row_free(&row);
}

/* Looks only as far down as one grid can reach. */
static void measure(struct range_sheet *sheet)
{
    while (sheet->top < sheet->height && sheet->rows[sheet->top].is_empty)
        sheet->top++;
    sheet->left = sheet->width;
    for (int y = sheet->top; y < MIN(sheet->height, sheet->top + MAX_DIGIT); y++) {
        for (int x = 0; x < sheet->width; x++) {
            uint8_t value = sheet->rows[y].values[x];
            if (!value || value == STRAY)
                continue;
            sheet->left = MIN(sheet->left, x);
            sheet->right = MAX(sheet->right, x);
            sheet->largest = MAX(sheet->largest, value);
        }
    }
}

/* The sheet's own width if a Sudoku fills it, and otherwise the least that holds the values. */
static int size_of(const struct range_sheet *sheet)
{
    int width = sheet->width - sheet->has_row_labels;
    if (kind_box_height(width) && width <= sheet->height &&
        (width <= USUAL_SIZE || sheet->largest > USUAL_SIZE))
        return sheet->largest <= width ? width : 0;
    int least = MAX(sheet->largest, sheet->right - sheet->left + 1);
    if (least == USUAL_SIZE - 1 && width >= USUAL_SIZE)
        return USUAL_SIZE;
    for (int size = MAX(least, SMALLEST_SIZE); size <= MIN(width, MAX_DIGIT); size++) {
        /* A sheet as wide as a grid holds no smaller one, but one that is short of rows. */
        if (kind_box_height(size))
            return size < width && width == USUAL_SIZE ? 0 : size;
    }
    return 0;
}

static void copy_values(const struct range_sheet *sheet, int size, struct range_place place,
                        uint8_t *values)
{
    for (int cell = 0; cell < size * size; cell++) {
        uint8_t value = sheet->rows[place.y + cell / size].values[place.x + cell % size];
        values[cell] = value == STRAY ? 0 : value;
    }
}

/* 0 if the grid cannot stand there. */
static int rank_of(const struct range_sheet *sheet, int size, struct range_place *place)
{
    int below = place->y + size;
    place->is_apart = below == sheet->height || sheet->rows[below].is_empty;
    if (!place->is_apart && (place->y > 0 || below + size > sheet->height))
        return 0;
    uint8_t values[MAX_DIGIT * MAX_DIGIT];
    copy_values(sheet, size, *place, values);
    place->has_clash = field_values_clash(values, size);
    return 1 + place->is_apart + (place->has_clash ? 0 : 2);
}

/* Returns how many places are as good as the best. */
static int find_place(const struct range_sheet *sheet, int size, struct range_place *best)
{
    int best_rank = 1;
    int count = 0;
    int last_y = MIN(sheet->top + sheet->has_numbers_on_top, sheet->height - size);
    for (int y = MAX(0, sheet->top - size + 1); y <= last_y; y++) {
        for (int x = MAX((int)sheet->has_row_labels, sheet->right - size + 1);
             x <= MIN(sheet->left, sheet->width - size); x++) {
            struct range_place place = {.x = x, .y = y};
            int rank = rank_of(sheet, size, &place);
            if (rank < best_rank)
                continue;
            count = rank > best_rank ? 1 : count + 1;
            best_rank = rank;
            *best = place;
        }
    }
    return count;
}

static struct puzzle *build(const struct range_sheet *sheet, int size, struct range_place place,
                            struct error *error)
{
    const struct range_row *rows = sheet->rows + place.y;
    struct draft *draft = draft_new(KIND_SUDOKU, size, size, rows->line);
    for (int y = 0; y < size; y++) {
        draft_set_row_line(draft, y, rows[y].line);
        for (int x = 0; x < size; x++) {
            int value = rows[y].values[place.x + x];
            if (value > size) {
                draft_free(draft);
                error_set(error, rows[y].line,
                          "column %d is no cell of the grid; expected 1 to %d, or an empty field",
                          place.x + x + 1, size);
                return NULL;
            }
            draft_set_cell(draft, x, y, value);
        }
    }
    return draft_finish(draft, error);
}

/* Returns the size of its first grid, or 0. */
static int read_sheet(struct range_sheet *sheet, struct lines *lines, char separator,
                      bool joins_bands)
{
    *sheet = (struct range_sheet){0};
    gather(sheet, lines, separator, joins_bands);
    measure(sheet);
    return sheet->top < MIN(sheet->height, MAX_DIGIT) ? size_of(sheet) : 0;
}

static bool is_side_by_side(const struct range_sheet *sheet)
{
    return sheet->height - sheet->top >= USUAL_SIZE && sheet->largest <= USUAL_SIZE &&
           sheet->right - sheet->left >= MAX_DIGIT;
}

struct puzzle *range_read(struct source *source, struct error *error)
{
    struct lines *lines = &source->lines;
    struct lines_place start = lines->next;
    char separator = fields_delimiter(lines_peek_untrimmed(lines), TABLE_SEPARATORS);
    if (!separator)
        return *lines_peek(lines) ? grid_family.read(source, error) : family_declines(error);

    bool has_words = title_is_possible(lines_peek(lines));
    struct range_sheet sheet;
    struct range_place place = {0};
    int size = read_sheet(&sheet, lines, separator, false);
    int places = size ? find_place(&sheet, size, &place) : 0;
    if (!places && sheet.top < sheet.height) {
        /* A blank line may lie within the grid, if the rows on both sides go together. */
        lines_seek(lines, start);
        size = read_sheet(&sheet, lines, separator, true);
        places =
            size && find_place(&sheet, size, &place) == 1 && place.is_apart && !place.has_clash;
    }
    if (!places && is_side_by_side(&sheet)) {
        lines_seek(lines, sheet.rows[sheet.height - 1].end);
        source->took_all = true;
        error_set(error, sheet.rows[sheet.top].line,
                  "the values span %d columns, too many for a Sudoku; if these are grids side by "
                  "side, put them one below another",
                  sheet.right - sheet.left + 1);
        return NULL;
    }
    if (!places && sheet.top > 0) {
        lines_seek(lines, sheet.rows[sheet.top < MAX_DIGIT ? sheet.top - 1 : 0].end);
        return family_skips(error);
    }
    if (!places) {
        lines_seek(lines, start);
        return *lines_peek(lines) ? grid_family.read(source, error) : family_declines(error);
    }
    lines_seek(lines, sheet.rows[place.y + size - 1].end);
    source->took_all = true;
    if (places == 1) {
        struct puzzle *puzzle = build(&sheet, size, place, error);
        /* Or a first row with a spoilt cell would pass for a title, and the rest move up. */
        source->is_sure = !puzzle && has_words && place.is_apart && !place.has_clash;
        return puzzle;
    }
    source->is_sure = sheet.top > 0; /* or the empty rows would be passed over as a title */
    error_set(error, sheet.rows[sheet.top].line,
              "the empty rows or columns around this grid leave its place in doubt; remove those "
              "that are not part of it");
    return NULL;
}
