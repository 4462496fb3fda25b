#include "format/lines.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    READ_SIZE = 64 * 1024,
};

struct lines lines_from_fd(int fd)
{
    struct stat status;
    return (struct lines){.fd = fd, .is_file = fstat(fd, &status) == 0 && S_ISREG(status.st_mode)};
}

struct lines lines_from_string(const char *string)
{
    struct lines lines = {.fd = -1, .is_file = true};
    text_add(&lines.buffer, string);
    return lines;
}

void lines_close(struct lines *lines)
{
    if (lines->fd > STDIN_FILENO)
        close(lines->fd);
    text_free(&lines->buffer);
    text_free(&lines->current);
}

bool lines_are_ready(const struct lines *lines)
{
    return lines->is_file || lines->position + 1 < lines->buffer.length;
}

/* For input that is no text at all, of which nothing more can be made. */
static void give_up(struct lines *lines, const char *cause)
{
    error_set(&lines->fault, lines->number, "%s", cause);
    lines->faulty = lines->ended = true;
}

static void trim(struct text *line)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    const char *start = text_string(line);
    if (strncmp(start, byte_order_mark, strlen(byte_order_mark)) == 0)
        start += strlen(byte_order_mark);
    start += strspn(start, " \t");
    size_t length = strlen(start);
    while (length > 0 && strchr(" \t", start[length - 1]))
        length--;
    memmove(line->bytes, start, length);
    line->bytes[line->length = length] = '\0';
}

/* Sees to it that the buffer holds a byte; false at the end of the input. */
static bool fill(struct lines *lines)
{
    if (lines->position == lines->buffer.length && lines->fd >= 0 && !lines->ended) {
        text_clear(&lines->buffer);
        char *bytes = text_extend(&lines->buffer, READ_SIZE);
        ssize_t count;
        while ((count = read(lines->fd, bytes, READ_SIZE)) < 0 && errno == EINTR)
            continue;
        if (count < 0)
            give_up(lines, strerror(errno));
        lines->position = 0;
        lines->buffer.length = count < 0 ? 0 : (size_t)count;
        bytes[lines->buffer.length] = '\0';
    }
    lines->ended = lines->ended || lines->position == lines->buffer.length;
    return !lines->ended;
}

static void load_line(struct lines *lines)
{
    text_clear(&lines->current);
    text_add(&lines->current, "");
    lines->number++;
    if (lines->after_return && fill(lines) && lines->buffer.bytes[lines->position] == '\n')
        lines->position++;

    while (!lines->loaded && fill(lines)) {
        const char *start = lines->buffer.bytes + lines->position;
        size_t length = strcspn(start, "\r\n");
        text_add_bytes(&lines->current, start, length);
        lines->position += length;
        if (lines->current.length > MAX_LINE_BYTES) {
            give_up(lines, "the line is longer than the limit of 64 KiB");
        } else if (start[length]) {
            lines->after_return = start[length] == '\r';
            lines->position++;
            lines->loaded = true;
        } else if (lines->position < lines->buffer.length) {
            give_up(lines, "this is not UTF-8 text: it holds a zero byte");
        }
    }
    lines->loaded = !lines->faulty && (lines->loaded || lines->current.length > 0);
    trim(&lines->current);
}

char *lines_peek(struct lines *lines)
{
    if (!lines->loaded && !lines->ended && !lines->faulty)
        load_line(lines);
    return lines->loaded && !lines->faulty ? lines->current.bytes : NULL;
}

void lines_take(struct lines *lines)
{
    lines->loaded = false;
    lines->puzzle_bytes += lines->current.length + 1;
    if (lines->puzzle_bytes > MAX_PUZZLE_BYTES) {
        error_set(&lines->fault, lines->number, "the puzzle is longer than the limit of 1 MiB");
        lines->faulty = true;
    }
}

void lines_begin_puzzle(struct lines *lines)
{
    lines->puzzle_bytes = 0;
    lines->faulty = false;
}

char *lines_next_word(char **line)
{
    char *word = *line + strspn(*line, " \t");
    char *end = word + strcspn(word, " \t");
    *line = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}
