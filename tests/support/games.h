/* Games of the sample puzzles, and seeded play. */
#ifndef GRIDWIT_TESTS_GAMES_H
#define GRIDWIT_TESTS_GAMES_H

#include "base/rng.h"
#include "game/game.h"
#include "store/saves.h"

/* Reads a puzzle, which must have one solution, and opens a game of it. */
struct game *games_open(const char *native, size_t number);

/* The same, through saves_start(). */
struct game *games_start(const struct store *store, const char *native, size_t number);

/* Tries one move of any sort, right or wrong, and says whether it was made. */
bool games_move_at_random(struct game *game, struct rng *rng);
void games_finish(struct game *game);

#endif
