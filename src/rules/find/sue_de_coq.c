/* Sue de Coq. Take some cells where a line crosses a box, and two arms: more cells of the line,
 * and more of the box, which share none of the crossing's values. No value of the crossing can
 * then appear twice among all these cells. If there are only just enough values to fill them,
 * every one is used, so the rest of the line loses those that must lie in the line, and the rest
 * of the box likewise. */
#include <stdlib.h>

#include "rules/find/clusters.h"
#include "rules/find/finders.h"
#include "rules/find/passes.h"
#include "rules/find/patterns.h"

enum {
    LEAST_SURPLUS = 2, /* of the crossing's values over its cells: one for each arm */
};

struct coq_search {
    struct scan *scan;
    const struct pattern_board *board;
    const struct group *houses[2]; /* by COQ_LINE and COQ_BOX, as are the arms */
    cluster_list crossings, arms[2];
    cell_set crossing;
    digit_set digits; /* of the crossing */
    struct passes passes;
};

/* How many of the crossing's values an arm must take from it. */
static int values_taken(const struct coq_search *search, struct cluster arm)
{
    return arm.size - digit_count(arm.digits & ~search->digits);
}

/* Keeps the arms that take some of the crossing's values, and leave some to the other arm. */
static void list_arms(struct coq_search *search, size_t side)
{
    const struct group *house = search->houses[side];
    cluster_list *arms = &search->arms[side];
    clusters_list(arms, search->board, house, ~cells_places(house, search->crossing), MAX_DIGIT);
    size_t kept = 0;
    LIST_EACH (arm, *arms) {
        if (!is_single(search->digits & ~arm->digits) && (search->digits & ~arm->digits) &&
            values_taken(search, *arm) > 0)
            arms->items[kept++] = *arm;
    }
    arms->count = kept;
}

static bool try_arms(struct coq_search *search, const struct cluster arms[2], int size)
{
    struct scan *scan = search->scan;
    cell_set cells[2];
    cell_set rest[2];
    digit_set confined[2];
    bool removes = false;
    for (size_t side = 0; side < 2; side++) {
        cells[side] = cells_at(search->houses[side], arms[side].places);
        rest[side] = cells_minus(search->board->houses[search->houses[side]->index],
                                 cells_or(cells[side], search->crossing));
        confined[side] = arms[side].digits | (search->digits & ~arms[1 - side].digits);
        FOR_EACH_DIGIT (digit, confined[side])
            removes |= cells_meet(rest[side], search->board->homes[digit]);
    }
    if (!removes || cells_meet(cells[COQ_LINE], cells[COQ_BOX]) ||
        !passes_admit(&search->passes, size))
        return false;

    scan_cite_part(scan, COQ_CROSSING, search->crossing, search->digits);
    for (size_t side = 0; side < 2; side++) {
        scan_remove_all(scan, rest[side], confined[side]);
        scan_cite_part(scan, side, cells[side], arms[side].digits);
        scan_cite_group(scan, search->houses[side]);
        scan->step.digits |= confined[side];
    }
    return scan_offer(scan);
}

static bool try_crossing(struct coq_search *search, struct cluster crossing)
{
    int surplus = crossing.digit_count - crossing.size;
    if (crossing.size < 2 || surplus < LEAST_SURPLUS)
        return false;
    search->crossing = cells_at(search->houses[COQ_LINE], crossing.places);
    search->digits = crossing.digits;
    list_arms(search, COQ_LINE);
    if (search->arms[COQ_LINE].count == 0)
        return false;
    list_arms(search, COQ_BOX);
    LIST_EACH (line, search->arms[COQ_LINE]) {
        if (!budget_spend(search->scan->budget, 1))
            return false;
        LIST_EACH (box, search->arms[COQ_BOX]) {
            int size = crossing.size + line->size + box->size;
            if (!(line->digits & box->digits & crossing.digits) &&
                values_taken(search, *line) + values_taken(search, *box) == surplus &&
                passes_want(&search->passes, size) &&
                try_arms(search, (struct cluster[]){*line, *box}, size))
                return true;
        }
    }
    return false;
}

static bool try_houses(struct coq_search *search, size_t line, size_t box)
{
    const struct pattern_board *board = search->board;
    cell_set shared = cells_and(board->open, cells_and(board->houses[line], board->houses[box]));
    if (!cells_any(shared) || !budget_spend(search->scan->budget, 1))
        return false;
    const struct group *house = &search->scan->puzzle->groups[line];
    search->houses[COQ_LINE] = house;
    search->houses[COQ_BOX] = &search->scan->puzzle->groups[box];
    clusters_list(&search->crossings, board, house, cells_places(house, shared), MAX_DIGIT);
    LIST_EACH (crossing, search->crossings) {
        if (try_crossing(search, *crossing))
            return true;
    }
    return false;
}

bool find_sue_de_coq(struct scan *scan)
{
    struct coq_search search = {.scan = scan, .board = board_of(scan)};
    size_t lines = 2 * search.board->side;
    bool stop = false;
    do {
        for (size_t box = lines; box < search.board->house_count && !stop; box++) {
            for (size_t line = 0; line < lines && !stop; line++)
                stop = try_houses(&search, line, box);
        }
    } while (!stop && passes_advance(&search.passes));
    free(search.crossings.items);
    free(search.arms[COQ_LINE].items);
    free(search.arms[COQ_BOX].items);
    return stop;
}
