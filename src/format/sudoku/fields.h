/* The fields of a line of CSV or TSV, or of a table ruled with bars. */
#ifndef GRIDWIT_FORMAT_SUDOKU_FIELDS_H
#define GRIDWIT_FORMAT_SUDOKU_FIELDS_H

#include <stdbool.h>
#include <stddef.h>

/* A part of a line, without the quotes and spaces around it. */
struct slice {
    const char *start;
    size_t length;
};

/* Whichever of `delimiters` the line has most of outside quotes, or '\0' if it has none. */
char fields_delimiter(const char *line, const char *delimiters);

/* Takes a field off the front of `*rest`, which is NULL after the last. */
bool fields_next(const char **rest, char delimiter, struct slice *field);

/* How many of the span's characters are in `set`. */
size_t fields_count_of(struct slice span, const char *set);

#endif
