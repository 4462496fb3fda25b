/* The arithmetic of a clue. */
#ifndef GRIDWIT_PUZZLE_TARGET_H
#define GRIDWIT_PUZZLE_TARGET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum operation {
    OP_NONE, /* no clue */
    OP_SUM,  /* also a cage of one cell */
    OP_PRODUCT,
    OP_DIFFERENCE, /* the largest value less all the others */
    OP_QUOTIENT,   /* the largest value divided by all the others */
    OP_HIDDEN,     /* any of the four */
};

enum {
    PRIME_COUNT = 6, /* 2, 3, 5, 7, 11 and 13 make every value */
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
extern const int8_t digit_powers[17][PRIME_COUNT];

struct target target_from_int(int value);

/* From `length` decimal digits, at most MAX_TARGET_DIGITS. */
struct target target_from_decimal(const char *decimal, size_t length);

/* Whether the values, none of them 0, make the target. */
bool target_is_met(const struct target *target, enum operation op, const uint8_t *values,
                   size_t count);

#endif
