/* A fresh puzzle being made on a worker. A zeroed struct is idle; its owner calls making_stop(). */
#ifndef GRIDWIT_SCREENS_CHOOSE_MAKING_H
#define GRIDWIT_SCREENS_CHOOSE_MAKING_H

#include "game/game.h"
#include "generate/recipe.h"

struct store;

struct making {
    struct recipe recipe;
    struct worker *worker; /* while there is one, only it may touch the fields below */
    uint64_t seed;
    struct puzzle *puzzle;
    uint8_t *solution;
};

/* For a recipe that passes recipe_check(). */
void making_start(struct making *making, const struct recipe *recipe, int wake_fd);

/* The game, for saves_close(), once the worker has finished; until then NULL. */
struct game *making_collect(struct making *making, const struct store *store);

void making_stop(struct making *making);

#endif
