/* Kakuro as a table whose clues are DOWN\ACROSS or DOWN:ACROSS. Its dialects differ in what parts
 * the fields and in which marks are cells, so both are worked out from the rows.
 *
 * The same mark, such as '.' or 'x', is a cell in one dialect and a block in another. Two facts
 * tell them apart: the square after a sum is always a cell, and the top row and left column hold
 * none. So the mark that most often follows a sum is a cell, and another mark that could be one is
 * taken as one unless it appears on the border. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "format/family.h"
#include "format/kakuro/sheet.h"

/* A field that is neither a clue nor a given is empty, or one of these, perhaps repeated. */
static const char marks[] = "_.xX-*?0#";

enum {
    MOST_SIZE_LINES = 2,
    MOST_LINES_BEFORE_A_CLUE = 4,
    EMPTY = sizeof marks - 1,
    MARK_COUNT = 2 * sizeof marks, /* "." and "....." are two marks */
    NO_MARK = MARK_COUNT,
};

struct backslash_row {
    char *text;
    size_t line;
    LIST(const char *) fields; /* cut from the text */
};

struct backslash_table {
    LIST(struct backslash_row) rows;
    char separator; /* a space stands for any amount of white space */
    size_t width;
    size_t run_starts[MARK_COUNT + 1], on_border[MARK_COUNT + 1];
    size_t usual_cell; /* the mark that most runs start with */
};

static bool is_rule(const char *line)
{
    return words_hold_only(line, "-+=|: \t") &&
           (strstr(line, "--") || strstr(line, "==") || strstr(line, ":-"));
}

static bool is_size(const char *line)
{
    int sizes[2];
    return sheet_sizes(line, sizes) > 0;
}

static bool is_row_of_blocks(const char *line)
{
    return words_hold_only(line, "-.xX*|" SHEET_SEPARATORS) && strpbrk(line, "|" SHEET_SEPARATORS);
}

/* Some programs write -1 for a block, or for the half of a clue that is missing. */
static bool take_minus_one(const char **field)
{
    bool found = strncmp(*field, "-1", 2) == 0 && !isdigit((unsigned char)(*field)[2]);
    *field += found ? 2 : 0;
    return found;
}

/* What a line holds, if each of its fields is a mark, a digit or a clue; otherwise nothing. */
struct row_survey {
    size_t fields, clues, digits;
};

static struct row_survey survey_row(const char *line)
{
    static const char gaps[] = "|" SHEET_SEPARATORS;
    struct row_survey survey = {0};
    for (size_t length; (length = strcspn(line += strspn(line, gaps), gaps)); line += length) {
        const char *rest = line;
        size_t divider = strcspn(line, "\\:");
        if (divider < length && strspn(line, "0123456789\\:-_.xX") == length &&
            divider + 1 + strcspn(line + divider + 1, "\\:") >= length)
            survey.clues++;
        else if (length == 1 && *line >= '1' && *line <= '9')
            survey.digits++;
        else if (strspn(line, marks) != length && !take_minus_one(&rest))
            return (struct row_survey){0};
        survey.fields++;
    }
    return survey;
}

/* A colon is common in other text, so it makes a clue only in a row of sound fields. */
static bool has_clue_in(const char *line)
{
    if (strchr(line, '\\'))
        return true;
    struct row_survey survey = strchr(line, ':') ? survey_row(line) : (struct row_survey){0};
    return survey.clues > 0 && survey.fields > 1;
}

/* A line that starts with '#' is a row if that is a block. */
static bool is_comment(const char *line)
{
    if (*line != '#')
        return false;
    struct row_survey survey = survey_row(line);
    if (survey.clues)
        return survey.fields < 3 && !strchr(line, '\\');
    return survey.fields < 3 || survey.digits;
}

/* As sheet_peek(), where '#' may be a block. */
static const char *peek_row(struct lines *lines, bool *after_gap)
{
    for (const char *line; (line = lines_peek(lines)); lines_take(lines)) {
        if (words_hold_only(line, SHEET_SEPARATORS))
            *after_gap = true;
        else if (!is_comment(line))
            return line;
    }
    return NULL;
}

static bool recognises(const char *line)
{
    return has_clue_in(line) || (strchr("#-", *line) && survey_row(line).fields > 2) ||
           is_size(line) || is_rule(line) || is_row_of_blocks(line);
}

/* A top row has no across sum, so a row with one continues the grid even after an empty line. */
static bool has_across_sum(const char *line)
{
    for (; (line = strpbrk(line, "\\:")); line++) {
        if (isdigit((unsigned char)line[1]) && line[1] != '0')
            return true;
    }
    return false;
}

/* Whether a row after an empty line belongs to the same grid. Where every row is followed by one,
 * so does a row without sums. */
static bool continues_grid(const char *line, bool double_spaced)
{
    return (has_clue_in(line) && has_across_sum(line)) ||
           (double_spaced && recognises(line) && !strpbrk(line, "123456789"));
}

/* Stops at one row past the limit. Returns whether there was any clue. */
static bool gather_rows(struct backslash_table *table, struct lines *lines)
{
    const char *line;
    bool after_gap = false;
    for (int i = 0; i < MOST_SIZE_LINES && (line = peek_row(lines, &after_gap)) && is_size(line);
         i++)
        lines_take(lines);

    bool has_clue = false;
    bool double_spaced = true;
    for (size_t count = 0; table->rows.count <= MAX_SIDE; count++) {
        after_gap = false;
        line = peek_row(lines, &after_gap);
        double_spaced = double_spaced && (after_gap || count == 0);
        if (!line || (has_clue && is_size(line)) ||
            (has_clue && after_gap && !continues_grid(line, double_spaced)))
            break;
        has_clue = has_clue || has_clue_in(line);
        if (!has_clue && (count == MOST_LINES_BEFORE_A_CLUE || !recognises(line)))
            break;
        if (!is_rule(line))
            LIST_PUSH(table->rows,
                      (struct backslash_row){.text = xstrdup(line), .line = lines->number});
        lines_take(lines);
    }
    return has_clue;
}

static size_t count_words(const char *line)
{
    size_t count = 0;
    for (; *(line += strspn(line, " \t")); line += strcspn(line, " \t"))
        count++;
    return count;
}

/* Tabs may only line up the columns: then no field is empty, and each row has as many words. */
static char find_separator(const struct backslash_table *table)
{
    const char *top = table->rows.items[0].text;
    const char *separator = strpbrk(top, "|,;");
    if (separator)
        return *separator;
    LIST_EACH (row, table->rows) {
        if (strchr(top, '\t') && count_words(row->text) != count_words(top))
            return '\t';
    }
    return ' ';
}

static const char *trimmed(char *field)
{
    static const char padding[] = " \t\"";
    field += strspn(field, padding);
    for (size_t end = strlen(field); end && strchr(padding, field[end - 1]); end--)
        field[end - 1] = '\0';
    return field;
}

static void split_row(struct backslash_row *row, char separator)
{
    char *rest = row->text;
    if (separator == ' ') {
        for (char *word; (word = words_cut(&rest, " \t"));)
            LIST_PUSH(row->fields, trimmed(word));
        return;
    }
    rest += *rest == '|';
    while (rest) {
        char *field = rest;
        if ((rest = strchr(rest, separator)))
            *rest++ = '\0';
        LIST_PUSH(row->fields, trimmed(field));
    }
}

static size_t filled_width(const struct backslash_row *row)
{
    size_t width = row->fields.count;
    while (width && !*row->fields.items[width - 1])
        width--;
    return width;
}

static const char *field_at(const struct backslash_table *table, size_t x, size_t y)
{
    bool inside = y < table->rows.count && x < table->rows.items[y].fields.count;
    return inside ? table->rows.items[y].fields.items[x] : "";
}

static size_t mark_of(const char *field)
{
    const char *mark = strchr(marks, *field);
    if (!mark || !words_hold_only(field, (const char[]){*field, '\0'}))
        return NO_MARK;
    return (size_t)(mark - marks) + (strlen(field) > 1 ? sizeof marks : 0);
}

static int read_half(const char **field)
{
    *field += strspn(*field, " ");
    take_minus_one(field);
    int sum = words_take_number(field);
    *field += strspn(*field, sum ? " _" : " _-.xX");
    return sum;
}

static bool read_clue(const char *field, struct native_square *square)
{
    *square = (struct native_square){.down = read_half(&field)};
    if (*field != '\\' && *field != ':')
        return false;
    field++;
    square->across = read_half(&field);
    return !*field;
}

static void count_marks(struct backslash_table *table)
{
    for (size_t y = 0; y < table->rows.count; y++) {
        for (size_t x = 0, width = filled_width(&table->rows.items[y]); x < width; x++) {
            struct native_square clue;
            if (read_clue(field_at(table, x, y), &clue)) {
                table->run_starts[mark_of(field_at(table, x + 1, y))] += clue.across > 0;
                table->run_starts[mark_of(field_at(table, x, y + 1))] += clue.down > 0;
            } else if (x == 0 || y == 0) {
                table->on_border[mark_of(field_at(table, x, y))]++;
            }
        }
    }
    for (size_t mark = 0; mark < MARK_COUNT; mark++) {
        if (table->run_starts[mark] > table->run_starts[table->usual_cell])
            table->usual_cell = mark;
    }
}

/* The top row holds no cells, so it has the full width unless empty fields are blocks. */
static size_t find_width(const struct backslash_table *table)
{
    size_t width = filled_width(&table->rows.items[0]);
    LIST_EACH (row, table->rows) {
        if (table->usual_cell != EMPTY && table->on_border[EMPTY])
            width = MAX(width, filled_width(row));
    }
    return width;
}

static bool is_cell(const struct backslash_table *table, const char *field)
{
    size_t mark = mark_of(field);
    if (mark == table->usual_cell)
        return true;
    return !table->on_border[mark] && (*field == '_' || (mark <= EMPTY && strchr(".x?0", *field)));
}

static bool read_field(const struct backslash_table *table, struct kakuro_sheet *sheet, size_t x,
                       size_t y)
{
    const char *field = field_at(table, x, y);
    struct native_square square = {0};
    if (strcmp(field, "-1") == 0)
        return sheet_add(sheet, square);
    if (mark_of(field) != NO_MARK)
        square.playable = (x || y || *field) && is_cell(table, field);
    else if (!read_clue(field, &square) && !native_square(field, &square))
        return sheet_refuse(sheet, field, "DOWN\\ACROSS, a block, an empty cell or a digit");
    if (square.playable && (x == 0 || y == 0))
        return sheet_refuse(sheet, field, "a clue or a block, but that marks a cell");
    return sheet_add(sheet, square);
}

/* Lines arrive trimmed, so the empty fields that end a row of tabs have to be put back. */
static size_t row_width(const struct backslash_table *table, const struct backslash_row *row)
{
    size_t count = row->fields.count;
    if (table->separator == '\t' && (table->usual_cell == EMPTY || table->on_border[EMPTY]))
        return MAX(count, table->width);
    bool has_spare_columns = count == table->rows.items[0].fields.count && count > table->width;
    return has_spare_columns ? MAX(filled_width(row), table->width) : count;
}

/* Rows that all start with '#' are a puzzle that has been commented out. */
static bool is_commented_out(const struct backslash_table *table)
{
    LIST_EACH (row, table->rows) {
        if (*row->text != '#')
            return false;
    }
    return true;
}

static bool read_table(struct backslash_table *table, struct kakuro_sheet *sheet)
{
    table->separator = find_separator(table);
    LIST_EACH (row, table->rows)
        split_row(row, table->separator);
    count_marks(table);
    table->width = find_width(table);

    for (size_t y = 0; y < table->rows.count; y++) {
        const struct backslash_row *row = &table->rows.items[y];
        if (!sheet_add_row(sheet, row->line))
            return false;
        for (size_t x = 0, width = row_width(table, row); x < width; x++) {
            if (!read_field(table, sheet, x, y))
                return false;
        }
        if (!sheet_check_row(sheet, (int)table->width))
            return false;
    }
    return true;
}

static struct puzzle *read_backslash(struct source *source, struct error *error)
{
    struct kakuro_sheet sheet = {.line = source->lines.number, .error = error};
    struct backslash_table table = {0};
    bool sound = false;
    if (gather_rows(&table, &source->lines) && table.rows.count > 1 && !is_commented_out(&table))
        sound = read_table(&table, &sheet);
    else
        family_declines(error);
    if (table.rows.count <= MAX_SIDE)
        source->took_all = true;
    LIST_EACH (row, table.rows) {
        free(row->text);
        free((void *)row->fields.items);
    }
    free(table.rows.items);
    return sheet_finish(&sheet, sound);
}

const struct family backslash_family = {
    .name = "backslash", .recognises = recognises, .read = read_backslash};
