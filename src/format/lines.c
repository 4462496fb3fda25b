#include "format/lines.h"

#include <string.h>

#include "base/alloc.h"
#include "base/utf8.h"
#include "format/match.h"

/* A line that could not be read is kept as this character and then the cause. No real line
 * contains it. */
#define FAULT_MARK '\n'

/* A line that cleaning may have changed is followed by this character and its exact form. */
#define EXACT_MARK '\r'

enum {
    FULL_WIDTH_FIRST = 0xFF01,
    FULL_WIDTH_LAST = 0xFF5E,
};

static const struct replacement {
    uint32_t first, last;
    const char *plain;
} replacements[] = {
    {0x00A0, 0x00A0, " "}, {0x2000, 0x200A, " "},  {0x202F, 0x202F, " "},  {0x205F, 0x205F, " "},
    {0x3000, 0x3000, " "}, {0x200B, 0x200F, ""},   {0x2060, 0x2060, ""},   {0xFEFF, 0xFEFF, ""},
    {0x00D7, 0x00D7, "x"}, {0x2715, 0x2716, "x"},  {0x2217, 0x2217, "*"},  {0x00F7, 0x00F7, "/"},
    {0x2215, 0x2215, "/"}, {0x2010, 0x2015, "-"},  {0x2212, 0x2212, "-"},  {0x0096, 0x0097, "-"},
    {0x00B7, 0x00B7, "."}, {0x201C, 0x201D, "\""}, {0x2025, 0x2025, ".."}, {0x2026, 0x2026, "..."},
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

/* Nothing grows, so it works in place. */
void lines_make_plain(struct text *text)
{
    if (is_ascii(text->bytes, text->length))
        return;
    char *out = text->bytes;
    for (const char *rest = text->bytes; *rest;) {
        const char *start = rest;
        uint32_t character = utf8_next(&rest);
        const struct replacement *replacement = replacement_for(character);
        if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST) {
            *out++ = (char)(character - FULL_WIDTH_FIRST + '!');
        } else if (replacement) {
            for (const char *plain = replacement->plain; *plain; plain++)
                *out++ = *plain;
        } else {
            while (start < rest)
                *out++ = *start++;
        }
    }
    *out = '\0';
    text->length = (size_t)(out - text->bytes);
}

static uint32_t from_windows(unsigned char byte)
{
    enum {
        FIRST = 0x80 /* past these, the bytes are as in Unicode */
    };
    static const uint16_t characters[] =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    return byte < FIRST + COUNT_OF(characters) - 1 ? characters[byte - FIRST] : byte;
}

static void add_as_utf8(struct text *out, const char *line)
{
    static const char byte_order_mark[] = "\uFEFF";
    line += starts_with(line, byte_order_mark) ? strlen(byte_order_mark) : 0;
    while (*line) {
        const char *start = line;
        char bytes[UTF8_MAX_BYTES];
        uint32_t character = utf8_next(&line);
        if (character == UTF8_INVALID && !starts_with(start, "\uFFFD")) {
            character = from_windows((unsigned char)*start);
            line = start + 1;
        }
        text_add_bytes(out, bytes, utf8_encode(character, bytes));
    }
}

static bool is_fence(const char *line)
{
    while (*line == ' ' || *line == '\t')
        line++;
    return (*line == '`' || *line == '~') && line[1] == *line && line[2] == *line;
}

/* Puts the clean line in place of the one at `start`, and the exact one behind it. */
static void keep_both(struct text *kept, size_t start)
{
    struct text exact = {0};
    struct text clean = {0};
    add_as_utf8(&exact, kept->bytes + start);
    text_add(&clean, text_string(&exact));
    /* A name that we wrote reads back as it was. */
    if (!starts_with(text_string(&clean), "# name: "))
        lines_make_plain(&clean);
    kept->length = start;
    text_printf(kept, "%s%c%c%s", is_fence(text_string(&clean)) ? "" : text_string(&clean), '\0',
                EXACT_MARK, text_string(&exact));
    text_free(&exact);
    text_free(&clean);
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
    } else if (kept->length > start && (!is_ascii(kept->bytes + start, kept->length - start) ||
                                        is_fence(kept->bytes + start))) {
        keep_both(kept, start);
    }
    text_add_char(kept, '\0');
    return true;
}

static void load(struct lines *lines)
{
    const char *line = lines->kept.bytes + lines->next.offset;
    size_t length = strlen(line);
    lines->size = length + 1;
    lines->exact = 0;
    if (lines->next.offset + lines->size < lines->kept.length && line[lines->size] == EXACT_MARK) {
        lines->exact = lines->size + 1;
        lines->size += strlen(line + lines->size) + 1;
    }
    if (*line == FAULT_MARK) {
        lines->faulty = !error_set(&lines->fault, lines->number, "%s", line + 1);
    } else if (lines->next.offset + length - lines->start.offset > MAX_PUZZLE_BYTES) {
        lines->faulty = !error_set(&lines->fault, lines->number,
                                   "the puzzle is longer than the limit of 1 MiB");
    }
    size_t indent = 0;
    while (line[indent] == ' ' || line[indent] == '\t')
        indent++;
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

const char *lines_peek_exact(struct lines *lines)
{
    const char *line = lines_peek_untrimmed(lines);
    return line ? line + lines->exact : NULL;
}

bool lines_are_ready(const struct lines *lines)
{
    return lines->next.offset < lines->kept.length || stream_is_ready(&lines->stream);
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
