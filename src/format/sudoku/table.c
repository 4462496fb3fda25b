/* CSV or TSV with a Sudoku in each row, or one Sudoku as a range of cells. */
#include <ctype.h>
#include <string.h>

#include "base/utf8.h"
#include "base/words.h"
#include "format/family.h"
#include "format/one_line.h"
#include "format/sudoku/fields.h"
#include "format/title.h"

enum {
    SMALLEST_PUZZLE = 16,
    USUAL_PUZZLE = 81,
    MOST_ZEROS_LOST = 30,
    LONGEST_ID = 40, /* of the numbers and hashes that stand before a puzzle */
};

static const char delimiters[] = ",;\t";
static const char numerals[] = "0123456789";

/* Such as 4.3E+80. */
static bool is_rounded(struct slice field)
{
    size_t mantissa = strspn(field.start, "0123456789.,");
    return mantissa && mantissa + strlen("E+00") == field.length &&
           toupper((unsigned char)field.start[mantissa]) == 'E' && field.start[mantissa + 1] == '+';
}

static bool has_lost_zeros(struct slice field)
{
    return field.length < USUAL_PUZZLE && field.length >= USUAL_PUZZLE - MOST_ZEROS_LOST &&
           *field.start != '0' && fields_count_of(field, numerals) == field.length &&
           (!one_line_size(field.length) || memchr(field.start, '9', field.length));
}

/* True of a damaged puzzle too, or the solution in the next column would be read in its place. */
static bool holds_puzzle(struct slice field)
{
    if (field.length < SMALLEST_PUZZLE || is_rounded(field))
        return is_rounded(field);
    if (field.length <= LONGEST_ID) {
        int size = one_line_size(field.length);
        return size &&
               fields_count_of(field, size == 4 ? ".0_*-xX1234" : ".0_*-xX123456") == field.length;
    }
    const char *cells = field.length > USUAL_PUZZLE + LONGEST_ID ? "0123456789._*-xXABCDEFGabcdefg"
                                                                 : "0123456789._*-xX";
    return fields_count_of(field, cells) >= field.length - field.length / 8;
}

static char delimiter_of(const char *line)
{
    char delimiter = fields_delimiter(line, delimiters);
    /* A decimal comma is no delimiter. */
    if (delimiter == ',' && strstr(line, "E+"))
        return is_rounded((struct slice){line, strlen(line)}) || strchr(line, ';') ? ';' : ',';
    return delimiter;
}

static bool is_empty(const char *line)
{
    return words_hold_only(line, ",;\t \"");
}

/* Counting from 1; 0 if no column holds a puzzle. */
static size_t first_puzzle_column(const char *line)
{
    char delimiter = delimiter_of(line);
    struct slice field;
    for (size_t column = 1; fields_next(&line, delimiter, &field); column++) {
        if (holds_puzzle(field))
            return column;
    }
    return 0;
}

static bool recognises(const char *line)
{
    if (strpbrk(line, ",;\t\""))
        return true;
    struct slice all = {line, strlen(line)};
    return is_rounded(all) || has_lost_zeros(all);
}

/* Finds the field in a column, and joins those that are not puzzles into a name. */
static struct slice split_row(const char *line, size_t wanted, struct text *name)
{
    char delimiter = delimiter_of(line);
    struct slice found = {"", 0};
    struct slice field;
    for (size_t column = 1; fields_next(&line, delimiter, &field); column++) {
        if (column == wanted) {
            found = field;
        } else if (field.length && !holds_puzzle(field)) {
            text_add(name, name->length ? " " : "");
            for (size_t i = 0; i < field.length; i += field.start[i] == '"' ? 2 : 1)
                text_add_char(name, field.start[i]);
        }
    }
    return found;
}

static bool check_field(struct slice field, size_t column, size_t line, struct error *error)
{
    if (!field.length)
        return error_set(error, line, "column %zu is empty; expected a Sudoku", column);
    if (is_rounded(field))
        return error_set(error, line,
                         "column %zu is %.*s: a spreadsheet has rounded the puzzle as a number; "
                         "import the original with that column as text",
                         column, (int)field.length, field.start);
    if (has_lost_zeros(field))
        return error_set(error, line,
                         "column %zu has %zu cells; expected 81. If a spreadsheet has dropped its "
                         "leading zeros, import the original with that column as text",
                         column, field.length);
    return true;
}

static bool has_odd_quotes(const char *line)
{
    return fields_count_of((struct slice){line, strlen(line)}, "\"") % 2;
}

/* Takes a row, with the lines that a quoted field runs on to. It stops at a line that holds a
 * puzzle, so that an unclosed quote cannot swallow the rows below. */
static void take_row(struct lines *lines)
{
    bool is_open = has_odd_quotes(lines_peek(lines));
    lines_take(lines);
    const char *line;
    while (is_open && (line = lines_peek(lines)) && !first_puzzle_column(line)) {
        is_open = !has_odd_quotes(line);
        lines_take(lines);
    }
}

static struct puzzle *read_row(struct source *source, size_t column, struct error *error)
{
    struct lines *lines = &source->lines;
    struct text name = {0};
    struct slice field = split_row(lines_peek_untrimmed(lines), column, &name);
    struct puzzle *puzzle = NULL;
    if (check_field(field, column, lines->number, error))
        puzzle = one_line_read_cells(source, field.start, field.length, error);
    if (puzzle) {
        puzzle_set_name(puzzle, text_string(&name));
    } else if (name.length) {
        utf8_make_printable(name.bytes);
        text_clear(&source->broken_name);
        text_add(&source->broken_name, name.bytes);
        source->broken_line = error->line;
    }
    text_free(&name);
    take_row(lines);
    source->took_all = true;
    source->table_column = column;
    source->table_line = lines->next.taken;
    return puzzle;
}

/* Takes this line, and looks at the next that is not empty. */
static bool has_row_below(struct lines *lines)
{
    lines_take(lines);
    struct lines_place below = lines->next;
    const char *line;
    while ((line = lines_peek(lines)) && is_empty(line))
        lines_take(lines);
    bool found = line && recognises(line) && first_puzzle_column(line);
    lines_seek(lines, below);
    return found;
}

/* Where the rows above had their puzzles, unless this one has one further left; or 0. */
static size_t puzzle_column(const struct source *source, const char *line, bool goes_on)
{
    size_t column = first_puzzle_column(line);
    bool as_above = goes_on && !is_empty(line) && (!column || column > source->table_column);
    return as_above ? source->table_column : column;
}

static struct puzzle *read_table(struct source *source, struct error *error)
{
    struct lines *lines = &source->lines;
    const char *line = lines_peek_untrimmed(lines);
    if (*line == '#')
        return family_declines(error);
    bool goes_on = source->table_column && lines->number == source->table_line + 1;
    size_t column = puzzle_column(source, line, goes_on);
    if (column)
        return read_row(source, column, error);

    struct lines_place start = lines->next;
    bool may_be_header = !strpbrk(line, numerals) || title_is_possible(line);
    if ((may_be_header && has_row_below(lines)) || goes_on) {
        source->table_line = start.taken + 1;
        return family_skips(error);
    }
    lines_seek(lines, start);
    return grid_family.read(source, error);
}

const struct family table_family = {.name = "table", .recognises = recognises, .read = read_table};
