/* The variants of Sudoku that can be made. Each is one row of a table. */
#ifndef GRIDWIT_GENERATE_VARIANTS_H
#define GRIDWIT_GENERATE_VARIANTS_H

#include "base/text.h"
#include "generate/maker.h"
#include "rules/level.h"
#include "rules/technique.h"

enum sudoku_variant {
    VARIANT_X,
    VARIANT_JIGSAW,
    VARIANT_WINDOKU,
    VARIANT_ODD_EVEN,
    VARIANT_GREATER_THAN,
    VARIANT_CONSECUTIVE,
    VARIANT_KROPKI,
    VARIANT_COUNT,
};

/* A bit for each variant; 0 for a classic puzzle. */
typedef unsigned variant_set;

#define VARIANT(name) (1U << VARIANT_##name)

struct variant_info {
    const char *name;  /* as typed */
    const char *title; /* as shown within a sentence */
    const char *words; /* its rule, for a player who has yet to see the grid */

    grid_rules rules;
    bool regions;       /* take the place of boxes */
    int percent_marked; /* of the cells, as odd or even */
    unsigned signs;     /* a bit for each sort of relation that is shown wherever it holds */
    bool within_boxes;  /* no sign stands between two boxes */

    int easy_percent;       /* of the givens of an easy classic puzzle, that an easy one keeps */
    struct sizes symmetric; /* where symmetric givens still leave its rule something to do */
    struct sizes sizes[LEVEL_COUNT]; /* where each level was measured to be made within seconds */
};

extern const struct variant_info variants[VARIANT_COUNT];

/* Declares `each`, a pointer to the row of each member of the set. */
#define FOR_EACH_VARIANT(each, set)                                                                \
    for (const struct variant_info *each = variants; each < variants + VARIANT_COUNT; each++)      \
        if ((set)&variant_bit(each))

static inline variant_set variant_bit(const struct variant_info *variant)
{
    return 1U << (variant - variants);
}

/* Reads "x" or "x,jigsaw". */
bool variants_read(const char *names, variant_set *set, struct error *error);
void variants_add_names(struct text *out, variant_set set);

/* A word and a space for each: "X jigsaw ". */
void variants_add_titles(struct text *out, variant_set set);

/* Whether signs do most of the work, and there are few givens. */
bool variants_have_signs(variant_set set);

/* Whether these go together, at a size that has boxes. */
bool variants_check(variant_set set, int size, struct error *error);

/* One that often calls for the technique; NULL if a classic puzzle can. */
const struct variant_info *variant_that_uses(enum technique technique);

/* Those whose rules the puzzle has. It may have others too. */
variant_set variants_of(const struct puzzle *puzzle);

#endif
