/* The arithmetic of a clue. */
#ifndef GRIDWIT_PUZZLE_TARGET_H
#define GRIDWIT_PUZZLE_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "puzzle/digits.h"

enum operator_sign {
    OP_NONE, /* no clue */
    OP_SUM,  /* also a cage of one cell */
    OP_PRODUCT,
    OP_DIFFERENCE, /* the largest value less all the others */
    OP_QUOTIENT,   /* the largest value divided by all the others */
    OP_HIDDEN,     /* any of the four */
};

static inline bool op_allows(enum operator_sign op, enum operator_sign wanted)
{
    return op == wanted || op == OP_HIDDEN;
}

enum {
    PRIME_COUNT = 6,           /* 2, 3, 5, 7, 11 and 13 make every value */
    MEASURE_SUM = PRIME_COUNT, /* see measure_of() */
    MAX_TARGET_DIGITS = 120,
    TARGET_HUGE = INT32_MAX,
};

/* A large cage's product outgrows any integer, so a target is also kept as its prime factors. */
struct target {
    int value;   /* TARGET_HUGE for that or anything larger */
    bool smooth; /* it is the product of `powers`; otherwise no values multiply to it */
    int16_t powers[PRIME_COUNT];
    char *huge; /* its decimal digits if value is TARGET_HUGE, else NULL; owned by the puzzle */
};

extern const int primes[PRIME_COUNT];

/* How often each prime divides each value. */
extern const int8_t digit_powers[MAX_DIGIT + 1][PRIME_COUNT];

/* A product is several sums, one for the power of each prime, so one argument serves both. A
 * measure says what is added up: the values themselves for MEASURE_SUM, and for any lower measure
 * how often primes[measure] divides them. */
static inline int measure_of(int measure, int digit)
{
    return measure == MEASURE_SUM ? digit : digit_powers[digit][measure];
}

/* The total that the target asks for, in one measure. */
static inline int target_total(const struct target *target, int measure)
{
    return measure == MEASURE_SUM ? target->value : target->powers[measure];
}

struct total_range {
    int least, most;
};

struct target target_from_int(int value);

/* From `length` decimal digits, at most MAX_TARGET_DIGITS. */
struct target target_from_decimal(const char *decimal, size_t length);

/* With digits of its own, if it is huge. */
struct target target_copy(const struct target *target);

/* Whether the values, none of them 0, make the target. */
bool target_is_met(const struct target *target, enum operator_sign op, const uint8_t *values,
                   size_t count);

/* The sum and product of some values; the product is exact for as long as that matters. */
struct tally {
    int sum;
    double product;
};

#define EMPTY_TALLY ((struct tally){0, 1})

static inline struct tally tally_with(struct tally tally, int digit)
{
    return (struct tally){tally.sum + digit, tally.product * digit};
}

/* A quick test for a search: false if the values so far cannot make the target, given the least
 * and the most that the remaining cells can add. */
bool target_is_reachable(const struct target *target, enum operator_sign op, struct tally so_far,
                         struct tally least, struct tally most);

#endif
