#include "puzzle/draft_answer.h"

#include <string.h>

#include "base/alloc.h"
#include "puzzle/draft_shape.h"

enum {
    DECIMAL = 10,
};

/* The digits of a run or cage. It has none unless all are known. */
struct known_digits {
    size_t count;
    uint8_t values[MAX_DIGIT * MAX_DIGIT];
    int largest;
    struct tally tally;
};

static struct known_digits digits_at(const struct draft *draft, int x, int y, enum role role)
{
    struct draft_group group = draft_group_at(draft, x, y, role);
    struct known_digits digits = {.tally = EMPTY_TALLY};
    for (size_t i = 0; i < group.count; i++) {
        int digit = draft_digit(&draft->squares[group.squares[i]]);
        if (!digit)
            return (struct known_digits){0};
        digits.values[digits.count++] = (uint8_t)digit;
        digits.largest = MAX(digits.largest, digit);
        digits.tally = tally_with(digits.tally, digit);
    }
    return digits;
}

/* By long multiplication. Returns false if the product is too long for a target. */
static bool multiply(const struct known_digits *digits, struct target *target)
{
    char decimal[MAX_TARGET_DIGITS + 1] = {0};
    memset(decimal, '0', MAX_TARGET_DIGITS);
    decimal[MAX_TARGET_DIGITS - 1] = '1';
    for (size_t i = 0; i < digits->count; i++) {
        int carry = 0;
        for (size_t place = MAX_TARGET_DIGITS; place-- > 0; carry /= DECIMAL) {
            carry += (decimal[place] - '0') * digits->values[i];
            decimal[place] = (char)('0' + carry % DECIMAL);
        }
        if (carry)
            return false;
    }
    size_t zeros = strspn(decimal, "0");
    *target = target_from_decimal(decimal + zeros, MAX_TARGET_DIGITS - zeros);
    return true;
}

/* Returns false if the digits make no whole number above 0 in this way. */
static bool work_out(const struct known_digits *digits, enum operator_sign op,
                     struct target *target)
{
    int value = digits->tally.sum, largest = digits->largest;
    double rest = digits->tally.product / largest;
    if (op == OP_PRODUCT)
        return multiply(digits, target);
    if (op == OP_DIFFERENCE)
        value = largest - (value - largest);
    if (op == OP_QUOTIENT)
        value = rest <= largest && largest % (int)rest == 0 ? largest / (int)rest : 0;
    if (value > 0)
        *target = target_from_int(value);
    return value > 0;
}

/* Keeps to `wanted` if it can. Otherwise a pair is divided or subtracted, and the rest added. */
static void follow_cage(struct draft *draft, int x, int y, enum operator_sign wanted)
{
    struct known_digits digits = digits_at(draft, x, y, ROLE_CAGE);
    bool pair = kinds[draft->kind].has_operators && digits.count == 2;
    const enum operator_sign choices[] = {wanted, pair ? OP_QUOTIENT : OP_NONE,
                                          pair ? OP_DIFFERENCE : OP_NONE, OP_SUM};
    for (size_t i = 0; digits.count && i < COUNT_OF(choices); i++) {
        struct target target;
        if (choices[i] != OP_NONE && choices[i] != OP_HIDDEN &&
            work_out(&digits, choices[i], &target)) {
            draft_set_cage_clue(draft, draft_at(draft, x, y)->cage,
                                wanted == OP_HIDDEN ? OP_HIDDEN : choices[i], target, 0);
            return;
        }
    }
}

static void follow_run(struct draft *draft, int x, int y, enum role role)
{
    struct known_digits digits = digits_at(draft, x, y, role);
    int *sum = draft_sum_at(draft, x, y, role);
    if (sum && digits.count && (digits.count > 1 || *sum))
        *sum = digits.tally.sum;
}

void draft_set_answer(struct draft *draft, int x, int y, int digit)
{
    struct draft_square *square = draft_at(draft, x, y);
    square->answer = (uint8_t)digit;
    square->given = square->given ? square->answer : 0;
    if (square->cage != NO_CAGE)
        follow_cage(draft, x, y, draft->clues[square->cage].op);
    if (!kinds[draft->kind].has_lines) {
        follow_run(draft, x, y, ROLE_ACROSS);
        follow_run(draft, x, y, ROLE_DOWN);
    }
}

/* A cage beside the change keeps a clue that its digits still make. */
static void follow_cage_beside(struct draft *draft, int x, int y)
{
    struct known_digits digits = digits_at(draft, x, y, ROLE_CAGE);
    if (!digits.count)
        return;
    const struct draft_clue *clue = &draft->clues[draft_at(draft, x, y)->cage];
    if (clue->op == OP_NONE || !target_is_met(&clue->target, clue->op, digits.values, digits.count))
        follow_cage(draft, x, y, OP_NONE);
}

void draft_follow_answer(struct draft *draft, int x, int y)
{
    follow_cage(draft, x, y, OP_NONE);
    for (int step = -1; step <= 1; step++) {
        follow_cage_beside(draft, x + step, y);
        follow_cage_beside(draft, x, y + step);
        if (!kinds[draft->kind].has_lines) {
            follow_run(draft, x + step, y, ROLE_ACROSS);
            follow_run(draft, x, y + step, ROLE_DOWN);
        }
    }
}

bool draft_follow_operator(struct draft *draft, int x, int y, enum operator_sign op)
{
    struct known_digits digits = digits_at(draft, x, y, ROLE_CAGE);
    bool suits = op == OP_SUM || (kinds[draft->kind].has_operators &&
                                  (op == OP_PRODUCT ? digits.count > 1 : digits.count == 2));
    struct target target;
    if (!suits || !digits.count || !work_out(&digits, op, &target))
        return false;
    draft_set_cage_clue(draft, draft_at(draft, x, y)->cage, op, target, 0);
    return true;
}

bool draft_next_operator(struct draft *draft, int x, int y)
{
    if (!kinds[draft->kind].has_operators || draft_group_at(draft, x, y, ROLE_CAGE).count < 2)
        return false;
    size_t cage = draft_at(draft, x, y)->cage;
    struct draft_clue *clue = &draft->clues[cage];
    struct known_digits digits = digits_at(draft, x, y, ROLE_CAGE);
    if (clue->op == OP_NONE && !digits.count)
        return false;
    for (enum operator_sign op = clue->op;;) {
        struct target target;
        op = op == OP_HIDDEN ? OP_SUM : op + 1;
        if (!digits.count || op == OP_HIDDEN) {
            clue->op = op;
            return true;
        }
        if (work_out(&digits, op, &target)) {
            draft_set_cage_clue(draft, cage, op, target, 0);
            return true;
        }
    }
}
