#include "puzzle/bounds.h"

#include "base/alloc.h"

/* A product is several sums, one for the power of each prime, so one argument serves both. */
struct measure {
    int of_digit[MAX_DIGIT + 1];
    int total;
};

struct range {
    int least, most;
};

/* What `count` different values out of `digits` can add up to. */
static struct range range_of(const struct measure *measure, digit_set digits, size_t count)
{
    int sorted[MAX_DIGIT];
    size_t size = 0;
    FOR_EACH_DIGIT (digit, digits) {
        size_t i = size++;
        for (; i > 0 && sorted[i - 1] > measure->of_digit[digit]; i--)
            sorted[i] = sorted[i - 1];
        sorted[i] = measure->of_digit[digit];
    }
    struct range range = {0, 0};
    for (size_t i = 0; i < count && i < size; i++) {
        range.least += sorted[i];
        range.most += sorted[size - 1 - i];
    }
    return range;
}

/* The cells in one row differ, which narrows what they can add. Sets `end` past the row. */
static struct range range_of_row(const struct puzzle *puzzle, const struct group *group,
                                 const struct measure *measure, const digit_set *kept, size_t first,
                                 size_t *end)
{
    int y = puzzle->cells[group->cells[first]].y;
    struct range cells = {0, 0};
    digit_set digits = 0;
    for (*end = first; *end < group->size && puzzle->cells[group->cells[*end]].y == y; ++*end) {
        struct range own = range_of(measure, kept[*end], 1);
        cells.least += own.least;
        cells.most += own.most;
        digits |= kept[*end];
    }
    struct range row = range_of(measure, digits, *end - first);
    return (struct range){MAX(cells.least, row.least), MIN(cells.most, row.most)};
}

static bool narrow(const struct puzzle *puzzle, const struct group *group,
                   const struct measure *measure, digit_set *kept)
{
    struct range by_rows = {0, 0};
    for (size_t first = 0; first < group->size;) {
        struct range row = range_of_row(puzzle, group, measure, kept, first, &first);
        by_rows.least += row.least;
        by_rows.most += row.most;
    }
    if (measure->total < by_rows.least || measure->total > by_rows.most)
        return false;

    struct range own[MAX_GROUP_SIZE];
    struct range all = {0, 0};
    for (size_t i = 0; i < group->size; i++) {
        own[i] = range_of(measure, kept[i], 1);
        all.least += own[i].least;
        all.most += own[i].most;
    }
    for (size_t i = 0; i < group->size; i++) {
        FOR_EACH_DIGIT (digit, kept[i]) {
            int rest = measure->total - measure->of_digit[digit];
            if (rest < all.least - own[i].least || rest > all.most - own[i].most)
                kept[i] &= ~digit_bit(digit);
        }
        if (!kept[i])
            return false;
    }
    return true;
}

static bool narrow_sum(const struct puzzle *puzzle, const struct group *group, digit_set *kept)
{
    struct measure measure = {.total = group->target.value};
    for (int digit = 1; digit <= MAX_DIGIT; digit++)
        measure.of_digit[digit] = digit;
    return narrow(puzzle, group, &measure, kept);
}

static bool narrow_product(const struct puzzle *puzzle, const struct group *group, digit_set *kept)
{
    for (size_t p = 0; p < PRIME_COUNT && group->target.smooth; p++) {
        struct measure measure = {.total = group->target.powers[p]};
        for (int digit = 1; digit <= MAX_DIGIT; digit++)
            measure.of_digit[digit] = (unsigned char)digit_powers[digit][p];
        if (!narrow(puzzle, group, &measure, kept))
            return false;
    }
    return group->target.smooth;
}

/* A difference or a quotient is small, so few cells can make one. */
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

    bool sum = op_allows(group->op, OP_SUM) && narrow_sum(puzzle, group, as_sum);
    bool product = op_allows(group->op, OP_PRODUCT) && narrow_product(puzzle, group, as_product);
    for (size_t i = 0; i < group->size; i++)
        kept[i] = (sum ? as_sum[i] : 0) | (product ? as_product[i] : 0);
    return sum || product;
}
