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

static bool move_whole_game(struct game *game, struct rng *rng)
{
    static bool (*const moves[])(struct game *) = {game_start_trial, game_start_trial,
                                                   game_keep_trial, game_drop_trial,
                                                   game_return_to_bookmark};
    if (rng_chance(rng, 0.2))
        game_set_bookmark(game);
    if (rng_chance(rng, 0.1))
        return game_restart(game, (enum fill)rng_below(rng, FILL_BY_CLUES + 1));
    return moves[rng_below(rng, COUNT_OF(moves))](game);
}

bool games_move_at_random(struct game *game, struct rng *rng)
{
    const struct puzzle *puzzle = game->puzzle;
    size_t cell = rng_below(rng, puzzle->cell_count);
    const struct group *group = &puzzle->groups[rng_below(rng, puzzle->group_count)];
    const struct cell_span spans[] = {
        ONE_CELL(cell), {group->cells, group->size}, span_of_board(puzzle)};
    struct cell_span span = spans[rng_below(rng, COUNT_OF(spans))];
    int digit = 1 + (int)rng_below(rng, (size_t)puzzle->max_digit);
    int colour = (int)rng_below(rng, MAX_PLAYER_COLOUR + 1);
    bool tidy = rng_chance(rng, 0.5);
    switch (rng_below(rng, 14)) {
    case 0:
        return game_fill_marks(game, span, tidy ? FILL_BY_CLUES : FILL_BY_PEERS);
    case 1:
        return game_filter(game, span, FILL_BY_CLUES);
    case 2:
        return game_erase(game, span);
    case 3:
    case 4:
        return game_toggle_mark(game, span, digit);
    case 5:
        return game_toggle_note(game, span, digit);
    case 6:
        return game_colour_cells(game, span, colour);
    case 7:
        return game_colour_marks(game, span, digit, colour);
    case 8:
        return game_toggle_combo(game, group, rng_below(rng, group->combos.count + 1), tidy);
    case 9:
        return game_accept_lone_marks(game, span, tidy);
    case 10:
        return move_whole_game(game, rng);
    default:
        return game_set_value(game, cell, rng_chance(rng, 0.5) ? digit : game->solution[cell],
                              tidy);
    }
}

void games_finish(struct game *game)
{
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        game_set_value(game, cell, game->solution[cell], false);
}
