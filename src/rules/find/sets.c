/* Naked and hidden sets: n cells and n values of a group that belong to each other. */
#include "rules/find/covers.h"
#include "rules/find/finders.h"
#include "rules/survey.h"

struct set_search {
    struct scan *scan;
    const struct group *group;
};

static bool is_worth_searching(const struct scan *scan, const struct group *group)
{
    return group->distinct && group->size > (size_t)scan->size && group->size <= MAX_DIGIT;
}

/* A naked set takes its values from the other cells; a hidden one clears its own of the rest. */
static bool offer_set(const struct set_search *search, uint32_t places, digit_set digits,
                      bool naked)
{
    struct scan *scan = search->scan;
    const struct group *group = search->group;
    for (size_t i = 0; i < group->size; i++) {
        bool inside = places >> i & 1;
        if (inside)
            scan_cite(scan, group->cells[i], digits);
        if (inside != naked)
            scan_remove(scan, group->cells[i], naked ? digits : ~digits);
    }
    scan_cite_group(scan, group);
    scan->step.digits = digits;
    return scan_offer(scan);
}

static bool offer_naked(uint32_t places, uint32_t digits, void *context)
{
    return offer_set(context, places, digits, true);
}

static bool offer_hidden(uint32_t digits, uint32_t places, void *context)
{
    return offer_set(context, places, digits, false);
}

/* If n cells have only n candidates between them, no other cell of the group can have those. */
bool find_naked_set(struct scan *scan, const struct group *group)
{
    if (!is_worth_searching(scan, group))
        return false;
    digit_set candidates[MAX_DIGIT];
    for (size_t i = 0; i < group->size; i++)
        candidates[i] = scan_digits(scan, group->cells[i]);
    return covers_each(candidates, group->size, scan->size, scan->size, offer_naked,
                       &(struct set_search){scan, group});
}

/* If n values that the group must hold fit only n cells, those cells can hold nothing else. */
bool find_hidden_set(struct scan *scan, const struct group *group)
{
    if (!is_worth_searching(scan, group))
        return false;
    struct survey survey = survey_group(scan->grid, group);
    digit_set required = survey_required(&survey, scan->grid, group);
    uint32_t places[MAX_DIGIT] = {0};
    for (size_t i = 0; i < group->size; i++) {
        FOR_EACH_DIGIT (digit, scan_digits(scan, group->cells[i]) & required)
            places[digit - 1] |= 1U << i;
    }
    return covers_each(places, (size_t)scan->puzzle->max_digit, scan->size, scan->size,
                       offer_hidden, &(struct set_search){scan, group});
}
