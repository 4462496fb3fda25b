/* The text of one puzzle, cut from an input but not yet understood. Cutting is quick and building
 * is not, so a reader that must go in order leaves the building to any thread. */
#ifndef GRIDWIT_FORMAT_PIECE_H
#define GRIDWIT_FORMAT_PIECE_H

#include "format/family.h"

/* Takes the next puzzle if its end is plain without reading it, and otherwise returns NULL and
 * rewinds. `listed` is the family of the one-line puzzle just above, or NULL. */
struct piece *piece_cut(struct lines *lines, const struct family *listed);

const struct family *piece_family(const struct piece *piece);

/* Frees the piece, and returns a puzzle for puzzle_free(), or NULL. */
struct puzzle *piece_build(struct piece *piece, struct error *error);
void piece_free(struct piece *piece);

#endif
