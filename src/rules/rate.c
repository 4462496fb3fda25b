#include "rules/rate.h"

#include <stdlib.h>

#include "rules/effort.h"
#include "rules/path.h"

enum {
    MOST_COUNTED = 16, /* steps on offer; more make a move no easier to find */
};

static void note_in_profile(struct rating *rating, const struct grid *grid, const struct step *step)
{
    const struct puzzle *puzzle = grid->puzzle;
    size_t to_fill = 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        to_fill += !puzzle->givens[cell];
    if (to_fill == 0)
        return;
    size_t filled = to_fill - grid_open_count(grid);
    for (size_t i = filled * PROFILE_LENGTH / to_fill; i * to_fill < (filled + 1) * PROFILE_LENGTH;
         i++)
        rating->profile[i] = MAX(rating->profile[i], step->grade);
}

static bool count_offer(const struct step *step, void *count)
{
    (void)step;
    return ++*(size_t *)count == MOST_COUNTED;
}

/* How many steps the technique has here. Above the hard level we say 1: more would not make such
 * a step quicker for a person to find, and counting them is slow. */
static size_t steps_on_offer(struct engine *engine, enum technique technique)
{
    size_t count = 0;
    if (ladder_level(engine_grid(engine)->puzzle->kind, technique) <= LEVEL_HARD)
        engine_scan(engine, technique, count_offer, &count);
    return MAX(count, 1);
}

static void count_step(struct rating *rating, const struct grid *grid, const struct step *step)
{
    struct ladder ladder = ladders[grid->puzzle->kind];
    rating->uses[step->technique]++;
    rating->score += step_cells_changed(step) * techniques[step->technique].weight;
    rating->grade = MAX(rating->grade, step->grade);
    note_in_profile(rating, grid, step);
    if (ladder_place(ladder, step->technique) > ladder_place(ladder, rating->hardest))
        rating->hardest = step->technique;
}

bool rate_puzzle(const struct puzzle *puzzle, const uint8_t *solution, struct budget *budget,
                 struct rating *rating)
{
    *rating = (struct rating){.hardest = TECHNIQUE_SIMPLE_FILTER};
    struct engine *engine = engine_at_start(puzzle, true, budget);
    struct step step = {0};
    path_change_list path = {0};
    while (path_next(engine, solution, budget, &step)) {
        count_step(rating, engine_grid(engine), &step);
        effort_add_step(&path, &step, steps_on_offer(engine, step.technique));
        engine_apply(engine, &step);
    }
    if (!budget->exhausted) {
        rating->level = ladder_level(puzzle->kind, rating->hardest);
        rating->guesses = rating->uses[TECHNIQUE_REVEAL];
        rating->effort = effort_of(puzzle, &path, budget);
        rating->seconds = effort_seconds(puzzle, rating->effort, rating->level);
    }
    free(path.items);
    step_free(&step);
    engine_free(engine);
    return !budget->exhausted;
}
