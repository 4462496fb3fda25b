#include "format/lines.h"

#include <errno.h>
#include <string.h>

static int next_byte(struct lines *lines)
{
    if (lines->file)
        return getc_unlocked(lines->file);
    return *lines->string ? (unsigned char)*lines->string++ : EOF;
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

static void load_line(struct lines *lines)
{
    text_clear(&lines->current);
    text_add(&lines->current, "");
    lines->number++;

    int byte = next_byte(lines);
    if (byte == '\n' && lines->after_return)
        byte = next_byte(lines);
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = next_byte(lines)) {
        if (byte == '\0' || lines->current.length == MAX_LINE_BYTES) {
            give_up(lines, byte ? "the line is longer than the limit of 64 KiB"
                                : "this is not UTF-8 text: it holds a zero byte");
            return;
        }
        text_add_char(&lines->current, (char)byte);
    }
    if (lines->file && ferror(lines->file)) {
        give_up(lines, strerror(errno));
        return;
    }
    lines->after_return = byte == '\r';
    lines->ended = byte == EOF;
    lines->loaded = byte != EOF || lines->current.length > 0;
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
