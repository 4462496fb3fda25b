/* Puzzles as text. */
#ifndef GRIDWIT_FORMAT_WRITE_H
#define GRIDWIT_FORMAT_WRITE_H

#include "base/text.h"
#include "puzzle/draft.h"

/* The native format, ending in a newline and holding no blank line. */
void write_native(struct text *out, const struct puzzle *puzzle);

/* The same without the puzzle's name and level. */
void write_native_unnamed(struct text *out, const struct puzzle *puzzle);

/* The native format too, with '.' for a cell in no cage, no line for a missing clue, and any answer
 * in a comment. native_read_draft() gives it back. */
void write_draft(struct text *out, const struct draft *draft);

/* write_native_unnamed() as one word, without a newline. */
void write_folded(struct text *out, const struct puzzle *puzzle);

/* One line, without a newline, if that reads back as the same Sudoku; or else the native format. */
void write_briefly(struct text *out, const struct puzzle *puzzle);

/* The sum of the run whose clue belongs in a Kakuro's block; 0 if it has none. */
int block_sum(const struct puzzle *puzzle, int x, int y, enum role role);

/* A Kakuro's block as DOWN\ACROSS, or as `plain` if it has no clue. */
void write_block(struct text *out, const struct puzzle *puzzle, int x, int y, const char *plain);

/* A drawing for people, with its clues and `values`, in line characters or in ASCII. */
void write_drawing(struct text *out, const struct puzzle *puzzle, const uint8_t *values,
                   bool unicode);

#endif
