#include "ui/play/advice.h"

#include "rules/hint.h"
#include "rules/wording.h"
#include "worker/worker.h"

static void search(struct worker *worker, void *data)
{
    struct advice *advice = data;
    struct budget budget = worker_budget(worker);
    advice->found =
        hint_find(&advice->grid, advice->solution, HINT_SIMPLEST, &budget, &advice->step);
}

static void write_note(struct advice *advice)
{
    struct note *note = &advice->note;
    const struct step *step = &advice->step;

    note_clear(note);
    text_printf(&note->heading, "Hint %d/%d", (int)advice->stage, STAGE_REASON);
    /* A reveal says at once what it is, so that nobody hunts for a deduction. */
    if (advice->stage >= STAGE_TECHNIQUE || step->technique == TECHNIQUE_REVEAL)
        text_add(&note->title, techniques[step->technique].title);
    if (advice->stage < STAGE_REASON) {
        wording_where(&note->body, &advice->grid, step);
        return;
    }
    wording_reason(&note->body, &advice->grid, step);
    wording_effect(&note->outcome, &advice->grid, step);
    note->outcome_ink = step->placements.count ? INK_GOOD : INK_BAD;
}

void advice_advance(struct advice *advice, const struct game *game, int wake_fd)
{
    if (advice->stage == STAGE_NONE) {
        advice->solution = game->solution;
        advice->grid = game_grid(game);
        advice->worker = worker_start(search, advice, wake_fd);
        text_add(&advice->note.heading, "Hint");
        text_add(&advice->note.body, "Looking...");
    }
    if (advice->stage < STAGE_REASON)
        advice->stage++;
    if (!advice->worker)
        write_note(advice);
}

bool advice_poll(struct advice *advice)
{
    if (!advice->worker || !worker_is_done(advice->worker))
        return false;
    worker_stop(advice->worker);
    advice->worker = NULL;
    if (advice->found)
        write_note(advice);
    else
        advice_dismiss(advice);
    return advice->found;
}

void advice_dismiss(struct advice *advice)
{
    if (advice->stage == STAGE_NONE)
        return;
    worker_stop(advice->worker);
    grid_free(&advice->grid);
    step_free(&advice->step);
    note_clear(&advice->note);
    *advice = (struct advice){0};
}

enum stage advice_shown(const struct advice *advice)
{
    return advice->worker ? STAGE_NONE : advice->stage;
}

size_t advice_focus(const struct advice *advice)
{
    const struct step *step = &advice->step;
    if (advice->stage < STAGE_REASON && step->groups.count) {
        const struct group *group = &advice->grid.puzzle->groups[step->groups.items[0]];
        return group->cells[group->size / 2];
    }
    return (step->placements.count ? step->placements : step->removals).items[0].cell;
}

static void light_where(const struct advice *advice, struct cell_view *cells)
{
    LIST_EACH (index, advice->step.groups) {
        FOR_EACH_CELL (cell, &advice->grid.puzzle->groups[*index])
            cells[cell].lit = true;
    }
    if (!advice->step.groups.count)
        cells[advice_focus(advice)].lit = true;
}

/* A cell without marks shows the candidates that the hint takes it to have. */
static struct cell_view *view_with_candidates(const struct advice *advice, struct cell_view *cells,
                                              const struct cell_digits *item)
{
    struct cell_view *view = &cells[item->cell];
    if (!view->marks)
        view->marks = advice->grid.candidates[item->cell];
    view->marks |= item->digits;
    return view;
}

void advice_decorate(const struct advice *advice, struct cell_view *cells)
{
    light_where(advice, cells);
    if (advice->stage < STAGE_REASON)
        return;
    LIST_EACH (item, advice->step.reasons)
        view_with_candidates(advice, cells, item)->reasons |= item->digits;
    LIST_EACH (item, advice->step.removals)
        view_with_candidates(advice, cells, item)->removals |= item->digits;
    LIST_EACH (item, advice->step.placements) {
        cells[item->cell].marks |= item->digits;
        cells[item->cell].reasons |= item->digits;
    }
}

void advice_explain(const struct advice *advice, struct note *note)
{
    text_add(&note->heading, techniques[advice->step.technique].title);
    text_add(&note->body, wording_lesson(advice->step.technique));
}
