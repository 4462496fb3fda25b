/* A region is a few houses that share no cell, so that its total is known; each cage that reaches
 * into it gives a share. A total is the sum of the values, or how often a prime divides them. */
#ifndef GRIDWIT_RULES_REGION_H
#define GRIDWIT_RULES_REGION_H

#include "rules/fillings.h"

enum {
    REGION_MOST_HOUSES = 4,
    REGION_MOST_CAGES = REGION_MOST_HOUSES * MAX_DIGIT,
    SHARE_SPAN = 64,
};

/* Where a step about a region, whose groups are the houses, keeps its numbers. */
enum {
    REGION_MEASURE,
};

/* A zeroed region is empty. */
struct region {
    size_t house_count, cage_count;
    const struct group *houses[REGION_MOST_HOUSES];
    const struct group *cages[REGION_MOST_CAGES];
    cell_set cells;
    cell_set loose; /* those of them in no cage that has a clue */
};

struct region_list {
    LIST(struct region) all;
};

/* Each region of up to four neighbouring lines or three joined boxes, in a puzzle with cages. The
 * caller calls regions_free(). */
struct region_list *regions_new(const struct puzzle *puzzle);
void regions_free(struct region_list *list);

/* The totals that a cage's cells in a region can have. */
struct share {
    int least;
    uint64_t totals; /* bit i stands for least + i; none if they lie too far apart */
};

void region_add_house(struct region *region, const struct puzzle *puzzle,
                      const struct group *house);
int region_total(const struct region *region, int measure);
struct share region_share(const struct region *region, const struct grid *grid,
                          const struct fillings *fillings, int measure);

static inline int filling_total(const struct filling *filling, uint32_t places, int measure)
{
    int total = 0;
    FOR_EACH_PLACE (place, places)
        total += measure_of(measure, filling->values[place]);
    return total;
}

static inline bool share_is_fixed(struct share share)
{
    return share.totals == 1;
}

/* The totals that are odd where the least is odd, and even where it is even. */
#define SHARE_LIKE_LEAST UINT64_C(0x5555555555555555)

static inline bool share_has_one_parity(struct share share)
{
    return !(share.totals & ~SHARE_LIKE_LEAST);
}

/* What may be left of some amounts, a bit each, after what a share gives above its least. */
static inline uint64_t share_take(uint64_t amounts, struct share share)
{
    uint64_t left = 0;
    for (uint64_t totals = share.totals; totals; totals &= totals - 1)
        left |= amounts >> __builtin_ctzll(totals);
    return left;
}

/* The total of the values in the loose cells. */
int region_loose_total(const struct region *region, const struct grid *grid, int measure);

/* The values placed in a cage's cells that lie inside a region, or outside it, added up. */
int region_placed_sum(const struct region *region, const struct grid *grid,
                      const struct group *cage, bool inside);

#endif
