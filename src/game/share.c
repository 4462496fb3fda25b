/* The position as text, to be pasted elsewhere. */
#include <stdlib.h>

#include "format/entries.h"
#include "game/game.h"

void game_write_position(const struct game *game, struct text *out)
{
    const struct position *position = &game->position;
    struct entry *entries = xcalloc(game->puzzle->cell_count, sizeof *entries);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        if (position->values[cell])
            entries[cell].value = position->values[cell];
        else
            entries[cell] = (struct entry){.marks = position->marks[cell],
                                           .notes = position->notes[cell],
                                           .unfinished = !position->complete[cell]};
    }
    entries_write_native(out, game->puzzle, entries);
    free(entries);
}

bool game_write_for_forums(const struct game *game, struct text *out)
{
    struct grid grid = game_grid(game);
    bool written = entries_write_candidates(out, &grid);
    grid_free(&grid);
    return written;
}
