/* Steps that fill a cell, and the filter that follows from a filled one. */
#include "puzzle/arrange.h"
#include "rules/find/finders.h"
#include "rules/survey.h"

/* On Sudoku Explainer's scale, a hidden single is harder in a line than in a box. */
static const double grade_in_a_line = 1.5;

static void cite_values(struct scan *scan, const struct group *group, digit_set digits)
{
    FOR_EACH_CELL (cell, group) {
        if (scan->grid->values[cell])
            scan_cite(scan, cell, digits);
    }
}

/* A placed value is no candidate anywhere else in its group. */
bool find_simple_filter(struct scan *scan, const struct group *group)
{
    struct survey survey = survey_group(scan->grid, group);
    digit_set stale = survey.placed.digits & survey.offered;
    if (!group->distinct || !stale)
        return false;

    FOR_EACH_CELL (cell, group)
        scan_remove(scan, cell, stale);
    cite_values(scan, group, stale);
    scan_cite_group(scan, group);
    scan->step.digits = stale;
    return scan_offer(scan);
}

static bool offer_placement(struct scan *scan, const struct group *group, size_t cell,
                            digit_set digit)
{
    scan_place(scan, cell, lowest_digit(digit));
    scan_cite_group(scan, group);
    scan->step.digits = digit;
    return scan_offer(scan);
}

/* The last empty cell of a house takes the one value that is missing. */
bool find_full_house(struct scan *scan, const struct group *group)
{
    struct survey survey = survey_group(scan->grid, group);
    digit_set missing = survey.offered & ~survey.placed.digits;
    return group->house && survey.open_count == 1 && missing &&
           offer_placement(scan, group, survey.last_open, missing);
}

/* A clue of one cell is its value. */
bool find_single_square(struct scan *scan, const struct group *group)
{
    if (group->size > 1 || group->combos.count != 1)
        return false;
    digit_set value = scan_digits(scan, group->cells[0]) & group->combos.items[0].digits;
    return value && offer_placement(scan, group, group->cells[0], value);
}

/* The last empty cell of a run or cage takes the one value that meets the clue. */
bool find_evil_twin(struct scan *scan, const struct group *group)
{
    if (!group_has_clue(group) || group->size == 1)
        return false;
    struct survey survey = survey_group(scan->grid, group);
    digit_set kept[MAX_GROUP_SIZE];
    if (survey.open_count != 1 ||
        !arrange_filter(scan->puzzle, group, scan->grid->candidates, kept))
        return false;

    size_t place = 0;
    while (group->cells[place] != survey.last_open)
        place++;
    if (!is_single(kept[place]))
        return false;
    cite_values(scan, group, scan->puzzle->digits);
    return offer_placement(scan, group, survey.last_open, kept[place]);
}

/* The placed values that keep `digit` out of the house's other empty cells. */
static void cite_blockers(struct scan *scan, const struct group *house, size_t home, int digit)
{
    FOR_EACH_CELL (cell, house) {
        if (cell == home || scan->grid->values[cell] ||
            !has_digit(scan->puzzle->cells[cell].allowed, digit))
            continue;
        bool blocked = false;
        LIST_EACH (reason, scan->step.reasons)
            blocked = blocked || puzzle_are_peers(scan->puzzle, cell, reason->cell);
        size_t cited = scan->step.reasons.count;
        FOR_EACH_GROUP_OF (other, scan->puzzle, cell) {
            if (!blocked && other->distinct && scan->step.reasons.count == cited)
                cite_values(scan, other, digit_bit(digit));
        }
    }
}

/* A value that the group must hold, and only one cell can take, goes in that cell. */
bool find_hidden_single(struct scan *scan, const struct group *group)
{
    struct survey survey = survey_group(scan->grid, group);
    digit_set lonely = survey.offered & ~survey.repeated;
    if (lonely)
        lonely &= survey_required(&survey, scan->grid, group);

    FOR_EACH_CELL (cell, group) {
        digit_set digit = digit_bit(lowest_digit(scan_digits(scan, cell) & lonely));
        if (!digit)
            continue;
        if (group->house)
            cite_blockers(scan, group, cell, lowest_digit(digit));
        if (group->role != ROLE_BOX && group->role != ROLE_EXTRA)
            scan->step.grade = grade_in_a_line;
        if (offer_placement(scan, group, cell, digit))
            return true;
    }
    return false;
}

/* A cell with one candidate left takes it. Only its first group offers the step, to avoid
 * repeats. */
bool find_naked_single(struct scan *scan, const struct group *group)
{
    FOR_EACH_CELL (cell, group) {
        digit_set digits = scan_digits(scan, cell);
        if (is_single(digits) && scan->puzzle->cells[cell].groups[0] == group &&
            offer_placement(scan, group, cell, digits))
            return true;
    }
    return false;
}
