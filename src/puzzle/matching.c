#include "puzzle/matching.h"

struct matching {
    const digit_set *options;
    digit_set taken;
    digit_set asked; /* the values whose owners have been asked to move, for the cell in hand */
    uint8_t owner[MAX_DIGIT + 1]; /* of each value taken */
};

/* Gives the cell a free value, or one whose owner can move to another. */
static bool seat(struct matching *matching, size_t cell)
{
    digit_set options = matching->options[cell];
    int digit = lowest_digit(options & ~matching->taken);
    matching->taken |= digit_bit(digit);
    while (!digit && (options & ~matching->asked)) {
        int wanted = lowest_digit(options & ~matching->asked);
        matching->asked |= digit_bit(wanted);
        digit = seat(matching, matching->owner[wanted]) ? wanted : 0;
    }
    matching->owner[digit] = (uint8_t)cell;
    return digit != 0;
}

static bool seat_all(struct matching *matching, size_t count)
{
    for (size_t cell = 0; cell < count; cell++) {
        matching->asked = 0;
        if (!seat(matching, cell))
            return false;
    }
    return true;
}

bool matching_exists(const digit_set *options, size_t count)
{
    return seat_all(&(struct matching){.options = options}, count);
}

/* Every value is taken, so a cell can have another only if a ring of cells all move along. */
bool matching_narrow(digit_set *options, size_t count)
{
    struct matching matching = {.options = options};
    if (!seat_all(&matching, count))
        return false;

    /* For each value, those that a chain of moves can end on once its owner gives it up. */
    digit_set reach[MAX_DIGIT + 1] = {0};
    FOR_EACH_DIGIT (digit, matching.taken)
        reach[digit] = options[matching.owner[digit]];
    FOR_EACH_DIGIT (via, matching.taken) {
        for (int digit = 1; digit <= MAX_DIGIT; digit++)
            reach[digit] |= has_digit(reach[digit], via) ? reach[via] : 0;
    }
    FOR_EACH_DIGIT (own, matching.taken) {
        digit_set *digits = &options[matching.owner[own]];
        FOR_EACH_DIGIT (other, *digits)
            *digits &= has_digit(reach[other], own) ? *digits : ~digit_bit(other);
    }
    return true;
}
