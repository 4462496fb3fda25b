#include "base/rng.h"

#include <time.h>
#include <unistd.h>

void rng_shuffle(struct rng *rng, void *items, size_t count, size_t size)
{
    unsigned char *bytes = items;
    for (size_t left = count; left > 1; left--) {
        unsigned char *last = bytes + (left - 1) * size;
        unsigned char *chosen = bytes + rng_below(rng, left) * size;
        for (size_t i = 0; i < size; i++) {
            unsigned char byte = last[i];
            last[i] = chosen[i];
            chosen[i] = byte;
        }
    }
}

uint64_t rng_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct rng rng =
        rng_seeded((uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec ^ (uint64_t)getpid() << 48);
    return rng_below(&rng, 1000000000);
}
