#include "puzzle/signs.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/utf8.h"
#include "puzzle/names.h"

struct name signs_towards(const struct puzzle *puzzle, int x, int y, int dx, int dy, bool ascii)
{
    struct name signs = {""};
    size_t cell = puzzle_cell_at(puzzle, x, y);
    if (cell == NO_CELL || !puzzle->relation_count)
        return signs;
    FOR_EACH_SIGN (group, puzzle, cell, puzzle_cell_at(puzzle, x + dx, y + dy)) {
        int way = group_side_of(group, cell) ? -1 : 1;
        signs =
            name_printf("%s%s", signs.text,
                        relation_sign(group->pairing->relation, way * dx, way * dy, ascii).text);
    }
    return signs;
}

int signs_longest(const struct puzzle *puzzle)
{
    size_t longest = 0;
    FOR_EACH_RELATION (group, puzzle) {
        if (!group_has_sign(puzzle, group))
            continue;
        const struct cell *a = &puzzle->cells[group->cells[0]];
        const struct cell *b = &puzzle->cells[group->cells[1]];
        struct name signs = signs_towards(puzzle, a->x, a->y, b->x - a->x, b->y - a->y, true);
        longest = MAX(longest, utf8_length(signs.text));
    }
    return (int)longest;
}

bool signs_any_group(const struct puzzle *puzzle, enum role role)
{
    FOR_EACH_GROUP (group, puzzle) {
        if (group->role == role)
            return true;
    }
    return false;
}

bool signs_is_shaded(const struct puzzle *puzzle, size_t cell)
{
    return puzzle_group_of(puzzle, cell, ROLE_EXTRA) ||
           (puzzle_group_of(puzzle, cell, ROLE_DIAGONAL) && !signs_any_group(puzzle, ROLE_EXTRA));
}

/* The first of the group's cells that can be reached from this one without leaving the group. */
static size_t start_of_piece(const struct puzzle *puzzle, const struct group *group, size_t cell)
{
    size_t piece[MAX_DIGIT * MAX_DIGIT] = {cell}, count = 1, first = cell;
    bool reached[MAX_DIGIT * MAX_DIGIT] = {false};
    reached[cell] = true;
    for (size_t i = 0; i < count; i++) {
        const struct cell *from = &puzzle->cells[piece[i]];
        FOR_EACH_CELL (next, group) {
            const struct cell *to = &puzzle->cells[next];
            if (reached[next] || abs(to->x - from->x) + abs(to->y - from->y) != 1)
                continue;
            reached[next] = true;
            piece[count++] = next;
            first = MIN(first, next);
        }
    }
    return first;
}

static bool is_in_pieces(const struct puzzle *puzzle, const struct group *group)
{
    FOR_EACH_CELL (cell, group) {
        if (start_of_piece(puzzle, group, cell) != group->cells[0])
            return true;
    }
    return false;
}

struct name signs_letter_of(const struct puzzle *puzzle, const struct group *group)
{
    static const char letters[] = "abcdefghijkmnpqrstuyz"; /* none that looks like another sign */
    bool is_cage = group->role == ROLE_CAGE;
    if (is_cage && !(rules_have(puzzle->rules, RULE_LOOSE_CAGES) && is_in_pieces(puzzle, group)))
        return (struct name){""};

    size_t before = 0, others = 0;
    bool all_windows = true;
    FOR_EACH_GROUP (other, puzzle) {
        if (other->role != group->role || (is_cage && !is_in_pieces(puzzle, other)))
            continue;
        all_windows = all_windows && other->rule;
        others += other != group;
        before += other < group && !other->rule;
    }
    if (!is_cage && (all_windows || !others))
        return (struct name){""};
    return name_printf("%c", group->rule ? 'w' : letters[before % (sizeof letters - 1)]);
}

struct name signs_of_extras(const struct puzzle *puzzle, size_t cell)
{
    struct name letters = {""};
    FOR_EACH_GROUP_OF (group, puzzle, cell) {
        if (group->role == ROLE_EXTRA)
            letters = name_printf("%s%s", letters.text, signs_letter_of(puzzle, group).text);
    }
    return letters;
}

struct name signs_of_loose_cage(const struct puzzle *puzzle, size_t cell)
{
    const struct group *cage = puzzle_group_of(puzzle, cell, ROLE_CAGE);
    if (!cage || start_of_piece(puzzle, cage, cell) != cell)
        return (struct name){""};
    struct name sum = group_has_clue(cage) ? name_of_clue(puzzle, cage, true) : name_printf("?");
    return name_printf("%s%s", cell == cage->cells[0] ? sum.text : "",
                       signs_letter_of(puzzle, cage).text);
}
