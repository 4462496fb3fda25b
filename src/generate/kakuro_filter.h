/* What the techniques for one run leave of its candidates. Unlike the rule engine this keeps no
 * reasons and remembers its answers, so that a draft can be solved again after every change. */
#ifndef GRIDWIT_GENERATE_KAKURO_FILTER_H
#define GRIDWIT_GENERATE_KAKURO_FILTER_H

#include "generate/kakuro_draft.h"

/* In the order of the Kakuro ladder. Each takes in those before it, and leaves the same candidates
 * as the engine, with one exception. A hidden pair or triple here may be the whole of a short
 * run, which the engine leaves to impossible combinations, a later rung of the same level. */
enum kakuro_skill {
    SKILL_NONE,
    SKILL_COMBINATIONS,  /* fills the cells that crossings do, and strikes out more on the way */
    SKILL_HIDDEN_SINGLE, /* all that is easy */
    SKILL_NAKED_PAIR,
    SKILL_NAKED_TRIPLE,
    SKILL_HIDDEN_PAIR,
    SKILL_HIDDEN_TRIPLE,
    SKILL_NAKED_QUAD,
    SKILL_LIVE_COMBINATIONS,
    SKILL_MATCHING,
    SKILL_PERMUTATIONS, /* all that one run can tell */
    SKILL_NEAR_TRIAL,   /* a trial that fails in the runs which cross its cell's own */
    SKILL_WIDER_TRIAL,  /* or one run further on */
    SKILL_ANY_TRIAL,
};

struct kakuro_filter;

/* The caller calls free(). */
struct kakuro_filter *kakuro_filter_new(void);

size_t kakuro_filter_combinations(const struct kakuro_filter *filter, size_t size, int sum);

/* Narrows the candidates of a run's cells as far as a skill up to SKILL_PERMUTATIONS can. Only that
 * one may be given candidates that cannot make the sum, and it then returns false. */
bool kakuro_filter_run(struct kakuro_filter *filter, enum kakuro_skill skill, size_t size, int sum,
                       digit_set *candidates);

#endif
