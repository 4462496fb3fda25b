/* What one cell's mark, one sign or its absence, or a chain of inequalities allows. */
#include <stdlib.h>

#include "rules/bond.h"
#include "rules/find/finders.h"
#include "rules/find/variants.h"

/* A marked cell has no other candidates. Only its first group offers the step. */
bool find_cell_mark(struct scan *scan, const struct group *group)
{
    FOR_EACH_CELL (cell, group) {
        const struct cell *marked = &scan->puzzle->cells[cell];
        if (marked->groups[0] != group || !(scan_digits(scan, cell) & ~marked->allowed))
            continue;
        scan_remove(scan, cell, ~marked->allowed);
        scan_cite_group(scan, group);
        if (scan_offer(scan))
            return true;
    }
    return false;
}

static bool offer_for_pair(struct scan *scan, const struct group *relation, size_t cell,
                           digit_set kept, digit_set cited)
{
    if (!(scan_digits(scan, cell) & ~kept))
        return false;
    scan_remove(scan, cell, ~kept);
    scan_cite(scan, group_other_cell(relation, cell), cited);
    scan_cite_group(scan, relation);
    return scan_offer(scan);
}

/* The smaller cell is below the most that the larger can be, and the other way round. */
bool find_inequality(struct scan *scan, const struct group *group)
{
    if (bond_style_of(group) != BOND_INEQUALITY)
        return false;
    FOR_EACH_CELL (cell, group) {
        size_t other = group_other_cell(group, cell);
        digit_set digits = scan->grid->candidates[other];
        int bound = group_side_of(group, other) ? highest_digit(digits) : lowest_digit(digits);
        if (offer_for_pair(scan, group, cell, group_partners(group, other, digit_bit(bound)),
                           digit_bit(bound)))
            return true;
    }
    return false;
}

/* One relation speaks for all that its cells have, and a dot before an absence. */
static bool speaks_for_pair(const struct scan *scan, const struct group *group)
{
    enum bond_style style = (enum bond_style)scan->variant;
    size_t a = group->cells[0];
    size_t b = group->cells[1];
    return bond_style_of(group) == style && (scan_digits(scan, a) || scan_digits(scan, b)) &&
           bond_find(scan->puzzle, a, b, style) == group &&
           (style == BOND_DOT || !bond_find(scan->puzzle, a, b, BOND_DOT));
}

/* What takes no marks to see: what goes with the value next door, or with any value at all. */
bool find_beside_value(struct scan *scan, const struct group *group)
{
    if (!speaks_for_pair(scan, group))
        return false;
    FOR_EACH_CELL (cell, group) {
        size_t other = group_other_cell(group, cell);
        digit_set value = digit_bit(scan->grid->values[other]);
        scan_remove(
            scan, cell,
            ~bond_partners(scan->puzzle, other, value ? value : scan->puzzle->digits, cell));
        scan_cite(scan, other, value);
    }
    scan_cite_group(scan, group);
    return scan_offer(scan);
}

/* A candidate needs a partner among those of the other cell. */
bool find_partnerless(struct scan *scan, const struct group *group)
{
    if (!speaks_for_pair(scan, group))
        return false;
    FOR_EACH_CELL (cell, group) {
        size_t other = group_other_cell(group, cell);
        digit_set digits = scan_digits(scan, other);
        if (digits && offer_for_pair(scan, group, cell,
                                     bond_partners(scan->puzzle, other, digits, cell), digits))
            return true;
    }
    return false;
}

/* The least that a cell can be, or the most if the chains fall. */
struct slope {
    int bound;
    const struct group *sign; /* that gives the bound; NULL if the cell's own candidates do */
};

/* Carries the bounds along the signs until none moves. False if a cell has nothing left. */
static bool carry_bounds(const struct scan *scan, bool falls, struct slope *slopes)
{
    int (*extreme)(digit_set) = falls ? highest_digit : lowest_digit;
    const digit_set *candidates = scan->grid->candidates;
    for (size_t cell = 0; cell < scan->puzzle->cell_count; cell++)
        slopes[cell] = (struct slope){extreme(candidates[cell]), NULL};
    for (bool moved = true; moved;) {
        moved = false;
        FOR_EACH_RELATION (sign, scan->puzzle) {
            size_t from = sign->cells[falls];
            size_t to = sign->cells[!falls];
            digit_set beyond = sign->pairing->partners[falls][slopes[from].bound];
            if (has_digit(beyond, slopes[to].bound) || bond_style_of(sign) != BOND_INEQUALITY)
                continue;
            if (!(beyond & candidates[to]))
                return false;
            slopes[to] = (struct slope){extreme(beyond & candidates[to]), sign};
            moved = true;
        }
    }
    return true;
}

static size_t signs_before(const struct slope *slopes, size_t cell)
{
    size_t count = 0;
    for (; slopes[cell].sign; count++)
        cell = group_other_cell(slopes[cell].sign, cell);
    return count;
}

static void add_chain_to(struct scan *scan, const struct slope *slopes, size_t cell, bool falls)
{
    struct slope slope = slopes[cell];
    if (slope.sign) {
        add_chain_to(scan, slopes, group_other_cell(slope.sign, cell), falls);
        scan_remove(scan, cell, falls ? ~digits_up_to(slope.bound) : digits_up_to(slope.bound - 1));
        scan_cite_group(scan, slope.sign);
    }
    scan_cite(scan, cell, digit_bit(slope.bound));
    step_add_digits(&scan->step.parts[SLOPE_CELLS], cell, digit_bit(slope.bound));
}

static bool offer_chains(struct scan *scan, bool falls, struct slope *slopes)
{
    if (!carry_bounds(scan, falls, slopes))
        return false;
    size_t longest = 0;
    for (size_t cell = 0; cell < scan->puzzle->cell_count; cell++)
        longest = MAX(longest, signs_before(slopes, cell));
    for (size_t length = longest; length > 1; length--) {
        for (size_t cell = 0; cell < scan->puzzle->cell_count; cell++) {
            if (signs_before(slopes, cell) != length)
                continue;
            add_chain_to(scan, slopes, cell, falls);
            scan->step.numbers[SLOPE_FALLS] = falls;
            if (scan_offer(scan))
                return true;
        }
    }
    return false;
}

/* Along signs that all point one way, each cell is beyond the bound of the one before. */
bool find_inequality_chain(struct scan *scan)
{
    struct slope *slopes = xcalloc(scan->puzzle->cell_count, sizeof *slopes);
    bool stop = offer_chains(scan, false, slopes) || offer_chains(scan, true, slopes);
    free(slopes);
    return stop;
}
