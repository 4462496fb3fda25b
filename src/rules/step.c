#include "rules/step.h"

#include <stdlib.h>

void step_clear(struct step *step)
{
    step->placements.count = step->removals.count = step->reasons.count = step->groups.count = 0;
    step->links.count = 0;
    for (size_t i = 0; i < STEP_PARTS; i++) {
        step->parts[i].count = 0;
        step->numbers[i] = 0;
    }
    step->digits = 0;
    step->grade = 0;
}

void step_free(struct step *step)
{
    free(step->placements.items);
    free(step->removals.items);
    free(step->reasons.items);
    free(step->groups.items);
    free(step->links.items);
    for (size_t i = 0; i < STEP_PARTS; i++)
        free(step->parts[i].items);
    *step = (struct step){0};
}

void step_copy(struct step *to, const struct step *from)
{
    to->technique = from->technique;
    to->grade = from->grade;
    to->digits = from->digits;
    LIST_COPY(to->placements, from->placements);
    LIST_COPY(to->removals, from->removals);
    LIST_COPY(to->reasons, from->reasons);
    LIST_COPY(to->groups, from->groups);
    LIST_COPY(to->links, from->links);
    for (size_t i = 0; i < STEP_PARTS; i++) {
        LIST_COPY(to->parts[i], from->parts[i]);
        to->numbers[i] = from->numbers[i];
    }
}

void step_add_digits(cell_digits_list *list, size_t cell, digit_set digits)
{
    if (!digits)
        return;
    LIST_EACH (item, *list) {
        if (item->cell == cell) {
            item->digits |= digits;
            return;
        }
    }
    LIST_PUSH(*list, (struct cell_digits){cell, digits});
}

digit_set step_digits_at(const cell_digits_list *list, size_t cell)
{
    LIST_EACH (item, *list) {
        if (item->cell == cell)
            return item->digits;
    }
    return 0;
}

void step_add_link_cells(cell_digits_list *list, const struct puzzle *puzzle,
                         const struct link *link)
{
    const struct group *line = &puzzle->groups[link->segment.line];
    step_add_digits(list, link->cell, link->digits);
    for (size_t i = 0; link->segment.places >> i; i++) {
        if (link->segment.places >> i & 1)
            step_add_digits(list, line->cells[i], link->digits);
    }
}

bool step_link_is_inner(const struct step *step, size_t index)
{
    for (; index > 0 && step->links.items[index].cause != CAUSE_REFUTED; index--) {
        if (step->links.items[index].cause == CAUSE_ASSUMED)
            return true;
    }
    return false;
}

size_t step_next_standing(const struct step *step, size_t index, size_t at)
{
    const struct link *links = step->links.items;
    size_t next = index + 1;
    for (size_t end = next; end <= at && links[next].cause == CAUSE_ASSUMED; end++) {
        if (links[end].cause == CAUSE_REFUTED)
            return end;
    }
    return next;
}

size_t step_cells_changed(const struct step *step)
{
    return step->placements.count + step->removals.count;
}

size_t step_candidates_removed(const struct step *step, const struct grid *grid)
{
    size_t count = 0;
    LIST_EACH (removal, step->removals)
        count += (size_t)digit_count(removal->digits);
    LIST_EACH (placement, step->placements) {
        count += (size_t)digit_count(grid->candidates[placement->cell]);
        FOR_EACH_GROUP_OF (group, grid->puzzle, placement->cell) {
            FOR_EACH_CELL (peer, group)
                count += puzzle_shared_group(grid->puzzle, placement->cell, peer) == group &&
                         (grid_open_digits(grid, peer) & placement->digits);
        }
    }
    return count;
}

void step_apply(const struct step *step, struct grid *grid)
{
    LIST_EACH (removal, step->removals)
        grid->candidates[removal->cell] &= ~removal->digits;
    LIST_EACH (placement, step->placements)
        grid_place(grid, placement->cell, lowest_digit(placement->digits));
}
