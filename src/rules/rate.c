#include "rules/rate.h"

#include "rules/path.h"

static void count_step(const struct grid *grid, const struct step *step, void *context)
{
    struct rating *rating = context;
    struct ladder ladder = ladders[grid->puzzle->kind];
    rating->uses[step->technique]++;
    rating->score += step_cells_changed(step) * techniques[step->technique].weight;
    rating->grade = MAX(rating->grade, step->grade);
    if (ladder_place(ladder, step->technique) > ladder_place(ladder, rating->hardest))
        rating->hardest = step->technique;
}

bool rate_puzzle(const struct puzzle *puzzle, const uint8_t *solution, struct budget *budget,
                 struct rating *rating)
{
    *rating = (struct rating){.hardest = TECHNIQUE_SIMPLE_FILTER};
    bool finished = path_walk(puzzle, solution, budget, count_step, rating);
    rating->level = ladder_level(puzzle->kind, rating->hardest);
    rating->guesses = rating->uses[TECHNIQUE_REVEAL];
    return finished;
}
