#include "screens/choose/making.h"

#include <stdlib.h>

#include "base/rng.h"
#include "exact/exact.h"
#include "generate/generate.h"
#include "generate/judge.h"
#include "store/saves.h"
#include "worker/worker.h"

/* Takes the easiest step each time, until that is one of the recipe's technique. */
static bool reach_technique(struct making *making, struct budget *budget)
{
    struct judge judge =
        judge_start(engine_at_start(making->puzzle, true, budget), judge_ladder(&making->recipe));
    bool reached = false;
    while (!reached && judge_next(&judge))
        reached = judge.step.technique == making->recipe.technique;
    if (reached)
        making->position = grid_clone(engine_grid(judge.engine));
    judge_finish(&judge);
    return reached;
}

static bool prepare(struct making *making, struct budget *budget)
{
    making->solution = xcalloc(making->puzzle->cell_count, sizeof *making->solution);
    return exact_solve(making->puzzle, budget, making->solution, &(struct error){0}) ==
               VERDICT_UNIQUE &&
           (making->recipe.technique == ANY_TECHNIQUE || reach_technique(making, budget));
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

static void set_up_practice(struct game *game, const struct making *making)
{
    struct text name = {0};
    text_printf(&name, PRACTICE_NAME "%s", techniques[making->recipe.technique].title);
    free(game->puzzle->name);
    game->puzzle->name = name.bytes;

    game_copy_grid(game, &making->position);
    while (game->position.values[game->seat.cursor])
        game->seat.cursor = (game->seat.cursor + 1) % game->puzzle->cell_count;
}

struct game *making_collect(struct making *making, const struct store *store)
{
    if (!making->worker || !worker_is_done(making->worker))
        return NULL;
    struct game *game = saves_start(store, making->puzzle, making->solution, NO_NUMBER);
    making->puzzle = NULL;
    if (making->recipe.technique != ANY_TECHNIQUE)
        set_up_practice(game, making);
    making_stop(making);
    return game;
}

void making_stop(struct making *making)
{
    worker_stop(making->worker);
    grid_free(&making->position);
    discard(making);
    *making = (struct making){0};
}
