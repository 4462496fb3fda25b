#include "rules/rate.h"

#include <stdlib.h>

#include "rules/effort.h"
#include "rules/path.h"

struct account {
    struct rating *rating;
    script path;
};

static void note_in_profile(struct rating *rating, const struct grid *grid, const struct step *step)
{
    const struct puzzle *puzzle = grid->puzzle;
    size_t to_fill = 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        to_fill += !puzzle->givens[cell];
    size_t filled = to_fill - grid_open_count(grid);
    for (size_t i = filled * PROFILE_LENGTH / to_fill; i * to_fill < (filled + 1) * PROFILE_LENGTH;
         i++)
        rating->profile[i] = MAX(rating->profile[i], step->grade);
}

static void count_step(const struct grid *grid, const struct step *step, void *context)
{
    struct account *account = context;
    struct rating *rating = account->rating;
    effort_add_step(&account->path, step);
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
    struct account account = {.rating = rating};
    if (path_walk(puzzle, solution, budget, count_step, &account)) {
        rating->level = ladder_level(puzzle->kind, rating->hardest);
        rating->guesses = rating->uses[TECHNIQUE_REVEAL];
        rating->effort = effort_of(puzzle, &account.path, budget);
        rating->seconds = effort_seconds(puzzle, rating->effort, rating->level);
    }
    free(account.path.items);
    return !budget->exhausted;
}
