/* Social groups. Members are dealt to the groups in turn, by their places in the population. */
#ifndef GRIDWIT_EVOLVE_PARTS_SOCIAL_H
#define GRIDWIT_EVOLVE_PARTS_SOCIAL_H

#include "evolve/run.h"

enum {
    LEAST_GROUP = 4, /* enough for differential evolution to pick its parents */
};

extern const struct parameter social_groups;

/* How many groups `size` members form: fewer than asked for, if any would be too small. The group
 * of a member is its place modulo this. */
size_t social_group_count(const struct run *run, size_t size);

/* Another member of the same group, at random, among the first `size`. Alone, it gets itself. */
size_t social_pick(struct run *run, size_t size, size_t member);

#endif
