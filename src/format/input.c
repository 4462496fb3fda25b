#include "format/input.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/utf8.h"

enum {
    READ_SIZE = 64 * 1024,
    MAX_SKIPPED_BYTES = 64 * 1024 * 1024, /* a longer line is taken to have no end */
    UNIT_BYTES = 2,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_BITS = 10,
    FIRST_PAIRED = 0x10000,
};

struct input input_from_fd(int fd)
{
    struct stat status;
    return (struct input){.fd = fd, .is_file = fstat(fd, &status) == 0 && S_ISREG(status.st_mode)};
}

struct input input_from_string(const char *string)
{
    struct input input = {.fd = -1, .is_file = true};
    text_add(&input.buffer, string);
    return input;
}

void input_close(struct input *input)
{
    if (input->fd > STDIN_FILENO)
        close(input->fd);
    text_free(&input->undecoded);
    text_free(&input->buffer);
}

bool input_is_ready(const struct input *input)
{
    return input->is_file || input->position + 1 < input->buffer.length;
}

/* For input of which nothing more can be made. */
static void give_up(struct input *input, const char *cause)
{
    input->fault = cause;
    input->ended = true;
}

/* Without a byte order mark, UTF-16 shows by the zero half of its first character. */
static enum encoding encoding_of(const char *bytes)
{
    if (memcmp(bytes, "\xFF\xFE", UNIT_BYTES) == 0 || (bytes[0] && !bytes[1]))
        return ENCODING_UTF16_LITTLE;
    if (memcmp(bytes, "\xFE\xFF", UNIT_BYTES) == 0 || (!bytes[0] && bytes[1]))
        return ENCODING_UTF16_BIG;
    return ENCODING_UTF8;
}

static uint32_t unit_at(const struct input *input, size_t offset)
{
    const unsigned char *bytes = (const unsigned char *)input->undecoded.bytes + offset;
    bool big = input->encoding == ENCODING_UTF16_BIG;
    return (uint32_t)bytes[!big] << 8 | bytes[big];
}

static bool is_surrogate(uint32_t unit, uint32_t first)
{
    return unit >> SURROGATE_BITS == first >> SURROGATE_BITS;
}

/* Returns the number of bytes used, which leaves out a character that has not all arrived. */
static size_t decode_utf16(struct input *input)
{
    size_t used = 0;
    while (used + UNIT_BYTES <= input->undecoded.length) {
        uint32_t character = unit_at(input, used);
        size_t end = used + UNIT_BYTES;
        if (is_surrogate(character, HIGH_SURROGATE)) {
            if (end + UNIT_BYTES > input->undecoded.length)
                break;
            if (is_surrogate(unit_at(input, end), LOW_SURROGATE)) {
                character = FIRST_PAIRED + ((character - HIGH_SURROGATE) << SURROGATE_BITS) +
                            (unit_at(input, end) - LOW_SURROGATE);
                end += UNIT_BYTES;
            }
        }
        char bytes[UTF8_MAX_BYTES];
        text_add_bytes(&input->buffer, bytes, utf8_encode(character, bytes));
        used = end;
    }
    return used;
}

static void read_more(struct input *input)
{
    struct text *raw = &input->undecoded;
    char bytes[READ_SIZE];
    ssize_t count;
    while ((count = read(input->fd, bytes, sizeof bytes)) < 0 && errno == EINTR)
        continue;
    if (count < 0) {
        give_up(input, strerror(errno));
        return;
    }
    text_add_bytes(raw, bytes, (size_t)count);
    if (input->encoding == ENCODING_UNKNOWN && (raw->length >= UNIT_BYTES || count == 0))
        input->encoding = raw->length >= UNIT_BYTES ? encoding_of(raw->bytes) : ENCODING_UTF8;

    text_clear(&input->buffer);
    input->position = 0;
    if (input->encoding == ENCODING_UTF8) {
        text_add_bytes(&input->buffer, raw->bytes, raw->length);
        text_clear(raw);
    } else if (input->encoding != ENCODING_UNKNOWN) {
        size_t used = decode_utf16(input);
        memmove(raw->bytes, raw->bytes + used, raw->length -= used);
    }
    input->ended = count == 0 && input->buffer.length == 0;
}

/* Sees to it that the buffer holds a byte; false at the end of the input. */
static bool fill(struct input *input)
{
    while (input->position == input->buffer.length && !input->ended) {
        if (input->fd >= 0)
            read_more(input);
        else
            input->ended = true;
    }
    return !input->ended;
}

/* Moves to the end of the line, adding it to `out` if there is one. False if it passes the limit.
 */
static bool pass_line(struct input *input, struct text *out, size_t limit)
{
    for (size_t total = 0; fill(input);) {
        const char *start = input->buffer.bytes + input->position;
        size_t length = strcspn(start, "\r\n");
        if ((total += length) > limit)
            return false;
        if (out)
            text_add_bytes(out, start, length);
        input->position += length;
        if (start[length]) {
            input->after_return = start[length] == '\r';
            input->position++;
            break;
        }
        if (input->position < input->buffer.length)
            give_up(input, "this is not text: it holds a zero byte");
    }
    return true;
}

bool input_add_line(struct input *input, struct text *out)
{
    input->fault = NULL;
    if (input->in_long_line && !pass_line(input, NULL, MAX_SKIPPED_BYTES))
        give_up(input, "the line before seems to have no end, so the rest is not read");
    input->in_long_line = false;
    if (input->after_return && fill(input) && input->buffer.bytes[input->position] == '\n')
        input->position++;
    if (!fill(input))
        return input->fault != NULL;
    if (!pass_line(input, out, MAX_LINE_BYTES)) {
        input->fault = "the line is longer than the limit of 64 KiB";
        input->in_long_line = true;
    }
    return true;
}
