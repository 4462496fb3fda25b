/* A candidate that would leave too little for the cells that its signs bind. */
#include "rules/bond.h"
#include "rules/find/board.h"
#include "rules/find/finders.h"
#include "rules/find/variants.h"

enum {
    SUBSETS_PER_WORK = 1024,
};

/* The empty cells that one cell's value bears on. */
struct neighbours {
    size_t cell;
    cell_set bound;     /* by a relation of their own */
    cell_set beyond[2]; /* by enum crowd_part */
};

static void follow_inequalities(const struct scan *scan, size_t cell, size_t side, cell_set *seen)
{
    FOR_EACH_GROUP_OF (sign, scan->puzzle, cell) {
        if (bond_style_of(sign) != BOND_INEQUALITY || sign->cells[side] != cell)
            continue;
        size_t next = sign->cells[1 - side];
        if (!scan->grid->values[next] && !cells_have(*seen, next)) {
            cells_add(seen, next);
            follow_inequalities(scan, next, side, seen);
        }
    }
}

static cell_set bound_to(const struct scan *scan, size_t cell)
{
    cell_set bound = {{0}};
    FOR_EACH_GROUP_OF (group, scan->puzzle, cell) {
        if (bond_style_of(group) != BOND_NONE && !scan->grid->values[group_other_cell(group, cell)])
            cells_add(&bound, group_other_cell(group, cell));
    }
    return bound;
}

static digit_set left_for(const struct scan *scan, const struct neighbours *around, int digit,
                          size_t other)
{
    digit_set left = scan_digits(scan, other);
    if (cells_have(around->bound, other))
        return left & bond_partners(scan->puzzle, around->cell, digit_bit(digit), other);
    return left & (cells_have(around->beyond[CROWD_LARGER], other) ? ~digits_up_to(digit)
                                                                   : digits_up_to(digit - 1));
}

/* Some cells of one house, and what each of the first cell's values leaves them. */
struct crowd {
    size_t count;
    size_t cells[MAX_DIGIT];
    digit_set left[MAX_DIGIT + 1][MAX_DIGIT];
};

static digit_set left_between(const digit_set *left, uint32_t members)
{
    digit_set digits = 0;
    FOR_EACH_PLACE (member, members)
        digits |= left[member];
    return digits;
}

/* The fewest members, two at least, that have fewer values than there are of them; or none. */
static uint32_t find_squeeze(const digit_set *left, size_t count)
{
    uint32_t tight = digits_up_to((int)count);
    for (uint32_t before = 0; before != tight;) {
        before = tight;
        FOR_EACH_PLACE (member, before) {
            if (!left[member] || digit_count(left[member]) >= digit_count(before))
                tight &= ~(1U << member);
        }
    }
    uint32_t fewest = 0;
    for (uint32_t some = tight; some; some = (some - 1) & tight) {
        if (digit_count(left_between(left, some)) < digit_count(some) &&
            (!fewest || digit_count(some) <= digit_count(fewest)))
            fewest = some;
    }
    return fewest;
}

/* The candidates that leave these members no more than `digit` does. */
static digit_set as_bad_as(const struct crowd *crowd, uint32_t members, int digit, digit_set digits)
{
    digit_set bad = 0;
    FOR_EACH_DIGIT (other, digits) {
        if (!(left_between(crowd->left[other], members) &
              ~left_between(crowd->left[digit], members)))
            bad |= digit_bit(other);
    }
    return bad;
}

static bool try_crowd(struct scan *scan, const struct neighbours *around, cell_set cells,
                      const struct group *house)
{
    digit_set digits = scan_digits(scan, around->cell);
    struct crowd crowd = {0};
    FOR_EACH_MEMBER (other, cells) {
        FOR_EACH_DIGIT (digit, digits)
            crowd.left[digit][crowd.count] = left_for(scan, around, digit, other);
        crowd.cells[crowd.count++] = other;
    }
    uint32_t members = 0;
    digit_set bad = 0;
    FOR_EACH_DIGIT (digit, digits) {
        if (!budget_spend(scan->budget, (1U << crowd.count) / SUBSETS_PER_WORK))
            return false;
        uint32_t some = find_squeeze(crowd.left[digit], crowd.count);
        digit_set alike = some ? as_bad_as(&crowd, some, digit, digits) : 0;
        if (digit_count(alike) > digit_count(bad)) {
            bad = alike;
            members = some;
        }
    }
    if (!bad)
        return false;
    FOR_EACH_PLACE (member, members) {
        size_t other = crowd.cells[member];
        FOR_EACH_DIGIT (digit, bad)
            scan_cite(scan, other, crowd.left[digit][member]);
        for (size_t part = CROWD_LARGER; part <= CROWD_SMALLER; part++) {
            if (cells_have(around->beyond[part], other))
                step_add_digits(&scan->step.parts[part], other, scan_digits(scan, other));
        }
    }
    scan_remove(scan, around->cell, bad);
    scan_cite_group(scan, house);
    return scan_offer(scan);
}

/* The cells that a cell's signs bind need different values, if they share a house. */
bool find_crowded_neighbours(struct scan *scan)
{
    const struct pattern_board *board = board_of(scan);
    FOR_EACH_MEMBER (cell, board->open) {
        struct neighbours around = {.cell = cell, .bound = bound_to(scan, cell)};
        follow_inequalities(scan, cell, 0, &around.beyond[0]);
        follow_inequalities(scan, cell, 1, &around.beyond[1]);
        cell_set all = cells_or(around.bound, cells_or(around.beyond[0], around.beyond[1]));
        for (size_t house = 0; cells_any(all) && house < board->house_count; house++) {
            cell_set cells = cells_and(all, board->houses[house]);
            if (cells_count(cells) > 1 &&
                try_crowd(scan, &around, cells, &scan->puzzle->groups[house]))
                return true;
        }
    }
    return false;
}

/* The candidates of `cell` that would take the value from every one of its `homes`. */
static digit_set leaving_no_home(const struct scan *scan, size_t cell, cell_set homes, int digit)
{
    digit_set digits = scan_digits(scan, cell);
    FOR_EACH_MEMBER (home, homes) {
        if (digits)
            digits &= home == cell ? ~digit_bit(digit)
                                   : ~bond_partners(scan->puzzle, home, digit_bit(digit), cell);
    }
    return digits;
}

static bool try_homes(struct scan *scan, const struct group *house, int digit)
{
    cell_set homes = board_homes_in(scan->board, digit, house->index);
    cell_set near = {{0}};
    FOR_EACH_MEMBER (home, homes)
        near = cells_or(near, bound_to(scan, home));
    FOR_EACH_MEMBER (cell, near) {
        digit_set digits = leaving_no_home(scan, cell, homes, digit);
        if (!digits)
            continue;
        scan_remove(scan, cell, digits);
        scan_cite_all(scan, homes, digit_bit(digit));
        scan_cite_group(scan, house);
        scan->step.digits = digit_bit(digit);
        if (scan_offer(scan))
            return true;
    }
    return false;
}

/* A candidate goes if it would clash with a value wherever a house puts that. */
bool find_no_place_left(struct scan *scan)
{
    const struct pattern_board *board = board_of(scan);
    for (size_t house = 0; house < board->house_count; house++) {
        FOR_EACH_DIGIT (digit, scan->puzzle->digits) {
            if (digit_count(board->places[digit][house]) > 1 &&
                try_homes(scan, &scan->puzzle->groups[house], digit))
                return true;
        }
    }
    return false;
}
