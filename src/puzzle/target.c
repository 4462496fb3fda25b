#include "puzzle/target.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "puzzle/digits.h"

const int primes[PRIME_COUNT] = {2, 3, 5, 7, 11, 13};

const int8_t digit_powers[MAX_DIGIT + 1][PRIME_COUNT] = {
    [2] = {1},          [3] = {0, 1},     [4] = {2},           [5] = {0, 0, 1},  [6] = {1, 1},
    [7] = {0, 0, 0, 1}, [8] = {3},        [9] = {0, 2},        [10] = {1, 0, 1}, [11] = {[4] = 1},
    [12] = {2, 1},      [13] = {[5] = 1}, [14] = {1, 0, 0, 1}, [15] = {0, 1, 1}, [16] = {4},
};

struct target target_from_int(int value)
{
    struct target target = {.value = value};
#pragma GCC unroll 6 /* so that each divisor is a constant */
    for (size_t p = 0; p < PRIME_COUNT; p++) {
        for (; value > 1 && value % primes[p] == 0; value /= primes[p])
            target.powers[p]++;
    }
    target.smooth = value == 1;
    return target;
}

/* Long division in place, done only if it leaves no remainder. */
static bool divide_exactly(char *decimal, size_t length, int divisor)
{
    char quotient[MAX_TARGET_DIGITS];
    int remainder = 0;
    for (size_t i = 0; i < length; i++) {
        remainder = remainder * 10 + decimal[i] - '0';
        quotient[i] = (char)('0' + remainder / divisor);
        remainder %= divisor;
    }
    if (remainder == 0)
        memcpy(decimal, quotient, length);
    return remainder == 0;
}

struct target target_from_decimal(const char *decimal, size_t length)
{
    int64_t value = 0;
    for (size_t i = 0; i < length && value < TARGET_HUGE; i++)
        value = value * 10 + decimal[i] - '0';
    if (value < TARGET_HUGE)
        return target_from_int((int)value);

    struct target target = {.value = TARGET_HUGE, .huge = xcalloc(length + 1, 1)};
    memcpy(target.huge, decimal, length);
    char *rest = xstrdup(target.huge);
    for (size_t p = 0; p < PRIME_COUNT; p++) {
        while (divide_exactly(rest, length, primes[p]))
            target.powers[p]++;
    }
    target.smooth = strcmp(rest + strspn(rest, "0"), "1") == 0;
    free(rest);
    return target;
}

struct target target_copy(const struct target *target)
{
    struct target copy = *target;
    copy.huge = target->huge ? xstrdup(target->huge) : NULL;
    return copy;
}

static bool multiplies_to(const struct target *target, const uint8_t *values, size_t count)
{
    for (size_t p = 0; p < PRIME_COUNT; p++) {
        int power = 0;
        for (size_t i = 0; i < count; i++)
            power += digit_powers[values[i]][p];
        if (power != target->powers[p])
            return false;
    }
    return target->smooth;
}

bool target_is_met(const struct target *target, enum operator_sign op, const uint8_t *values,
                   size_t count)
{
    struct tally all = EMPTY_TALLY;
    int largest = 0;
    for (size_t i = 0; i < count; i++) {
        all = tally_with(all, values[i]);
        largest = MAX(largest, values[i]);
    }
    return op == OP_NONE || (op_allows(op, OP_SUM) && all.sum == target->value) ||
           (op_allows(op, OP_DIFFERENCE) && 2 * largest - all.sum == target->value) ||
           (op_allows(op, OP_QUOTIENT) && all.product * target->value == largest * largest) ||
           (op_allows(op, OP_PRODUCT) &&
            (target->huge ? multiplies_to(target, values, count) : all.product == target->value));
}

static bool product_is_reachable(const struct target *target, double so_far, double least,
                                 double most)
{
    if (!target->smooth || so_far * most < target->value)
        return false;
    return target->huge || (so_far * least <= target->value && target->value % (int)so_far == 0);
}

bool target_is_reachable(const struct target *target, enum operator_sign op, struct tally so_far,
                         struct tally least, struct tally most)
{
    int value = target->value;
    int least_sum = so_far.sum + least.sum;
    return op == OP_NONE ||
           (op_allows(op, OP_SUM) && least_sum <= value && value <= so_far.sum + most.sum) ||
           (op_allows(op, OP_DIFFERENCE) && value <= 2 * MAX_DIGIT - least_sum) ||
           (op_allows(op, OP_QUOTIENT) && value > 0 &&
            so_far.product * least.product * value <= MAX_DIGIT * MAX_DIGIT) ||
           (op_allows(op, OP_PRODUCT) &&
            product_is_reachable(target, so_far.product, least.product, most.product));
}
