/* Games of any kind and size, laid out by formula, for tests of drawing. The solution that one
 * holds is right, but need not be the only one. */
#ifndef GRIDWIT_TESTS_PATTERN_H
#define GRIDWIT_TESTS_PATTERN_H

#include "game/game.h"

/* A game with no save, for game_free() or a play screen. */
struct game *pattern_game(enum kind kind, int size);

#endif
