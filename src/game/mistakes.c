/* Words for what disagrees with the solution. */
#include "game/game.h"
#include "puzzle/names.h"

void game_describe_mistake(const struct game *game, size_t cell, struct text *out)
{
    struct name name = name_of_cell(game->puzzle, cell);
    int value = game->position.values[cell];
    if (value)
        text_printf(out, "%s is not %c. ", name.text, digit_char(value));
    else
        text_printf(out, "The pencil marks in %s leave out the right digit. ", name.text);
}

bool game_describe_wrong_strike(const struct game *game, struct text *out)
{
    const struct group *struck = game_wrong_strike(game);
    if (struck)
        text_printf(out, "The right combination of %s is struck out. ",
                    name_of_group(game->puzzle, struck).text);
    return struck != NULL;
}
