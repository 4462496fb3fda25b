/* The moves and the bookmark of a saved game (see savefile.h). Readers cut up their text, and
 * return false if it is damaged. */
#ifndef GRIDWIT_STORE_SAVEMOVES_H
#define GRIDWIT_STORE_SAVEMOVES_H

#include "game/game.h"

/* Their lines, keys included. */
void savemoves_add(struct text *out, const struct game *game);

bool savemoves_read_move(struct game *game, char *words);
bool savemoves_read_bookmark(struct game *game, char *words);

/* The same lines of version 1, in which each word is CELL=VALUE/MARKS and each move follows the
 * last. `by_hand` is for each cell, starts false, and is kept from one move to the next. */
bool savemoves_read_move_1(struct game *game, char *words, bool *by_hand);
bool savemoves_read_bookmark_1(struct game *game, char *words);

#endif
