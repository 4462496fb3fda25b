/* A Kakuro on its way in from any family of formats, and the reading of fields that they share. */
#ifndef GRIDWIT_FORMAT_KAKURO_SHEET_H
#define GRIDWIT_FORMAT_KAKURO_SHEET_H

#include "base/list.h"
#include "format/family.h"
#include "format/native.h"

/* What may stand between fields in a family that has no empty ones. */
#define SHEET_SEPARATORS ",; \t\""

struct kakuro_row {
    size_t line;
    int width;
    struct native_square squares[MAX_SIDE]; /* blocks, past the row's width */
};

/* Starts with only `line` and `error` set, and is released by sheet_finish(). */
struct kakuro_sheet {
    size_t line; /* where the puzzle starts */
    struct error *error;
    int width; /* of the widest row */
    LIST(struct kakuro_row) rows;
};

/* These three fail past the limit on a Kakuro's size. A square joins the latest row. */
bool sheet_check_size(struct kakuro_sheet *sheet, int width, int height);
bool sheet_add_row(struct kakuro_sheet *sheet, size_t line);
bool sheet_add(struct kakuro_sheet *sheet, struct native_square square);

/* Fails, naming the square that would have been added next. */
bool sheet_refuse(struct kakuro_sheet *sheet, const char *field, const char *expected);

/* Fails unless the latest row is this wide. */
bool sheet_check_row(struct kakuro_sheet *sheet, int width);

/* Reads a grid of known size, a line for each row. `read_field` adds a square or refuses it. */
bool sheet_read_grid(struct kakuro_sheet *sheet, struct source *source, int width, int height,
                     const char *separators,
                     bool (*read_field)(struct kakuro_sheet *sheet, const char *field, int x,
                                        int y));

/* Returns a puzzle for puzzle_free(); NULL unless the sheet is `sound` and makes one. */
struct puzzle *sheet_finish(struct kakuro_sheet *sheet, bool sound);

/* The next line that is no comment and holds more than separators, left to be taken; NULL at the
 * end. Sets `after_gap`, unless it is NULL, if an empty line came first. */
char *sheet_peek(struct lines *lines, bool *after_gap);

/* How many numbers a line such as "9,9" or "12 x 10" holds; 0 if it holds anything else. */
size_t sheet_sizes(const char *line, int sizes[2]);

#endif
