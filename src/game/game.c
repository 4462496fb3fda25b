/* Making and freeing a game, its clock, and questions about its position. */
#include "game/game.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/arrange.h"
#include "puzzle/check.h"

struct game *game_new(struct puzzle *puzzle, const uint8_t *solution, size_t number)
{
    size_t cells = puzzle->cell_count;
    struct game *game = xcalloc(1, sizeof *game);
    game->puzzle = puzzle;
    game->solution = xmemdup(solution, cells, sizeof *solution);
    game->number = number;
    game->values = xmemdup(puzzle->givens, cells, sizeof *game->values);
    game->marks = xcalloc(cells, sizeof *game->marks);

    const uint8_t *empty = memchr(game->values, 0, cells);
    game->cursor = empty ? (size_t)(empty - game->values) : 0;
    return game;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    puzzle_free(game->puzzle);
    free(game->solution);
    free(game->values);
    free(game->marks);
    free(game->bookmark);
    free(game->changes.items);
    free(game->moves.items);
    text_free(&game->unrecorded);
    text_free(&game->unknown_head);
    text_free(&game->unknown_body);
    free(game);
}

void game_clock(struct game *game, double now, bool running)
{
    if (game->clock_running && now > game->clock_read_at)
        game->seconds += now - game->clock_read_at;
    game->clock_read_at = now;
    game->clock_running = running && !game_is_solved(game);
}

struct grid game_grid(const struct game *game)
{
    return grid_from_marks(game->puzzle, game->values, game->marks);
}

void game_count_possibilities(const struct game *game, uint8_t *counts)
{
    const struct puzzle *puzzle = game->puzzle;
    struct grid grid = game_grid(game);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (!game->values[cell])
            grid.candidates[cell] &= ~grid_excluded(&grid, cell);
    }
    digit_set *possible = xmemdup(grid.candidates, puzzle->cell_count, sizeof *possible);
    digit_set *kept = xcalloc(puzzle->cell_count, sizeof *kept);
    FOR_EACH_GROUP (group, puzzle) {
        if (!group_has_clue(group))
            continue;
        bool fits = arrange_filter(puzzle, group, grid.candidates, kept);
        for (size_t i = 0; i < group->size; i++)
            possible[group->cells[i]] &= fits ? kept[i] : 0;
    }
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        counts[cell] = (uint8_t)digit_count(possible[cell]);
    free(kept);
    free(possible);
    grid_free(&grid);
}

bool game_has_clash(const struct game *game)
{
    bool *clashes = xcalloc(game->puzzle->cell_count, sizeof *clashes);
    size_t count = check_clashes(game->puzzle, game->values, clashes);
    free(clashes);
    return count > 0;
}

bool game_is_mistake(const struct game *game, size_t cell)
{
    if (game->values[cell])
        return game->values[cell] != game->solution[cell];
    return game->marks[cell] && !has_digit(game->marks[cell], game->solution[cell]);
}

size_t game_mistake_count(const struct game *game)
{
    size_t count = 0;
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        count += game_is_mistake(game, cell);
    return count;
}

size_t game_filled_count(const struct game *game)
{
    size_t count = 0;
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        count += game->values[cell] != 0;
    return count;
}

bool game_is_solved(const struct game *game)
{
    return memcmp(game->values, game->solution, game->puzzle->cell_count) == 0;
}

bool game_shows_solution(const struct game *game)
{
    return game->moves_made && game->moves.items[game->moves_made - 1].shows_solution &&
           game_is_solved(game);
}

bool game_is_finished(const struct game *game)
{
    return game_is_solved(game) && !game_shows_solution(game);
}

bool game_is_unaided(const struct game *game)
{
    return !game->hints && !game->revealed && !game->walked && !game->watched;
}
