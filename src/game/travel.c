/* Going to other positions: undo and redo, branches, the bookmark and trials. */
#include <stdlib.h>

#include "game/edit.h"

static void bring_cursor_to(struct game *game, const struct move *move)
{
    size_t first = NO_CELL;
    for (size_t i = 0; i < move->count; i++) {
        struct position_field field = game->history.changes.items[move->first + i].field;
        if (field_is_of_cell(field) && field.place == game->seat.cursor)
            return;
        if (first == NO_CELL && field_is_of_cell(field))
            first = field.place;
    }
    if (first != NO_CELL)
        game->seat.cursor = first;
}

bool game_undo(struct game *game)
{
    const struct move *last = history_last(&game->history);
    if (!last->depth)
        return false;
    history_go_to(&game->history, &game->position, last->parent);
    bring_cursor_to(game, last);
    return true;
}

static void advance_to(struct game *game, size_t move)
{
    history_go_to(&game->history, &game->position, move);
    bring_cursor_to(game, history_last(&game->history));
}

bool game_redo(struct game *game)
{
    size_t next = history_next(&game->history);
    if (next)
        advance_to(game, next);
    return next != 0;
}

bool game_go_to_branch(struct game *game, size_t tip)
{
    if (tip == game->history.at || tip >= game->history.moves.count)
        return false;
    game->history.tip = tip;
    advance_to(game, tip);
    return true;
}

bool game_next_branch(struct game *game)
{
    size_t count;
    struct history_branch *branches = history_branches(&game->history, &count);
    size_t next = 0;
    while (next < count && branches[next].tip <= game->history.tip)
        next++;
    bool went = count > 1 && game_go_to_branch(game, branches[next % count].tip);
    free(branches);
    return went;
}

size_t game_rewind(struct game *game)
{
    size_t undone = 0;
    while ((game_mistake_count(game) || game_wrong_strike(game)) && game_undo(game))
        undone++;
    return undone;
}

void game_set_bookmark(struct game *game)
{
    if (!game->bookmark)
        game->bookmark = xcalloc(1, sizeof *game->bookmark);
    position_free(game->bookmark);
    *game->bookmark = position_clone(&game->position);
}

/* The trials that are open stay open, and the values that come back depend on them. */
bool game_return_to_bookmark(struct game *game)
{
    if (!game->bookmark)
        return false;
    struct position goal = position_clone(game->bookmark);
    goal.trials = game->position.trials;
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        edit_value(game, cell, goal.values[cell]);
        goal.trial_of[cell] = game->position.trial_of[cell];
    }
    edit_copy(game, &goal);
    position_free(&goal);
    return edit_end(game);
}

bool game_start_trial(struct game *game)
{
    edit_write(game, FIELD_TRIALS, 0, (uint32_t)game->position.trials + 1);
    return edit_end(game);
}

bool game_keep_trial(struct game *game)
{
    if (!game->position.trials)
        return false;
    uint32_t outer = (uint32_t)game->position.trials - 1;
    edit_write(game, FIELD_TRIALS, 0, outer);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        if (game->position.trial_of[cell] > outer)
            edit_write(game, FIELD_TRIAL_OF, cell, outer);
    }
    return edit_end(game);
}

bool game_drop_trial(struct game *game)
{
    if (!game->position.trials)
        return false;
    struct position start = position_clone(&game->position);
    struct game_history back = game->history; /* shares the lists, which going back only reads */
    while (start.trials >= game->position.trials)
        history_go_to(&back, &start, history_last(&back)->parent);
    edit_copy(game, &start);
    position_free(&start);
    return edit_end(game);
}
