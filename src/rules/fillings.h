/* A cage's arrangements, kept in a list for the techniques that weigh a cage against a house. */
#ifndef GRIDWIT_RULES_FILLINGS_H
#define GRIDWIT_RULES_FILLINGS_H

#include "base/list.h"
#include "puzzle/grid.h"
#include "rules/find/cells.h"

struct filling {
    uint8_t values[MAX_DIGIT]; /* in the cage's order */
};

typedef LIST(digit_set) digit_set_list;

/* What has been worked out about some of the cage's places, kept until the list changes. */
struct fillings_note {
    uint32_t places;
    digit_set_list sets; /* empty until fillings_sets() is asked */
    int measure;         /* the last that region_share() was asked for, and its answer: */
    int least;
    uint64_t totals; /* 0 until then */
};

/* A zeroed one is ready for fillings_update(); its owner calls fillings_free(). */
struct fillings {
    const struct group *cage;
    LIST(struct filling) all; /* empty if there are too many to list */
    digit_set candidates[MAX_DIGIT];
    LIST(struct fillings_note) *notes; /* behind a pointer, so that readers can add to them */
};

/* Brings the list up to date with a position, always for the same cage. Returns the work done. */
size_t fillings_update(struct fillings *fillings, const struct grid *grid,
                       const struct group *cage);
void fillings_free(struct fillings *fillings);

/* The values that a filling has in some places. */
static inline digit_set filling_digits(const struct filling *filling, uint32_t places)
{
    digit_set digits = 0;
    FOR_EACH_PLACE (place, places)
        digits |= digit_bit(filling->values[place]);
    return digits;
}

/* Adds each value of a filling to `kept`, which has a set for each cell of the cage. */
static inline void filling_keep(const struct filling *filling, size_t size, digit_set *kept)
{
    for (size_t i = 0; i < size; i++)
        kept[i] |= digit_bit(filling->values[i]);
}

/* The note on some places of a listed cage, good until the next call. */
struct fillings_note *fillings_note(const struct fillings *fillings, uint32_t places);

/* Each different set of values that a listed cage can have in some places. The fillings own
 * the list, which is good until their position changes. */
digit_set_list fillings_sets(const struct fillings *fillings, uint32_t places);

/* Whether two cages can put these sets in one house, and between them all that is `needed`. */
static inline bool sets_go_together(digit_set a, digit_set b, digit_set needed)
{
    return !(a & b) && !(needed & ~(a | b));
}

/* Whether one of the sets goes together with this one. */
bool sets_have_partner(const digit_set_list *sets, digit_set set, digit_set needed);

#endif
