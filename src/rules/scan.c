#include "rules/scan.h"

bool scan_wants_group(const struct scan *scan, const struct group *group)
{
    if (!scan->sought)
        return true;
    LIST_EACH (index, scan->sought->groups) {
        if (*index == group->index)
            return true;
    }
    return false;
}

void scan_place(struct scan *scan, size_t cell, int digit)
{
    step_add_digits(&scan->step.placements, cell, digit_bit(digit));
}

void scan_remove(struct scan *scan, size_t cell, digit_set digits)
{
    step_add_digits(&scan->step.removals, cell, digits & scan_digits(scan, cell));
}

void scan_cite(struct scan *scan, size_t cell, digit_set digits)
{
    step_add_digits(&scan->step.reasons, cell, digits & scan->grid->candidates[cell]);
}

void scan_cite_group(struct scan *scan, const struct group *group)
{
    LIST_PUSH(scan->step.groups, group->index);
}

bool scan_offer(struct scan *scan)
{
    struct step *step = &scan->step;
    bool stop = false;
    if (step_cells_changed(step) > 0) {
        if (step->grade == 0)
            step->grade = techniques[step->technique].grade;
        scan->offers++;
        stop = scan->visit(step, scan->context);
    }
    step_clear(step);
    return stop;
}
