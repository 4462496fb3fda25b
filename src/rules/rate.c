#include "rules/rate.h"

#include <stdlib.h>

#include "rules/effort.h"
#include "rules/path.h"
#include "rules/strain.h"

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

static void count_step(struct rating *rating, const struct grid *grid, const struct step *step)
{
    struct ladder ladder = ladders[grid->puzzle->kind];
    rating->uses[step->technique]++;
    rating->score += step_cells_changed(step) * techniques[step->technique].weight;
    note_in_profile(rating, grid, step);
    hard_steps_see(&rating->hard_steps, grid->puzzle->kind, step);

    /* Sudoku Explainer's grade is the highest of any step. Among clues and pencil marks its order
     * of the steps does not hold, so there the grade is that of the hardest technique. */
    bool by_technique = grid->puzzle->kind != KIND_SUDOKU;
    if (ladder_place(ladder, step->technique) > ladder_place(ladder, rating->hardest)) {
        rating->hardest = step->technique;
        rating->grade = by_technique ? 0 : rating->grade;
    }
    if (!by_technique || step->technique == rating->hardest)
        rating->grade = MAX(rating->grade, step->grade);
}

bool rate_puzzle(const struct puzzle *puzzle, const uint8_t *solution, struct budget *budget,
                 struct rating *rating)
{
    *rating = (struct rating){.hardest = TECHNIQUE_SIMPLE_FILTER};
    struct engine *engine = engine_at_start(puzzle, true, budget);
    struct step step = {0};
    bool has_clues = puzzle_has_clues(puzzle);
    struct strain strain = {0};
    path_change_list path = {0};
    while (path_next(engine, solution, budget, &step)) {
        count_step(rating, engine_grid(engine), &step);
        if (has_clues)
            strain_add_step(&strain, engine, &step);
        else
            effort_add_step(&path, &step, strain_openings(engine, &step));
        engine_apply(engine, &step);
    }
    if (!budget->exhausted) {
        rating->strain = strain_total(&strain, puzzle);
        rating->level = strain_level(puzzle->kind, rating->hardest, rating->strain);
        rating->guesses = rating->uses[TECHNIQUE_REVEAL];
        rating->effort =
            has_clues ? strain_effort(rating->strain, puzzle) : effort_of(puzzle, &path, budget);
        rating->seconds = effort_seconds(puzzle, rating->effort, rating->level);
    }
    free(path.items);
    step_free(&step);
    engine_free(engine);
    return !budget->exhausted;
}
