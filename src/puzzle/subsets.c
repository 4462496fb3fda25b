/* There are only 512 sets of the values 1 to 9, so a family of such sets fits in eight words,
 * and adding a value to every set of a family is a shift and a mask. Going forwards through the
 * cells, we find the sets that the first n cells can use. Going backwards from the combinations,
 * we find the sets that the remaining cells can complete. A candidate stays if it leads from a
 * set of the first kind to one of the second. */
#include "puzzle/subsets.h"

enum {
    WORD_BITS = 64,
    DIGITS_IN_WORD = 6,
    WORD_COUNT = 1 << (SUBSETS_MAX_DIGIT - DIGITS_IN_WORD),
};

/* A family of sets of values: bit S is set if the digit_set S belongs to it. */
struct set_family {
    uint64_t words[WORD_COUNT];
};

/* For the values 1 to 6, the bits of a word whose sets lack that value. */
static const uint64_t lacking[DIGITS_IN_WORD] = {
    0x5555555555555555U, 0x3333333333333333U, 0x0F0F0F0F0F0F0F0FU,
    0x00FF00FF00FF00FFU, 0x0000FFFF0000FFFFU, 0x00000000FFFFFFFFU,
};

/* The sets of `from` that hold `digit`, each without it. */
static inline struct set_family take_digit(const struct set_family *from, int digit)
{
    struct set_family taken;
    if (digit <= DIGITS_IN_WORD) {
        for (size_t w = 0; w < WORD_COUNT; w++)
            taken.words[w] = from->words[w] >> digit_bit(digit) & lacking[digit - 1];
    } else {
        size_t stride = digit_bit(digit - DIGITS_IN_WORD);
        for (size_t w = 0; w < WORD_COUNT; w++)
            taken.words[w] = w & stride ? 0 : from->words[w | stride];
    }
    return taken;
}

/* Adds to `to` the sets of `from` that lack `digit`, each with it. */
static inline void add_digit(struct set_family *restrict to, const struct set_family *restrict from,
                             int digit)
{
    if (digit <= DIGITS_IN_WORD) {
        for (size_t w = 0; w < WORD_COUNT; w++)
            to->words[w] |= (from->words[w] & lacking[digit - 1]) << digit_bit(digit);
    } else {
        size_t stride = digit_bit(digit - DIGITS_IN_WORD);
        for (size_t w = 0; w < WORD_COUNT; w++)
            to->words[w] |= w & stride ? from->words[w ^ stride] : 0;
    }
}

/* `open` points at the candidates of each open cell; `wanted` holds the sets that they may use. */
static bool filter_open_cells(digit_set *const *open, size_t open_count, struct set_family wanted)
{
    /* made[n] holds the sets that the first n cells can use. */
    struct set_family made[SUBSETS_MAX_DIGIT];
    made[0] = (struct set_family){{1}};
    for (size_t n = 1; n < open_count; n++) {
        made[n] = (struct set_family){{0}};
        FOR_EACH_DIGIT (digit, *open[n - 1])
            add_digit(&made[n], &made[n - 1], digit);
    }

    /* Going back, `wanted` holds the sets that the later cells can complete. */
    for (size_t n = open_count; n-- > 0;) {
        struct set_family before = {{0}};
        digit_set supported = 0;
        FOR_EACH_DIGIT (digit, *open[n]) {
            struct set_family taken = take_digit(&wanted, digit);
            uint64_t met = 0;
            for (size_t w = 0; w < WORD_COUNT; w++) {
                met |= taken.words[w] & made[n].words[w];
                before.words[w] |= taken.words[w];
            }
            supported |= met ? digit_bit(digit) : 0;
        }
        if (!supported)
            return false;
        *open[n] = supported;
        wanted = before;
    }
    return true;
}

/* Each combination has just two arrangements over the last two cells. */
static bool filter_pair(const struct group *group, digit_set fixed, digit_set *first,
                        digit_set *second)
{
    digit_set first_kept = 0;
    digit_set second_kept = 0;
    for (size_t c = 0; c < group->combos.count; c++) {
        digit_set digits = group->combos.items[c].digits;
        digit_set both = (digits & fixed) == fixed ? digits ^ fixed : 0;
        digit_set high = both & (both - 1);
        digit_set low = both ^ high;
        bool rising = ((*first & low) != 0) & ((*second & high) != 0);
        bool falling = ((*first & high) != 0) & ((*second & low) != 0);
        first_kept |= (rising ? low : 0) | (falling ? high : 0);
        second_kept |= (rising ? high : 0) | (falling ? low : 0);
    }
    *first = first_kept;
    *second = second_kept;
    return first_kept != 0;
}

bool subsets_filter(const struct group *group, const digit_set *candidates, digit_set *kept)
{
    /* Cells with one candidate are set aside, as there are usually many. */
    digit_set *open[MAX_DIGIT];
    size_t open_count = 0;
    digit_set fixed = 0;
    digit_set clashes = 0;
    for (size_t i = 0; i < group->size; i++) {
        kept[i] = candidates[group->cells[i]];
        digit_set single = kept[i] & (kept[i] - 1) ? 0 : kept[i];
        clashes |= fixed & single;
        fixed |= single;
        open[open_count] = &kept[i];
        open_count += !single;
    }
    if (clashes)
        return false;
    if (open_count == 2)
        return filter_pair(group, fixed, open[0], open[1]);

    struct set_family wanted = {{0}};
    digit_set usable = 0;
    for (size_t c = 0; c < group->combos.count; c++) {
        digit_set digits = group->combos.items[c].digits;
        if ((digits & fixed) == fixed) {
            wanted.words[(digits ^ fixed) / WORD_BITS] |= (uint64_t)1
                                                          << (digits ^ fixed) % WORD_BITS;
            usable |= digits;
        }
    }

    /* If every cell can take every usable value, each combination can be dealt in any order. */
    bool any_order = true;
    for (size_t n = 0; n < open_count; n++) {
        *open[n] &= usable & ~fixed;
        any_order &= *open[n] == (usable & ~fixed);
    }
    return usable && (any_order || filter_open_cells(open, open_count, wanted));
}
