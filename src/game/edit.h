/* The pieces of which moves are built, for game/ and for reading saved games. Write, and then call
 * edit_end(). */
#ifndef GRIDWIT_GAME_EDIT_H
#define GRIDWIT_GAME_EDIT_H

#include "game/game.h"

/* Writes a field that has no item. */
void edit_write(struct game *game, enum field_type type, size_t place, uint32_t content);

/* A new value depends on the trials that are open. */
void edit_value(struct game *game, size_t cell, int digit);

/* Both drop the colours of digits that are then neither a mark nor a note. */
void edit_marks(struct game *game, size_t cell, digit_set marks, bool complete);
void edit_notes(struct game *game, size_t cell, digit_set notes);

/* Takes the value of a cell from its peers' marks and notes. */
void edit_tidy_peers(struct game *game, size_t cell);

/* Makes the whole position the same as another. */
void edit_copy(struct game *game, const struct position *from);

/* Ends the move, and returns whether anything changed. */
bool edit_end(struct game *game);

#endif
