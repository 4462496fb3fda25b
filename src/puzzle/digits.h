/* Sets of the values 1 to 16, a bit each. */
#ifndef GRIDWIT_PUZZLE_DIGITS_H
#define GRIDWIT_PUZZLE_DIGITS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/rng.h"

enum {
    MAX_DIGIT = 16,
};

typedef uint32_t digit_set;

static inline digit_set digit_bit(int digit)
{
    return (digit_set)1 << digit >> 1; /* so that 0, an empty cell, gives the empty set */
}

/* The values 1 to `digit`. */
static inline digit_set digits_up_to(int digit)
{
    return ((digit_set)1 << digit) - 1;
}

static inline bool has_digit(digit_set digits, int digit)
{
    return (digits & digit_bit(digit)) != 0;
}

/* Spelt out, because the builtin is a library call unless the build targets one processor. */
static inline int digit_count(digit_set digits)
{
    digits -= digits >> 1 & 0x55555555U;
    digits = (digits & 0x33333333U) + (digits >> 2 & 0x33333333U);
    return (int)(((digits + (digits >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24);
}

static inline bool is_single(digit_set digits)
{
    return digits && !(digits & (digits - 1));
}

/* Both give 0 for the empty set. */
static inline int lowest_digit(digit_set digits)
{
    return digits ? __builtin_ctz(digits) + 1 : 0;
}

static inline int highest_digit(digit_set digits)
{
    return digits ? 32 - __builtin_clz(digits) : 0;
}

/* Every value from the set's lowest to its highest; none for the empty set. */
static inline digit_set digits_spanned(digit_set digits)
{
    return digits_up_to(highest_digit(digits)) & ~(digit_bit(lowest_digit(digits)) - 1);
}

/* A random member of a set that is not empty. */
static inline uint8_t random_digit(struct rng *rng, digit_set digits)
{
    for (size_t skip = rng_below(rng, (size_t)digit_count(digits)); skip > 0; skip--)
        digits &= digits - 1;
    return (uint8_t)lowest_digit(digits);
}

/* '.' for 0, then '1' to '9' and 'A' to 'G'. */
static inline char digit_char(int digit)
{
    return ".123456789ABCDEFG"[digit];
}

/* The value that a character of either case stands for, or 0. */
static inline int digit_from_char(int character)
{
    if (character >= '1' && character <= '9')
        return character - '0';
    if (character >= 'A' && character <= 'G')
        return character - 'A' + 10;
    return character >= 'a' && character <= 'g' ? character - 'a' + 10 : 0;
}

/* Declares `digit`, each member of the set in rising order. The set is read once. */
#define FOR_EACH_DIGIT(digit, set)                                                                 \
    for (int digit##_rest = (int)(set), digit;                                                     \
         digit##_rest && (digit = lowest_digit((digit_set)digit##_rest), true);                    \
         digit##_rest &= digit##_rest - 1)

#endif
