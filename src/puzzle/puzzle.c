#include "puzzle/puzzle.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/utf8.h"

struct puzzle *puzzle_copy(const struct puzzle *puzzle)
{
    struct puzzle *copy = xmemdup(puzzle, 1, sizeof *puzzle);
    copy->name = xstrdup(puzzle->name);
    copy->level = xstrdup(puzzle->level);
    copy->givens = xmemdup(puzzle->givens, puzzle->cell_count, sizeof *puzzle->givens);
    if (puzzle->entries)
        copy->entries = xmemdup(puzzle->entries, puzzle->cell_count, sizeof *puzzle->entries);
    atomic_fetch_add(copy->sharers, 1);
    return copy;
}

static void set_text(char **field, const char *text)
{
    free(*field);
    *field = xstrdup(text);
    utf8_make_printable(*field);
}

void puzzle_set_name(struct puzzle *puzzle, const char *name)
{
    set_text(&puzzle->name, name);
}

void puzzle_set_level(struct puzzle *puzzle, const char *level)
{
    set_text(&puzzle->level, level);
}

void puzzle_set_entry(struct puzzle *puzzle, size_t cell, struct entry entry)
{
    if (!puzzle->entries)
        puzzle->entries = xcalloc(puzzle->cell_count, sizeof *puzzle->entries);
    puzzle->entries[cell] = entry;
}

static void free_shared(struct puzzle *puzzle)
{
    /* By index, since a puzzle that the builder refused may have no array of groups. */
    for (size_t i = 0; i < puzzle->group_count; i++) {
        free(puzzle->groups[i].combos.items);
        free(puzzle->groups[i].target.huge);
    }
    free(puzzle->cells);
    free(puzzle->groups);
    free(puzzle->cell_at);
    free(puzzle->members);
    free(puzzle->memberships);
    free(puzzle->pairings);
    free(puzzle->prose);
    free(puzzle->stated_solution);
    free(puzzle->sharers);
}

void puzzle_free(struct puzzle *puzzle)
{
    if (!puzzle)
        return;
    if (atomic_fetch_sub(puzzle->sharers, 1) == 1)
        free_shared(puzzle);
    free(puzzle->name);
    free(puzzle->level);
    free(puzzle->givens);
    free(puzzle->entries);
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

bool group_has_sign(const struct puzzle *puzzle, const struct group *group)
{
    if (!group->pairing || group->rule || group->pairing->relation.negated)
        return false;
    const struct cell *a = &puzzle->cells[group->cells[0]], *b = &puzzle->cells[group->cells[1]];
    return abs(a->x - b->x) + abs(a->y - b->y) == 1;
}
