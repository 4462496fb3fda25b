#include "game/edit.h"

void edit_write(struct game *game, enum field_type type, size_t place, uint32_t content)
{
    history_write(&game->history, &game->position, (struct position_field){type, place, 0},
                  content);
}

void edit_value(struct game *game, size_t cell, int digit)
{
    if (game->position.values[cell] == digit)
        return;
    edit_write(game, FIELD_VALUE, cell, (uint32_t)digit);
    edit_write(game, FIELD_TRIAL_OF, cell, digit ? (uint32_t)game->position.trials : 0);
}

static void drop_stray_colours(struct game *game, size_t cell)
{
    struct position *position = &game->position;
    FOR_EACH_DIGIT (digit, game->puzzle->digits & ~position->marks[cell] & ~position->notes[cell])
        history_write(&game->history, position,
                      (struct position_field){FIELD_MARK_COLOUR, cell, (size_t)digit}, 0);
}

void edit_marks(struct game *game, size_t cell, digit_set marks, bool complete)
{
    edit_write(game, FIELD_MARKS, cell, marks);
    edit_write(game, FIELD_COMPLETE, cell, marks && complete);
    drop_stray_colours(game, cell);
}

void edit_notes(struct game *game, size_t cell, digit_set notes)
{
    edit_write(game, FIELD_NOTES, cell, notes);
    drop_stray_colours(game, cell);
}

/* Complete marks keep their last: with none the cell would seem to allow every digit, which hides a
 * mistake. */
static void take_digit(struct game *game, size_t cell, digit_set digit)
{
    const struct position *position = &game->position;
    digit_set rest = position->marks[cell] & ~digit;
    if (rest || !position->complete[cell])
        edit_marks(game, cell, rest, position->complete[cell]);
    edit_notes(game, cell, position->notes[cell] & ~digit);
}

void edit_tidy_peers(struct game *game, size_t cell)
{
    const uint8_t *values = game->position.values;
    FOR_EACH_GROUP_OF (group, game->puzzle, cell) {
        FOR_EACH_CELL (peer, group) {
            if (group->distinct && !values[peer])
                take_digit(game, peer, digit_bit(values[cell]));
        }
    }
}

void edit_copy(struct game *game, const struct position *from)
{
    struct position_field field = {0};
    do
        history_write(&game->history, &game->position, field, position_get(from, field));
    while (position_next_field(from, &field));
}

bool edit_end(struct game *game)
{
    if (!history_end_move(&game->history, game->seconds, game->aid))
        return false;
    game->aid = AID_NONE;
    return true;
}
