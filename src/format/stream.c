#include "format/stream.h"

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

struct stream stream_from_fd(int fd)
{
    struct stat status;
    return (struct stream){.fd = fd, .is_file = fstat(fd, &status) == 0 && S_ISREG(status.st_mode)};
}

struct stream stream_from_string(const char *string)
{
    struct stream stream = {.fd = -1, .is_file = true};
    text_add(&stream.buffer, string);
    return stream;
}

void stream_close(struct stream *stream)
{
    if (stream->fd > STDIN_FILENO)
        close(stream->fd);
    text_free(&stream->undecoded);
    text_free(&stream->buffer);
}

bool stream_is_ready(const struct stream *stream)
{
    return stream->is_file || stream->position + 1 < stream->buffer.length;
}

/* For input of which nothing more can be made. */
static void give_up(struct stream *stream, const char *cause)
{
    stream->fault = cause;
    stream->ended = true;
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

static uint32_t unit_at(const struct stream *stream, size_t offset)
{
    const unsigned char *bytes = (const unsigned char *)stream->undecoded.bytes + offset;
    bool big = stream->encoding == ENCODING_UTF16_BIG;
    return (uint32_t)bytes[!big] << 8 | bytes[big];
}

static bool is_surrogate(uint32_t unit, uint32_t first)
{
    return unit >> SURROGATE_BITS == first >> SURROGATE_BITS;
}

/* Returns the number of bytes used, which leaves out a character that has not all arrived. */
static size_t decode_utf16(struct stream *stream)
{
    size_t used = 0;
    while (used + UNIT_BYTES <= stream->undecoded.length) {
        uint32_t character = unit_at(stream, used);
        size_t end = used + UNIT_BYTES;
        if (is_surrogate(character, HIGH_SURROGATE)) {
            if (end + UNIT_BYTES > stream->undecoded.length)
                break;
            if (is_surrogate(unit_at(stream, end), LOW_SURROGATE)) {
                character = FIRST_PAIRED + ((character - HIGH_SURROGATE) << SURROGATE_BITS) +
                            (unit_at(stream, end) - LOW_SURROGATE);
                end += UNIT_BYTES;
            }
        }
        char bytes[UTF8_MAX_BYTES];
        text_add_bytes(&stream->buffer, bytes, utf8_encode(character, bytes));
        used = end;
    }
    return used;
}

static void read_more(struct stream *stream)
{
    struct text *raw = &stream->undecoded;
    char bytes[READ_SIZE];
    ssize_t count;
    while ((count = read(stream->fd, bytes, sizeof bytes)) < 0 && errno == EINTR)
        continue;
    if (count < 0) {
        give_up(stream, strerror(errno));
        return;
    }
    text_add_bytes(raw, bytes, (size_t)count);
    if (stream->encoding == ENCODING_UNKNOWN && (raw->length >= UNIT_BYTES || count == 0))
        stream->encoding = raw->length >= UNIT_BYTES ? encoding_of(raw->bytes) : ENCODING_UTF8;

    text_clear(&stream->buffer);
    stream->position = 0;
    if (stream->encoding == ENCODING_UTF8) {
        text_add_bytes(&stream->buffer, raw->bytes, raw->length);
        text_clear(raw);
    } else if (stream->encoding != ENCODING_UNKNOWN) {
        size_t used = decode_utf16(stream);
        memmove(raw->bytes, raw->bytes + used, raw->length -= used);
    }
    stream->ended = count == 0 && stream->buffer.length == 0;
}

/* Sees to it that the buffer holds a byte; false at the end of the input. */
static bool fill(struct stream *stream)
{
    while (stream->position == stream->buffer.length && !stream->ended) {
        if (stream->fd >= 0)
            read_more(stream);
        else
            stream->ended = true;
    }
    return !stream->ended;
}

/* Moves to the end of the line, adding it to `out` if there is one. False past the limit. */
static bool pass_line(struct stream *stream, struct text *out, size_t limit)
{
    for (size_t total = 0; fill(stream);) {
        const char *start = stream->buffer.bytes + stream->position;
        size_t length = strcspn(start, "\r\n");
        if ((total += length) > limit)
            return false;
        if (out)
            text_add_bytes(out, start, length);
        stream->position += length;
        if (start[length]) {
            stream->after_return = start[length] == '\r';
            stream->position++;
            break;
        }
        if (stream->position < stream->buffer.length)
            give_up(stream, "this is not text: it holds a zero byte");
    }
    return true;
}

bool stream_add_line(struct stream *stream, struct text *out)
{
    stream->fault = NULL;
    if (stream->in_long_line && !pass_line(stream, NULL, MAX_SKIPPED_BYTES))
        give_up(stream, "the line before seems to have no end, so the rest is not read");
    stream->in_long_line = false;
    if (stream->after_return && fill(stream) && stream->buffer.bytes[stream->position] == '\n')
        stream->position++;
    if (!fill(stream))
        return stream->fault != NULL;
    if (!pass_line(stream, out, MAX_LINE_BYTES)) {
        stream->fault = "the line is longer than the limit of 256 KiB";
        stream->in_long_line = true;
    }
    return true;
}
