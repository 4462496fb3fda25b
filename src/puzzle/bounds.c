#include "puzzle/bounds.h"

#include "base/alloc.h"

/* What `count` different values out of `digits` can add up to, given what each value adds. */
static struct total_range range_of(const int *amounts, digit_set digits, size_t count)
{
    int sorted[MAX_DIGIT];
    size_t size = 0;
    FOR_EACH_DIGIT (digit, digits) {
        size_t i = size++;
        for (; i > 0 && sorted[i - 1] > amounts[digit]; i--)
            sorted[i] = sorted[i - 1];
        sorted[i] = amounts[digit];
    }
    struct total_range range = {0, 0};
    for (size_t i = 0; i < count && i < size; i++) {
        range.least += sorted[i];
        range.most += sorted[size - 1 - i];
    }
    return range;
}

/* The cells in one row differ, which narrows what they can add. `own` has the range of each cell.
 * Sets `end` past the row. */
static struct total_range range_of_row(const struct puzzle *puzzle, const struct group *group,
                                       const int *amounts, const digit_set *kept,
                                       const struct total_range *own, size_t first, size_t *end)
{
    int y = puzzle->cells[group->cells[first]].y;
    struct total_range cells = {0, 0};
    digit_set digits = 0;
    for (*end = first; *end < group->size && puzzle->cells[group->cells[*end]].y == y; ++*end) {
        cells.least += own[*end].least;
        cells.most += own[*end].most;
        digits |= kept[*end];
    }
    struct total_range row = range_of(amounts, digits, *end - first);
    return (struct total_range){MAX(cells.least, row.least), MIN(cells.most, row.most)};
}

static bool narrow(const struct puzzle *puzzle, const struct group *group, int measure,
                   digit_set *kept)
{
    int amounts[MAX_DIGIT + 1];
    for (int digit = 1; digit <= MAX_DIGIT; digit++)
        amounts[digit] = measure_of(measure, digit);
    struct total_range own[MAX_GROUP_SIZE];
    struct total_range all = {0, 0};
    for (size_t i = 0; i < group->size; i++) {
        own[i] = range_of(amounts, kept[i], 1);
        all.least += own[i].least;
        all.most += own[i].most;
    }

    int total = target_total(&group->target, measure);
    struct total_range by_rows = {0, 0};
    for (size_t first = 0; first < group->size;) {
        struct total_range row = range_of_row(puzzle, group, amounts, kept, own, first, &first);
        by_rows.least += row.least;
        by_rows.most += row.most;
    }
    if (total < by_rows.least || total > by_rows.most)
        return false;

    for (size_t i = 0; i < group->size; i++) {
        FOR_EACH_DIGIT (digit, kept[i]) {
            int rest = total - amounts[digit];
            if (rest < all.least - own[i].least || rest > all.most - own[i].most)
                kept[i] &= ~digit_bit(digit);
        }
        if (!kept[i])
            return false;
    }
    return true;
}

/* Whether the cage could make its target as a difference or a quotient, which takes few cells. */
static bool may_reduce(const struct group *group, const digit_set *candidates)
{
    struct tally least = EMPTY_TALLY;
    FOR_EACH_CELL (cell, group)
        least = tally_with(least, lowest_digit(candidates[cell]));
    return target_is_reachable(&group->target, OP_DIFFERENCE, EMPTY_TALLY, least, least) ||
           target_is_reachable(&group->target, OP_QUOTIENT, EMPTY_TALLY, least, least);
}

bool bounds_filter(const struct puzzle *puzzle, const struct group *group,
                   const digit_set *candidates, digit_set *kept)
{
    digit_set as_sum[MAX_GROUP_SIZE];
    digit_set as_product[MAX_GROUP_SIZE];
    for (size_t i = 0; i < group->size; i++)
        kept[i] = as_sum[i] = as_product[i] = candidates[group->cells[i]];
    if (group->op != OP_SUM && group->op != OP_PRODUCT &&
        (group->op == OP_NONE || may_reduce(group, candidates)))
        return true;

    bool sum = op_allows(group->op, OP_SUM) && narrow(puzzle, group, MEASURE_SUM, as_sum);
    bool product = op_allows(group->op, OP_PRODUCT) && group->target.smooth;
    for (int prime = 0; prime < PRIME_COUNT && product; prime++)
        product = narrow(puzzle, group, prime, as_product);
    for (size_t i = 0; i < group->size; i++)
        kept[i] = (sum ? as_sum[i] : 0) | (product ? as_product[i] : 0);
    return sum || product;
}
