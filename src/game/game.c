/* Making and freeing a game, its clock, and questions about its position. */
#include "game/game.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/arrange.h"

struct game *game_new(struct puzzle *puzzle, const uint8_t *solution, size_t number)
{
    size_t cells = puzzle->cell_count;
    struct game *game = xcalloc(1, sizeof *game);
    game->puzzle = puzzle;
    game->solution = xmemdup(solution, cells, sizeof *solution);
    game->number = number;
    game->position = position_new(puzzle);
    game->history = history_new();
    game->seat = seat_new(puzzle);
    return game;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    if (game->bookmark)
        position_free(game->bookmark);
    free(game->bookmark);
    position_free(&game->position);
    history_free(&game->history);
    seat_free(&game->seat);
    puzzle_free(game->puzzle);
    free(game->solution);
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

void game_take_aid(struct game *game, enum aid aid)
{
    game->hints += aid == AID_HINT;
    game->walked |= aid == AID_WALK;
    game->watched |= aid == AID_SOLVER;
    game->revealed |= aid == AID_SOLUTION;
    game->aid = MAX(game->aid, aid);
}

size_t game_moves_made(const struct game *game)
{
    return history_last(&game->history)->depth;
}

struct grid game_grid(const struct game *game)
{
    return candidates_grid(&game->position);
}

size_t game_marked_count(const struct game *game)
{
    bool *complete = candidates_complete(&game->position);
    size_t count = 0;
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        count += complete[cell];
    free(complete);
    return count;
}

void game_count_possibilities(const struct game *game, uint8_t *counts)
{
    const struct puzzle *puzzle = game->puzzle;
    struct grid grid = game_grid(game);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (!game->position.values[cell])
            grid.candidates[cell] &= ~grid_excluded(&grid, cell);
    }
    digit_set *possible = xmemdup(grid.candidates, puzzle->cell_count, sizeof *possible);
    digit_set *kept = xcalloc(puzzle->cell_count, sizeof *kept);
    FOR_EACH_GROUP (group, puzzle) {
        if (!arrange_applies(group))
            continue;
        bool fits = candidates_fit_clue(&game->position, group, grid.candidates, kept);
        for (size_t i = 0; i < group->size; i++)
            possible[group->cells[i]] &= fits ? kept[i] : 0;
    }
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        counts[cell] = (uint8_t)digit_count(possible[cell]);
    free(kept);
    free(possible);
    grid_free(&grid);
}

bool game_is_tentative(const struct game *game, size_t cell)
{
    return game->position.trial_of[cell] && !game_is_solved(game);
}

bool game_is_mistake(const struct game *game, size_t cell)
{
    const struct position *position = &game->position;
    if (position->values[cell])
        return position->values[cell] != game->solution[cell];
    return position->complete[cell] && !has_digit(position->marks[cell], game->solution[cell]);
}

const struct group *game_wrong_strike(const struct game *game)
{
    FOR_EACH_GROUP (group, game->puzzle) {
        struct combo right = {0};
        FOR_EACH_CELL (cell, group)
            right = combo_with(right, game->solution[cell]);
        for (size_t i = 0; i < group->combos.count; i++) {
            if (game->position.struck[group->index][i] &&
                group->combos.items[i].counts == right.counts)
                return group;
        }
    }
    return NULL;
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
        count += game->position.values[cell] != 0;
    return count;
}

bool game_is_solved(const struct game *game)
{
    return memcmp(game->position.values, game->solution, game->puzzle->cell_count) == 0;
}

bool game_shows_solution(const struct game *game)
{
    return history_last(&game->history)->aid == AID_SOLUTION && game_is_solved(game);
}

bool game_is_finished(const struct game *game)
{
    return game_is_solved(game) && !game_shows_solution(game);
}

bool game_is_unaided(const struct game *game)
{
    return !game->hints && !game->revealed && !game->walked && !game->watched;
}
