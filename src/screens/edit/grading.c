#include "screens/edit/grading.h"

#include "rules/path.h"
#include "rules/rate.h"
#include "worker/worker.h"

/* Its number on the path, or 0 if singles are enough. */
static size_t hardest_number(const struct rating *rating)
{
    const struct hard_step *hardest = NULL;
    for (size_t i = 0; i < rating->hard_steps.count; i++) {
        const struct hard_step *step = &rating->hard_steps.items[i];
        if (step->technique == rating->hardest && (!hardest || step->grade > hardest->grade))
            hardest = step;
    }
    return hardest ? hardest->number : 0;
}

static void find_hardest(struct grading *grading, const struct rating *rating,
                         struct budget *budget)
{
    struct step_view *view = &grading->hardest;
    struct engine *engine = engine_at_start(grading->proof->puzzle, true, budget);
    size_t wanted = hardest_number(rating);
    for (size_t number = 1; path_next(engine, grading->proof->first, budget, &view->step);
         number++) {
        if (number >= wanted && view->step.technique == rating->hardest) {
            view->grid = grid_new(grading->proof->puzzle);
            grid_copy(&view->grid, engine_grid(engine));
            step_view_conclude(view);
            break;
        }
        engine_apply(engine, &view->step);
    }
    engine_free(engine);
}

static void grade(struct worker *worker, void *data)
{
    struct grading *grading = data;
    const struct proof *proof = grading->proof;
    struct budget budget = worker_budget_within(worker, proof->seconds);
    struct rating rating;
    grading->in_time = rate_puzzle(proof->puzzle, proof->first, &budget, &rating);
    grading->level = rating.level;
    if (grading->in_time)
        find_hardest(grading, &rating, &budget);
}

void grading_start(struct grading *grading, const struct proof *proof, int wake_fd)
{
    grading_stop(grading);
    grading->proof = proof;
    grading->worker = worker_start(grade, grading, wake_fd);
}

void grading_stop(struct grading *grading)
{
    worker_stop(grading->worker);
    step_view_free(&grading->hardest);
    *grading = (struct grading){0};
}
