/* Splits an input into puzzles. No format marks its own end reliably, and one file may mix formats,
 * titles, comments and broken puzzles, so the reader works by trial.
 *
 * At each line that is not blank, it asks the families what starts there (family.h), beginning
 * with the family of the puzzle before. The lines are kept, so each try starts from the same place.
 * If no puzzle comes of it and the line looks like words, it is taken for a title, the families are
 * tried again below it, and the title names what they find.
 *
 * A broken puzzle must give one error and leave its neighbours alone. Unless its family knows that
 * it took all of it, the lines that follow are skipped up to a blank line, a header, a title or a
 * valid one-line puzzle. In a list of one-line puzzles, each bad line is an error of its own.
 *
 * Once a table has begun, its rows are read as such until one is declined. */
#include "format/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/utf8.h"
#include "format/family.h"
#include "format/native.h"
#include "format/piece.h"
#include "format/title.h"

enum {
    MAX_TITLE_LINES = 6,
    MAX_DEPTH = 4,
};

struct reader {
    char *name;
    struct source source;
    const struct family *forced;
    const struct family *latest; /* of the puzzle before */
    bool in_list;                /* that puzzle was one line, without a title */
    bool in_broken_puzzle, in_table;
    struct piece *piece; /* just cut, in place of a puzzle */
};

static struct reader *reader_new(const char *name, struct stream stream)
{
    struct reader *reader = xcalloc(1, sizeof *reader);
    reader->name = xstrdup(name);
    utf8_make_printable(reader->name);
    reader->source.lines.stream = stream;
    return reader;
}

struct reader *reader_open_string(const char *string)
{
    return reader_new("argument", stream_from_string(string));
}

struct reader *reader_open(const char *source, struct error *error)
{
    if (strcmp(source, "-") == 0)
        return reader_new("stdin", stream_from_fd(STDIN_FILENO));

    int fd = open(source, O_RDONLY | O_CLOEXEC);
    int cause = errno;
    struct stat status;
    if (fd >= 0 && fstat(fd, &status) == 0 && S_ISDIR(status.st_mode)) {
        close(fd);
        cause = EISDIR;
    } else if (fd >= 0) {
        return reader_new(source, stream_from_fd(fd));
    }

    if ((cause == ENOENT || cause == ENAMETOOLONG) && family_takes_line(source))
        return reader_open_string(source);
    error_set(error, 0, "cannot read '%s': %s", excerpt(source, 200).text, strerror(cause));
    return NULL;
}

void reader_close(struct reader *reader)
{
    if (!reader)
        return;
    source_close(&reader->source);
    free(reader->name);
    free(reader);
}

bool reader_force_format(struct reader *reader, const char *name, struct error *error)
{
    reader->forced = family_named(name, error);
    return reader->forced != NULL;
}

const char *reader_name(const struct reader *reader)
{
    return reader->name;
}

const char *reader_broken_name(const struct reader *reader, const struct error *error)
{
    const struct source *source = &reader->source;
    return error->line == source->broken_line ? text_string(&source->broken_name) : "";
}

bool reader_is_ready(const struct reader *reader)
{
    return stream_is_ready(&reader->source.lines.stream);
}

static void read_here(struct reader *reader, struct family_reading *reading)
{
    lines_begin_puzzle(&reader->source.lines);
    if (reader->forced)
        reading_by(reading, reader->forced, &reader->source);
    else
        reading_by_any(reading, reader->latest, &reader->source);
}

static void pass_line(struct lines *lines)
{
    lines_rewind(lines);
    lines_peek(lines);
    lines_take(lines);
}

static bool is_title(const char *line)
{
    return title_is_possible(line) && !native_is_header(line);
}

/* Reads a puzzle whose header looks like a comment, such as "# 6". A one-line puzzle that has been
 * commented out does not count, but one whose id starts with '#' does. Leaves the input at the
 * comment. */
static bool read_from_comment(struct reader *reader, struct family_reading *reading)
{
    struct lines *lines = &reader->source.lines;
    struct family_reading found;
    read_here(reader, &found);
    lines_rewind(lines);
    bool is_header =
        (found.puzzle || (found.outcome == OUTCOME_FAULT && reader->source.took_all)) &&
        found.end.taken > lines->start.taken + 1;
    is_header = is_header || found.is_sure;
    if (is_header)
        *reading = found;
    else
        puzzle_free(found.puzzle);
    return is_header;
}

/* A line of tabs looks blank, but may be the empty first row of a range. */
static bool read_from_tabs(struct reader *reader, struct family_reading *reading)
{
    if (!strstr(lines_peek_untrimmed(&reader->source.lines), "\t\t\t") ||
        (reader->forced && reader->forced != &table_family))
        return false;
    reading_by(reading, &table_family, &reader->source);
    return reading->outcome == OUTCOME_PUZZLE || reading->outcome == OUTCOME_FAULT;
}

/* Looks for a puzzle below a title of one or more lines. The "title" may really be the spoilt first
 * row of a grid, so the reading from that line is kept unless the one from below is better. */
static void read_below_title(struct reader *reader, struct family_reading *reading)
{
    struct lines *lines = &reader->source.lines;
    struct lines_place title = lines->start;
    bool failed_further_down = reading->outcome == OUTCOME_FAULT &&
                               reading->error.line != title.taken + 1 &&
                               !title_is_plain(lines_peek(lines));
    bool is_link = title_link_in(lines_peek(lines));
    bool done = false;
    lines_take(lines);
    const char *line;
    for (int count = 0; !done && count < MAX_TITLE_LINES && (line = lines_peek(lines));) {
        if (!*line && !failed_further_down) {
            struct family_reading range;
            lines_begin_puzzle(lines);
            if (read_from_tabs(reader, &range)) {
                *reading = range;
                break;
            }
            lines_rewind(lines);
            line = lines_peek(lines);
        }
        if (!*line || *line == '#') {
            done = *line ? read_from_comment(reader, reading) : failed_further_down;
            lines_peek(lines);
            lines_take(lines);
            continue;
        }
        if (is_link && title_link_in(line))
            break; /* a list of links */
        bool may_go_on = (is_title(line) || title_is_ornament(line)) && !title_link_in(line);
        struct family_reading below;
        read_here(reader, &below);
        done = !may_go_on || below.outcome > OUTCOME_FAULT || below.is_sure;
        if (below.outcome > OUTCOME_FAULT || below.is_sure ||
            (done && below.outcome == OUTCOME_FAULT && !failed_further_down))
            *reading = below;
        pass_line(lines);
        count++;
    }
    lines->start = title;
}

static void name_by_title(struct lines *lines, struct puzzle *puzzle)
{
    struct text name = {0};
    lines_rewind(lines);
    title_add_name(&name, lines_peek(lines));
    puzzle_set_name(puzzle, text_string(&name));
    text_free(&name);
}

static void explain_nothing(struct reader *reader, struct family_reading *reading)
{
    struct lines *lines = &reader->source.lines;
    lines_rewind(lines);
    const char *line = lines_peek(lines);
    *reading = (struct family_reading){OUTCOME_FAULT, reader->latest, .is_whole = reader->in_list};
    if (reader->forced)
        error_set(&reading->error, lines->number, "no puzzle in the format '%s' starts with '%s'",
                  reader->forced->name, excerpt(line, 30).text);
    else
        error_set(&reading->error, lines->number,
                  "no puzzle starts with '%s'; expected a header such as 'kakuro 12x10', or a "
                  "Sudoku as a line of 81 characters",
                  excerpt(line, 30).text);
    lines_take(lines);
    reading->end = lines->next;
}

/* Reads what starts at a line that is neither blank nor a comment. */
static void read_entry(struct reader *reader, struct family_reading *reading)
{
    struct lines *lines = &reader->source.lines;
    /* In a list of one puzzle a line, a spoilt line is one spoilt puzzle. */
    reader->in_list = reader->in_list && !lines->start.after_blank;
    read_here(reader, reading);
    if (reading->outcome > OUTCOME_FAULT || reading->is_sure)
        return;

    lines_rewind(lines);
    const char *line = lines_peek(lines);
    if (title_is_ornament(line) && reading->outcome == OUTCOME_NOTHING) {
        lines_take(lines);
        *reading = (struct family_reading){OUTCOME_SKIPPED, reader->latest, .end = lines->next};
    } else if (reader->in_list && !native_is_header(line)) {
        if (reading->outcome == OUTCOME_FAULT && !reading->family->one_line &&
            reading->end.taken > lines->number)
            reading->outcome = OUTCOME_NOTHING;
        if (reading->outcome == OUTCOME_NOTHING && reader->latest->one_line)
            reading_by(reading, reader->latest, &reader->source);
        reading->is_whole = true;
    } else if (is_title(line) || title_is_ornament(line)) {
        read_below_title(reader, reading);
        if (reading->puzzle && !*reading->puzzle->name)
            name_by_title(lines, reading->puzzle);
    }
    if (reading->outcome == OUTCOME_NOTHING)
        explain_nothing(reader, reading);
}

/* In what is left of a broken puzzle, only one that is whole on its line can be trusted. */
static bool read_if_sound(struct reader *reader, struct family_reading *reading)
{
    struct lines *lines = &reader->source.lines;
    read_here(reader, reading);
    if (reading->puzzle && reading->end.taken == lines->start.taken + 1)
        return true;
    puzzle_free(reading->puzzle);
    return false;
}

static bool read_table_row(struct reader *reader, struct family_reading *reading)
{
    reading_by(reading, &table_rows_family, &reader->source);
    if (reading->outcome != OUTCOME_NOTHING)
        return true;
    reader->in_table = reader->in_list = false;
    lines_rewind(&reader->source.lines);
    return false;
}

static bool cut_piece(struct reader *reader, struct family_reading *reading)
{
    struct lines *lines = &reader->source.lines;
    bool in_sudoku_list = reader->in_list && reader->latest == &one_line_family;
    if (in_sudoku_list || reader->forced || reader->source.depth > 0 ||
        !(reader->piece = piece_cut(lines, reader->in_list ? reader->latest : NULL)))
        return false;
    *reading = (struct family_reading){OUTCOME_PUZZLE, piece_family(reader->piece),
                                       .end = lines->next, .is_whole = true};
    return true;
}

/* False at the end of the input. */
static bool read_next(struct reader *reader, struct family_reading *reading)
{
    struct lines *lines = &reader->source.lines;
    for (;; pass_line(lines)) {
        lines_forget(lines);
        const char *line = lines_peek(lines);
        if (lines->faulty) {
            lines_take(lines);
            *reading =
                (struct family_reading){OUTCOME_FAULT, reader->latest, .error = lines->fault,
                                        .end = lines->next, .is_whole = !reader->in_broken_puzzle};
            return true;
        }
        if (!line)
            return false;
        if (reader->in_table && *line) {
            if (read_table_row(reader, reading))
                return true;
            line = lines_peek(lines);
        }
        if (reader->in_broken_puzzle &&
            (!*line || native_is_header(line) || title_is_plain(line) || title_link_in(line)))
            reader->in_broken_puzzle = false;

        if (reader->in_broken_puzzle) {
            if (family_takes_line(line) && read_if_sound(reader, reading))
                return true;
        } else if (*line == '#' && !title_is_sheet_error(line)) {
            if (read_from_comment(reader, reading))
                return true;
        } else if (*line) {
            if (!cut_piece(reader, reading))
                read_entry(reader, reading);
            return true;
        } else if (!reader->in_table && read_from_tabs(reader, reading)) {
            return true;
        }
    }
}

enum read_result reader_next_piece(struct reader *reader, struct puzzle **puzzle,
                                   struct piece **piece, struct error *error)
{
    struct lines *lines = &reader->source.lines;
    struct family_reading reading;
    *puzzle = NULL;
    *piece = reader->piece = NULL;
    do {
        if (!read_next(reader, &reading))
            return READ_END;
        if (reading.family == &table_rows_family)
            reading.family = &table_family;
        reader->latest = reading.family;
        reader->in_table = reading.family == &table_family && reader->source.table.separator;
        reader->in_broken_puzzle = reading.outcome == OUTCOME_FAULT && !reading.is_whole;
        reader->in_list = reading.family && reading.end.taken == lines->start.taken + 1 &&
                          (reading.outcome == OUTCOME_PUZZLE ||
                           (reading.outcome == OUTCOME_FAULT && reading.is_whole));
        lines_seek(lines, reading.end);
    } while (reading.outcome == OUTCOME_SKIPPED);

    *puzzle = reading.puzzle;
    *piece = reader->piece;
    if (reading.outcome == OUTCOME_PUZZLE)
        return READ_PUZZLE;
    *error = reading.error;
    return READ_ERROR;
}

enum read_result reader_next(struct reader *reader, struct puzzle **puzzle, struct error *error)
{
    struct piece *piece;
    enum read_result result = reader_next_piece(reader, puzzle, &piece, error);
    return !piece || (*puzzle = piece_build(piece, error)) ? result : READ_ERROR;
}

struct puzzle *reader_parse(const char *string, struct error *error)
{
    struct reader *reader = reader_open_string(string);
    struct puzzle *puzzle;
    if (reader_next(reader, &puzzle, error) == READ_END)
        error_set(error, 0, "there is no puzzle");
    reader_close(reader);
    return puzzle;
}

static void place_at(struct puzzle *puzzle, size_t line)
{
    puzzle->line = line;
    memset(puzzle->row_lines, 0, sizeof puzzle->row_lines);
    /* Classic houses have no line, and may be shared with other puzzles. */
    for (size_t i = puzzle_is_classic(puzzle) ? puzzle->house_count : 0; i < puzzle->group_count;
         i++)
        puzzle->groups[i].line = line;
}

static struct puzzle *read_only_puzzle(struct reader *reader, struct error *error)
{
    struct puzzle *puzzle;
    struct puzzle *second = NULL;
    enum read_result result = reader_next(reader, &puzzle, error);
    if (result == READ_END)
        error_set(error, 0, "there is no puzzle");
    if (result != READ_PUZZLE || (result = reader_next(reader, &second, error)) == READ_END)
        return puzzle;
    if (result == READ_PUZZLE)
        error_set(error, second->line, "a second puzzle starts; expected only one");
    puzzle_free(puzzle);
    puzzle_free(second);
    return NULL;
}

struct puzzle *reader_parse_within(struct source *outer, const char *string, size_t line,
                                   struct error *error)
{
    if (outer->depth == MAX_DEPTH) {
        error_set(error, line, "texts lie within one another past the limit of %d deep", MAX_DEPTH);
        return NULL;
    }
    struct reader *reader = reader_open_string(string);
    reader->source.depth = outer->depth + 1;
    reader->source.blank = outer->blank;
    struct error cause = {0};
    struct puzzle *puzzle = read_only_puzzle(reader, &cause);
    outer->blank = reader->source.blank;
    reader->source.blank = NULL;
    reader_close(reader);

    if (puzzle)
        place_at(puzzle, line);
    else if (cause.line > 1)
        error_set(error, line, "on line %zu of the puzzle, %s", cause.line, cause.message);
    else
        error_set(error, line, "%s", cause.message);
    return puzzle;
}
