#include "screens/choose/making.h"

#include <stdlib.h>

#include "base/rng.h"
#include "exact/exact.h"
#include "generate/generate.h"
#include "store/saves.h"
#include "worker/worker.h"

static bool prepare(struct making *making, struct budget *budget)
{
    making->solution = xcalloc(making->puzzle->cell_count, sizeof *making->solution);
    return exact_solve(making->puzzle, budget, making->solution, &(struct error){0}) ==
           VERDICT_UNIQUE;
}

static void discard(struct making *making)
{
    puzzle_free(making->puzzle);
    free(making->solution);
    making->puzzle = NULL;
    making->solution = NULL;
}

static void make(struct worker *worker, void *data)
{
    struct making *making = data;
    struct budget budget = worker_budget(worker);
    for (uint64_t index = 0;; index++) {
        making->puzzle = generate_puzzle(&making->recipe, making->seed, index, &budget);
        if (!making->puzzle || prepare(making, &budget))
            return;
        discard(making);
    }
}

void making_start(struct making *making, const struct recipe *recipe, int wake_fd)
{
    *making = (struct making){.recipe = *recipe, .seed = rng_fresh_seed()};
    making->worker = worker_start(make, making, wake_fd);
}

struct game *making_collect(struct making *making, const struct store *store)
{
    if (!worker_collect(&making->worker))
        return NULL;
    struct game *game = saves_start(store, making->puzzle, making->solution, NO_NUMBER);
    making->puzzle = NULL;
    making_stop(making);
    return game;
}

void making_stop(struct making *making)
{
    worker_stop(making->worker);
    discard(making);
    *making = (struct making){0};
}
