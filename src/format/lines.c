#include "format/lines.h"

#include <string.h>

#include "base/alloc.h"
#include "base/utf8.h"

/* A line that could not be read is kept as this character and then the cause. No real line
 * contains it. */
#define FAULT_MARK '\n'

static const struct replacement {
    uint32_t first, last;
    char plain; /* or 0 for nothing */
} replacements[] = {
    {0x00A0, 0x00A0, ' '}, {0x2000, 0x200A, ' '}, {0x202F, 0x202F, ' '}, {0x205F, 0x205F, ' '},
    {0x3000, 0x3000, ' '}, {0x200B, 0x200F, 0},   {0x2060, 0x2060, 0},   {0xFEFF, 0xFEFF, 0},
    {0x00D7, 0x00D7, 'x'}, {0x2715, 0x2716, 'x'}, {0x2217, 0x2217, '*'}, {0x00F7, 0x00F7, '/'},
    {0x2215, 0x2215, '/'}, {0x2010, 0x2015, '-'}, {0x2212, 0x2212, '-'}, {0x0096, 0x0097, '-'},
    {0x00B7, 0x00B7, '.'}, {0x201C, 0x201D, '"'},
};

void lines_close(struct lines *lines)
{
    stream_close(&lines->stream);
    text_free(&lines->kept);
    text_free(&lines->current);
}

static const struct replacement *replacement_for(uint32_t character)
{
    for (size_t i = 0; i < COUNT_OF(replacements); i++) {
        if (character >= replacements[i].first && character <= replacements[i].last)
            return &replacements[i];
    }
    return NULL;
}

static bool is_ascii(const char *line, size_t length)
{
    const uint64_t high_bits = 0x8080808080808080;
    uint64_t all = 0;
    size_t i = 0;
    for (uint64_t word; i + sizeof word <= length; i += sizeof word) {
        memcpy(&word, line + i, sizeof word);
        all |= word;
    }
    for (; i < length; i++)
        all |= (unsigned char)line[i];
    return !(all & high_bits);
}

/* Returns the new length. A byte that is not UTF-8 is taken to be from Windows' Western set. */
static size_t make_plain(char *line)
{
    char *out = line;
    for (const char *rest = line; *rest;) {
        const char *start = rest;
        uint32_t character = utf8_next(&rest);
        const struct replacement *replacement =
            replacement_for(rest == start + 1 ? (unsigned char)*start : character);
        if (replacement && replacement->plain)
            *out++ = replacement->plain;
        while (!replacement && start < rest)
            *out++ = *start++;
    }
    return (size_t)(out - line);
}

static bool starts_with(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

static size_t clean(char *line, size_t length)
{
    /* A name that we wrote reads back as it was. */
    if (!is_ascii(line, length) && !starts_with(line, "# name: "))
        line[length = make_plain(line)] = '\0';
    const char *text = line + strspn(line, " \t");
    return starts_with(text, "```") || starts_with(text, "~~~") ? 0 : length;
}

static bool keep_another(struct lines *lines)
{
    struct text *kept = &lines->kept;
    size_t start = kept->length;
    if (!stream_add_line(&lines->stream, kept))
        return false;
    if (lines->stream.fault) {
        kept->length = start;
        text_printf(kept, "%c%s", FAULT_MARK, lines->stream.fault);
    } else if (kept->length > start) {
        kept->length = start + clean(kept->bytes + start, kept->length - start);
    }
    text_add_char(kept, '\0');
    return true;
}

static void load(struct lines *lines)
{
    const char *line = lines->kept.bytes + lines->next.offset;
    size_t length = strlen(line);
    lines->size = length + 1;
    if (*line == FAULT_MARK) {
        lines->faulty = !error_set(&lines->fault, lines->number, "%s", line + 1);
    } else if (lines->next.offset + length - lines->start.offset > MAX_PUZZLE_BYTES) {
        lines->faulty = !error_set(&lines->fault, lines->number,
                                   "the puzzle is longer than the limit of 1 MiB");
    }
    size_t indent = strspn(line, " \t");
    while (length > indent && (line[length - 1] == ' ' || line[length - 1] == '\t'))
        length--;
    text_clear(&lines->current);
    text_add_bytes(&lines->current, line + indent, length - indent);
    lines->is_blank = length == indent;
}

char *lines_peek(struct lines *lines)
{
    if (!lines->size && !lines->faulty &&
        (lines->next.offset < lines->kept.length || keep_another(lines))) {
        lines->number = lines->next.taken + 1;
        load(lines);
    }
    return lines->size && !lines->faulty ? lines->current.bytes : NULL;
}

const char *lines_peek_untrimmed(struct lines *lines)
{
    return lines_peek(lines) ? lines->kept.bytes + lines->next.offset : NULL;
}

void lines_take(struct lines *lines)
{
    if (lines->size)
        lines->next =
            (struct lines_place){lines->next.offset + lines->size, lines->number, lines->is_blank};
    lines->size = 0;
}

void lines_seek(struct lines *lines, struct lines_place place)
{
    lines->next = place;
    lines->number = place.taken + 1;
    lines->size = 0;
    lines->faulty = false;
}

void lines_rewind(struct lines *lines)
{
    lines_seek(lines, lines->start);
}

void lines_begin_puzzle(struct lines *lines)
{
    lines->start = lines->next;
    lines_rewind(lines);
}

void lines_forget(struct lines *lines)
{
    /* Moving the rest down only once half has been used keeps the total copying linear. */
    struct text *kept = &lines->kept;
    size_t spent = lines->next.offset;
    if (spent > kept->length / 2) {
        memmove(kept->bytes, kept->bytes + spent, kept->length -= spent);
        lines->next.offset = 0;
    }
    lines_begin_puzzle(lines);
}
