#include "format/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/utf8.h"
#include "base/words.h"
#include "format/family.h"

static const struct family *const families[] = {&native_family, &keen_family, &solo_family,
                                                &one_line_family};

struct reader {
    char *name;
    struct source source;
    const struct family *forced;
    const struct family *latest; /* of the puzzle before */
    bool in_broken_puzzle;
};

static const struct family *family_of(const char *line)
{
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (families[i]->recognises(line))
            return families[i];
    }
    return NULL;
}

static struct reader *reader_new(const char *name, struct lines lines)
{
    struct reader *reader = xcalloc(1, sizeof *reader);
    reader->name = xstrdup(name);
    utf8_make_printable(reader->name);
    reader->source.lines = lines;
    return reader;
}

struct reader *reader_open_string(const char *string)
{
    return reader_new("argument", lines_from_string(string));
}

struct reader *reader_open(const char *source, struct error *error)
{
    if (strcmp(source, "-") == 0)
        return reader_new("stdin", lines_from_fd(STDIN_FILENO));

    int fd = open(source, O_RDONLY | O_CLOEXEC);
    int cause = errno;
    struct stat status;
    if (fd >= 0 && fstat(fd, &status) == 0 && S_ISDIR(status.st_mode)) {
        close(fd);
        cause = EISDIR;
    } else if (fd >= 0) {
        return reader_new(source, lines_from_fd(fd));
    }

    const struct family *family = family_of(source);
    if (family && family->one_line && (cause == ENOENT || cause == ENAMETOOLONG))
        return reader_open_string(source);
    error_set(error, 0, "cannot read '%.200s': %s", source, strerror(cause));
    return NULL;
}

void reader_close(struct reader *reader)
{
    if (!reader)
        return;
    lines_close(&reader->source.lines);
    puzzle_free(reader->source.blank);
    free(reader->name);
    free(reader);
}

bool reader_force_format(struct reader *reader, const char *name, struct error *error)
{
    const char *names[COUNT_OF(families)];
    for (size_t i = 0; i < COUNT_OF(families); i++)
        names[i] = families[i]->name;
    size_t index;
    if (!words_choose(WORDS(names), "format", name, &index, error))
        return false;
    reader->forced = families[index];
    return true;
}

const char *reader_name(const struct reader *reader)
{
    return reader->name;
}

bool reader_is_ready(const struct reader *reader)
{
    return lines_are_ready(&reader->source.lines);
}

/* Passes over comments, blank lines and what is left of a broken puzzle. */
static const char *find_start(struct reader *reader)
{
    for (;;) {
        lines_begin_puzzle(&reader->source.lines);
        const char *line = lines_peek(&reader->source.lines);
        if (!line)
            return NULL;
        const struct family *family = reader->in_broken_puzzle ? family_of(line) : NULL;
        bool may_be_a_row = family && family->one_line && reader->latest;
        if (!*line || (family && !may_be_a_row))
            reader->in_broken_puzzle = false;
        if (*line && *line != '#' && !reader->in_broken_puzzle)
            return line;
        lines_take(&reader->source.lines);
    }
}

static struct puzzle *read_puzzle(struct reader *reader, const char *line, struct error *error)
{
    const struct family *family = reader->forced ? reader->forced : family_of(line);
    /* In a list of one puzzle a line, a spoilt line is one spoilt puzzle. */
    if (!family && reader->latest && reader->latest->one_line)
        family = reader->latest;
    reader->latest = family;
    if (family)
        return family->read(&reader->source, error);

    error_set(error, reader->source.lines.number,
              "no puzzle starts with '%.30s'; expected a header such as 'kakuro 12x10', or a "
              "Sudoku as a line of 81 characters",
              line);
    lines_take(&reader->source.lines);
    return NULL;
}

enum read_result reader_next(struct reader *reader, struct puzzle **puzzle, struct error *error)
{
    const char *line = find_start(reader);
    *puzzle = line ? read_puzzle(reader, line, error) : NULL;
    if (reader->source.lines.faulty) {
        puzzle_free(*puzzle);
        *puzzle = NULL;
        *error = reader->source.lines.fault;
    } else if (!line) {
        return READ_END;
    }
    reader->in_broken_puzzle = !*puzzle && !(reader->latest && reader->latest->one_line);
    return *puzzle ? READ_PUZZLE : READ_ERROR;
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
