/* Combinations: the sets of values, in no order, that meet a clue. */
#ifndef GRIDWIT_PUZZLE_COMBO_H
#define GRIDWIT_PUZZLE_COMBO_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/text.h"
#include "puzzle/digits.h"

struct combo {
    digit_set digits;
    uint64_t counts; /* four bits a value, since a cage may hold one several times */
};

struct combo_list {
    bool listed; /* false without a clue, and where there are too many to list */
    size_t count;
    struct combo *items; /* in dictionary order; owned by the puzzle */
};

static inline int combo_count_of(struct combo combo, int digit)
{
    return (int)(combo.counts >> 4 * (digit - 1) & 15);
}

static inline struct combo combo_with(struct combo combo, int digit)
{
    return (struct combo){combo.digits | digit_bit(digit),
                          combo.counts + ((uint64_t)1 << 4 * (digit - 1))};
}

/* The combination must hold the value. */
static inline struct combo combo_without(struct combo combo, int digit)
{
    digit_set gone = combo_count_of(combo, digit) == 1 ? digit_bit(digit) : 0;
    return (struct combo){combo.digits ^ gone, combo.counts - ((uint64_t)1 << 4 * (digit - 1))};
}

/* What is left of `combo` without the values of `part`; false if it does not hold them all. */
bool combo_subtract(struct combo combo, struct combo part, struct combo *rest);

/* The values in rising order: "1246". */
void combo_add_text(struct text *text, struct combo combo);

#endif
