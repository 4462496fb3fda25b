#include "generate/kakuro_solver.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

enum {
    NEAR_WAVES = 2,
    WIDER_WAVES = 3,
    NEIGHBOURHOOD = 2, /* squares each way */
};

static void wake(struct kakuro_solver *solver, size_t run)
{
    if (!solver->queued[run]) {
        solver->queued[run] = true;
        solver->queue[solver->tail++ % KAKURO_MAX_RUNS] = (uint16_t)run;
    }
}

static void wake_runs_of(struct kakuro_solver *solver, size_t cell)
{
    for (enum kakuro_axis axis = 0; axis < KAKURO_AXES; axis++)
        wake(solver, solver->draft->cells[cell].runs[axis]);
}

static void record(struct kakuro_progress *progress, struct kakuro_removal removal)
{
    progress->candidates[removal.cell] &= (uint16_t)~removal.digits;
    progress->removals[progress->removal_count++] = removal;
}

static void keep_only(struct kakuro_solver *solver, struct kakuro_progress *progress, size_t run,
                      size_t cell, digit_set kept)
{
    uint16_t lost = (uint16_t)(progress->candidates[cell] & ~kept);
    if (lost) {
        record(progress, (struct kakuro_removal){(uint16_t)run, (uint16_t)cell, lost});
        wake_runs_of(solver, cell);
    }
}

static bool filter_run(struct kakuro_solver *solver, enum kakuro_skill skill,
                       struct kakuro_progress *progress, size_t index)
{
    const struct kakuro_run *run = &solver->draft->runs[index];
    digit_set kept[KAKURO_MAX_RUN];
    for (size_t i = 0; i < run->size; i++)
        kept[i] = progress->candidates[run->cells[i]];
    if (!kakuro_filter_run(solver->filter, skill, run->size, solver->draft->fill.sums[index], kept))
        return false;
    for (size_t i = 0; i < run->size; i++)
        keep_only(solver, progress, index, run->cells[i], kept[i]);
    return true;
}

/* Filters the waiting runs, then those that they wake, for so many waves; false on a
 * contradiction. It leaves no run waiting. */
static bool propagate(struct kakuro_solver *solver, enum kakuro_skill skill,
                      struct kakuro_progress *progress, size_t waves)
{
    bool possible = true;
    for (size_t wave = 0; solver->head < solver->tail; wave++) {
        for (size_t end = solver->tail; solver->head < end; solver->head++) {
            size_t run = solver->queue[solver->head % KAKURO_MAX_RUNS];
            if (possible && wave < waves)
                possible = filter_run(solver, MIN(skill, SKILL_PERMUTATIONS), progress, run);
            solver->queued[run] = false;
        }
    }
    budget_spend(solver->budget, solver->tail);
    solver->head = solver->tail = 0;
    return possible;
}

void kakuro_solver_update(struct kakuro_solver *solver, enum kakuro_skill skill,
                          const struct kakuro_progress *before, struct kakuro_progress *after)
{
    const struct kakuro_draft *draft = solver->draft;
    for (size_t run = 0; run < draft->run_count; run++) {
        if (before->sums[run] != draft->fill.sums[run])
            wake(solver, run);
    }
    memcpy(after->sums, draft->fill.sums, draft->run_count);
    for (size_t cell = 0; cell < draft->cell_count; cell++)
        after->candidates[cell] = (uint16_t)digits_up_to(KAKURO_DIGITS);

    /* A removal stands unless its run has a new sum, or has lost an earlier removal. */
    after->removal_count = 0;
    for (size_t i = 0; i < before->removal_count; i++) {
        if (solver->queued[before->removals[i].run])
            wake_runs_of(solver, before->removals[i].cell);
        else
            record(after, before->removals[i]);
    }
    propagate(solver, skill, after, SIZE_MAX);
}

size_t kakuro_solver_open_cells(const struct kakuro_solver *solver,
                                const struct kakuro_progress *progress)
{
    size_t count = 0;
    for (size_t cell = 0; cell < solver->draft->cell_count; cell++)
        count += (progress->candidates[cell] & (progress->candidates[cell] - 1)) != 0;
    return count;
}

/* No update starts from a trial, so its removals need no run. */
static void assume(struct kakuro_solver *solver, size_t cell, digit_set kept)
{
    keep_only(solver, &solver->tried, 0, cell, kept);
}

static bool refutes(struct kakuro_solver *solver, enum kakuro_skill skill, size_t cell, int digit)
{
    struct kakuro_progress *tried = &solver->tried;
    size_t waves = skill == SKILL_NEAR_TRIAL    ? NEAR_WAVES
                   : skill == SKILL_WIDER_TRIAL ? WIDER_WAVES
                                                : SIZE_MAX;
    tried->removal_count = 0;
    assume(solver, cell, digit_bit(digit));
    bool refuted = !propagate(solver, skill, tried, waves);
    for (size_t i = 0; i < tried->removal_count; i++)
        tried->candidates[tried->removals[i].cell] |= tried->removals[i].digits;
    tried->removal_count = 0;
    return refuted;
}

/* Goes round the cells until a whole turn refutes nothing, or the budget ends. The right digit
 * cannot be refuted. */
static size_t run_trials(struct kakuro_solver *solver, enum kakuro_skill skill)
{
    const struct kakuro_draft *draft = solver->draft;
    const uint16_t *candidates = solver->tried.candidates;
    for (size_t cell = 0, quiet = 0; quiet < draft->cell_count && !solver->budget->exhausted;
         quiet++) {
        FOR_EACH_DIGIT (digit, candidates[cell] & ~digit_bit(draft->fill.digits[cell])) {
            if (has_digit(candidates[cell], digit) && refutes(solver, skill, cell, digit)) {
                assume(solver, cell, ~digit_bit(digit));
                propagate(solver, skill, &solver->tried, SIZE_MAX);
                quiet = 0;
            }
        }
        cell = cell + 1 < draft->cell_count ? cell + 1 : 0;
    }
    return kakuro_solver_open_cells(solver, &solver->tried);
}

static void start_trials(struct kakuro_solver *solver, const struct kakuro_progress *progress)
{
    memcpy(solver->tried.candidates, progress->candidates,
           solver->draft->cell_count * sizeof *progress->candidates);
    solver->tried.removal_count = 0;
}

size_t kakuro_solver_try(struct kakuro_solver *solver, enum kakuro_skill skill,
                         const struct kakuro_progress *progress)
{
    if (skill <= SKILL_PERMUTATIONS)
        return kakuro_solver_open_cells(solver, progress);
    start_trials(solver, progress);
    return run_trials(solver, skill);
}

/* Whether trials finish the cells near one, when told all the others. */
static bool finishes_near(struct kakuro_solver *solver, enum kakuro_skill skill,
                          const struct kakuro_progress *progress, size_t centre)
{
    const struct kakuro_draft *draft = solver->draft;
    start_trials(solver, progress);
    for (size_t cell = 0; cell < draft->cell_count; cell++) {
        if (abs(draft->cells[cell].x - draft->cells[centre].x) > NEIGHBOURHOOD ||
            abs(draft->cells[cell].y - draft->cells[centre].y) > NEIGHBOURHOOD)
            assume(solver, cell, digit_bit(draft->fill.digits[cell]));
    }
    propagate(solver, skill, &solver->tried, SIZE_MAX);
    return run_trials(solver, skill) == 0;
}

bool kakuro_solver_finishes(struct kakuro_solver *solver, enum kakuro_skill skill,
                            const struct kakuro_progress *progress, size_t suspect)
{
    return (skill <= SKILL_PERMUTATIONS || finishes_near(solver, skill, progress, suspect)) &&
           kakuro_solver_try(solver, skill, progress) == 0;
}
