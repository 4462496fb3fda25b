/* The rules that a position breaks, and how to say so. */
#include <stdlib.h>

#include "game/game.h"
#include "puzzle/check.h"

bool game_has_clash(const struct game *game)
{
    bool *clashes = xcalloc(game->puzzle->cell_count, sizeof *clashes);
    size_t count = check_clashes(game->puzzle, game->position.values, clashes);
    free(clashes);
    return count > 0;
}

static bool describe_repeat(const struct game *game, const struct group *group, size_t cell,
                            struct text *out)
{
    const uint8_t *values = game->position.values;
    FOR_EACH_CELL (peer, group) {
        if (!group->distinct || group->pairing || peer == cell || values[peer] != values[cell])
            continue;
        text_printf(out, "%s is already %c, and %s cannot have two.",
                    name_of_cell(game->puzzle, peer).text, digit_char(values[cell]),
                    name_of_group_as_drawn(game->puzzle, group).text);
        return true;
    }
    return false;
}

static void describe_broken_relation(const struct game *game, const struct group *group,
                                     struct text *out)
{
    const uint8_t *values = game->position.values;
    struct relation relation = group->pairing->relation;
    text_printf(out, "%c and %c ", digit_char(values[group->cells[0]]),
                digit_char(values[group->cells[1]]));
    if (group->rule && relation.negated)
        text_printf(out, "cannot be side by side at %s and %s, which have no %s.",
                    name_of_cell(game->puzzle, group->cells[0]).text,
                    name_of_cell(game->puzzle, group->cells[1]).text,
                    relation.sort == RELATION_SUM ? "X or V" : "dot");
    else
        text_printf(out, "break the %s%srule that %s.", grid_rule_infos[group->rule].name,
                    group->rule ? " " : "", name_of_claim(game->puzzle, group).text);
}

static void describe_missed_clue(const struct game *game, const struct group *group,
                                 struct text *out)
{
    struct name name = name_of_group_as_drawn(game->puzzle, group);
    capitalise(name.text);
    if (group->op == OP_SUM) {
        int sum = 0;
        FOR_EACH_CELL (cell, group)
            sum += game->position.values[cell];
        text_printf(out, "%s adds up to %d.", name.text, sum);
        return;
    }
    text_printf(out, "%s cannot be made from ", name.text);
    for (size_t i = 0; i < group->size; i++) {
        text_add_separator(out, i, group->size, "and");
        text_add_char(out, digit_char(game->position.values[group->cells[i]]));
    }
    text_add_char(out, '.');
}

bool game_describe_clash(const struct game *game, size_t cell, struct text *out)
{
    if (!game->position.values[cell])
        return false;
    if (!has_digit(game->puzzle->cells[cell].allowed, game->position.values[cell])) {
        text_printf(out, "%s must be %s.", name_of_cell(game->puzzle, cell).text,
                    name_of_allowed(game->puzzle, cell).text);
        return true;
    }
    FOR_EACH_GROUP_OF (group, game->puzzle, cell) {
        if (describe_repeat(game, group, cell, out))
            return true;
    }
    FOR_EACH_GROUP_OF (group, game->puzzle, cell) {
        if (check_misses_clue(group, game->position.values)) {
            (group->pairing ? describe_broken_relation : describe_missed_clue)(game, group, out);
            return true;
        }
    }
    return false;
}
