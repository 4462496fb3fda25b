/* The lines of a file or a string in UTF-8, whether it was saved in that or in UTF-16, and
 * whichever way its lines end. */
#ifndef GRIDWIT_FORMAT_STREAM_H
#define GRIDWIT_FORMAT_STREAM_H

#include "base/text.h"

enum {
    MAX_LINE_BYTES = 256 * 1024, /* holds the largest Kakuro, folded */
};

enum encoding {
    ENCODING_UNKNOWN,
    ENCODING_UTF8,
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
};

struct stream {
    int fd;       /* or -1, when all of the stream is in `buffer` */
    bool is_file; /* and so never keeps a reader waiting */
    enum encoding encoding;
    struct text undecoded, buffer;
    size_t position; /* in the buffer */
    bool ended, after_return, in_long_line;
    const char *fault;
};

/* The first takes over the descriptor, and the second copies the string. */
struct stream stream_from_fd(int fd);
struct stream stream_from_string(const char *string);
void stream_close(struct stream *stream);

/* Whether a line or more can be had without waiting. */
bool stream_is_ready(const struct stream *stream);

/* Adds the next line to `out`, without its ending; false at the end of the input. Sets `fault` to
 * the cause if that line cannot be read, and to NULL otherwise. */
bool stream_add_line(struct stream *stream, struct text *out);

#endif
