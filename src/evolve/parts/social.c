#include "evolve/parts/social.h"

const struct parameter social_groups = SIZE_PARAMETER(
    "groups", "social groups, of four or more, in which members find mates and leaders", 1, 1,
    1000);

size_t social_group_count(const struct run *run, size_t size)
{
    size_t asked = run_count(run, &social_groups);
    return CLAMP(size / LEAST_GROUP, 1, asked);
}

size_t social_pick(struct run *run, size_t size, size_t member)
{
    size_t groups = social_group_count(run, size);
    size_t group = member % groups;
    size_t count = (size - group + groups - 1) / groups;
    return (member / groups + 1 + rng_below(&run->rng, count - 1)) % count * groups + group;
}
