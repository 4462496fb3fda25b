/* What players call the parts of a puzzle. */
#ifndef GRIDWIT_PUZZLE_NAMES_H
#define GRIDWIT_PUZZLE_NAMES_H

#include "base/name.h"
#include "base/text.h"
#include "puzzle/puzzle.h"

/* For a puzzle that is not among the built-in ones. */
#define NO_NUMBER SIZE_MAX

/* Rows are A to Z without I, then AA; columns count from 1. A Kakuro's clue row and column are
 * not counted, and are named "". */
struct name name_of_row(const struct puzzle *puzzle, int y);
struct name name_of_column(const struct puzzle *puzzle, int x);

/* "E4" */
struct name name_of_cell(const struct puzzle *puzzle, size_t cell);

/* The same for a grid without a border and of at most MAX_DIGIT rows; and back, in either case. */
struct name name_of_square(int x, int y);
bool names_read_square(const char *word, int *x, int *y);

/* "box", "diagonals"; in a jigsaw a box is a "region". */
const char *name_of_role(const struct puzzle *puzzle, enum role role, bool plural);

/* What a relation demands: "A1 is less than A2". */
struct name name_of_claim(const struct puzzle *puzzle, const struct group *relation);

/* What a cell allows: "odd", or "1, 2 or 5". */
struct name name_of_allowed(const struct puzzle *puzzle, size_t cell);

/* "×", or with `ascii` "x". Not for OP_NONE. */
const char *name_of_sign(enum operator_sign op, bool ascii);

/* "12×", "7−", or a bare "16" for a run, a killer cage or a single cell; "" without a clue. With
 * `ascii` the operators are + - x and /. */
struct name name_of_clue(const struct puzzle *puzzle, const struct group *group, bool ascii);

/* For use in a sentence, in ASCII: "row C", "box 9", "the 16 across at C2", "the 12x cage at A1" */
struct name name_of_group(const struct puzzle *puzzle, const struct group *group);

/* The same with the board's signs: "the 12× cage at A1" */
struct name name_of_group_as_drawn(const struct puzzle *puzzle, const struct group *group);

/* "Kakuro 12x10" */
struct name name_of_shape(const struct puzzle *puzzle);

/* "2, 4 and 7", with the given conjunction. */
void names_add_digits(struct text *text, digit_set digits, const char *conjunction);

/* A character for each cell, '.' for an empty one: the form of `solve --format line`. */
void names_add_values(struct text *text, const struct puzzle *puzzle, const uint8_t *values);

#endif
