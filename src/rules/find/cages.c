#include "rules/find/cages.h"

#include <stdlib.h>

const struct fillings *cages_fillings(struct scan *scan, const struct group *cage)
{
    if (!scan->fillings)
        scan->fillings = xcalloc(scan->puzzle->group_count, sizeof *scan->fillings);
    struct fillings *fillings = &scan->fillings[cage->index];
    budget_spend(scan->budget, fillings_update(fillings, scan->grid, cage));
    return fillings;
}

void cages_keep(struct scan *scan, const struct group *cage, const digit_set *kept)
{
    for (size_t i = 0; i < cage->size; i++) {
        scan_remove(scan, cage->cells[i], ~kept[i]);
        scan_cite(scan, cage->cells[i], kept[i]);
    }
}

void shortlist_hold(shortlist *list, struct scan *scan, size_t cost)
{
    if (step_cells_changed(&scan->step) > 0) {
        struct held_step held = {.cost = cost};
        step_copy(&held.step, &scan->step);
        LIST_PUSH(*list, held);
        size_t place = list->count - 1;
        for (; place > 0 && list->items[place - 1].cost > cost; place--)
            list->items[place] = list->items[place - 1];
        list->items[place] = held;
    }
    step_clear(&scan->step);
}

bool shortlist_offer(shortlist *list, struct scan *scan)
{
    bool stop = false;
    LIST_EACH (held, *list) {
        if (!stop) {
            step_copy(&scan->step, &held->step);
            stop = scan_offer(scan);
        }
        step_free(&held->step);
    }
    free(list->items);
    return stop;
}
