#include "evolve/search.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "evolve/solver.h"
#include "puzzle/check.h"
#include "puzzle/names.h"

struct search {
    struct run run;
    const struct solver *solver;
    void *state;
};

static bool check_position(const struct grid *grid, struct error *error)
{
    const struct puzzle *puzzle = grid->puzzle;
    bool *clashes = xcalloc(puzzle->cell_count, sizeof *clashes);
    bool sound = check_clashes(puzzle, grid->values, clashes) == 0;
    if (!sound) {
        size_t cell = 0;
        while (!clashes[cell])
            cell++;
        error_set(error, puzzle->line, "the %c at %s breaks a rule", digit_char(grid->values[cell]),
                  name_of_cell(puzzle, cell).text);
    }
    free(clashes);
    return sound;
}

static void end_if_spent(struct run *run)
{
    uint64_t limit = run->settings.evaluations;
    if (limit && run->progress.evaluations >= limit && run->progress.state == SEARCH_RUNNING)
        run->progress.state = SEARCH_SPENT;
}

struct search *search_start(const struct grid *start, const struct search_settings *settings,
                            struct error *error)
{
    if (!check_puzzle(start->puzzle, error) || !check_position(start, error))
        return NULL;

    struct search *search = xcalloc(1, sizeof *search);
    search->run = (struct run){
        .settings = *settings,
        .rng = rng_seeded(settings->seed),
        .progress = {.best_cost = SIZE_MAX, .open_cells = grid_open_count(start)},
        .lowest = SIZE_MAX,
    };
    search->solver = settings->method->solvers[settings->preset];
    search->state = search->solver->start(&search->run, start, error);
    if (!search->state) {
        free(search);
        return NULL;
    }
    end_if_spent(&search->run);
    return search;
}

void search_free(struct search *search)
{
    if (search)
        search->solver->free(search->state);
    free(search);
}

enum search_state search_advance(struct search *search, uint64_t steps, struct budget *budget)
{
    struct search_progress *progress = &search->run.progress;
    for (; steps && progress->state == SEARCH_RUNNING; steps--) {
        uint64_t before = progress->evaluations;
        search->solver->step(search->state);
        progress->steps++;
        end_if_spent(&search->run);
        if (budget && !budget_spend(budget, progress->evaluations - before))
            break;
    }
    return progress->state;
}

struct search_progress search_progress(const struct search *search)
{
    struct search_progress progress = search->run.progress;
    search->solver->report(search->state, &progress);
    return progress;
}

void search_best(const struct search *search, uint8_t *values)
{
    search->solver->best(search->state, values);
}

void search_current(const struct search *search, uint8_t *values)
{
    search->solver->current(search->state, values);
}
