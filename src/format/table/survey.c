/* Each separator in the first line is tried on the rows below, and the one that lays bare the
 * likeliest puzzles wins. The same measure chooses the column, unless the header settles it. */
#include "format/table/survey.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/words.h"
#include "format/match.h"
#include "format/native.h"
#include "format/title.h"

enum {
    MOST_ROWS = 64,
    ENOUGH_PUZZLES = 8,
    MOST_ODD_ROWS = 3, /* titles and the like, which may have any width */
    MOST_COLUMNS = 256,
};

/* What a heading says of its column; the later, the likelier that it has the puzzles. */
enum heading {
    HEADING_ID,
    HEADING_SOLUTION,
    HEADING_OTHER,
    HEADING_LIKELY,
    HEADING_PUZZLE,
};

struct table_sample {
    struct table_row rows[MOST_ROWS];
    size_t count;
    size_t first_puzzle; /* the row, or `count` */
    enum field_content columns[MOST_COLUMNS];
};

static enum heading heading_of(const char *field)
{
    static const char *const puzzles[] = {"puzzle", "puzzles", "quiz", "quizzes", "question"};
    static const char *const likely[] = {"sudoku", "grid", "board", "problem", "givens", "start"};
    static const char *const ids[] = {"id", "uuid", "hash", "index", "timestamp"};
    if (mentions(field, "solution") || mentions(field, "answer") || mentions(field, "solved"))
        return mentions(field, "unsolved") ? HEADING_LIKELY : HEADING_SOLUTION;
    if (is_among(WORDS(ids), field) || mentions(field, "_id") || mentions(field, " id"))
        return HEADING_ID;
    return is_among(WORDS(puzzles), field)  ? HEADING_PUZZLE
           : is_among(WORDS(likely), field) ? HEADING_LIKELY
                                            : HEADING_OTHER;
}

static size_t column_called(const struct table_row *row, const char *name)
{
    for (size_t column = 0; column < row->starts.count; column++) {
        if (strcasecmp(table_row_field(row, column), name) == 0)
            return column;
    }
    return NO_COLUMN;
}

/* Headings are words, or count the columns. */
static bool may_be_header(const struct table_row *row)
{
    for (size_t column = 0; column < row->starts.count; column++) {
        const char *field = table_row_field(row, column);
        if ((*field && words_hold_only(field, "0123456789.,-/#") && strcmp(field, "#") != 0) ||
            field_glance(field) != FIELD_OTHER)
            return table_row_counts_up(row, !*table_row_field(row, 0));
    }
    return true;
}

bool table_row_names_puzzles(const struct table_row *row)
{
    for (size_t column = 0; column < row->starts.count; column++) {
        if (heading_of(table_row_field(row, column)) >= HEADING_LIKELY)
            return may_be_header(row);
    }
    return false;
}

bool table_ends_at(const char *line)
{
    bool opens_field = *line == '"' && !strchr(line + 1, '"');
    return strncmp(line, "{\"", 2) == 0 || (!opens_field && native_is_header(line));
}

/* Returns the best in the row. */
static enum field_content weigh_row(struct source *source, struct table_sample *sample,
                                    const struct table_row *row)
{
    struct text plain = {0};
    enum field_content best = FIELD_OTHER;
    for (size_t column = 0; column < MIN(row->starts.count, MOST_COLUMNS); column++) {
        enum field_content content =
            field_examine(source, field_plain(&plain, table_row_field(row, column)));
        /* A column of links that we cannot read is owed an error for each. */
        if (content == FIELD_OTHER && sample->count > 0 && title_link_in(plain.bytes))
            content = FIELD_NUMBER;
        sample->columns[column] = MAX(sample->columns[column], content);
        best = MAX(best, content);
    }
    text_free(&plain);
    return best;
}

/* Whether a row with no puzzle above it shows that the lines are something other than a table. */
static bool breaks_off(const struct table_sample *sample, const struct table_row *row)
{
    if (row->is_blank)
        return sample->count >= MOST_ODD_ROWS;
    return sample->count >= MOST_ODD_ROWS && row->starts.count != row[-1].starts.count &&
           !table_row_names_puzzles(sample->rows);
}

static void take_sample(struct source *source, char separator, struct table_sample *sample)
{
    struct lines *lines = &source->lines;
    size_t puzzles = 0;
    bool is_plain = false; /* a puzzle has been seen that can be nothing else */
    for (size_t tries = 0; tries < MOST_ROWS && puzzles < ENOUGH_PUZZLES; tries++) {
        /* Whoever writes to a pipe may wait for one row's answer before sending the next. */
        if (is_plain && !lines_are_ready(lines))
            break;
        const char *line = lines_peek(lines);
        if (!line || table_ends_at(line))
            break;
        bool is_quoted = *line == '"';
        bool is_comment = tries > 0 && line[0] == '#' && line[1] == ' ' &&
                          !(isdigit((unsigned char)line[2]) && strchr(line, separator));
        struct table_row *row = &sample->rows[sample->count];
        table_row_take(row, lines, separator);
        field_join_cells(row);
        if (!puzzles && breaks_off(sample, row))
            break;
        if (row->is_blank || row->is_rule || is_comment)
            continue;
        /* A puzzle alone on its line is in no table, but under a title. */
        bool is_bare = tries > 0 && row->starts.count == 1 && !is_quoted && separator != '|' &&
                       !strchr(lines->current.bytes, separator);
        enum field_content best = is_bare ? FIELD_OTHER : weigh_row(source, sample, row);
        if (is_bare && family_takes_line(table_row_field(row, 0)))
            break;
        puzzles += best != FIELD_OTHER;
        is_plain = is_plain || best >= FIELD_SMALL;
        sample->count++;
        sample->first_puzzle += !puzzles;
    }
}

static const struct table_row *find_named_header(const struct table_sample *sample)
{
    const struct table_row *found = NULL;
    for (size_t i = 0; i < sample->first_puzzle; i++) {
        const struct table_row *row = &sample->rows[i];
        if (table_row_names_puzzles(row) &&
            (!found || (table_row_filled(found) == 1 && table_row_filled(row) > 1)))
            found = row;
    }
    return found;
}

/* The row that has a word where the others have their puzzles, and is as wide as they are. */
static const struct table_row *find_other_header(const struct table_sample *sample, size_t column)
{
    static const char *const absent[] = {"",    "?",    "-",    "n/a",     "#n/a", "na",
                                         "nan", "none", "null", "missing", "tbd",  "todo"};
    const struct table_row *found = NULL;
    for (size_t i = 0; i < sample->first_puzzle && sample->first_puzzle < sample->count; i++) {
        const struct table_row *row = &sample->rows[i];
        const char *field = table_row_field(row, column);
        if ((may_be_header(row) || heading_of(field) == HEADING_PUZZLE) &&
            !is_among(WORDS(absent), field) && !title_is_sheet_error(field) &&
            (!found || table_row_filled(row) > table_row_filled(found)))
            found = row;
    }
    return found;
}

/* A heading counts for more than what the rows look like, unless they hold nothing to go with it.
 * 0 rules the column out. */
static int rank_of(enum heading heading, enum field_content content)
{
    enum {
        CONTENTS = FIELD_SUDOKU + 1
    };
    if (heading == HEADING_ID && content < FIELD_WRITTEN)
        return 0;
    if (content == FIELD_OTHER)
        return heading > HEADING_OTHER ? 2 * FIELD_SOLVED + 1 : 0;
    if (heading < HEADING_OTHER)
        return 1;
    bool is_believed = heading > HEADING_OTHER && content > FIELD_NUMBER;
    return 2 * ((int)content + (is_believed ? (int)heading * CONTENTS : 0));
}

static size_t choose_column(const struct table_sample *sample, const struct table_row *header)
{
    size_t best = NO_COLUMN;
    int best_rank = 0;
    for (size_t column = 0; column < MOST_COLUMNS; column++) {
        const char *name = header ? table_row_field(header, column) : "";
        int rank = rank_of(*name ? heading_of(name) : HEADING_OTHER, sample->columns[column]);
        if (rank > best_rank) {
            best = column;
            best_rank = rank;
        }
    }
    return best;
}

static void follow_header(struct table_survey *survey, const struct table_row *header)
{
    struct table_layout *layout = &survey->layout;
    survey->header_line = header->line;
    layout->has_only_solutions =
        heading_of(table_row_field(header, layout->column)) == HEADING_SOLUTION &&
        survey->content <= FIELD_SOLVED;
    /* In our own output the other columns are results, and no part of the name. */
    if (column_called(header, "kind") != NO_COLUMN && column_called(header, "status") != NO_COLUMN)
        layout->name_column = column_called(header, "name");
}

/* Whether rows without a header start with something else that has separators in it: a title set
 * apart, a game ID, or a puzzle and its name with a space between. */
static bool starts_otherwise(const struct table_sample *sample, const struct table_survey *survey)
{
    const struct table_row *first = sample->rows;
    const char *field = table_row_field(first, survey->layout.column);
    if (sample->first_puzzle > 0)
        return !table_row_filled(first) ||
               (table_row_filled(first) == 1 &&
                (first[1].line > first->line + 1 || !table_row_filled(&first[1]) ||
                 first->starts.count != sample->rows[sample->first_puzzle].starts.count));
    if (survey->layout.separator == ',' && survey->content <= FIELD_DAMAGED &&
        survey->content != FIELD_SMALL && strchr(table_row_field(first, 0), ':') &&
        family_takes_line(table_row_field(first, 0)))
        return true;
    return strchr(field, ' ') && !strchr(field, '\n') && !strchr("[{", *field) &&
           family_takes_line(field);
}

static bool judge(const struct table_sample *sample, char separator, struct table_survey *survey)
{
    const struct table_row *header = find_named_header(sample);
    size_t column = choose_column(sample, header);
    if (!header && column != NO_COLUMN && (header = find_other_header(sample, column)))
        column = choose_column(sample, header);
    if (column == NO_COLUMN)
        return false;

    bool has_puzzles = sample->first_puzzle < sample->count;
    const struct table_row *model = has_puzzles ? &sample->rows[sample->first_puzzle] : header;
    if (!model)
        return false;
    *survey = (struct table_survey){
        .layout = {separator, column, NO_COLUMN, model->starts.count, false},
        .content = sample->columns[column],
    };
    if (!header)
        return !starts_otherwise(sample, survey);
    follow_header(survey, header);
    /* With no puzzle to show, only a full header with a row as wide below it is believed. */
    return has_puzzles ||
           (header == sample->rows &&
            heading_of(table_row_field(header, column)) == HEADING_PUZZLE &&
            header->starts.count > 1 && table_row_filled(header) == header->starts.count &&
            (sample->count == 1 ? survey->layout.name_column != NO_COLUMN
                                : header[1].starts.count == header->starts.count));
}

static bool survey_with(struct source *source, char separator, struct table_survey *survey)
{
    struct lines_place start = source->lines.next;
    struct table_sample sample = {0};
    take_sample(source, separator, &sample);
    lines_seek(&source->lines, start);
    bool found = judge(&sample, separator, survey);
    for (size_t i = 0; i < MOST_ROWS; i++)
        table_row_free(&sample.rows[i]);
    return found;
}

bool table_survey(struct source *source, struct table_survey *survey)
{
    bool found = false;
    for (const char *separator = TABLE_SEPARATORS; *separator; separator++) {
        /* A first line of one field, or of part of one, does not show the separator. */
        const char *line = lines_peek_exact(&source->lines);
        bool is_hidden =
            !strpbrk(line, TABLE_SEPARATORS) || strchr(line, '"') || field_is_rounded(line);
        struct table_survey other;
        if ((!strchr(line, *separator) && !is_hidden) || !survey_with(source, *separator, &other))
            continue;
        if (!found || other.content > survey->content ||
            (other.content == survey->content && survey->layout.width == 1 &&
             other.layout.width > 1 && !field_is_rounded(lines_peek_exact(&source->lines))))
            *survey = other;
        found = true;
    }
    return found;
}
