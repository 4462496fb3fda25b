#include "rules/bond.h"

enum bond_style bond_style_of(const struct group *group)
{
    if (!group->pairing)
        return BOND_NONE;
    struct relation relation = group->pairing->relation;
    if (relation.negated)
        return BOND_ABSENCE;
    if (relation.sort == RELATION_LESS)
        return BOND_INEQUALITY;
    return relation.sort == RELATION_DIFFERENT ? BOND_NONE : BOND_DOT;
}

const struct group *bond_find(const struct puzzle *puzzle, size_t a, size_t b,
                              enum bond_style style)
{
    FOR_EACH_GROUP_OF (group, puzzle, a) {
        if (group->pairing && group_other_cell(group, a) == b && bond_style_of(group) == style)
            return group;
    }
    return NULL;
}

const struct group *bond_plainest(const struct puzzle *puzzle, size_t a, size_t b)
{
    const struct group *relation = NULL;
    for (enum bond_style style = BOND_INEQUALITY; style <= BOND_ABSENCE && !relation; style++)
        relation = bond_find(puzzle, a, b, style);
    return relation;
}

static bool must_differ(const struct puzzle *puzzle, size_t a, size_t b)
{
    bool in_line =
        puzzle->cells[a].x == puzzle->cells[b].x || puzzle->cells[a].y == puzzle->cells[b].y;
    return in_line || puzzle_are_peers(puzzle, a, b);
}

digit_set bond_partners(const struct puzzle *puzzle, size_t cell, digit_set digits, size_t other)
{
    digit_set each[MAX_DIGIT + 1];
    digit_set same = must_differ(puzzle, cell, other) ? digits : 0;
    FOR_EACH_DIGIT (digit, digits)
        each[digit] = puzzle->digits & ~(same & digit_bit(digit));
    FOR_EACH_GROUP_OF (group, puzzle, cell) {
        if (!group->pairing || group_other_cell(group, cell) != other)
            continue;
        FOR_EACH_DIGIT (digit, digits)
            each[digit] &= group->pairing->partners[group_side_of(group, cell)][digit];
    }
    digit_set partners = 0;
    FOR_EACH_DIGIT (digit, digits)
        partners |= each[digit];
    return partners;
}
