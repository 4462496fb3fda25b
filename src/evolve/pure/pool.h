/* What the pure methods share: members made of keys, the weights of their gaps, and the loop.
 *
 * The first members are random. Then each in turn is the target of one operation, which makes a
 * child that differs from it in a patch. After each generation the cells where gaps are common come
 * to weigh more, and after too long without a gain it all starts again. */
#ifndef GRIDWIT_EVOLVE_PURE_POOL_H
#define GRIDWIT_EVOLVE_PURE_POOL_H

#include "evolve/pure/keys.h"
#include "evolve/pure/patch.h"
#include "evolve/run.h"

extern const struct parameter pool_size, pool_patch, pool_stress, pool_decay, pool_patience;
extern const struct parameter pool_entrants;

#define POOL_PARAMETERS &pool_patch, &pool_stress, &pool_decay, &pool_patience

enum {
    MAX_POOL_SIZE = 200,
    TWINS = 2,
};

struct specimen {
    float *keys;
    uint8_t *values; /* what they decode to */
    uint32_t *gaps;  /* the cells left empty */
    size_t gap_count;
};

struct pool;

/* One use of a method's operators. */
typedef void pool_operator(struct pool *pool, size_t target);

struct pool {
    struct run *run;
    pool_operator *operate;
    struct decoder decoder;
    struct patch patch;
    double *weights; /* by cell */
    struct specimen members[MAX_POOL_SIZE], children[TWINS];
    size_t size, founded; /* members in all, and since the last restart */
    size_t turn, turns;   /* operations in this generation: so far, and in all */
    uint64_t tried, kept; /* children */
    uint8_t *best;
    const uint8_t *current;
};

/* Allocates a solver's state of `bytes`, which must begin with a pool, and founds the first of its
 * `size` members. Returns NULL, with the cause, if there can be no solution. */
void *pool_new(size_t bytes, pool_operator *operate, size_t size, struct run *run,
               const struct grid *start, struct error *error);

/* Founds one member, or makes one operation. */
void pool_step(struct pool *pool, pool_operator *operate);

/* These fit `struct solver`, for such a state. */
void pool_best(const void *state, uint8_t *values);
void pool_current(const void *state, uint8_t *values);
void pool_member(const void *state, size_t index, uint8_t *values);
void pool_report(const void *state, struct search_progress *progress);
void pool_free(void *state);

/* The sum of the weights of its gaps. */
double pool_cost(const struct pool *pool, const struct specimen *specimen);

/* A random member that is not this one. */
size_t pool_pick_other(struct pool *pool, size_t member);

/* The fittest of `pool_entrants` such members. */
size_t pool_tournament(struct pool *pool, size_t member);

size_t pool_pick_gap(struct pool *pool, size_t member);

/* Grows the patch from one of the member's gaps, to at most as many cells as `most` says. */
void pool_pick_patch(struct pool *pool, size_t member, const struct parameter *most);

/* One of the children, as a copy of the member's keys. */
struct specimen *pool_copy(struct pool *pool, size_t member, size_t child);

/* A child of the member, with random keys in a new patch. */
struct specimen *pool_redraw_patch(struct pool *pool, size_t member, const struct parameter *most);

/* Decodes the keys, as one evaluation; false if the run has none left. */
bool pool_evaluate(struct pool *pool, struct specimen *specimen);

bool pool_is_no_worse(const struct pool *pool, const struct specimen *child, size_t member);

/* Ends an operation. A child that is accepted takes the member's place, and its keys remember the
 * values that they placed. */
void pool_settle(struct pool *pool, size_t member, struct specimen *child, bool accepted);

#endif
