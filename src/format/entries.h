/* A game under way as text: a puzzle with what the player has written in it. */
#ifndef GRIDWIT_FORMAT_ENTRIES_H
#define GRIDWIT_FORMAT_ENTRIES_H

#include "base/text.h"
#include "puzzle/grid.h"

/* The native format, and then comments that hold `entries`, of which there is one for each cell. */
void entries_write_native(struct text *out, const struct puzzle *puzzle,
                          const struct entry *entries);

/* Whether a comment, without its '#', is one of those. */
bool entries_are_in(const char *comment);

/* Gives the puzzle the entries in such a comment, which is cut up. */
bool entries_read(struct puzzle *puzzle, char *words, size_t line, struct error *error);

/* The grid of candidates that forums post. Returns false unless it is a Sudoku up to 9x9. */
bool entries_write_candidates(struct text *out, const struct grid *grid);

#endif
