#include "rules/ladder.h"

#include "base/alloc.h"

static const struct rung kakuro[] = {
    {TECHNIQUE_SIMPLE_FILTER, LEVEL_EASY},
    {TECHNIQUE_NAKED_SINGLE, LEVEL_EASY},
    {TECHNIQUE_SINGLE_SQUARE, LEVEL_EASY},
    {TECHNIQUE_EVIL_TWIN, LEVEL_EASY},
    {TECHNIQUE_CANDIDATE_BOUNDS, LEVEL_EASY},
    {TECHNIQUE_POSSIBLE_COMBINATIONS, LEVEL_EASY},
    {TECHNIQUE_HIDDEN_SINGLE, LEVEL_EASY},
    {TECHNIQUE_NAKED_PAIR, LEVEL_MEDIUM},
    {TECHNIQUE_NAKED_TRIPLE, LEVEL_MEDIUM},
    {TECHNIQUE_HIDDEN_PAIR, LEVEL_MEDIUM},
    {TECHNIQUE_HIDDEN_TRIPLE, LEVEL_MEDIUM},
    {TECHNIQUE_NAKED_QUAD, LEVEL_MEDIUM},
    {TECHNIQUE_IMPOSSIBLE_COMBINATIONS, LEVEL_MEDIUM},
    {TECHNIQUE_UNMATCHED_CANDIDATES, LEVEL_MEDIUM},
    {TECHNIQUE_POSSIBLE_PERMUTATIONS, LEVEL_HARD},

    /* Last resorts */
    {TECHNIQUE_SHORT_TRIAL, LEVEL_EXPERT},
    {TECHNIQUE_TRIAL, LEVEL_EXTREME},
    {TECHNIQUE_DEEP_TRIAL, LEVEL_EXTREME},
};

/* For KenKen and killer. A technique that needs boxes finds nothing without them. */
static const struct rung caged[] = {
    {TECHNIQUE_SIMPLE_FILTER, LEVEL_EASY},
    {TECHNIQUE_SINGLE_SQUARE, LEVEL_EASY},
    {TECHNIQUE_FULL_HOUSE, LEVEL_EASY},
    {TECHNIQUE_EVIL_TWIN, LEVEL_EASY},
    {TECHNIQUE_NAKED_SINGLE, LEVEL_EASY},
    {TECHNIQUE_HIDDEN_SINGLE, LEVEL_EASY},
    {TECHNIQUE_KILLER_COMBINATION, LEVEL_EASY},
    {TECHNIQUE_CAGE_ARRANGEMENTS, LEVEL_MEDIUM},
    {TECHNIQUE_NAKED_PAIR, LEVEL_MEDIUM},
    {TECHNIQUE_HIDDEN_PAIR, LEVEL_MEDIUM},
    {TECHNIQUE_NAKED_TRIPLE, LEVEL_HARD},
    {TECHNIQUE_HIDDEN_TRIPLE, LEVEL_HARD},
    {TECHNIQUE_NAKED_QUAD, LEVEL_HARD},
    {TECHNIQUE_HIDDEN_QUAD, LEVEL_HARD},

    /* Last resorts */
    {TECHNIQUE_SHORT_TRIAL, LEVEL_EXTREME},
    {TECHNIQUE_TRIAL, LEVEL_EXTREME},
    {TECHNIQUE_DEEP_TRIAL, LEVEL_EXTREME},
};

static const struct rung sudoku[] = {
    {TECHNIQUE_SIMPLE_FILTER, LEVEL_EASY},
    {TECHNIQUE_FULL_HOUSE, LEVEL_EASY},
    {TECHNIQUE_HIDDEN_SINGLE, LEVEL_EASY},
    {TECHNIQUE_NAKED_SINGLE, LEVEL_EASY},
    {TECHNIQUE_NAKED_PAIR, LEVEL_MEDIUM},
    {TECHNIQUE_HIDDEN_PAIR, LEVEL_MEDIUM},
    {TECHNIQUE_NAKED_TRIPLE, LEVEL_MEDIUM},
    {TECHNIQUE_HIDDEN_TRIPLE, LEVEL_MEDIUM},
    {TECHNIQUE_NAKED_QUAD, LEVEL_HARD},
    {TECHNIQUE_HIDDEN_QUAD, LEVEL_HARD},

    /* Last resorts */
    {TECHNIQUE_VALUE_FORCING_CHAIN, LEVEL_EXTREME},
    {TECHNIQUE_FORCING_CHAIN, LEVEL_EXTREME},
    {TECHNIQUE_DYNAMIC_FORCING_CHAIN, LEVEL_EXTREME},
    {TECHNIQUE_DEEP_TRIAL, LEVEL_EXTREME},
};

const struct ladder ladders[KIND_COUNT] = {
    [KIND_KAKURO] = {kakuro, COUNT_OF(kakuro)},
    [KIND_KENKEN] = {caged, COUNT_OF(caged)},
    [KIND_SUDOKU] = {sudoku, COUNT_OF(sudoku)},
    [KIND_KILLER] = {caged, COUNT_OF(caged)},
};

struct ladder ladder_up_to(enum kind kind, enum level level)
{
    struct ladder ladder = ladders[kind];
    while (ladder.count > 0 && ladder.rungs[ladder.count - 1].level > level)
        ladder.count--;
    return ladder;
}

size_t ladder_place(struct ladder ladder, enum technique technique)
{
    size_t place = 0;
    while (place < ladder.count && ladder.rungs[place].technique != technique)
        place++;
    return place;
}

enum level ladder_level(enum kind kind, enum technique technique)
{
    size_t place = ladder_place(ladders[kind], technique);
    return place < ladders[kind].count ? ladders[kind].rungs[place].level : LEVEL_EXTREME;
}
