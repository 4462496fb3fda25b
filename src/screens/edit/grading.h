/* A puzzle's level and hardest step, found in the background. A zeroed grading has not been
 * started; its owner calls grading_stop(). */
#ifndef GRIDWIT_SCREENS_EDIT_GRADING_H
#define GRIDWIT_SCREENS_EDIT_GRADING_H

#include "board/step_view.h"
#include "rules/level.h"
#include "screens/edit/proof.h"

struct grading {
    struct worker *worker;     /* while there is one, the results are its own */
    const struct proof *proof; /* NULL until it is started */
    bool in_time;

    enum level level;
    struct step_view hardest; /* at STAGE_NONE if the puzzle needs no step */
};

/* Borrows a proof that found one solution, and keeps to its time limit. */
void grading_start(struct grading *grading, const struct proof *proof, int wake_fd);
void grading_stop(struct grading *grading);

static inline bool grading_has_level(const struct grading *grading)
{
    return !grading->worker && grading->in_time;
}

static inline bool grading_has_step(const struct grading *grading)
{
    return grading_has_level(grading) && grading->hardest.stage != STAGE_NONE;
}

#endif
