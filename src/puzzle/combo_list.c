#include "puzzle/combo_list.h"

#include <stdlib.h>

#include "base/list.h"
#include "puzzle/arrange.h"

enum {
    MAX_COMBOS = 1024,
    MAX_TRIES = 40000,
    MAX_REPEATING_CELLS = 7, /* beyond this, placing a combination costs more than it saves */
};

struct lister {
    const struct puzzle *puzzle;
    const struct group *group;
    LIST(struct combo) found;
    uint8_t values[MAX_DIGIT];
    size_t tries;
};

/* Values rise through a combination, which bounds what the `count` after `digit` can add. */
static bool may_complete(const struct lister *lister, struct tally so_far, int digit, int count)
{
    const struct group *group = lister->group;
    int step = group->distinct ? 1 : 0;
    int top = lister->puzzle->max_digit;
    struct tally least = EMPTY_TALLY;
    struct tally most = EMPTY_TALLY;
    for (int i = 0; i < count; i++) {
        least = tally_with(least, digit + (i + 1) * step);
        most = tally_with(most, top - i * step);
    }
    return digit + count * step <= top &&
           target_is_reachable(&group->target, group->op, so_far, least, most);
}

/* Whether the cage's shape has room for the repeated values. */
static bool fits_shape(const struct lister *lister, struct combo combo)
{
    return (size_t)digit_count(combo.digits) == lister->group->size ||
           arrange_combo_fits(lister->puzzle, lister->group, NULL, combo);
}

static bool extend(struct lister *lister, size_t count, struct combo combo, struct tally tally)
{
    const struct group *group = lister->group;
    if (count == group->size) {
        if (target_is_met(&group->target, group->op, lister->values, count) &&
            fits_shape(lister, combo))
            LIST_PUSH(lister->found, combo);
        return lister->found.count <= MAX_COMBOS;
    }

    int first = count == 0 ? 1 : lister->values[count - 1] + (group->distinct ? 1 : 0);
    for (int digit = first; digit <= lister->puzzle->max_digit; digit++) {
        struct tally next = tally_with(tally, digit);
        lister->values[count] = (uint8_t)digit;
        if (may_complete(lister, next, digit, (int)(group->size - count - 1)) &&
            (++lister->tries > MAX_TRIES ||
             !extend(lister, count + 1, combo_with(combo, digit), next)))
            return false;
    }
    return true;
}

/* Sums of different values are by far the most common clue. Their bounds are exact, so this
 * search never meets a dead end. */
static void extend_sum(struct lister *lister, struct combo combo, int first, int count, int sum)
{
    if (count == 0) {
        LIST_PUSH(lister->found, combo);
        return;
    }
    int rest = count - 1;
    int most = rest * lister->puzzle->max_digit - rest * (rest - 1) / 2;
    int top = lister->puzzle->max_digit - rest;
    for (int digit = MAX(first, sum - most);
         digit <= top && count * digit + count * rest / 2 <= sum; digit++)
        extend_sum(lister, combo_with(combo, digit), digit + 1, rest, sum - digit);
}

struct combo_list combo_list_for(const struct puzzle *puzzle, const struct group *group)
{
    if (!group_has_clue(group) || (!group->distinct && group->size > MAX_REPEATING_CELLS))
        return (struct combo_list){.listed = false};
    if (group->distinct && group->size > (size_t)puzzle->max_digit)
        return (struct combo_list){.listed = true};

    struct lister lister = {.puzzle = puzzle, .group = group};
    bool plain_sum = group->distinct && group->op == OP_SUM;
    if (plain_sum)
        extend_sum(&lister, (struct combo){0}, 1, (int)group->size, group->target.value);
    if (plain_sum || extend(&lister, 0, (struct combo){0}, EMPTY_TALLY))
        return (struct combo_list){true, lister.found.count, lister.found.items};
    free(lister.found.items);
    return (struct combo_list){.listed = false};
}
