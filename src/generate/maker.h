/* How the puzzles of one kind are made. Each maker has a row in generate.c. */
#ifndef GRIDWIT_GENERATE_MAKER_H
#define GRIDWIT_GENERATE_MAKER_H

#include "base/budget.h"
#include "base/rng.h"
#include "puzzle/puzzle.h"

struct kakuro_layout;
struct recipe;

/* A range of sides, for a maker's tables of what it can reach. A zeroed one holds none. */
struct sizes {
    int least, most;
};

static inline bool sizes_hold(struct sizes sizes, int side)
{
    return sizes.least <= side && side <= sizes.most;
}

struct maker {
    int usual_size, min_size, max_size;

    /* Whether the recipe, whose size is in range, has a fair chance. This is knowledge, not a
     * search: a small grid is never hard, and some techniques are never the hardest step. */
    bool (*can_make)(const struct recipe *recipe);

    /* One bounded try. Returns a puzzle that judge_accepts(), or NULL. Given the same random
     * numbers it returns the same puzzle, unless the budget ends. */
    struct puzzle *(*attempt)(const struct recipe *recipe, struct rng *rng, struct budget *budget);

    bool offers_asymmetry; /* a recipe may let go of the symmetry of the givens */
    bool offers_variants;  /* and may ask for those of generate/variants.h */
};

extern const struct maker kakuro_maker, kenken_maker, sudoku_maker, killer_maker;
extern const struct maker *const makers[KIND_COUNT];

/* As the Kakuro maker's `attempt`, in a layout that is already drawn. */
struct puzzle *kakuro_fill_layout(const struct recipe *recipe, const struct kakuro_layout *layout,
                                  struct rng *rng, struct budget *budget);

#endif
