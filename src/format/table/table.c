/* CSV, TSV or Markdown with a puzzle in each row, or with Sudokus as ranges of cells. The first
 * lines settle the layout (survey.h), and the rest are read a row at a time. */
#include <string.h>

#include "base/utf8.h"
#include "base/words.h"
#include "format/kenken/givens.h"
#include "format/match.h"
#include "format/one_line.h"
#include "format/reader.h"
#include "format/table/range.h"
#include "format/table/survey.h"
#include "format/title.h"

static bool recognises(const char *line)
{
    return strpbrk(line, TABLE_SEPARATORS "\"") || field_is_rounded(line) ||
           field_has_lost_zeros(line);
}

/* Without the apostrophe that keeps a spreadsheet from running it as a formula. */
static const char *unguarded(const char *field)
{
    const char *rest = field + strspn(field, "'");
    return field + (rest > field && *rest && strchr("=+-@", *rest));
}

/* Joins the fields that are not puzzles or solutions. */
static void add_name(struct text *name, const struct table_row *row, size_t puzzle_column)
{
    struct text plain = {0};
    for (size_t column = 0; column < row->starts.count; column++) {
        const char *field = table_row_field(row, column);
        if (column == puzzle_column || !*field ||
            field_glance(field_plain(&plain, field)) > FIELD_NUMBER)
            continue;
        text_add(name, name->length ? " " : "");
        field += strspn(field, " ");
        text_add(name, *field == '\'' && !strchr(field + 1, '\'') ? field + 1 : unguarded(field));
        while (name->length && name->bytes[name->length - 1] == ' ')
            name->bytes[--name->length] = '\0';
    }
    for (char *at = name->bytes; at && (at = strchr(at, '\n'));)
        *at = ' ';
    text_free(&plain);
}

static bool check_field(const struct table_layout *layout, const struct table_row *row,
                        const char *field, size_t column, struct error *error)
{
    size_t line = row->line;
    if (layout->has_only_solutions)
        return error_set(error, line, "column %zu holds solutions, and no column holds puzzles",
                         column);
    if (!*field)
        return error_set(error, line, "column %zu is empty; expected a puzzle", column);
    if (row->starts.count < layout->width && field_glance(field) == FIELD_SOLVED &&
        one_line_size(strlen(field)))
        return error_set(error, line,
                         "the row has %zu of %zu columns, and a solution in place of its puzzle",
                         row->starts.count, layout->width);
    if (field_is_rounded(field))
        return error_set(error, line,
                         "column %zu is %s: a spreadsheet has rounded the puzzle as a number; "
                         "import the original with that column as text",
                         column, excerpt(field, 30).text);
    if (field_has_lost_zeros(field))
        return error_set(error, line,
                         "column %zu has %zu cells; expected 81. If a spreadsheet has dropped its "
                         "leading zeros, import the original with that column as text",
                         column, strlen(field));
    return true;
}

static struct puzzle *read_field(struct source *source, const char *field, size_t line,
                                 struct error *error)
{
    enum field_content content = field_glance(field);
    if (content == FIELD_OTHER || content == FIELD_DAMAGED)
        return reader_parse_within(source, field, line, error);
    struct puzzle *puzzle = one_line_read_cells(source, field, strlen(field), error);
    *(puzzle ? &puzzle->line : &error->line) = line;
    return puzzle;
}

static struct puzzle *read_puzzle(struct source *source, const struct table_row *row, size_t column,
                                  struct error *error)
{
    const struct table_layout *layout = &source->table;
    struct text plain = {0};
    const char *field = field_plain(&plain, table_row_field(row, column));
    struct puzzle *puzzle = NULL;
    if (check_field(layout, row, field, column + 1, error))
        puzzle = read_field(source, field, row->line, error);
    text_free(&plain);

    struct text name = {0};
    if (layout->name_column == NO_COLUMN)
        add_name(&name, row, column);
    else
        text_add(&name, unguarded(table_row_field(row, layout->name_column)));
    if (puzzle && name.length) {
        puzzle_set_name(puzzle, name.bytes);
    } else if (name.length) {
        utf8_make_printable(name.bytes);
        text_clear(&source->broken_name);
        text_add(&source->broken_name, name.bytes);
        source->broken_line = error->line;
    }
    text_free(&name);
    return puzzle;
}

/* Where the row has something like a puzzle, or NO_COLUMN. One with a separator too many or too
 * few has it out of place. */
static size_t find_puzzle(struct source *source, const struct table_row *row)
{
    const struct table_layout *layout = &source->table;
    struct text plain = {0};
    size_t found = layout->column;
    enum field_content best = field_glance(field_plain(&plain, table_row_field(row, found)));
    bool may_be_elsewhere = best < FIELD_SMALL && row->starts.count != layout->width;
    for (size_t column = 0; may_be_elsewhere && column < row->starts.count; column++) {
        enum field_content content =
            field_examine(source, field_plain(&plain, table_row_field(row, column)));
        if (content >= FIELD_SMALL && content > best) {
            found = column;
            best = content;
        }
    }
    if (best == FIELD_OTHER && family_takes_line(field_plain(&plain, table_row_field(row, found))))
        best = FIELD_WRITTEN;
    text_free(&plain);
    return best == FIELD_OTHER ? NO_COLUMN : found;
}

static struct puzzle *read_row(struct source *source, struct error *error)
{
    const struct table_layout *layout = &source->table;
    struct lines *lines = &source->lines;
    const char *line = lines_peek(lines);
    bool after_gap = lines->next.after_blank;
    bool is_hashed = *line == '#' && !title_is_sheet_error(line);
    bool is_remark = is_hashed && line[1] == ' ';
    bool is_cut = strchr(lines_peek_exact(lines), layout->separator) || *line == '"';
    if (table_ends_at(line) ||
        (!is_cut && !is_hashed && layout->width > 1 && family_takes_line(line)))
        return family_declines(error);

    struct table_row row = {0};
    table_row_take(&row, lines, layout->separator);
    field_join_cells(&row);
    size_t column = find_puzzle(source, &row);
    bool has_puzzle = column != NO_COLUMN || strchr(table_row_field(&row, layout->column), '\n');
    bool fits = row.starts.count == layout->width;
    struct puzzle *puzzle = NULL;
    if (row.is_rule || !table_row_filled(&row) || (is_hashed && layout->column == 0) ||
        (is_hashed && !has_puzzle && (is_remark || !fits)))
        family_skips(error);
    else if (!has_puzzle && (table_row_names_puzzles(&row) || (after_gap && !fits)))
        family_declines(error);
    else
        puzzle = read_puzzle(source, &row, column == NO_COLUMN ? layout->column : column, error);
    table_row_free(&row);
    source->took_all = true;
    return puzzle;
}

static struct puzzle *skip_line(struct source *source, struct error *error)
{
    struct table_row row = {0};
    table_row_take(&row, &source->lines, source->table.separator);
    table_row_free(&row);
    return family_skips(error);
}

/* Such as "1 . 3 | . . 6 | 7 . .", which would be surveyed in vain. */
static bool is_ruled_row(const char *line)
{
    line += strspn(line, "| ");
    return words_hold_only(line, ".0123456789| ") && strcspn(line, "| ") <= strlen("123") &&
           givens_scan_row(line, NULL) == (int)strlen("123456789");
}

static struct puzzle *read_table(struct source *source, struct error *error)
{
    struct lines *lines = &source->lines;
    const char *line = lines_peek(lines);
    source->table.separator = '\0';
    if (starts_with(line, "sep=") && strlen(line) <= strlen("sep=;"))
        return skip_line(source, error); /* Excel's note of the separator */

    bool is_hashed = *line == '#' && !title_is_sheet_error(line);
    bool is_markup = *line && strchr("{<", *line);
    bool is_list = *line == '[' && strchr("[{\"' |", line[1]);
    struct table_survey survey;
    if (source->depth > 0 || is_markup || is_list || !*line || is_ruled_row(line) ||
        !table_survey(source, &survey))
        return is_hashed ? family_declines(error) : range_read(source, error);
    if (is_hashed &&
        (lines_peek(lines)[1] == ' ' || (!survey.header_line && !survey.layout.column)))
        return family_declines(error);

    source->table = survey.layout;
    source->is_sure =
        survey.header_line || survey.content == FIELD_SMALL || survey.content >= FIELD_WRITTEN;
    if (!survey.header_line)
        return read_row(source, error);
    while (lines->next.taken + 1 < survey.header_line && lines_peek(lines))
        lines_take(lines);
    return skip_line(source, error);
}

const struct family table_family = {.name = "table", .recognises = recognises, .read = read_table};
const struct family table_rows_family = {
    .name = "table", .recognises = recognises, .read = read_row};
