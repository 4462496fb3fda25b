/* Makes a puzzle: open its squares, give its clues, then finish it. */
#ifndef GRIDWIT_PUZZLE_BUILDER_H
#define GRIDWIT_PUZZLE_BUILDER_H

#include "base/error.h"
#include "puzzle/puzzle.h"

struct builder;

/* Starts a grid of a size that kind_check_size() accepts. A Kakuro starts as all blocks, the
 * other kinds as all empty cells. `line` is where the puzzle starts in its input, or 0. */
struct builder *builder_new(enum kind kind, int width, int height, size_t line);
void builder_free(struct builder *builder);

void builder_set_name(struct builder *builder, const char *name);
void builder_set_level(struct builder *builder, const char *level);

/* Notes where the input has a row of a Sudoku. */
void builder_set_row_line(struct builder *builder, int y, size_t line);

/* Makes a square playable; `given` is 0 for an empty one. */
void builder_set_cell(struct builder *builder, int x, int y, int given);

/* Gives a Kakuro's block the sums of the runs that follow it; 0 for none. */
void builder_set_sums(struct builder *builder, int x, int y, int down, int across, size_t line);

/* Puts a square in a cage. Cages are numbered from 0, in any order, below the number of squares. */
void builder_set_cage(struct builder *builder, int x, int y, size_t cage);

/* Takes over the target. */
void builder_set_cage_clue(struct builder *builder, size_t cage, enum operator_sign op,
                           struct target target, size_t line);

/* Frees the builder, and returns a puzzle for puzzle_free(), or NULL if the parts do not make one.
 * A well-formed puzzle may still contradict itself: see check_puzzle(). */
struct puzzle *builder_finish(struct builder *builder, struct error *error);

#endif
