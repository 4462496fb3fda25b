/* What one run's or cage's clue says about its own cells, from the plainest argument to the most
 * thorough. Each finds all that those before it do. */
#include "puzzle/arrange.h"
#include "rules/find/finders.h"
#include "rules/survey.h"

static bool offer_in(struct scan *scan, const struct group *group)
{
    scan_cite_group(scan, group);
    return scan_offer(scan);
}

static bool keep_only(struct scan *scan, const struct group *group, digit_set usable)
{
    FOR_EACH_CELL (cell, group)
        scan_remove(scan, cell, ~usable);
    scan->step.digits = usable;
    return offer_in(scan, group);
}

/* Cites all the candidates that stay, for want of a more exact reason. */
static bool offer_citing_rest(struct scan *scan, const struct group *group)
{
    if (scan->step.removals.count == 0)
        return false;
    FOR_EACH_CELL (cell, group)
        scan_cite(scan, cell, ~step_digits_at(&scan->step.removals, cell));
    return offer_in(scan, group);
}

/* No value lies below the lowest or above the highest of any combination. */
bool find_candidate_bounds(struct scan *scan, const struct group *group)
{
    digit_set used = 0;
    for (size_t c = 0; c < group->combos.count; c++)
        used |= group->combos.items[c].digits;
    return used && keep_only(scan, group, digits_spanned(used));
}

/* A value must lie in some combination that holds the values already placed. */
bool find_possible_combinations(struct scan *scan, const struct group *group)
{
    if (!group->combos.listed)
        return false;
    struct survey survey = survey_group(scan->grid, group);
    struct survey placed_only = {.placed = survey.placed, .offered = scan->puzzle->digits};
    digit_set usable = survey_usable(&placed_only, group, 0);
    if (!(survey.offered & ~usable))
        return false;
    FOR_EACH_CELL (cell, group)
        scan_cite(scan, cell, digit_bit(scan->grid->values[cell]));
    return keep_only(scan, group, usable);
}

/* A combination is impossible if it needs a value that no cell has. */
bool find_impossible_combinations(struct scan *scan, const struct group *group)
{
    if (!group->combos.listed)
        return false;
    struct survey survey = survey_group(scan->grid, group);
    digit_set usable = survey_usable(&survey, group, 0);
    FOR_EACH_CELL (cell, group)
        scan_remove(scan, cell, ~usable);
    return offer_citing_rest(scan, group);
}

/* A candidate needs a combination whose other values the other cells have. */
bool find_unmatched_candidates(struct scan *scan, const struct group *group)
{
    if (!group->combos.listed || !group->distinct)
        return false;
    struct survey survey = survey_group(scan->grid, group);
    FOR_EACH_CELL (cell, group) {
        digit_set only_here = scan_digits(scan, cell) & ~survey.repeated;
        digit_set matched = 0;
        for (size_t c = 0; c < group->combos.count; c++) {
            struct combo rest;
            if (!survey_is_live(&survey, group->combos.items[c], &rest))
                continue;
            digit_set owed = rest.digits & only_here;
            matched |= !owed ? rest.digits : is_single(owed) ? owed : 0;
        }
        scan_remove(scan, cell, ~matched);
    }
    return offer_citing_rest(scan, group);
}

/* A candidate must be part of some way to fill the whole run or cage. */
bool find_arrangements(struct scan *scan, const struct group *group)
{
    digit_set kept[MAX_GROUP_SIZE];
    if (!group_has_clue(group) ||
        !arrange_filter(scan->puzzle, group, scan->grid->candidates, kept))
        return false;
    for (size_t i = 0; i < group->size; i++)
        scan_remove(scan, group->cells[i], ~kept[i]);
    return offer_citing_rest(scan, group);
}
