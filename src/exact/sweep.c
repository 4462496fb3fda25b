#include "exact/sweep.h"

#include <stdlib.h>

#include "exact/lanes.h"

enum {
    LANE_BITS = 16,
    MOST_SHORT_TERMS = 3, /* with more, the least and the most tell nearly as much */
    COMBOS_PER_UNIT_OF_WORK = 16,
    RULES_PER_UNIT_OF_WORK = 8,
};

typedef int16_t signed_sheaf __attribute__((vector_size(sizeof(sheaf))));

/* Tests give all ones or none, by arithmetic: where the processor's vectors are narrower than a
 * sheaf, a comparison would go lane by lane. */
#define EVERY(number) ((sheaf){0} + (uint16_t)(number))
#define IF_NEGATIVE(x) ((sheaf)((signed_sheaf)(x) >> (LANE_BITS - 1)))
#define IF_EMPTY(x) IF_NEGATIVE((x)-1)
#define IF_ANY(x) IF_NEGATIVE(-(x))
#define IF_HAS(x, digit) IF_NEGATIVE((x) << (LANE_BITS - (digit)))

/* A house and a cage that share several cells, and the cells that each has to itself. */
struct overlap {
    size_t groups[2];
    size_t sizes[2];
    uint8_t cells[2][SWEEP_MAX_DIGIT];
};

/* An equation whose running totals each fit a lane, a bit for each total from some lowest. */
struct short_equation {
    size_t size;
    struct {
        size_t cell;
        digit_set digits;
        uint8_t up[SWEEP_MAX_DIGIT + 1], down[SWEEP_MAX_DIGIT + 1]; /* how a value shifts them */
    } terms[MOST_SHORT_TERMS];
};

struct sweeper {
    const struct puzzle *puzzle;
    LIST(struct overlap) overlaps;
    LIST(struct short_equation) short_equations;
    equation_list long_equations;
    uint64_t work;
};

/* What one sweep has found so far. */
struct findings {
    sheaf failed;
    sheaf *cells;
    sheaf *held; /* the values that each group must have */
};

bool sweep_applies(const struct puzzle *puzzle)
{
    if (!puzzle_is_classic(puzzle) || !derive_applies(puzzle))
        return false;
    FOR_EACH_GROUP (group, puzzle) {
        if (!group->distinct || group->size > SWEEP_MAX_DIGIT ||
            (group_has_clue(group) && !group->combos.listed))
            return false;
    }
    return true;
}

static void add_overlap(struct sweeper *sweeper, const struct group *a, const struct group *b)
{
    const struct group *pair[] = {a, b};
    struct overlap overlap = {.groups = {a->index, b->index}};
    for (size_t side = 0; side < 2; side++) {
        FOR_EACH_CELL (cell, pair[side]) {
            if (!puzzle_in_group(sweeper->puzzle, cell, pair[!side]))
                overlap.cells[side][overlap.sizes[side]++] = (uint8_t)cell;
        }
    }
    if (a->size - overlap.sizes[0] > 1)
        LIST_PUSH(sweeper->overlaps, overlap);
}

/* False if some running total has too wide a range. */
static bool make_short(const struct linear_sum *equation, const digit_set *candidates,
                       struct short_equation *made)
{
    struct total_range before[MOST_SHORT_TERMS + 1] = {{0}};
    for (size_t i = 0; i < equation->size; i++) {
        const struct sum_term *term = &equation->terms[i];
        int low = term->sign * lowest_digit(candidates[term->cell]);
        int high = term->sign * highest_digit(candidates[term->cell]);
        before[i + 1].least = before[i].least + MIN(low, high);
        before[i + 1].most = before[i].most + MAX(low, high);
    }
    struct total_range all = before[equation->size];
    if (equation->total < all.least || equation->total > all.most)
        return false;
    *made = (struct short_equation){.size = equation->size};
    int lowest = 0;
    for (size_t i = 0; i < equation->size; i++) {
        const struct sum_term *term = &equation->terms[i];
        /* The later terms must be able to make up the rest. */
        struct total_range own = before[i + 1];
        int next = MAX(own.least, equation->total - (all.most - own.most));
        int highest = MIN(own.most, equation->total - (all.least - own.least));
        if (highest - next >= LANE_BITS)
            return false;
        made->terms[i].cell = term->cell;
        FOR_EACH_DIGIT (digit, candidates[term->cell]) {
            int shift = lowest + term->sign * digit - next;
            made->terms[i].digits |= abs(shift) < LANE_BITS ? digit_bit(digit) : 0;
            made->terms[i].up[digit] = (uint8_t)MAX(shift, 0);
            made->terms[i].down[digit] = (uint8_t)MAX(-shift, 0);
        }
        lowest = next;
    }
    return true;
}

struct sweeper *sweeper_new(const struct puzzle *puzzle, const digit_set *candidates,
                            const equation_list *equations)
{
    struct sweeper *sweeper = xcalloc(1, sizeof *sweeper);
    sweeper->puzzle = puzzle;
    size_t combos = 0;
    FOR_EACH_GROUP (group, puzzle) {
        combos += group->combos.count;
        for (size_t house = 0; group->role == ROLE_CAGE && house < puzzle->house_count; house++)
            add_overlap(sweeper, &puzzle->groups[house], group);
    }
    LIST_EACH (equation, *equations) {
        struct short_equation made;
        if (equation->measure != MEASURE_SUM)
            continue;
        if (equation->size <= MOST_SHORT_TERMS && make_short(equation, candidates, &made))
            LIST_PUSH(sweeper->short_equations, made);
        else
            LIST_PUSH(sweeper->long_equations, *equation);
    }
    sweeper->work =
        combos / COMBOS_PER_UNIT_OF_WORK +
        (puzzle->group_count + sweeper->overlaps.count + equations->count) / RULES_PER_UNIT_OF_WORK;
    return sweeper;
}

void sweeper_free(struct sweeper *sweeper)
{
    free(sweeper->overlaps.items);
    free(sweeper->short_equations.items);
    free(sweeper->long_equations.items);
    free(sweeper);
}

ALWAYS_INLINE void count_bits(sheaf *x)
{
    *x -= *x >> 1 & 0x5555;
    *x = (*x & 0x3333) + (*x >> 2 & 0x3333);
    *x = ((*x + (*x >> 4)) & 0x0F0F) * 0x0101 >> 8;
}

/* Filled cells exclude their values, and a value that must be held and has one place goes there. */
ALWAYS_INLINE void narrow_distinct(struct findings *found, const struct group *group)
{
    sheaf filled = {0}, once = {0}, twice = {0}, clashes = {0};
    FOR_EACH_CELL (cell, group) {
        sheaf digits = found->cells[cell];
        sheaf single = digits & IF_EMPTY(digits & (digits - 1));
        clashes |= filled & single;
        filled |= single;
        twice |= once & digits;
        once |= digits;
    }
    found->failed |= clashes | (found->held[group->index] & ~once);
    sheaf lonely = found->held[group->index] & ~twice;
    FOR_EACH_CELL (cell, group) {
        sheaf digits = found->cells[cell];
        digits &= ~filled | IF_EMPTY(digits & (digits - 1));
        found->cells[cell] = digits & (lonely | IF_EMPTY(digits & lonely));
    }
}

/* A combination stays if it has the values that must be held, a value for each cell and a cell for
 * each value. A value of it that has one place leaves that cell no other. */
ALWAYS_INLINE void narrow_cage_of_size(struct findings *found, const struct group *cage,
                                       size_t size)
{
    sheaf cells[SWEEP_MAX_DIGIT], kept[SWEEP_MAX_DIGIT], lonely[SWEEP_MAX_DIGIT];
    sheaf once = {0}, twice = {0};
#pragma GCC unroll 6
    for (size_t i = 0; i < size; i++) {
        cells[i] = found->cells[cage->cells[i]];
        kept[i] = EVERY(0);
        twice |= once & cells[i];
        once |= cells[i];
    }
#pragma GCC unroll 6
    for (size_t i = 0; i < size; i++)
        lonely[i] = cells[i] & ~twice;
    sheaf held = found->held[cage->index];
    sheaf common = once;
    for (size_t c = 0; c < cage->combos.count; c++) {
        sheaf digits = EVERY(cage->combos.items[c].digits);
        sheaf faults = -((digits & ~once) | (held & ~digits));
        sheaf crowded = {0};
#pragma GCC unroll 6
        for (size_t i = 0; i < size; i++) {
            sheaf own = lonely[i] & digits;
            faults |= (cells[i] & digits) - 1;
            crowded |= own & (own - 1);
        }
        sheaf out = IF_NEGATIVE(faults | -crowded);
        common &= digits | out;
        digits &= ~out;
#pragma GCC unroll 6
        for (size_t i = 0; i < size; i++)
            kept[i] |= digits & (lonely[i] | IF_EMPTY(lonely[i] & digits));
    }
    found->held[cage->index] = common;
#pragma GCC unroll 6
    for (size_t i = 0; i < size; i++)
        found->cells[cage->cells[i]] = cells[i] & kept[i];
}

/* With its size known to the compiler, a cage stays in registers. */
ALWAYS_INLINE void narrow_cage(struct findings *found, const struct group *cage)
{
    if (cage->size == 3)
        narrow_cage_of_size(found, cage, 3);
    else if (cage->size == 4)
        narrow_cage_of_size(found, cage, 4);
    else if (cage->size == 5)
        narrow_cage_of_size(found, cage, 5);
    else
        narrow_cage_of_size(found, cage, cage->size);
}

/* A value that one group must hold, and can only where they overlap, is held there by both. */
ALWAYS_INLINE void narrow_overlap(struct findings *found, const struct overlap *overlap)
{
    sheaf locked = {0};
    for (size_t side = 0; side < 2; side++) {
        sheaf outside = {0};
        for (size_t i = 0; i < overlap->sizes[side]; i++)
            outside |= found->cells[overlap->cells[side][i]];
        locked |= found->held[overlap->groups[side]] & ~outside;
    }
    for (size_t side = 0; side < 2; side++) {
        found->held[overlap->groups[side]] |= locked;
        for (size_t i = 0; i < overlap->sizes[side]; i++)
            found->cells[overlap->cells[side][i]] &= ~locked;
    }
}

/* Forwards for the totals that the first terms can make, and back for those that reach the goal. */
ALWAYS_INLINE void narrow_short(struct findings *found, const struct short_equation *equation)
{
    sheaf made[MOST_SHORT_TERMS];
    made[0] = EVERY(1);
    for (size_t i = 0; i + 1 < equation->size; i++) {
        sheaf digits = found->cells[equation->terms[i].cell];
        sheaf next = {0};
        FOR_EACH_DIGIT (digit, equation->terms[i].digits) {
            next |= made[i] << equation->terms[i].up[digit] >> equation->terms[i].down[digit] &
                    IF_HAS(digits, digit);
        }
        made[i + 1] = next;
    }
    sheaf wanted = EVERY(1);
    for (size_t i = equation->size; i-- > 0;) {
        sheaf digits = found->cells[equation->terms[i].cell];
        sheaf before = {0}, kept = {0};
        FOR_EACH_DIGIT (digit, equation->terms[i].digits) {
            sheaf from = wanted << equation->terms[i].down[digit] >> equation->terms[i].up[digit] &
                         made[i] & IF_HAS(digits, digit);
            before |= from;
            kept |= (from | -from) >> (LANE_BITS - 1) << (digit - 1);
        }
        found->cells[equation->terms[i].cell] = kept;
        wanted = before;
    }
}

/* The least and the most that each cell can be. */
struct ranges {
    sheaf least[SWEEP_MAX_CELLS], most[SWEEP_MAX_CELLS];
};

/* No term can exceed its least by more than the total exceeds the sum of the least, and likewise
 * from above. */
ALWAYS_INLINE void narrow_long(struct findings *found, struct ranges *ranges,
                               const struct linear_sum *equation)
{
    /* How far the total is above the sum of the least, and below the sum of the most. */
    sheaf room[2] = {EVERY(equation->total), EVERY(-equation->total)};
    for (size_t i = 0; i < equation->size; i++) {
        const struct sum_term *term = &equation->terms[i];
        if (term->sign > 0) {
            room[0] -= ranges->least[term->cell];
            room[1] += ranges->most[term->cell];
        } else {
            room[0] += ranges->most[term->cell];
            room[1] -= ranges->least[term->cell];
        }
    }
    found->failed |= IF_NEGATIVE(room[0] | room[1]);
    for (size_t i = 0; i < equation->size; i++) {
        const struct sum_term *term = &equation->terms[i];
        sheaf width = ranges->most[term->cell] - ranges->least[term->cell];
        sheaf fall = room[term->sign < 0] - width;
        sheaf rise = room[term->sign > 0] - width;
        ranges->most[term->cell] += fall & IF_NEGATIVE(fall);
        ranges->least[term->cell] -= rise & IF_NEGATIVE(rise);
    }
}

/* Turns a number from 0 to 15 into the set of the values up to it. */
ALWAYS_INLINE void spread(sheaf *x)
{
    sheaf power = (*x & 1) + 1;
    power *= (IF_ANY(*x & 2) & 3) + 1;
    power *= (IF_ANY(*x & 4) & 15) + 1;
    power *= (IF_ANY(*x & 8) & 255) + 1;
    *x = power - 1;
}

ALWAYS_INLINE void narrow_by_ranges(const struct sweeper *sweeper, struct findings *found)
{
    struct ranges ranges;
    for (size_t cell = 0; cell < sweeper->puzzle->cell_count; cell++) {
        sheaf digits = found->cells[cell];
        sheaf least = digits ^ (digits - 1);
        sheaf most = digits | digits >> 1;
        most |= most >> 2;
        most |= most >> 4;
        most |= most >> 8;
        count_bits(&least);
        count_bits(&most);
        ranges.least[cell] = least;
        ranges.most[cell] = most;
    }
    LIST_EACH (equation, sweeper->long_equations)
        narrow_long(found, &ranges, equation);
    for (size_t cell = 0; cell < sweeper->puzzle->cell_count; cell++) {
        sheaf below = ranges.least[cell] - 1;
        sheaf within = ranges.most[cell];
        spread(&below);
        spread(&within);
        found->cells[cell] &= within & ~below;
    }
}

ALWAYS_INLINE void sweep_all(const struct sweeper *sweeper, struct positions *positions)
{
    const struct puzzle *puzzle = sweeper->puzzle;
    sheaf before[SWEEP_MAX_CELLS];
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        before[cell] = positions->candidates[cell];
    struct findings found = {.cells = positions->candidates, .held = positions->held};
    FOR_EACH_GROUP (group, puzzle) {
        found.held[group->index] |= EVERY(group->house ? puzzle->digits : 0);
        narrow_distinct(&found, group);
    }
    LIST_EACH (equation, sweeper->short_equations)
        narrow_short(&found, equation);
    narrow_by_ranges(sweeper, &found);
    FOR_EACH_GROUP (group, puzzle) {
        if (group_has_clue(group))
            narrow_cage(&found, group);
    }
    LIST_EACH (overlap, sweeper->overlaps)
        narrow_overlap(&found, overlap);

    sheaf changes = {0};
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        sheaf digits = found.cells[cell];
        found.failed |= IF_EMPTY(digits);
        changes -= IF_ANY(digits ^ before[cell]);
        count_bits(&digits);
        positions->counts[cell] = digits;
    }
    positions->changes = changes;
    positions->failed = found.failed;
}

uint64_t sweep_portably(const struct sweeper *sweeper, struct positions *positions)
{
    sweep_all(sweeper, positions);
    return sweeper->work;
}

#if defined(__x86_64__) || defined(__i386__)
__attribute__((target("avx2"))) static uint64_t sweep_with_avx2(const struct sweeper *sweeper,
                                                                struct positions *positions)
{
    sweep_all(sweeper, positions);
    return sweeper->work;
}

uint64_t sweep(const struct sweeper *sweeper, struct positions *positions)
{
    return (__builtin_cpu_supports("avx2") ? sweep_with_avx2 : sweep_portably)(sweeper, positions);
}
#else
uint64_t sweep(const struct sweeper *sweeper, struct positions *positions)
{
    return sweep_portably(sweeper, positions);
}
#endif
