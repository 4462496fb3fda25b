/* The totals that some cells can make are the bits of a word, so that adding a cell is a shift for
 * each of its candidates. That ignores which cells are peers, so the last few open cells are also
 * searched. */
#include "exact/equation.h"

enum {
    WORD_BITS = 64,
    MOST_SEARCHED = 3,
    HIGHEST_POWER = 4, /* of a prime in a value */
};

/* A term with several candidates. Its amounts are raised or lowered alike, so none is negative. */
struct open_term {
    size_t place; /* in the equation */
    digit_set digits, kept;
    int amounts[MAX_DIGIT + 1];
    uint64_t onward; /* the totals before this term from which the goal can be reached */
};

struct term_filling {
    const struct linear_sum *equation;
    size_t count;
    struct open_term open[MAX_TERMS + 1];
    digit_set chosen[MAX_TERMS];
};

/* Returns what the open terms must add up to. */
static int find_open_terms(struct term_filling *filling, const digit_set *candidates)
{
    const struct linear_sum *equation = filling->equation;
    int goal = equation->total;
    filling->count = 0;
    for (size_t place = 0; place < equation->size; place++) {
        const struct sum_term *term = &equation->terms[place];
        digit_set digits = candidates[term->cell];
        if (is_single(digits)) {
            goal -= term->sign * measure_of(equation->measure, lowest_digit(digits));
            continue;
        }
        struct open_term *open = &filling->open[filling->count++];
        open->place = place;
        open->digits = digits;
        open->kept = 0;
        int least = 0;
        if (equation->measure == MEASURE_SUM)
            least = term->sign > 0 ? lowest_digit(digits) : -highest_digit(digits);
        else if (term->sign < 0)
            least = -HIGHEST_POWER;
        FOR_EACH_DIGIT (digit, digits)
            open->amounts[digit] = term->sign * measure_of(equation->measure, digit) - least;
        goal -= least;
    }
    return goal;
}

static void keep_by_totals(struct term_filling *filling)
{
    uint64_t made = 1;
    for (size_t i = 0; i < filling->count; i++) {
        struct open_term *open = &filling->open[i];
        uint64_t next = 0;
        FOR_EACH_DIGIT (digit, open->digits) {
            uint64_t totals = made << open->amounts[digit] & open[1].onward;
            open->kept |= totals ? digit_bit(digit) : 0;
            next |= totals;
        }
        made = next;
    }
}

/* Keeps the values of the fillings that go on from here; false if there is none. */
static bool keep_by_search(struct term_filling *filling, size_t index, int total)
{
    if (index == filling->count)
        return true;
    struct open_term *open = &filling->open[index];
    unsigned peers = filling->equation->terms[open->place].peers;
    digit_set options = open->digits;
    for (size_t i = 0; i < index; i++)
        options &= ~(peers >> filling->open[i].place & 1 ? filling->chosen[i] : 0);
    bool found = false;
    FOR_EACH_DIGIT (digit, options) {
        if (!(open[1].onward >> total >> open->amounts[digit] & 1))
            continue;
        filling->chosen[index] = digit_bit(digit);
        if (keep_by_search(filling, index + 1, total + open->amounts[digit])) {
            open->kept |= digit_bit(digit);
            found = true;
        }
    }
    return found;
}

bool equation_narrow(const struct linear_sum *equation, struct propagator *state)
{
    struct term_filling filling;
    filling.equation = equation;
    int goal = find_open_terms(&filling, state->candidates);
    if (goal < 0 || goal >= WORD_BITS)
        return goal >= 0;

    filling.open[filling.count].onward = (uint64_t)1 << goal;
    for (size_t i = filling.count; i-- > 0;) {
        struct open_term *open = &filling.open[i];
        uint64_t onward = 0;
        FOR_EACH_DIGIT (digit, open->digits)
            onward |= open[1].onward >> open->amounts[digit];
        open->onward = onward;
    }
    if (!(filling.open[0].onward & 1))
        return false;

    if (filling.count > MOST_SEARCHED)
        keep_by_totals(&filling);
    else if (!keep_by_search(&filling, 0, 0))
        return false;
    for (size_t i = 0; i < filling.count; i++)
        propagator_keep(state, equation->terms[filling.open[i].place].cell, filling.open[i].kept);
    return true;
}
