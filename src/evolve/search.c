#include "evolve/search.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "evolve/run.h"
#include "puzzle/check.h"
#include "puzzle/names.h"

enum {
    BULK_BETWEEN_CHECKS = 1 << 15, /* see bulk_of() */
    CELLS_ALWAYS_POLLED = 1 << 17,
};

struct search {
    struct run run;
    const struct solver *solver;
    void *state;
    struct observer observer;
    const struct puzzle *puzzle;
    size_t bulk;      /* the puzzle's */
    size_t unchecked; /* the bulk of the steps since a budget was last checked for it */
};

/* What one step may have to go through. A step that makes a whole board counts as one evaluation,
 * so on a large puzzle evaluations alone would have a budget look at its clock too seldom. */
static size_t bulk_of(const struct puzzle *puzzle)
{
    size_t bulk = puzzle->cell_count;
    FOR_EACH_GROUP (group, puzzle)
        bulk += group->combos.count;
    return bulk;
}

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
                            struct budget *patience, struct error *error)
{
    if (!check_puzzle(start->puzzle, error) || !check_position(start, error))
        return NULL;

    struct search *search = xcalloc(1, sizeof *search);
    search->run = (struct run){
        .settings = *settings,
        .rng = rng_seeded(settings->seed),
        .patience = patience,
        .progress = {.best_cost = SIZE_MAX, .open_cells = grid_open_count(start)},
        .lowest = SIZE_MAX,
    };
    search->solver = settings->method->solvers[settings->preset];
    search->puzzle = start->puzzle;
    search->bulk = bulk_of(start->puzzle);
    search->run.parameters = search->solver->parameters;
    run_reassess(&search->run);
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
    if (!search)
        return;
    search->solver->free(search->state);
    free(search->run.draft);
    free(search);
}

static bool pay_for_step(struct search *search, uint64_t evaluations, struct budget *budget)
{
    if (!budget_spend(budget, evaluations))
        return false;
    search->unchecked += search->bulk;
    if (search->unchecked < BULK_BETWEEN_CHECKS)
        return true;
    search->unchecked = 0;
    return budget_check(budget);
}

enum search_state search_advance(struct search *search, uint64_t steps, struct budget *budget)
{
    struct search_progress *progress = &search->run.progress;
    if (budget && budget->exhausted)
        return progress->state;
    for (; steps && progress->state == SEARCH_RUNNING; steps--) {
        uint64_t before = progress->evaluations;
        search->solver->step(search->state);
        progress->steps++;
        end_if_spent(&search->run);
        if (budget && !pay_for_step(search, progress->evaluations - before, budget))
            break;
    }
    return progress->state;
}

enum search_state search_finish_generation(struct search *search, struct budget *budget)
{
    const struct search_progress *progress = &search->run.progress;
    uint64_t generation = progress->generation;
    while (progress->generation == generation && progress->state == SEARCH_RUNNING &&
           !budget->exhausted)
        search_advance(search, 1, budget);
    return progress->state;
}

void search_observe(struct search *search, const struct observer *observer)
{
    struct run *run = &search->run;
    if (observer && run->observer && observer->notice == run->observer->notice &&
        observer->owner == run->observer->owner)
        return;
    run->operation = NULL;
    run->observer = NULL;
    if (!observer)
        return;
    search->observer = *observer;
    run->observer = &search->observer;
    if (!run->draft)
        run->draft = xcalloc(1, sizeof *run->draft);
}

bool search_change(struct search *search, const struct search_settings *settings)
{
    if (!settings_can_follow(settings, &search->run.settings))
        return false;
    search->run.settings = *settings;
    run_reassess(&search->run);
    end_if_spent(&search->run);
    return true;
}

struct search_progress search_progress(const struct search *search)
{
    struct search_progress progress = search->run.progress;
    search->solver->report(search->state, &progress);
    return progress;
}

size_t search_best_cost(const struct search *search)
{
    return search->run.progress.best_cost;
}

void search_best(const struct search *search, uint8_t *values)
{
    search->solver->best(search->state, values);
}

void search_current(const struct search *search, uint8_t *values)
{
    search->solver->current(search->state, values);
}

struct votes {
    size_t for_value[MAX_DIGIT + 1]; /* 0 is for an empty cell */
};

/* Adds to the votes of each cell, and returns how many members were asked. */
static size_t poll_members(const struct search *search, size_t members, struct votes *votes)
{
    size_t cells = search->puzzle->cell_count;
    uint8_t *values = xcalloc(cells, sizeof *values);
    size_t asked = 0;
    for (; asked < members; asked++) {
        if (asked * cells >= CELLS_ALWAYS_POLLED && !patience_lasts(search->run.patience))
            break;
        if (search->solver->member)
            search->solver->member(search->state, asked, values);
        else
            search_current(search, values);
        for (size_t cell = 0; cell < cells; cell++)
            votes[cell].for_value[values[cell]]++;
    }
    free(values);
    return asked;
}

static uint8_t commonest_value(const struct votes *votes)
{
    uint8_t commonest = 1;
    for (uint8_t value = 2; value <= (uint8_t)MAX_DIGIT; value++)
        if (votes->for_value[value] > votes->for_value[commonest])
            commonest = value;
    return commonest;
}

double search_agreement(const struct search *search, uint8_t *values, double *shares)
{
    struct search_progress progress = search_progress(search);
    struct votes *votes = xcalloc(search->puzzle->cell_count, sizeof *votes);
    size_t asked = poll_members(search, progress.population, votes);
    size_t dissent = 0;
    for (size_t cell = 0; cell < search->puzzle->cell_count; cell++) {
        uint8_t value = commonest_value(&votes[cell]);
        size_t holders = votes[cell].for_value[value];
        dissent += asked - MAX(holders, votes[cell].for_value[0]);
        if (values)
            values[cell] = holders ? value : 0;
        if (shares)
            shares[cell] = (double)holders / (double)asked;
    }
    free(votes);
    return dissent ? (double)dissent / (double)(asked * progress.open_cells) : 0;
}
