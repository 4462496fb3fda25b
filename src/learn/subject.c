#include "learn/subject.h"

#include <string.h>

#include "puzzle/names.h"
#include "rules/bond.h"

static const struct group *plainest_cage(const struct drill *example, char sign)
{
    const struct group *best = NULL;
    FOR_EACH_GROUP (cage, example->puzzle) {
        bool has_one = false; /* which would make a poor show of multiplying or dividing */
        FOR_EACH_CELL (cell, cage)
            has_one |= example->solution[cell] == 1 && strchr("*/", sign);
        if (cage->role == ROLE_CAGE && cage->size > 1 && !has_one &&
            (!best || cage->size < best->size) &&
            name_of_sign(cage->op, true)[0] == (sign == '*' ? 'x' : sign))
            best = cage;
    }
    return best;
}

/* 1 and 2 would suit a dot of either colour, so they make a poor example. */
static const struct group *first_pair(const struct drill *example, enum relation_sort sort,
                                      bool negated)
{
    const struct puzzle *puzzle = example->puzzle;
    FOR_EACH_RELATION (pair, puzzle) {
        struct relation relation = pair->pairing->relation;
        size_t a = pair->cells[0], b = pair->cells[1];
        if (relation.sort == sort && relation.negated == negated &&
            example->solution[a] + example->solution[b] != 3 &&
            !(negated && bond_find(puzzle, a, b, BOND_DOT)))
            return pair;
    }
    return NULL;
}

struct cell_digits subject_changed_cell(const struct step *step)
{
    return (step->placements.count ? step->placements : step->removals).items[0];
}

const struct group *subject_group(const struct drill *example, const char *subject)
{
    static const char *const roles[] = {
        [ROLE_ROW] = "row",       [ROLE_COLUMN] = "column", [ROLE_BOX] = "box",
        [ROLE_ACROSS] = "across", [ROLE_DOWN] = "down",     [ROLE_CAGE] = "cage",
    };
    const struct step *step = &example->step;
    for (enum role role = 0; role < COUNT_OF(roles); role++) {
        if (strcmp(subject, roles[role]) == 0)
            return puzzle_group_of(example->puzzle, subject_changed_cell(step).cell, role);
    }
    FOR_EACH_GROUP (group, example->puzzle) {
        if (group->role == ROLE_DIAGONAL && strcmp(subject, "diagonal") == 0)
            return group;
    }
    if (strcmp(subject, "white") == 0 || strcmp(subject, "bare") == 0)
        return first_pair(example, RELATION_DIFFERENCE, strcmp(subject, "bare") == 0);
    if (strcmp(subject, "black") == 0)
        return first_pair(example, RELATION_RATIO, false);
    if (strncmp(subject, "cage", strlen("cage")) == 0)
        return plainest_cage(example, subject[strlen("cage")]);
    if (subject[0] == 'g' && (size_t)(subject[1] - '0') < step->groups.count)
        return &example->puzzle->groups[step->groups.items[subject[1] - '0']];
    return NULL;
}

static void add_first_marked(cell_digits_list *cells, const struct puzzle *puzzle, const char *mark)
{
    for (size_t cell = 0; cell < puzzle->cell_count && !cells->count; cell++) {
        enum cell_mark has = puzzle_mark_of(puzzle, cell);
        if (has != MARK_NONE && !puzzle->givens[cell] && strcmp(cell_marks[has].name, mark) == 0)
            LIST_PUSH(*cells, (struct cell_digits){cell, 0});
    }
}

void subject_cells(cell_digits_list *cells, const struct drill *example, const char *subject)
{
    const struct step *step = &example->step;
    if (strcmp(subject, "cell") == 0) {
        LIST_PUSH(*cells, (struct cell_digits){subject_changed_cell(step).cell, 0});
    } else if (strcmp(subject, "start") == 0 && step->links.count) {
        const struct link *first = &step->links.items[0];
        LIST_PUSH(*cells, (struct cell_digits){first->cell, first->digits});
    } else if (strcmp(subject, "reasons") == 0) {
        LIST_COPY(*cells, step->reasons);
    } else if (strcmp(subject, "removals") == 0) {
        LIST_COPY(*cells, step->removals);
    } else if (subject[0] == 'p' && (unsigned)(subject[1] - '0') < STEP_PARTS) {
        const cell_digits_list *part = &step->parts[subject[1] - '0'];
        for (size_t i = 0; i < part->count; i++) {
            if (subject[2] != '.' || (size_t)(subject[3] - '0') == i)
                LIST_PUSH(*cells, part->items[i]);
        }
    } else {
        add_first_marked(cells, example->puzzle, subject);
    }
}
