#include "puzzle/subsets.h"

enum {
    WORD_BITS = 64,
    DIGITS_IN_WORD = 6,
    WORD_COUNT = 1 << (SUBSETS_MAX_DIGIT - DIGITS_IN_WORD),
};

/* A family of sets of values: bit S is set if the digit_set S belongs to it. */
struct family {
    uint64_t words[WORD_COUNT];
};

/* For the values 1 to 6, the bits of a word whose sets lack that value. */
static const uint64_t lacking[DIGITS_IN_WORD] = {
    0x5555555555555555U, 0x3333333333333333U, 0x0F0F0F0F0F0F0F0FU,
    0x00FF00FF00FF00FFU, 0x0000FFFF0000FFFFU, 0x00000000FFFFFFFFU,
};

/* The sets of `from` that hold `digit`, each without it. */
static inline struct family take_digit(const struct family *from, int digit)
{
    struct family taken;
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
static inline void add_digit(struct family *restrict to, const struct family *restrict from,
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

bool subsets_filter(const struct group *group, const digit_set *candidates, digit_set *kept)
{
    /* Cells with one candidate are set aside, as there are usually many. */
    size_t open[SUBSETS_MAX_DIGIT];
    size_t open_count = 0;
    digit_set fixed = 0;
    for (size_t i = 0; i < group->size; i++) {
        kept[i] = candidates[group->cells[i]];
        if (!is_single(kept[i]))
            open[open_count++] = i;
        else if (fixed & kept[i])
            return false;
        else
            fixed |= kept[i];
    }

    struct family wanted = {{0}};
    digit_set usable = 0;
    for (size_t c = 0; c < group->combos.count; c++) {
        digit_set digits = group->combos.items[c].digits;
        if ((digits & fixed) == fixed) {
            wanted.words[(digits ^ fixed) / WORD_BITS] |= (uint64_t)1
                                                          << (digits ^ fixed) % WORD_BITS;
            usable |= digits;
        }
    }
    if (!usable)
        return false;
    usable &= ~fixed;

    /* made[n] holds the sets that the first n open cells can use. */
    struct family made[SUBSETS_MAX_DIGIT];
    made[0] = (struct family){{1}};
    for (size_t n = 1; n < open_count; n++) {
        made[n] = (struct family){{0}};
        FOR_EACH_DIGIT (digit, kept[open[n - 1]] & usable)
            add_digit(&made[n], &made[n - 1], digit);
    }

    /* Going back, `wanted` holds the sets that the later cells can complete. */
    for (size_t n = open_count; n-- > 0;) {
        struct family before = {{0}};
        digit_set supported = 0;
        FOR_EACH_DIGIT (digit, kept[open[n]] & usable) {
            struct family taken = take_digit(&wanted, digit);
            uint64_t met = 0;
            for (size_t w = 0; w < WORD_COUNT; w++) {
                met |= taken.words[w] & made[n].words[w];
                before.words[w] |= taken.words[w];
            }
            supported |= met ? digit_bit(digit) : 0;
        }
        if (!supported)
            return false;
        kept[open[n]] = supported;
        wanted = before;
    }
    return true;
}
