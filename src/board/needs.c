#include "board/layout.h"

#include <string.h>

#include "base/alloc.h"
#include "puzzle/signs.h"

enum {
    NARROWEST = 3, /* a value, and a column on each side */
    WIDEST = 7,    /* what needs more than this is cut short, and left to the panel */
};

struct needs needs_of(const struct puzzle *puzzle)
{
    if (puzzle_is_classic(puzzle))
        return (struct needs){.audience = FOR_CLASSICS};

    int sign = signs_longest(puzzle), clue = 0;
    int left = sign > 1 ? sign : 0, right = 0; /* the columns that are taken beside a value */
    bool marked = false;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        int mark = puzzle_mark_of(puzzle, cell) != MARK_NONE;
        bool shaded = puzzle_group_of(puzzle, cell, ROLE_EXTRA) ||
                      puzzle_group_of(puzzle, cell, ROLE_DIAGONAL);
        marked = marked || mark;
        right = MAX(right, mark + MAX((int)strlen(signs_of_extras(puzzle, cell).text), shaded));
        clue = MAX(clue, (int)strlen(signs_of_loose_cage(puzzle, cell).text));
    }
    bool has_cages = kinds[puzzle->kind].has_cages;
    return (struct needs){
        .audience = sign || marked || right > 1 ? FOR_SIGNS : FOR_SHAPES,
        .irregular = signs_is_jigsaw(puzzle),
        .ruled =
            sign || has_cages || ((puzzle->rules & RULES_X) && signs_any_group(puzzle, ROLE_EXTRA)),
        .cell_width = CLAMP(MAX(2 * MAX(left, right) + 1, clue + sign), NARROWEST, WIDEST),
    };
}

bool needs_are_met(const struct needs *needs, const struct layout *layout)
{
    bool ruled = layout->row_ruling == RULING_CELLS;
    if (layout->audience && !(layout->audience & needs->audience))
        return false;
    if (layout->underlined_walls && layout->family == FAMILY_BOXES)
        return needs->irregular && !needs->ruled && layout->cell_width >= needs->cell_width;
    return (ruled || !(needs->ruled || needs->irregular)) &&
           layout->cell_width >= needs->cell_width;
}
