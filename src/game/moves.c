/* What a player can do to the grid. */
#include "game/game.h"

static bool is_digit(const struct game *game, int digit)
{
    return digit >= 1 && digit <= game->puzzle->max_digit;
}

static void write_value(struct game *game, size_t cell, int digit)
{
    game_write(game, cell, (struct entry){(uint8_t)digit, game->marks[cell]});
}

static void write_marks(struct game *game, size_t cell, digit_set marks)
{
    if (!game->values[cell])
        game_write(game, cell, (struct entry){0, marks});
}

/* A cell keeps its last mark: with none it would seem to allow every digit, which hides a mistake.
 */
static void unmark_peers(struct game *game, size_t cell, int digit)
{
    FOR_EACH_GROUP_OF (group, game->puzzle, cell) {
        if (!group->distinct)
            continue;
        FOR_EACH_CELL (peer, group) {
            digit_set rest = game->marks[peer] & ~digit_bit(digit);
            if (peer != cell && rest)
                write_marks(game, peer, rest);
        }
    }
}

bool game_set_value(struct game *game, size_t cell, int digit)
{
    if (is_digit(game, digit))
        write_value(game, cell, digit);
    if (game->pending && game->removes_marks)
        unmark_peers(game, cell, digit);
    return game_end_move(game);
}

bool game_toggle_mark(struct game *game, size_t cell, int digit)
{
    if (is_digit(game, digit))
        write_marks(game, cell, game->marks[cell] ^ digit_bit(digit));
    return game_end_move(game);
}

bool game_erase(struct game *game, size_t cell)
{
    if (game->values[cell])
        write_value(game, cell, 0);
    else
        write_marks(game, cell, 0);
    return game_end_move(game);
}

bool game_fill_marks(struct game *game)
{
    struct grid grid = game_grid(game);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        if (!game->marks[cell])
            write_marks(game, cell, grid.candidates[cell]);
    }
    grid_free(&grid);
    return game_end_move(game);
}

bool game_copy_entries(struct game *game)
{
    const struct puzzle *puzzle = game->puzzle;
    for (size_t cell = 0; puzzle->entries && cell < puzzle->cell_count; cell++)
        game_write(game, cell, puzzle->entries[cell]);
    return game_end_move(game);
}

bool game_restart(struct game *game)
{
    struct grid start = grid_from_marks(game->puzzle, game->puzzle->givens, NULL);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        game_write(game, cell, (struct entry){0, game->starts_marked ? start.candidates[cell] : 0});
    grid_free(&start);
    return game_end_move(game);
}

bool game_show_solution(struct game *game)
{
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        write_value(game, cell, game->solution[cell]);
    if (!game_end_move(game))
        return false;
    game->revealed = true;
    game->moves.items[game->moves_made - 1].shows_solution = true;
    return true;
}

void game_set_bookmark(struct game *game)
{
    size_t cells = game->puzzle->cell_count;
    if (!game->bookmark)
        game->bookmark = xcalloc(cells, sizeof *game->bookmark);
    for (size_t cell = 0; cell < cells; cell++)
        game->bookmark[cell] = (struct entry){game->values[cell], game->marks[cell]};
}

bool game_return_to_bookmark(struct game *game)
{
    for (size_t cell = 0; game->bookmark && cell < game->puzzle->cell_count; cell++)
        game_write(game, cell, game->bookmark[cell]);
    return game_end_move(game);
}

bool game_filter(struct game *game)
{
    size_t cells = game->puzzle->cell_count;
    for (size_t cell = 0; cell < cells; cell++) {
        if (game->values[cell])
            unmark_peers(game, cell, game->values[cell]);
    }

    size_t before;
    do {
        before = game->pending;
        for (size_t cell = 0; cell < cells; cell++) {
            if (!game->values[cell] && is_single(game->marks[cell]))
                unmark_peers(game, cell, lowest_digit(game->marks[cell]));
        }
    } while (game->pending != before);
    return game_end_move(game);
}

bool game_apply_step(struct game *game, const struct step *step)
{
    struct grid grid = game_grid(game);
    LIST_EACH (placement, step->placements)
        write_value(game, placement->cell, lowest_digit(placement->digits));
    LIST_EACH (removal, step->removals) {
        size_t cell = removal->cell;
        digit_set shown = game->marks[cell] ? game->marks[cell] : grid.candidates[cell];
        write_marks(game, cell, shown & ~removal->digits);
    }
    LIST_EACH (placement, step->placements)
        unmark_peers(game, placement->cell, lowest_digit(placement->digits));
    grid_free(&grid);
    return game_end_move(game);
}
