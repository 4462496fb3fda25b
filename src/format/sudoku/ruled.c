/* A Sudoku ruled with bars, in which an empty cell is only space. So a value's column comes from
 * where it stands between two bars. */
#include <string.h>

#include "base/alloc.h"
#include "base/utf8.h"
#include "format/one_line.h"
#include "puzzle/names.h"

enum {
    WIDEST = 128,
    FIRST_BOX_DRAWING = 0x2500,
    LAST_BOX_DRAWING = 0x257F,
    LAST_NUMERAL = 9,
};

static const char figures[] = "123456789ABCDEFG0";

enum stripe {
    STRIPE_OTHER,
    STRIPE_RULE,
    STRIPE_CELLS,
};

struct picture {
    char rows[MAX_DIGIT + 1][WIDEST + 1]; /* a byte for each column, padded with spaces */
    size_t lines[MAX_DIGIT + 1];
    int size;
    int starts[WIDEST + 1], ends[WIDEST + 1]; /* of the stretches that the bars part a row into */
    int stretches;
};

static char plain(uint32_t character)
{
    if (character == '!' || character == 0x2502 || character == 0x2503 || character == 0x2551)
        return '|';
    if (character >= FIRST_BOX_DRAWING && character <= LAST_BOX_DRAWING)
        return '-';
    return (char)(character < 0x7F ? character : '?');
}

static enum stripe flatten(const char *line, char row[WIDEST + 1])
{
    memset(row, ' ', WIDEST);
    row[WIDEST] = '\0';
    for (int x = 0; *line && x < WIDEST; x++)
        row[x] = plain(utf8_next(&line));
    if (*line)
        return STRIPE_OTHER;
    if (strspn(row, " |-=+*_.:'~") == WIDEST && strpbrk(row, "-=_~"))
        return STRIPE_RULE;
    return strspn(row, " |0123456789ABCDEFG") == WIDEST && strchr(row, '|') ? STRIPE_CELLS
                                                                            : STRIPE_OTHER;
}

static bool recognises(const char *line)
{
    char row[WIDEST + 1];
    return strspn(line, ".0123456789") <= MAX_DIGIT && flatten(line, row) != STRIPE_OTHER;
}

/* Two rules together are the foot of one grid and the head of the next. */
static void gather(struct lines *lines, struct picture *picture)
{
    enum stripe before = STRIPE_OTHER;
    for (const char *line; picture->size <= MAX_DIGIT && (line = lines_peek_untrimmed(lines));) {
        enum stripe stripe = flatten(line, picture->rows[picture->size]);
        if (stripe == STRIPE_OTHER || (stripe == STRIPE_RULE && before == STRIPE_RULE))
            break;
        if (stripe == STRIPE_CELLS)
            picture->lines[picture->size++] = lines->number;
        before = stripe;
        lines_take(lines);
    }
}

static void add_stretch(struct picture *picture, int start, int end)
{
    picture->starts[picture->stretches] = start;
    picture->ends[picture->stretches] = end;
    picture->stretches += end > start;
}

/* Fails unless the bars line up. Without a frame, the outer stretches are as wide as the others. */
static bool find_stretches(struct picture *picture)
{
    const char *top = picture->rows[0];
    int left = WIDEST;
    int right = 0;
    for (int y = 0; y < picture->size; y++) {
        for (int x = 0; x < WIDEST; x++) {
            if ((picture->rows[y][x] == '|') != (top[x] == '|'))
                return false;
            if (picture->rows[y][x] != ' ') {
                left = MIN(left, x);
                right = MAX(right, x);
            }
        }
    }
    int first = (int)(strchr(top, '|') - top);
    int last = (int)(strrchr(top, '|') - top);
    int width = first < last ? (int)strcspn(top + first + 1, "|") : first;
    if (left < first)
        add_stretch(picture, first - width, first);
    for (int x = first, end; x < last; x = end) {
        end = x + 1 + (int)strcspn(top + x + 1, "|");
        add_stretch(picture, x + 1, end);
    }
    if (right > last)
        add_stretch(picture, last + 1, last + 1 + width);
    return picture->stretches > 1 && picture->size % picture->stretches == 0 &&
           left + 1 >= picture->starts[0] && right <= picture->ends[picture->stretches - 1];
}

/* The column of the grid that a place in a row belongs to, or -1. */
static int column_at(const struct picture *picture, int x)
{
    int each = picture->size / picture->stretches;
    for (int i = 0; i < picture->stretches; i++) {
        int start = picture->starts[i];
        if (x >= start && x < picture->ends[i])
            return i * each + (x - start) * each / (picture->ends[i] - start);
    }
    return -1;
}

/* Fails unless each value has a cell to itself, and stands right under those of its column. */
static bool find_values(const struct picture *picture, int values[MAX_DIGIT][MAX_DIGIT])
{
    int places[MAX_DIGIT] = {0};
    int count = 0;
    for (int y = 0; y < picture->size; y++) {
        const char *row = picture->rows[y];
        for (int x = 0; x < WIDEST; x++) {
            if (!strchr(figures, row[x]))
                continue;
            int value = digit_from_char(row[x]);
            if (picture->size > LAST_NUMERAL && value == 1 && row[x + 1] >= '0' &&
                row[x + 1] <= '9' &&
                picture->ends[0] - picture->starts[0] >= 2 * picture->size / picture->stretches)
                value = 10 + row[++x] - '0';
            int column = column_at(picture, x);
            bool is_boxed = picture->stretches == picture->size;
            if (!value || (value > LAST_NUMERAL && picture->size <= LAST_NUMERAL) || column < 0 ||
                values[y][column] || (!is_boxed && places[column] && places[column] != x + 1))
                return false;
            values[y][column] = value;
            places[column] = x + 1;
            count++;
        }
    }
    return count > 0;
}

static struct puzzle *read_ruled(struct source *source, struct error *error)
{
    struct picture picture = {0};
    int values[MAX_DIGIT][MAX_DIGIT] = {0};
    size_t line = source->lines.next.taken + 1;
    gather(&source->lines, &picture);
    int size = picture.size;
    if (!one_line_size((size_t)size * (size_t)size) || !find_stretches(&picture) ||
        !find_values(&picture, values))
        return family_declines(error);

    source->took_all = true;
    struct puzzle *puzzle = one_line_new_sudoku(source, size, line);
    memcpy(puzzle->row_lines, picture.lines, (size_t)size * sizeof *picture.lines);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        int y = puzzle->cells[cell].y;
        int value = values[y][puzzle->cells[cell].x];
        if (value > size) {
            error_set(error, picture.lines[y], "%s is %d; expected 1 to %d",
                      name_of_cell(puzzle, cell).text, value, size);
            puzzle_free(puzzle);
            return NULL;
        }
        puzzle->givens[cell] = (uint8_t)value;
    }
    return puzzle;
}

const struct family ruled_family = {.name = "ruled", .recognises = recognises, .read = read_ruled};
