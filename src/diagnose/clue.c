#include "diagnose/clue.h"

#include <inttypes.h>
#include <string.h>

#include "puzzle/names.h"

clue_list clues_of(const struct puzzle *puzzle)
{
    clue_list clues = {0};
    FOR_EACH_GROUP (group, puzzle) {
        if (group_has_clue(group))
            LIST_PUSH(clues, (struct clue_ref){CLUE_TARGET, group->index});
        if (group->pairing && (group->rule == RULE_NONE || grid_rule_infos[group->rule].excused_by))
            LIST_PUSH(clues, (struct clue_ref){CLUE_RELATION, group->index});
    }
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (puzzle->givens[cell])
            LIST_PUSH(clues, (struct clue_ref){CLUE_GIVEN, cell});
        if (puzzle_mark_of(puzzle, cell) != MARK_NONE)
            LIST_PUSH(clues, (struct clue_ref){CLUE_MARK, cell});
    }
    return clues;
}

struct target clue_target(uint64_t value)
{
    if (value < TARGET_HUGE)
        return target_from_int((int)value);
    struct name decimal = name_printf("%" PRIu64, value);
    return target_from_decimal(decimal.text, strlen(decimal.text));
}

size_t clue_cell(const struct puzzle *puzzle, struct clue_ref clue)
{
    const struct group *group = clue_group(puzzle, clue);
    return group ? group->cells[0] : clue.index;
}

struct name clue_name(const struct puzzle *puzzle, struct clue_ref clue)
{
    const struct group *group = clue_group(puzzle, clue);
    struct name first = name_of_cell(puzzle, clue_cell(puzzle, clue));
    if (!group && clue.sort == CLUE_GIVEN)
        return name_printf("the %c at %s", digit_char(puzzle->givens[clue.index]), first.text);
    if (!group)
        return name_printf("the mark at %s", first.text);
    if (!group->pairing)
        return name_of_group_as_drawn(puzzle, group);
    return name_printf("the %s between %s and %s",
                       group->rule == RULE_NONE ? relations[group->pairing->relation.sort].noun
                                                : "lack of a sign",
                       first.text, name_of_cell(puzzle, group->cells[1]).text);
}
