/* Filtering a run or cage means finding, for each candidate, one arrangement that uses it.
 * Walking through them all would do, but nine cells can have 362,880, so arrange_filter() takes
 * the cheapest of four ways that applies.
 *
 * Where no value repeats and none is above 9, subsets.c handles all the combinations at once.
 * Otherwise we take the listed combinations in turn. For a few cells, we deal a combination's
 * values out by backtracking, and each deal that works supports a candidate in every cell. For
 * more, matching.c finds the candidates that a combination supports; with repeated values that
 * is only a first cut, since matching knows nothing of rows and columns, and dealing finishes
 * the job. Last, a cage with no list of combinations is narrowed by bounds.c, and walked through
 * only if few ways are left. Only this last way may keep a candidate that no arrangement uses. */
#include "puzzle/arrange.h"

#include <string.h>

#include "puzzle/bounds.h"
#include "puzzle/matching.h"

enum {
    MAX_FILTER_TRIES = 3000,
    MAX_SEARCHED_WAYS = 5000,
};

/* A search through one group's cells, in order. */
struct arrange_search {
    const struct puzzle *puzzle;
    const struct group *group;
    digit_set options[MAX_GROUP_SIZE];
    uint8_t values[MAX_GROUP_SIZE];
};

static void start_search(struct arrange_search *search, const struct puzzle *puzzle,
                         const struct group *group, const digit_set *candidates)
{
    search->puzzle = puzzle;
    search->group = group;
    for (size_t i = 0; i < group->size; i++)
        search->options[i] = candidates ? candidates[group->cells[i]] : puzzle->digits;
}

/* The options of the cell at `place` that no earlier peer has taken. A cage that allows repeats
 * has no boxes to mind, so its peers are the cells in line with it. */
static inline digit_set free_options(const struct arrange_search *search, size_t place)
{
    const struct group *group = search->group;
    const struct cell *own = &search->puzzle->cells[group->cells[place]];
    digit_set taken = 0;
    for (size_t i = 0; i < place; i++) {
        const struct cell *other = &search->puzzle->cells[group->cells[i]];
        bool peers = group->distinct | (other->x == own->x) | (other->y == own->y);
        taken |= peers ? digit_bit(search->values[i]) : 0;
    }
    return search->options[place] & ~taken;
}

/* Deals the values of `combo` to the cells from `place` on. It may try every order, so it is only
 * for a few cells: combo_list_for() lists nothing for a large cage that allows repeats. */
static bool deal(struct arrange_search *search, size_t place, struct combo combo)
{
    if (place == search->group->size)
        return true;
    FOR_EACH_DIGIT (digit, free_options(search, place) & combo.digits) {
        search->values[place] = (uint8_t)digit;
        if (deal(search, place + 1, combo_without(combo, digit)))
            return true;
    }
    return false;
}

static bool may_deal(const struct arrange_search *search, struct combo combo)
{
    digit_set offered = 0;
    for (size_t i = 0; i < search->group->size; i++) {
        if (!(search->options[i] & combo.digits))
            return false;
        offered |= search->options[i];
    }
    return !(combo.digits & ~offered);
}

static bool has_repeats(const struct arrange_search *search, struct combo combo)
{
    return (size_t)digit_count(combo.digits) < search->group->size;
}

static void list_options(const struct arrange_search *search, struct combo combo,
                         digit_set *options)
{
    for (size_t i = 0; i < search->group->size; i++)
        options[i] = search->options[i] & combo.digits;
}

/* Matches cells to the copies of each value, as if no two cells were peers. That leaves deal() few
 * dead ends. */
static bool narrow_by_copies(digit_set *options, size_t size, struct combo combo)
{
    digit_set copies_of[MAX_DIGIT + 1];
    int count = 0;
    FOR_EACH_DIGIT (digit, combo.digits) {
        copies_of[digit] = digits_up_to(combo_count_of(combo, digit)) << count;
        count += combo_count_of(combo, digit);
    }
    digit_set copies[MAX_DIGIT] = {0};
    for (size_t i = 0; i < size; i++) {
        FOR_EACH_DIGIT (digit, options[i] & combo.digits)
            copies[i] |= copies_of[digit];
    }
    if (!matching_narrow(copies, size))
        return false;
    for (size_t i = 0; i < size; i++) {
        FOR_EACH_DIGIT (digit, options[i] & combo.digits)
            options[i] &= copies[i] & copies_of[digit] ? options[i] : ~digit_bit(digit);
    }
    return true;
}

bool arrange_combo_fits(const struct puzzle *puzzle, const struct group *group,
                        const digit_set *candidates, struct combo combo)
{
    struct arrange_search search;
    start_search(&search, puzzle, group, candidates);
    if (!may_deal(&search, combo))
        return false;
    if (group->size <= MAX_DEALT_CELLS)
        return deal(&search, 0, combo);
    if (has_repeats(&search, combo))
        return (!candidates || narrow_by_copies(search.options, group->size, combo)) &&
               deal(&search, 0, combo);
    list_options(&search, combo, search.options);
    return matching_exists(search.options, group->size);
}

/* Seeks an arrangement of the combination for each candidate that has none yet. */
static void support_by_dealing(struct arrange_search *search, struct combo combo, digit_set *kept)
{
    size_t size = search->group->size;
    for (size_t i = 0; i < size; i++) {
        digit_set options = search->options[i];
        bool found = true;
        while (found && (search->options[i] = options & combo.digits & ~kept[i])) {
            found = deal(search, 0, combo);
            for (size_t j = 0; found && j < size; j++)
                kept[j] |= digit_bit(search->values[j]);
        }
        search->options[i] = options;
    }
}

static void support_by_matching(const struct arrange_search *search, struct combo combo,
                                digit_set *kept)
{
    size_t size = search->group->size;
    struct arrange_search narrowed;
    narrowed.puzzle = search->puzzle;
    narrowed.group = search->group;
    list_options(search, combo, narrowed.options);
    digit_set unsupported = 0;
    for (size_t i = 0; i < size; i++)
        unsupported |= narrowed.options[i] & ~kept[i];
    if (!unsupported)
        return;

    if (has_repeats(search, combo)) {
        if (narrow_by_copies(narrowed.options, size, combo))
            support_by_dealing(&narrowed, combo, kept);
    } else if (matching_narrow(narrowed.options, size)) {
        for (size_t i = 0; i < size; i++)
            kept[i] |= narrowed.options[i];
    }
}

static bool filter_by_combos(const struct puzzle *puzzle, const struct group *group,
                             const digit_set *candidates, digit_set *kept)
{
    struct arrange_search search;
    start_search(&search, puzzle, group, candidates);
    memset(kept, 0, group->size * sizeof *kept);
    for (size_t c = 0; c < group->combos.count; c++) {
        struct combo combo = group->combos.items[c];
        if (!may_deal(&search, combo))
            continue;
        if (group->size > MAX_DEALT_CELLS)
            support_by_matching(&search, combo, kept);
        else
            support_by_dealing(&search, combo, kept);
    }
    return kept[0] != 0;
}

/* A search by arithmetic alone, for when every arrangement is wanted or no list is at hand. */
struct arrange_walk {
    struct arrange_search search;
    struct tally least[MAX_GROUP_SIZE + 1], most[MAX_GROUP_SIZE + 1]; /* from each place on */
    size_t tries_left;
    arrangement_visitor *visit;
    void *context;
};

static bool walk_from(struct arrange_walk *walk, size_t place, struct tally tally)
{
    const struct group *group = walk->search.group;
    uint8_t *values = walk->search.values;
    if (place == group->size)
        return !target_is_met(&group->target, group->op, values, place) ||
               walk->visit(values, walk->context);

    FOR_EACH_DIGIT (digit, free_options(&walk->search, place)) {
        if (walk->tries_left == 0)
            return false;
        walk->tries_left--;
        values[place] = (uint8_t)digit;
        struct tally next = tally_with(tally, digit);
        if (target_is_reachable(&group->target, group->op, next, walk->least[place + 1],
                                walk->most[place + 1]) &&
            !walk_from(walk, place + 1, next))
            return false;
    }
    return true;
}

bool arrange_each(const struct puzzle *puzzle, const struct group *group,
                  const digit_set *candidates, size_t max_tries, arrangement_visitor *visit,
                  void *context)
{
    struct arrange_walk walk = {.tries_left = max_tries, .visit = visit, .context = context};
    start_search(&walk.search, puzzle, group, candidates);
    walk.least[group->size] = walk.most[group->size] = EMPTY_TALLY;
    for (size_t i = group->size; i-- > 0;) {
        digit_set options = walk.search.options[i];
        if (!options)
            return true;
        walk.least[i] = tally_with(walk.least[i + 1], lowest_digit(options));
        walk.most[i] = tally_with(walk.most[i + 1], highest_digit(options));
    }
    return walk_from(&walk, 0, EMPTY_TALLY);
}

struct supports {
    size_t size;
    digit_set kept[MAX_GROUP_SIZE];
};

static bool add_support(const uint8_t *values, void *context)
{
    struct supports *supports = context;
    for (size_t i = 0; i < supports->size; i++)
        supports->kept[i] |= digit_bit(values[i]);
    return true;
}

static bool filter_by_walking(const struct puzzle *puzzle, const struct group *group,
                              const digit_set *candidates, digit_set *kept)
{
    if (!bounds_filter(puzzle, group, candidates, kept))
        return false;

    double ways = 1;
    for (size_t i = 0; i < group->size; i++)
        ways *= digit_count(kept[i]);
    struct supports supports = {.size = group->size};
    if (ways > MAX_SEARCHED_WAYS ||
        !arrange_each(puzzle, group, candidates, MAX_FILTER_TRIES, add_support, &supports))
        return true;
    memcpy(kept, supports.kept, group->size * sizeof *kept);
    return kept[0] != 0;
}

static bool filter_pair(const struct group *group, const digit_set *candidates, digit_set *kept)
{
    for (size_t side = 0; side < 2; side++) {
        size_t other = group->cells[1 - side];
        kept[side] =
            candidates[group->cells[side]] & group_partners(group, other, candidates[other]);
    }
    return kept[0] != 0;
}

bool arrange_filter(const struct puzzle *puzzle, const struct group *group,
                    const digit_set *candidates, digit_set *kept)
{
    if (!group->combos.listed)
        return group->pairing ? filter_pair(group, candidates, kept)
                              : filter_by_walking(puzzle, group, candidates, kept);
    if (group->combos.count == 0)
        return false;
    if (group->distinct && puzzle->max_digit <= SUBSETS_MAX_DIGIT)
        return subsets_filter(group, candidates, kept);
    return filter_by_combos(puzzle, group, candidates, kept);
}
