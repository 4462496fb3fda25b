/* The list of moves: adding to it, and going back and forth in it. */
#include "game/game.h"

static void put(struct game *game, size_t cell, struct entry entry)
{
    game->values[cell] = entry.value;
    game->marks[cell] = entry.marks;
}

static void drop_undone_moves(struct game *game)
{
    if (game->moves_made == game->moves.count)
        return;
    game->changes.count = game->moves.items[game->moves_made].first;
    game->moves.count = game->moves_made;
}

void game_write(struct game *game, size_t cell, struct entry entry)
{
    struct entry before = {game->values[cell], game->marks[cell]};
    if (game->puzzle->givens[cell] || (entry.value == before.value && entry.marks == before.marks))
        return;
    drop_undone_moves(game);
    LIST_PUSH(game->changes, (struct change){cell, before, entry});
    game->pending++;
    put(game, cell, entry);
}

bool game_end_move(struct game *game)
{
    if (!game->pending)
        return false;
    LIST_PUSH(game->moves,
              (struct move){.first = game->changes.count - game->pending, .count = game->pending});
    game->moves_made++;
    game->pending = 0;
    return true;
}

static void bring_cursor_to(struct game *game, struct move move)
{
    const struct change *changes = game->changes.items + move.first;
    for (size_t i = 0; i < move.count; i++) {
        if (changes[i].cell == game->cursor)
            return;
    }
    game->cursor = changes[0].cell;
}

bool game_undo(struct game *game)
{
    if (!game->moves_made)
        return false;
    struct move move = game->moves.items[--game->moves_made];
    const struct change *changes = game->changes.items + move.first;
    for (size_t i = move.count; i-- > 0;) /* backwards, as a move may change a cell twice */
        put(game, changes[i].cell, changes[i].before);
    bring_cursor_to(game, move);
    return true;
}

bool game_redo(struct game *game)
{
    if (game->moves_made == game->moves.count)
        return false;
    struct move move = game->moves.items[game->moves_made++];
    const struct change *changes = game->changes.items + move.first;
    for (size_t i = 0; i < move.count; i++)
        put(game, changes[i].cell, changes[i].after);
    bring_cursor_to(game, move);
    return true;
}

size_t game_rewind(struct game *game)
{
    size_t undone = 0;
    while (game_mistake_count(game) && game_undo(game))
        undone++;
    return undone;
}
