#include "support/games.h"

#include <stdlib.h>

#include "exact/exact.h"
#include "support/samples.h"
#include "support/test.h"

struct game *games_start(const struct store *store, const char *native, size_t number)
{
    struct puzzle *puzzle = sample_parse(native);
    uint8_t *solution = xcalloc(puzzle->cell_count, sizeof *solution);
    assert_int_equal(exact_solve(puzzle, &(struct budget){0}, solution, NULL), VERDICT_UNIQUE);
    struct game *game =
        store ? saves_start(store, puzzle, solution, number) : game_new(puzzle, solution, number);
    free(solution);
    return game;
}

struct game *games_open(const char *native, size_t number)
{
    return games_start(NULL, native, number);
}

bool games_move_at_random(struct game *game, struct rng *rng)
{
    static bool (*const whole_grid[])(struct game *) = {game_fill_marks, game_filter, game_restart};
    size_t cell = rng_below(rng, game->puzzle->cell_count);
    int digit = 1 + (int)rng_below(rng, (size_t)game->puzzle->max_digit);
    if (rng_chance(rng, 0.1))
        return whole_grid[rng_below(rng, COUNT_OF(whole_grid))](game);
    if (rng_chance(rng, 0.2))
        return game_erase(game, cell);
    if (rng_chance(rng, 0.5))
        return game_toggle_mark(game, cell, digit);
    return game_set_value(game, cell, rng_chance(rng, 0.5) ? digit : game->solution[cell]);
}

void games_finish(struct game *game)
{
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        game_set_value(game, cell, game->solution[cell]);
}
