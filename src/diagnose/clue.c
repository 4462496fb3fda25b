#include "diagnose/clue.h"

#include "puzzle/names.h"

clue_list clues_of(const struct puzzle *puzzle)
{
    clue_list clues = {0};
    FOR_EACH_GROUP (group, puzzle) {
        if (group_has_clue(group))
            LIST_PUSH(clues, (struct clue_ref){false, group->index});
    }
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (puzzle->givens[cell])
            LIST_PUSH(clues, (struct clue_ref){true, cell});
    }
    return clues;
}

size_t clue_cell(const struct puzzle *puzzle, struct clue_ref clue)
{
    return clue.given ? clue.index : puzzle->groups[clue.index].cells[0];
}

struct name clue_name(const struct puzzle *puzzle, struct clue_ref clue)
{
    if (!clue.given)
        return name_of_group_as_drawn(puzzle, &puzzle->groups[clue.index]);
    return name_printf("the %c at %s", digit_char(puzzle->givens[clue.index]),
                       name_of_cell(puzzle, clue.index).text);
}
