#include "exact/implied.h"

#include <stdlib.h>
#include <string.h>

#include "puzzle/arrange.h"

enum {
    WORD_BITS = 64,
    MOST_CELLS = MAX_DIGIT * MAX_DIGIT,
    MOST_RULES = 512,
    NO_RULE = MOST_RULES,
};

_Static_assert(MAX_EQUATIONS + MAX_HOUSES + MOST_CELLS <= MOST_RULES, "a bit for each rule");

/* The rules are numbered in the order of their worth: the equations, then cages, then houses. */
struct rule_set {
    uint64_t words[MOST_RULES / WORD_BITS];
};

struct cell_set {
    uint64_t words[MOST_CELLS / WORD_BITS];
};

struct implied {
    struct propagator *state;
    const equation_list *equations;
    struct rule_set rules_of[MOST_CELLS];
    struct rule_set waiting;
    struct cell_set peers[MOST_CELLS];
    const struct group *cage_of[MOST_CELLS]; /* or NULL */
    const struct linear_sum *broken;
    LIST(struct combo) fitting; /* of the cage in hand */
};

static void add_bit(uint64_t *words, size_t bit)
{
    words[bit / WORD_BITS] |= (uint64_t)1 << bit % WORD_BITS;
}

static size_t last_rule(const struct implied *implied)
{
    return implied->equations->count + derive_group_count(implied->state->puzzle) - 1;
}

static void watch(struct implied *implied, size_t cell, size_t rule)
{
    add_bit(implied->rules_of[cell].words, rule);
    add_bit(implied->waiting.words, rule);
}

struct implied *implied_new(struct propagator *state, const equation_list *equations)
{
    struct implied *implied = xcalloc(1, sizeof *implied);
    implied->state = state;
    implied->equations = equations;
    for (size_t rule = 0; rule < equations->count; rule++) {
        for (size_t i = 0; i < equations->items[rule].size; i++)
            watch(implied, equations->items[rule].terms[i].cell, rule);
    }
    FOR_EACH_GROUP (group, state->puzzle) {
        FOR_EACH_CELL (cell, group) {
            if (group->house || group->combos.listed)
                watch(implied, cell, last_rule(implied) - group->index);
            if (group->role == ROLE_CAGE)
                implied->cage_of[cell] = group;
            FOR_EACH_CELL (other, group) {
                if (group->distinct && other != cell)
                    add_bit(implied->peers[cell].words, other);
            }
        }
    }
    return implied;
}

void implied_free(struct implied *implied)
{
    if (implied)
        free(implied->fitting.items);
    free(implied);
}

/* The group holds this value somewhere, so a peer of all its places there cannot. */
static bool point(const struct implied *implied, const struct group *group, int digit)
{
    struct propagator *state = implied->state;
    struct cell_set seeing;
    memset(&seeing, 0xFF, sizeof seeing);
    bool placed = false;
    FOR_EACH_CELL (cell, group) {
        if (!has_digit(state->candidates[cell], digit))
            continue;
        placed = true;
        for (size_t w = 0; w < COUNT_OF(seeing.words); w++)
            seeing.words[w] &= implied->peers[cell].words[w];
    }
    for (size_t w = 0; placed && w < COUNT_OF(seeing.words); w++) {
        for (uint64_t rest = seeing.words[w]; rest; rest &= rest - 1) {
            size_t cell = w * WORD_BITS + (size_t)__builtin_ctzll(rest);
            if (state->candidates[cell] == digit_bit(digit))
                return false;
            propagator_keep(state, cell, ~digit_bit(digit));
        }
    }
    return placed;
}

static bool point_each(const struct implied *implied, const struct group *group, digit_set digits)
{
    FOR_EACH_DIGIT (digit, digits) {
        if (!point(implied, group, digit))
            return false;
    }
    return true;
}

/* Only a value with two or three places is worth the look. */
static bool narrow_house(const struct implied *implied, const struct group *house)
{
    digit_set once = 0, twice = 0, thrice = 0, more = 0;
    FOR_EACH_CELL (cell, house) {
        digit_set digits = implied->state->candidates[cell];
        more |= thrice & digits;
        thrice |= twice & digits;
        twice |= once & digits;
        once |= digits;
    }
    return point_each(implied, house, twice & ~more);
}

static digit_set offered_outside(const struct implied *implied, const struct group *house,
                                 const struct group *cage)
{
    digit_set offered = 0;
    FOR_EACH_CELL (cell, house) {
        if (implied->cage_of[cell] != cage)
            offered |= implied->state->candidates[cell];
    }
    return offered;
}

/* The values for which some house has no place but among several open cells of the cage. */
static digit_set owed_to_houses(const struct implied *implied, const struct group *cage)
{
    const struct propagator *state = implied->state;
    digit_set owed = 0;
    bool met[MAX_HOUSES] = {false};
    FOR_EACH_CELL (cell, cage) {
        if (is_single(state->candidates[cell]))
            continue;
        FOR_EACH_GROUP_OF (house, state->puzzle, cell) {
            if (!house->house)
                break;
            if (met[house->index])
                owed |= state->puzzle->digits & ~offered_outside(implied, house, cage);
            met[house->index] = true;
        }
    }
    return owed;
}

static bool suits_each_cell(const digit_set *candidates, const struct group *cage, digit_set digits)
{
    FOR_EACH_CELL (cell, cage) {
        if (!(candidates[cell] & digits))
            return false;
    }
    return true;
}

/* Keeps the candidates that the fitting combinations use. */
static bool narrow_to_fitting(const struct implied *implied, const struct group *cage)
{
    struct propagator *state = implied->state;
    struct group fewer = *cage;
    fewer.combos = (struct combo_list){true, implied->fitting.count, implied->fitting.items};
    digit_set kept[MAX_GROUP_SIZE];
    if ((state->budget && arrange_is_slow(state->puzzle, cage) &&
         budget_is_interrupted(state->budget)) ||
        !arrange_filter(state->puzzle, &fewer, state->candidates, kept))
        return false;
    for (size_t i = 0; i < cage->size; i++)
        propagator_keep(state, cage->cells[i], kept[i]);
    return true;
}

/* A cage must hold what it owes to houses, and what all its combinations have. */
static bool narrow_cage(struct implied *implied, const struct group *cage)
{
    const digit_set *candidates = implied->state->candidates;
    digit_set filled = 0;
    digit_set offered = 0;
    FOR_EACH_CELL (cell, cage) {
        filled |= is_single(candidates[cell]) ? candidates[cell] : 0;
        offered |= candidates[cell];
    }
    if (offered == filled)
        return true;

    digit_set owed = owed_to_houses(implied, cage);
    digit_set common = offered;
    bool dropped = false;
    implied->fitting.count = 0;
    for (size_t c = 0; c < cage->combos.count; c++) {
        digit_set digits = cage->combos.items[c].digits;
        if ((digits & ~offered) || (filled & ~digits) || !suits_each_cell(candidates, cage, digits))
            continue;
        if (owed & ~digits) {
            dropped = true;
        } else {
            LIST_PUSH(implied->fitting, cage->combos.items[c]);
            common &= digits;
        }
    }
    return (!dropped || narrow_to_fitting(implied, cage)) &&
           point_each(implied, cage, common & ~filled);
}

static size_t take_waiting(struct implied *implied)
{
    for (size_t w = 0; w < COUNT_OF(implied->waiting.words); w++) {
        uint64_t word = implied->waiting.words[w];
        if (word) {
            implied->waiting.words[w] &= word - 1;
            return w * WORD_BITS + (size_t)__builtin_ctzll(word);
        }
    }
    return NO_RULE;
}

static bool apply(struct implied *implied, size_t rule)
{
    struct propagator *state = implied->state;
    state->work++;
    if (rule < implied->equations->count) {
        const struct linear_sum *equation = &implied->equations->items[rule];
        if (equation_narrow(equation, state))
            return true;
        state->failed = NULL;
        implied->broken = equation;
        return false;
    }
    state->failed = &state->puzzle->groups[last_rule(implied) - rule];
    return group_has_clue(state->failed) ? narrow_cage(implied, state->failed)
                                         : narrow_house(implied, state->failed);
}

bool implied_run(struct implied *implied)
{
    struct propagator *state = implied->state;
    size_t seen = state->settled;
    bool consistent = propagator_run(state);
    while (consistent) {
        for (; seen < state->trail.count; seen++) {
            const struct rule_set *rules = &implied->rules_of[state->trail.items[seen].cell];
            for (size_t w = 0; w < COUNT_OF(rules->words); w++)
                implied->waiting.words[w] |= rules->words[w];
        }
        size_t rule = take_waiting(implied);
        if (rule == NO_RULE)
            return true;
        consistent = apply(implied, rule) && (seen == state->trail.count || propagator_run(state));
    }
    implied->waiting = (struct rule_set){{0}};
    return false;
}

const struct linear_sum *implied_broken(const struct implied *implied)
{
    return implied->broken;
}
