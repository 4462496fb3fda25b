#include "puzzle/puzzle.h"

#include <stdlib.h>

#include "base/alloc.h"

static void copy_group(struct group *copy, const struct group *group, const size_t *members)
{
    copy->cells = members;
    copy->combos.items = xmemdup(group->combos.items, group->combos.count, sizeof(struct combo));
    if (group->target.huge)
        copy->target.huge = xstrdup(group->target.huge);
}

struct puzzle *puzzle_copy(const struct puzzle *puzzle)
{
    size_t member_count = 0;
    FOR_EACH_GROUP (group, puzzle)
        member_count += group->size;

    struct puzzle *copy = xmemdup(puzzle, 1, sizeof *puzzle);
    copy->name = xstrdup(puzzle->name);
    copy->level = xstrdup(puzzle->level);
    copy->cells = xmemdup(puzzle->cells, puzzle->cell_count, sizeof *puzzle->cells);
    copy->givens = xmemdup(puzzle->givens, puzzle->cell_count, sizeof *puzzle->givens);
    copy->groups = xmemdup(puzzle->groups, puzzle->group_count, sizeof *puzzle->groups);
    copy->members = xmemdup(puzzle->members, member_count, sizeof *puzzle->members);
    copy->cell_at = xmemdup(puzzle->cell_at, (size_t)puzzle->width * (size_t)puzzle->height,
                            sizeof *puzzle->cell_at);

    FOR_EACH_GROUP (group, puzzle)
        copy_group(&copy->groups[group->index], group,
                   copy->members + (group->cells - puzzle->members));
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        for (size_t i = 0; i < puzzle->cells[cell].group_count; i++)
            copy->cells[cell].groups[i] = &copy->groups[puzzle->cells[cell].groups[i]->index];
    }
    return copy;
}

void puzzle_free(struct puzzle *puzzle)
{
    if (!puzzle)
        return;
    FOR_EACH_GROUP (group, puzzle) {
        free(group->combos.items);
        free(group->target.huge);
    }
    free(puzzle->name);
    free(puzzle->level);
    free(puzzle->cells);
    free(puzzle->givens);
    free(puzzle->groups);
    free(puzzle->cell_at);
    free(puzzle->members);
    free(puzzle);
}

const struct group *puzzle_group_of(const struct puzzle *puzzle, size_t cell, enum role role)
{
    FOR_EACH_GROUP_OF (group, puzzle, cell) {
        if (group->role == role)
            return group;
    }
    return NULL;
}

const struct group *puzzle_run_after(const struct puzzle *puzzle, int x, int y, enum role role)
{
    size_t cell = puzzle_cell_at(puzzle, x + (role == ROLE_ACROSS), y + (role == ROLE_DOWN));
    return cell == NO_CELL ? NULL : puzzle_group_of(puzzle, cell, role);
}

bool puzzle_in_group(const struct puzzle *puzzle, size_t cell, const struct group *group)
{
    FOR_EACH_GROUP_OF (own, puzzle, cell) {
        if (own == group)
            return true;
    }
    return false;
}

const struct group *puzzle_shared_group(const struct puzzle *puzzle, size_t a, size_t b)
{
    if (a == b)
        return NULL;
    FOR_EACH_GROUP_OF (group, puzzle, a) {
        if (group->distinct && puzzle_in_group(puzzle, b, group))
            return group;
    }
    return NULL;
}
