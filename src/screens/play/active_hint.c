#include "screens/play/active_hint.h"

#include "worker/worker.h"

static void search(struct worker *worker, void *data)
{
    struct active_hint *hint = data;
    struct step_view *view = &hint->view;
    struct budget budget = worker_budget(worker);
    step_list steps = {0};
    hint->found = hint_find(&view->grid, hint->solution, hint->mode, NO_CELL, &budget, &steps);
    if (hint->found)
        step_copy(&view->step, &steps.items[0]);
    steps_free(&steps);
}

static bool has_unmarked_cell(const struct game *game)
{
    return game_filled_count(game) + game_marked_count(game) < game->puzzle->cell_count;
}

void active_hint_start(struct active_hint *hint, const struct game *game, enum hint_mode mode,
                       int wake_fd)
{
    hint->solution = game->solution;
    /* A player who does not mark every cell has no use for a removal that leads nowhere. */
    hint->mode = mode == HINT_SIMPLEST && has_unmarked_cell(game) ? HINT_TOWARDS_A_VALUE : mode;
    hint->view = (struct step_view){.grid = game_grid(game), .stage = STAGE_WHERE};
    hint->worker = worker_start(search, hint, wake_fd);
    text_add(&hint->note.heading, "Hint");
    text_add(&hint->note.body, "Searching...");
}

bool active_hint_poll(struct active_hint *hint)
{
    if (!hint->worker || !worker_is_done(hint->worker))
        return false;
    worker_stop(hint->worker);
    hint->worker = NULL;
    if (!hint->found)
        active_hint_dismiss(hint);
    return hint->found;
}

void active_hint_dismiss(struct active_hint *hint)
{
    if (!active_hint_exists(hint))
        return;
    worker_stop(hint->worker);
    step_view_free(&hint->view);
    note_clear(&hint->note);
    *hint = (struct active_hint){0};
}

bool active_hint_exists(const struct active_hint *hint)
{
    return hint->view.stage != STAGE_NONE;
}

bool active_hint_is_shown(const struct active_hint *hint)
{
    return active_hint_exists(hint) && !hint->worker;
}
