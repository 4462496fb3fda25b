/* An input as numbered lines, with one line of look-ahead. */
#ifndef GRIDWIT_FORMAT_LINES_H
#define GRIDWIT_FORMAT_LINES_H

#include "base/error.h"
#include "base/text.h"

enum {
    MAX_LINE_BYTES = 64 * 1024,
    MAX_PUZZLE_BYTES = 1024 * 1024,
};

struct lines {
    int fd;       /* or -1, when all of the input is in `buffer` */
    bool is_file; /* and so never keeps a reader waiting */
    struct text buffer;
    size_t position; /* in the buffer */
    struct text current;
    size_t number; /* of the current line, from 1 */
    bool loaded, ended, after_return;
    size_t puzzle_bytes; /* taken since lines_begin_puzzle() */
    bool faulty;         /* since then; the input seems to end until `fault` is dealt with */
    struct error fault;
};

/* The first takes over the descriptor, and the second copies the string. */
struct lines lines_from_fd(int fd);
struct lines lines_from_string(const char *string);
void lines_close(struct lines *lines);

/* Whether a line or more can be had without waiting. */
bool lines_are_ready(const struct lines *lines);

/* The next line, without space at either end, or NULL at the end. It stays until it is taken, and
 * the caller may cut it up. */
char *lines_peek(struct lines *lines);
void lines_take(struct lines *lines);

/* Starts the count towards the limit on one puzzle, and forgets any fault. */
void lines_begin_puzzle(struct lines *lines);

/* Cuts the next word off the front of a line; NULL when none is left. */
char *lines_next_word(char **line);

#endif
