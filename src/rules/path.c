#include "rules/path.h"

#include <string.h>

/* The cell that a player could most nearly have found. */
static size_t cell_to_reveal(const struct grid *grid)
{
    size_t best = NO_CELL;
    for (size_t cell = 0; cell < grid->puzzle->cell_count; cell++) {
        if (!grid->values[cell] && (best == NO_CELL || digit_count(grid->candidates[cell]) <
                                                           digit_count(grid->candidates[best])))
            best = cell;
    }
    return best;
}

bool path_next(struct engine *engine, const uint8_t *solution, const struct budget *budget,
               struct step *step)
{
    const struct grid *grid = engine_grid(engine);
    if (!memchr(grid->values, 0, grid->puzzle->cell_count))
        return false;
    if (engine_next(engine, ladders[grid->puzzle->kind], step))
        return true;
    if (budget->exhausted)
        return false;

    size_t cell = cell_to_reveal(grid);
    step->technique = TECHNIQUE_REVEAL;
    step->grade = techniques[TECHNIQUE_REVEAL].grade;
    step_add_digits(&step->placements, cell, digit_bit(solution[cell]));
    return true;
}

bool path_walk(const struct puzzle *puzzle, const uint8_t *solution, struct budget *budget,
               path_visitor *visit, void *context)
{
    struct engine *engine = engine_at_start(puzzle, true, budget);
    struct step step = {0};
    while (path_next(engine, solution, budget, &step)) {
        visit(engine_grid(engine), &step, context);
        engine_apply(engine, &step);
    }
    step_free(&step);
    engine_free(engine);
    return !budget->exhausted;
}
