/* A KenKen or killer in the making: its answer, cut into cages that can be cut again. */
#ifndef GRIDWIT_GENERATE_CAGES_DRAFT_H
#define GRIDWIT_GENERATE_CAGES_DRAFT_H

#include "base/rng.h"
#include "generate/recipe.h"

enum {
    MAX_CAGE_SIZE = 5,
    MAX_CAGED_CELLS = MAX_DIGIT * MAX_DIGIT,
};

/* How large cages tend to be. The coarser the cut, the less its clues tell. */
enum grain {
    GRAIN_FINEST,
    GRAIN_FINE,
    GRAIN_EVEN,
    GRAIN_COARSE,
    GRAIN_COARSEST,
    GRAIN_COUNT,
};

struct cage_draft {
    uint8_t size; /* 0 for a label that is not in use */
    uint8_t cells[MAX_CAGE_SIZE];
    enum operator_sign op; /* OP_NONE until it is chosen */
};

/* Owns nothing, so it may be copied. */
struct cages_draft {
    const struct recipe *recipe;
    size_t cell_count;
    uint8_t values[MAX_CAGED_CELLS];
    int16_t labels[MAX_CAGED_CELLS]; /* a cage is labelled by one of its cells */
    struct cage_draft cages[MAX_CAGED_CELLS];
};

/* Draws an answer and cuts it up. Fails if that leaves too many cages of one cell. */
bool cages_start(struct cages_draft *draft, const struct recipe *recipe, enum grain grain,
                 struct rng *rng);

/* Cuts the cages around a cell afresh, unless that would leave too many cages of one cell. */
void cages_recut(struct cages_draft *draft, size_t cell, enum grain grain, struct rng *rng);

/* Whether other values would meet the clue of the cell's cage. */
bool cages_clue_holds(const struct cages_draft *draft, size_t cell, const uint8_t *values);

/* The caller calls puzzle_free(). */
struct puzzle *cages_build(const struct cages_draft *draft);

#endif
