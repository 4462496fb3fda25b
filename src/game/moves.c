/* Moves that write values, erase, colour, or replace the whole position. */
#include <stdlib.h>

#include "game/edit.h"

bool game_set_value(struct game *game, size_t cell, int digit, bool tidy)
{
    if (digit >= 1 && digit <= game->puzzle->max_digit)
        edit_value(game, cell, digit);
    if (game->history.pending && tidy)
        edit_tidy_peers(game, cell);
    return edit_end(game);
}

bool game_accept_lone_marks(struct game *game, struct cell_span span, bool tidy)
{
    struct grid before = game_grid(game);
    bool *complete = candidates_complete(&game->position);
    FOR_EACH_IN_SPAN (cell, span) {
        if (!complete[cell] || !is_single(before.candidates[cell]))
            continue;
        edit_value(game, cell, lowest_digit(before.candidates[cell]));
        if (tidy)
            edit_tidy_peers(game, cell);
    }
    free(complete);
    grid_free(&before);
    return edit_end(game);
}

bool game_erase(struct game *game, struct cell_span span)
{
    FOR_EACH_IN_SPAN (cell, span)
        edit_value(game, cell, 0);
    return edit_end(game) || game_clear_marks(game, span) || game_clear_colours(game, span);
}

/* Digit 0 stands for the cell itself. */
static void paint(struct game *game, struct cell_span span, int digit, int colour)
{
    const struct position *position = &game->position;
    FOR_EACH_IN_SPAN (cell, span) {
        digit_set shown =
            position->values[cell] ? 0 : position->marks[cell] | position->notes[cell];
        struct position_field field = {digit ? FIELD_MARK_COLOUR : FIELD_COLOUR, cell,
                                       (size_t)digit};
        if (!digit || has_digit(shown, digit))
            history_write(&game->history, &game->position, field, (uint32_t)colour);
    }
}

static bool toggle_colour(struct game *game, struct cell_span span, int digit, int colour)
{
    if (colour < 0 || colour > MAX_PLAYER_COLOUR)
        return false;
    paint(game, span, digit, colour);
    if (!game->history.pending)
        paint(game, span, digit, 0);
    return edit_end(game);
}

bool game_colour_cells(struct game *game, struct cell_span span, int colour)
{
    return toggle_colour(game, span, 0, colour);
}

bool game_colour_marks(struct game *game, struct cell_span span, int digit, int colour)
{
    return digit >= 1 && digit <= game->puzzle->max_digit &&
           toggle_colour(game, span, digit, colour);
}

bool game_clear_colours(struct game *game, struct cell_span span)
{
    for (int digit = 0; digit <= game->puzzle->max_digit; digit++)
        paint(game, span, digit, 0);
    return edit_end(game);
}

bool game_copy_entries(struct game *game)
{
    const struct puzzle *puzzle = game->puzzle;
    for (size_t cell = 0; puzzle->entries && cell < puzzle->cell_count; cell++) {
        struct entry entry = puzzle->entries[cell];
        edit_value(game, cell, entry.value);
        edit_marks(game, cell, entry.marks, !entry.unfinished);
        edit_notes(game, cell, entry.notes);
    }
    return edit_end(game);
}

bool game_copy_grid(struct game *game, const struct grid *grid)
{
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        edit_value(game, cell, grid->values[cell]);
        edit_marks(game, cell, grid_open_digits(grid, cell), true);
    }
    return edit_end(game);
}

bool game_restart(struct game *game, enum fill fill)
{
    struct position start = position_new(game->puzzle);
    digit_set *marks = candidates_to_fill(&start, fill);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        start.marks[cell] = marks[cell];
        start.complete[cell] = marks[cell] != 0;
    }
    edit_copy(game, &start);
    free(marks);
    position_free(&start);
    return edit_end(game);
}

static bool end_with_aid(struct game *game, enum aid aid)
{
    if (game->history.pending)
        game_take_aid(game, aid);
    return edit_end(game);
}

bool game_show_solution(struct game *game)
{
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        edit_value(game, cell, game->solution[cell]);
    return end_with_aid(game, AID_SOLUTION);
}

/* A removal gives its cell complete marks, whatever unfinished ones it had. */
bool game_apply_step(struct game *game, const struct step *step)
{
    struct grid grid = game_grid(game);
    LIST_EACH (placement, step->placements)
        edit_value(game, placement->cell, lowest_digit(placement->digits));
    LIST_EACH (removal, step->removals) {
        size_t cell = removal->cell;
        if (game->position.values[cell])
            continue;
        grid.candidates[cell] &= ~removal->digits;
        edit_marks(game, cell, grid.candidates[cell], true);
        edit_notes(game, cell, game->position.notes[cell] & ~removal->digits);
    }
    LIST_EACH (placement, step->placements)
        edit_tidy_peers(game, placement->cell);
    grid_free(&grid);
    return end_with_aid(game, AID_STEP);
}
