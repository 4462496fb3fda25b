#include "screens/edit/rewrite.h"

#include <string.h>
#include <strings.h>

#include "format/entries.h"
#include "format/reader.h"
#include "format/write.h"
#include "puzzle/draft_shape.h"

bool rewrite_is_possible(const struct reading *reading)
{
    return reading->draft && !reading->stale && !reading->lost_line;
}

static bool are_alike(const struct draft *one, const struct draft *other)
{
    struct text first = {0}, second = {0};
    write_draft(&first, one);
    write_draft(&second, other);
    bool alike = strcmp(text_string(&first), text_string(&second)) == 0;
    text_free(&first);
    text_free(&second);
    return alike;
}

/* The draft holds some comments itself, and a player's entries do not outlast a change. */
static bool is_remark(const char *comment)
{
    static const char *const keys[] = {"name:", "level:", "answer:"};
    comment += strspn(comment, "# \t");
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (strncasecmp(comment, keys[i], strlen(keys[i])) == 0)
            return false;
    }
    return !entries_are_in(comment);
}

/* The draft, with the remarks of a span after its header. The caller frees the result. */
static struct text compose(const struct buffer *buffer, struct span span, const struct draft *draft)
{
    const char *old = text_string(&buffer->text);
    struct text plain = {0}, out = {0};
    write_draft(&plain, draft);
    size_t header = strcspn(text_string(&plain), "\n") + 1;
    text_add_bytes(&out, text_string(&plain), header);
    for (size_t at = span.start; (at += strcspn(old + at, "#")) < span.end;) {
        size_t length = strcspn(old + at, "\n");
        if (is_remark(old + at))
            text_printf(&out, "%.*s\n", (int)length, old + at);
        at += length;
    }
    text_add(&out, text_string(&plain) + header);
    text_free(&plain);
    return out;
}

bool rewrite_is_idle(const struct reading *reading, const struct buffer *buffer)
{
    if (!rewrite_is_possible(reading))
        return false;
    struct span span = reading->native;
    struct text text = compose(buffer, span, reading->draft);
    bool idle =
        text.length == span.end - span.start &&
        memcmp(text_string(&text), text_string(&buffer->text) + span.start, text.length) == 0;
    text_free(&text);
    return idle;
}

/* Only the lines that differ are replaced, which keeps the history of a large grid small. */
static void replace_lines(struct buffer *buffer, struct span span, const struct text *text,
                          bool joined)
{
    const char *old = text_string(&buffer->text) + span.start, *new = text_string(text);
    size_t old_length = span.end - span.start, shorter = MIN(old_length, text->length);
    size_t head = 0, tail = 0;
    for (size_t i = 0; i < shorter && old[i] == new[i]; i++)
        head = old[i] == '\n' ? i + 1 : head;
    for (size_t i = 1; head + i <= shorter && old[old_length - i] == new[text->length - i]; i++)
        tail = old[old_length - i] == '\n' ? i : tail;

    struct text middle = {0};
    text_add_bytes(&middle, new + head, text->length - head - tail);
    buffer_replace(buffer, (struct span){span.start + head, span.end - tail}, text_string(&middle),
                   joined);
    buffer->cursor = span.start;
    text_free(&middle);
}

bool rewrite_keeps_format(const struct reading *reading, const struct buffer *buffer)
{
    const char *header = text_string(&buffer->text) + reading->native.start;
    return reading->native.end && strcspn(header, ",;\"") >= strcspn(header, "#\n");
}

bool rewrite_is_needed(const struct reading *reading, const struct draft *draft)
{
    return !are_alike(reading->draft, draft);
}

bool rewrite_can_append(const struct buffer *buffer)
{
    static const char probe[] = "sudoku 4\n# name: last\n. . . .\n. . . .\n. . . .\n. . . .\n";
    struct text text = {0};
    text_printf(&text, "%s\n\n%s", text_string(&buffer->text), probe);
    struct reader *reader = reader_open_string(text_string(&text));
    bool read = false;
    for (struct puzzle *puzzle = NULL; reader_next(reader, &puzzle, &(struct error){0}) != READ_END;
         puzzle = NULL) {
        read = puzzle && strcmp(puzzle->name, "last") == 0;
        puzzle_free(puzzle);
    }
    reader_close(reader);
    text_free(&text);
    return read;
}

static void append(const struct reading *reading, struct buffer *buffer, const char *text)
{
    size_t end = buffer->text.length;
    if (!rewrite_keeps_format(reading, buffer) && !rewrite_can_append(buffer)) {
        buffer_replace(buffer, (struct span){0, end}, text, false);
        buffer->cursor = 0;
        return;
    }
    struct text added = {0};
    text_add(&added, end && text_string(&buffer->text)[end - 1] != '\n' ? "\n\n" : "\n");
    size_t start = end + added.length;
    text_add(&added, text);
    buffer_replace(buffer, (struct span){end, end}, text_string(&added), false);
    buffer->cursor = start;
    text_free(&added);
}

/* A link may hold rules in words, which the native format has no place for. */
static bool holds_one_plain_puzzle(const struct buffer *buffer)
{
    struct reader *reader = reader_open_string(text_string(&buffer->text));
    size_t count = 0;
    for (; count < 2; count++) {
        struct puzzle *puzzle = NULL;
        if (reader_next(reader, &puzzle, &(struct error){0}) == READ_END)
            break;
        count += puzzle && puzzle->prose;
        puzzle_free(puzzle);
    }
    reader_close(reader);
    return count == 1;
}

void rewrite_puzzle(const struct reading *reading, struct buffer *buffer, const struct draft *draft,
                    bool joined)
{
    struct draft *unrated = draft_copy(draft);
    draft_set_level(unrated, "");
    struct text text = compose(buffer, reading->native, unrated);
    if (reading->native.end)
        replace_lines(buffer, reading->native, &text, joined);
    else if (holds_one_plain_puzzle(buffer))
        replace_lines(buffer, (struct span){0, buffer->text.length}, &text, false);
    else
        append(reading, buffer, text_string(&text));
    text_free(&text);
    draft_free(unrated);
}

void rewrite_add(const struct reading *reading, struct buffer *buffer, const char *text)
{
    const struct draft *draft = reading->draft;
    struct draft *blank = draft_blank(draft->kind, draft->width, draft->height);
    if (reading->native.end == buffer->text.length && are_alike(draft, blank)) {
        buffer_replace(buffer, reading->native, text, false);
        buffer->cursor = reading->native.start;
    } else {
        append(reading, buffer, text);
    }
    draft_free(blank);
}
