/* Cells are given values one at a time. A cell takes a free value if it can. Otherwise it asks
 * the owner of one of its options to move, which may ask another in turn. No value is asked for
 * twice on behalf of one cell, and if that search fails, there is no matching (Kuhn's augmenting
 * paths).
 *
 * One matching also shows which options any other could use. With as many values as cells, every
 * value is taken, so a cell can switch to another only if that one's owner moves too, and so on
 * until some cell takes the value that the first gave up. So an option stays just if a chain of
 * moves leads from it back to the cell's own value. This is Regin's filter for "all different",
 * with a transitive closure on bit sets to find the cycles. */
#include "puzzle/matching.h"

struct matching {
    const digit_set *options;
    digit_set taken;
    digit_set asked; /* the values whose owners have been asked to move, for the cell in hand */
    uint8_t owner[MAX_DIGIT + 1]; /* of each value taken */
};

/* Gives the cell a free value, or one whose owner can move to another. */
static bool assign(struct matching *matching, size_t cell)
{
    digit_set options = matching->options[cell];
    int digit = lowest_digit(options & ~matching->taken);
    matching->taken |= digit_bit(digit);
    while (!digit && (options & ~matching->asked)) {
        int wanted = lowest_digit(options & ~matching->asked);
        matching->asked |= digit_bit(wanted);
        digit = assign(matching, matching->owner[wanted]) ? wanted : 0;
    }
    matching->owner[digit] = (uint8_t)cell;
    return digit != 0;
}

static bool assign_all(struct matching *matching, size_t count)
{
    for (size_t cell = 0; cell < count; cell++) {
        matching->asked = 0;
        if (!assign(matching, cell))
            return false;
    }
    return true;
}

bool matching_exists(const digit_set *options, size_t count)
{
    return assign_all(&(struct matching){.options = options}, count);
}

bool matching_narrow(digit_set *options, size_t count)
{
    struct matching matching = {.options = options};
    if (!assign_all(&matching, count))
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
