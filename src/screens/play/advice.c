#include "screens/play/advice.h"

#include "worker/worker.h"

static void search(struct worker *worker, void *data)
{
    struct advice *advice = data;
    struct telling *telling = &advice->telling;
    struct budget budget = worker_budget(worker);
    advice->found =
        hint_find(&telling->grid, advice->solution, advice->mode, &budget, &telling->step);
}

static bool has_unmarked_cell(const struct game *game)
{
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        if (!game->values[cell] && !game->marks[cell])
            return true;
    }
    return false;
}

void advice_start(struct advice *advice, const struct game *game, enum hint_mode mode, int wake_fd)
{
    advice->solution = game->solution;
    /* A player who does not mark every cell has no use for a removal that leads nowhere. */
    advice->mode = mode == HINT_SIMPLEST && has_unmarked_cell(game) ? HINT_TOWARDS_A_VALUE : mode;
    advice->telling = (struct telling){.grid = game_grid(game), .stage = STAGE_WHERE};
    advice->worker = worker_start(search, advice, wake_fd);
    text_add(&advice->note.heading, "Hint");
    text_add(&advice->note.body, "Searching...");
}

bool advice_poll(struct advice *advice)
{
    if (!advice->worker || !worker_is_done(advice->worker))
        return false;
    worker_stop(advice->worker);
    advice->worker = NULL;
    if (!advice->found)
        advice_dismiss(advice);
    return advice->found;
}

void advice_dismiss(struct advice *advice)
{
    if (!advice_is_active(advice))
        return;
    worker_stop(advice->worker);
    telling_free(&advice->telling);
    note_clear(&advice->note);
    *advice = (struct advice){0};
}

bool advice_is_active(const struct advice *advice)
{
    return advice->telling.stage != STAGE_NONE;
}

bool advice_is_shown(const struct advice *advice)
{
    return advice_is_active(advice) && !advice->worker;
}

void advice_write(struct advice *advice)
{
    struct text heading = {0};
    text_printf(&heading, "Hint %d/%d", (int)advice->telling.stage, STAGE_REASON);
    telling_write(&advice->telling, text_string(&heading), &advice->note);
    text_free(&heading);
}
