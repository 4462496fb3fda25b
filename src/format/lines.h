/* An input as clean, numbered lines. Those of one puzzle are kept, to be read more than once.
 *
 * Clean means that odd spaces, dashes and signs and full-width characters are those of ASCII, and
 * that a Markdown fence is a blank line. Tabs stay. Bytes that are not UTF-8 are Windows-1252. */
#ifndef GRIDWIT_FORMAT_LINES_H
#define GRIDWIT_FORMAT_LINES_H

#include "base/error.h"
#include "format/stream.h"

enum {
    MAX_PUZZLE_BYTES = 1024 * 1024,
};

/* A place between two lines, valid until lines_forget(). */
struct lines_place {
    size_t offset; /* in `kept` */
    size_t taken;  /* lines before it in the input */
    bool after_blank;
};

struct lines {
    struct stream stream;
    struct text kept; /* each line with its terminator */
    struct lines_place start, next;
    struct text current;
    size_t number; /* of the line last peeked at, from 1 */
    size_t size;   /* of that line in `kept`, or 0 once it is taken */
    size_t exact;  /* where its exact form starts, from its own start */
    bool is_blank;
    bool faulty; /* the input seems to end, because of `fault` */
    struct error fault;
};

void lines_close(struct lines *lines);

/* The next line, without space at either end, or NULL at the end. It stays until the one after it
 * is peeked at, and the caller may cut it up. */
char *lines_peek(struct lines *lines);

/* The same line with the space at its ends, or NULL. Valid until another line is peeked at. */
const char *lines_peek_untrimmed(struct lines *lines);

/* The same again before it was cleaned, for formats that must keep a name as it is. */
const char *lines_peek_exact(struct lines *lines);

/* Whether another line can be had without waiting. */
bool lines_are_ready(const struct lines *lines);

/* Cleans a part of an exact line. */
void lines_make_plain(struct text *text);

/* Moves past the line peeked at, even one that was faulty. */
void lines_take(struct lines *lines);

/* Goes back to the start of the puzzle, or to a place that was once `next`. */
void lines_rewind(struct lines *lines);
void lines_seek(struct lines *lines, struct lines_place place);

/* Makes the next line the start of a puzzle, from which its limit is counted. */
void lines_begin_puzzle(struct lines *lines);

/* The same, and lets go of the lines before it. */
void lines_forget(struct lines *lines);

#endif
