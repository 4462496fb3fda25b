/* People's moves: arguments that go from one clue, and the values around it, straight to a value.
 * Each could be told as some removals and a single, but a person without marks sees it whole. */
#include "rules/find/moves.h"

#include <stdlib.h>

#include "puzzle/arrange.h"
#include "rules/find/finders.h"

enum {
    MOST_COMBINATIONS = 12, /* that a person would go through; no run has more */
    MOST_CAGE_CELLS = 4,    /* empty ones */
};

static const double grade_per_cell = 0.5; /* for each empty cell to arrange, beyond two */

/* A peer of the cell that holds the value, or NO_CELL. One that is cited already comes first. */
static size_t holder_of(const struct scan *scan, size_t cell, int digit)
{
    size_t holder = NO_CELL;
    FOR_EACH_GROUP_OF (group, scan->puzzle, cell) {
        FOR_EACH_CELL (peer, group) {
            if (group->distinct && scan->grid->values[peer] == digit &&
                (holder == NO_CELL || step_digits_at(&scan->step.reasons, peer)))
                holder = peer;
        }
    }
    return holder;
}

static void cite_clue(struct scan *scan, const struct group *group)
{
    scan_cite_group(scan, group);
    FOR_EACH_CELL (cell, group)
        scan_cite(scan, cell, digit_bit(scan->grid->values[cell]));
}

/* Cites the plainest reason why a cell of the group cannot take each of these values. */
static void cite_ruled_out(struct scan *scan, const struct group *group, size_t cell,
                           digit_set digits)
{
    const struct group *crossing = run_crossing(scan->puzzle, group, cell);
    digit_set crossed = crossing ? ~remainder_of(scan->grid, crossing).usable : 0;
    FOR_EACH_DIGIT (digit, digits) {
        size_t holder = holder_of(scan, cell, digit);
        enum move_part part = MOVE_UNMARKED;
        if (holder != NO_CELL) {
            part = MOVE_SEEN;
            scan_cite(scan, holder, digit_bit(digit));
        } else if (has_digit(crossed, digit)) {
            part = MOVE_CROSSED;
            if (!step_digits_at(&scan->step.parts[part], cell))
                cite_clue(scan, crossing);
        } else {
            scan_cite(scan, cell, scan->puzzle->digits);
        }
        step_add_digits(&scan->step.parts[part], cell, digit_bit(digit));
    }
}

static bool offer_value(struct scan *scan, size_t cell, digit_set digit)
{
    scan_place(scan, cell, lowest_digit(digit));
    scan->step.digits = digit;
    return scan_offer(scan);
}

/* Of the values that the group's combinations use, the cell can take only `digit`. */
static bool offer_only(struct scan *scan, const struct group *group, size_t cell, digit_set digit)
{
    cite_clue(scan, group);
    cite_ruled_out(scan, group, cell, remainder_of(scan->grid, group).usable & ~digit);
    return offer_value(scan, cell, digit);
}

/* A clue has one combination, and one of its cells can take only one of those values. */
bool find_sole_combination(struct scan *scan, const struct group *group)
{
    if (!group->combos.listed)
        return false;
    struct remainder left = remainder_of(scan->grid, group);
    if (left.count != 1 || left.open_count < 2)
        return false;
    FOR_EACH_CELL (cell, group) {
        digit_set digits = scan_digits(scan, cell) & left.usable;
        if (is_single(digits) && offer_only(scan, group, cell, digits))
            return true;
    }
    return false;
}

/* The combinations of two runs have only one value in common for the cell where they cross. The
 * argument starts from the run that allows less. */
bool find_crossing(struct scan *scan, const struct group *group)
{
    if (group->role != ROLE_ACROSS)
        return false;
    struct remainder across = remainder_of(scan->grid, group);
    FOR_EACH_CELL (cell, group) {
        const struct group *crossing = run_crossing(scan->puzzle, group, cell);
        if (scan->grid->values[cell] || !crossing)
            continue;
        struct remainder down = remainder_of(scan->grid, crossing);
        digit_set digits = scan_digits(scan, cell) & across.usable & down.usable;
        bool from_down = !across.count || digit_count(down.usable) < digit_count(across.usable);
        if (is_single(digits) && (from_down ? down : across).count > 0 &&
            offer_only(scan, from_down ? crossing : group, cell, digits))
            return true;
    }
    return false;
}

/* Gives each cell of the group, in an array for the whole puzzle, what its surroundings allow. */
static void list_options(const struct scan *scan, const struct group *group, digit_set *options)
{
    FOR_EACH_CELL (cell, group) {
        const struct group *crossing = run_crossing(scan->puzzle, group, cell);
        options[cell] = scan->grid->candidates[cell];
        if (crossing && !scan->grid->values[cell])
            options[cell] &= remainder_of(scan->grid, crossing).usable;
    }
}

/* Gives back every option that the value at `place` does not depend on, so that the argument
 * cites only what it needs. */
static void widen_options(const struct scan *scan, const struct group *group, size_t place,
                          digit_set usable, digit_set *options)
{
    digit_set kept[MAX_GROUP_SIZE];
    for (int digit = highest_digit(usable); digit > 0; digit--) {
        FOR_EACH_CELL (cell, group) {
            if (scan->grid->values[cell] || !has_digit(usable & ~options[cell], digit))
                continue;
            options[cell] |= digit_bit(digit);
            if (!arrange_filter(scan->puzzle, group, options, kept) || !is_single(kept[place]))
                options[cell] &= ~digit_bit(digit);
        }
    }
}

static bool offer_arranged(struct scan *scan, const struct group *group, struct remainder left,
                           digit_set *options)
{
    digit_set kept[MAX_GROUP_SIZE];
    list_options(scan, group, options);
    if (!arrange_filter(scan->puzzle, group, options, kept))
        return false;
    for (size_t place = 0; place < group->size; place++) {
        if (scan->grid->values[group->cells[place]] || !is_single(kept[place]))
            continue;
        list_options(scan, group, options);
        widen_options(scan, group, place, left.usable, options);
        cite_clue(scan, group);
        FOR_EACH_CELL (cell, group) {
            if (!scan->grid->values[cell])
                cite_ruled_out(scan, group, cell, left.usable & ~options[cell]);
        }
        scan->step.grade =
            techniques[scan->step.technique].grade + grade_per_cell * (double)(left.open_count - 2);
        if (offer_value(scan, group->cells[place], kept[place]))
            return true;
    }
    return false;
}

/* Every way to fill a run that its crossings allow, or a cage that its lines allow, has the same
 * value in one cell. */
bool find_forced_arrangement(struct scan *scan, const struct group *group)
{
    if (!group->combos.listed || arrange_is_slow(scan->puzzle, group))
        return false;
    struct remainder left = remainder_of(scan->grid, group);
    /* A cage that takes up much of a small board is no quick look: it is most of the puzzle. */
    size_t most_cells = MIN(MOST_CAGE_CELLS, (size_t)scan->puzzle->width - 1);
    if (left.open_count < 2 || left.count > MOST_COMBINATIONS ||
        (group->role == ROLE_CAGE && left.open_count > most_cells))
        return false;
    digit_set *options = xcalloc(scan->puzzle->cell_count, sizeof *options);
    bool stop = offer_arranged(scan, group, left, options);
    free(options);
    return stop;
}
