#include "format/table/field.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/words.h"
#include "format/one_line.h"
#include "format/reader.h"
#include "format/sudoku/fields.h"

enum {
    SMALLEST_PUZZLE = 16,
    USUAL_SIZE = 9,
    USUAL_PUZZLE = 81,
    MOST_ZEROS_LOST = 30,
    LONGEST_ID = 40, /* of the numbers and hashes that stand beside a puzzle */
};

#define BLANKS ".0_*-xX"
#define NUMERALS "0123456789"

const char *field_plain(struct text *out, const char *field)
{
    static const char wrapping[] = " \t\"'";
    text_clear(out);
    text_add(out, field);
    if (strchr(field, '\n')) /* its lines are cleaned as they are read */
        return out->bytes;
    lines_make_plain(out);
    while (out->length && strchr(wrapping, out->bytes[out->length - 1]))
        out->bytes[--out->length] = '\0';
    return text_string(out) + strspn(text_string(out), " \t\"'=");
}

/* Of a number such as 4.3E+80; 0 for anything else. */
static int exponent_of(const char *field)
{
    const char *rest = field + strspn(field, NUMERALS ".,");
    if (rest == field || toupper((unsigned char)*rest) != 'E' || rest[1] != '+')
        return 0;
    rest += strlen("E+");
    int exponent = words_take_number(&rest);
    return *rest ? 0 : exponent;
}

bool field_is_rounded(const char *field)
{
    return exponent_of(field) > 0;
}

bool field_has_lost_zeros(const char *field)
{
    size_t length = strspn(field, NUMERALS);
    return !field[length] && length < USUAL_PUZZLE && length >= USUAL_PUZZLE - MOST_ZEROS_LOST &&
           *field != '0' && (!one_line_size(length) || strchr(field, '9'));
}

bool field_values_clash(const uint8_t *values, int size)
{
    digit_set seen[3][MAX_DIGIT] = {{0}};
    int box_height = kind_box_height(size);
    for (int cell = 0; cell < size * size; cell++) {
        int x = cell % size;
        int y = cell / size;
        const int houses[] = {y, x, y / box_height * box_height + x / (size / box_height)};
        for (size_t i = 0; values[cell] && i < COUNT_OF(houses); i++) {
            if (seen[i][houses[i]] & digit_bit(values[cell]))
                return true;
            seen[i][houses[i]] |= digit_bit(values[cell]);
        }
    }
    return false;
}

static enum field_content glance_at_short(const char *field, size_t length)
{
    int size = length < SMALLEST_PUZZLE ? 0 : one_line_size(length);
    if (!size || !words_hold_only(field, size == 4 ? BLANKS "1234" : BLANKS "123456")) {
        int exponent = exponent_of(field);
        return exponent > LONGEST_ID ? FIELD_DAMAGED : exponent ? FIELD_NUMBER : FIELD_OTHER;
    }
    uint8_t values[LONGEST_ID] = {0};
    for (size_t i = 0; i < length; i++)
        values[i] = (uint8_t)digit_from_char(field[i]);
    if (words_hold_only(field, NUMERALS) && field_values_clash(values, size))
        return FIELD_NUMBER;
    return strpbrk(field, BLANKS) ? FIELD_SMALL : FIELD_SOLVED;
}

enum field_content field_glance(const char *field)
{
    size_t length = strlen(field);
    if (length <= LONGEST_ID)
        return glance_at_short(field, length);
    const char *cells =
        length > USUAL_PUZZLE + LONGEST_ID ? NUMERALS BLANKS "ABCDEFGabcdefg" : NUMERALS BLANKS;
    bool is_clean = words_hold_only(field, cells);
    if (!is_clean && fields_count_of((struct slice){field, length}, cells) < length - length / 8)
        return FIELD_OTHER;
    if (!strpbrk(field, BLANKS))
        return FIELD_SOLVED;
    return is_clean && one_line_size(length) && !field_has_lost_zeros(field) ? FIELD_SUDOKU
                                                                             : FIELD_DAMAGED;
}

enum field_content field_examine(struct source *source, const char *field)
{
    enum field_content content = field_glance(field);
    if ((content != FIELD_OTHER && content != FIELD_DAMAGED) || !strpbrk(field, NUMERALS) ||
        !(strchr(field, '\n') || strchr("[{", *field) || family_takes_line(field)))
        return content;
    struct puzzle *puzzle = reader_parse_within(source, field, 0, &(struct error){0});
    if (puzzle) {
        /* A name after the puzzle suggests that the row has been cut in the wrong places. */
        bool has_tail = *puzzle->name && !strchr(field, '\n') && !strchr("[{", *field);
        content = memchr(puzzle->givens, 0, puzzle->cell_count) && !has_tail ? FIELD_WRITTEN
                                                                             : FIELD_SOLVED;
    }
    puzzle_free(puzzle);
    return content;
}

/* As data tools write a value that is not there. */
static bool is_missing(const char *field)
{
    return strcasecmp(field, "nan") == 0 || strcasecmp(field, "null") == 0 ||
           strcmp(field, "NA") == 0;
}

int field_cell_value(const char *field)
{
    struct text copy = {0};
    const char *rest = *field ? field_plain(&copy, field) : field;
    int value = -1;
    if (isdigit((unsigned char)*rest)) {
        int number = words_take_number(&rest);
        /* A column with gaps is often saved as reals, such as 3.0 or 3.00e+00. */
        if ((*rest == '.' || *rest == ',') && rest[1] == '0')
            rest += 1 + strspn(rest + 1, "0");
        if (number <= MAX_DIGIT && (!*rest || strcasecmp(rest, "e+00") == 0))
            value = number;
    } else if (!*rest || (!rest[1] && strchr(BLANKS "?", *rest)) || is_missing(rest)) {
        value = 0;
    } else if (!rest[1] && digit_from_char(*rest)) {
        value = digit_from_char(*rest);
    }
    text_free(&copy);
    return value;
}

/* Whether the 81 fields from `first`, which are all cells, clash. Sets `cells` to them. */
static bool spell_cells(const struct table_row *row, size_t first, char *cells)
{
    uint8_t values[USUAL_PUZZLE];
    for (size_t i = 0; i < USUAL_PUZZLE; i++) {
        values[i] = (uint8_t)field_cell_value(table_row_field(row, first + i));
        cells[i] = digit_char(values[i]);
    }
    return field_values_clash(values, USUAL_SIZE);
}

/* A short id or a rating looks like one more cell. Then only one place to start may make sense. */
static void join_run(struct table_row *row, size_t first, size_t length)
{
    char cells[USUAL_PUZZLE + 1] = "";
    size_t spare = length % USUAL_PUZZLE;
    size_t start = first;
    size_t choices = 0;
    for (size_t i = 0; spare && i <= spare; i++) {
        if (!spell_cells(row, first + i, cells)) {
            start = first + i;
            choices++;
        }
    }
    for (size_t i = 0; (!spare || choices == 1) && i < length / USUAL_PUZZLE; i++) {
        spell_cells(row, start + i, cells);
        table_row_merge(row, start + i, USUAL_PUZZLE, cells);
    }
}

void field_join_cells(struct table_row *row)
{
    for (size_t first = 0; first + USUAL_PUZZLE <= row->starts.count; first++) {
        size_t end = first;
        for (int value; end < row->starts.count &&
                        (value = field_cell_value(table_row_field(row, end))) >= 0 &&
                        value <= USUAL_SIZE;)
            end++;
        if (end - first >= USUAL_PUZZLE) {
            if (table_row_filled(row) > USUAL_SIZE) /* and so not just a sheet's spare columns */
                join_run(row, first, end - first);
            return;
        }
        first = end;
    }
}
