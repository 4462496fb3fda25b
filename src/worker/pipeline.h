/* Spreads a stream of items over threads and delivers them in order, holding only a few at once. */
#ifndef GRIDWIT_WORKER_PIPELINE_H
#define GRIDWIT_WORKER_PIPELINE_H

#include <stdbool.h>
#include <stddef.h>

/* For the first of the fields that one stage writes: sharing a cache line would slow the others. */
#define OWN_CACHE_LINE _Alignas(128)

struct pipeline {
    void *(*take)(void *context);               /* one call at a time; NULL ends the stream */
    void (*work)(void *item, void *context);    /* many at once */
    void (*deliver)(void *item, void *context); /* one at a time, in the order taken */
    void *context;

    /* Quick items travel in bundles, to spare the locks. These two may be NULL. */
    bool (*is_ready)(void *context); /* whether `take` can go on without waiting for input */
    void (*flush)(void *context);    /* after a bundle has been delivered */
};

/* Returns when every item has been delivered. One job uses no thread but the caller's. */
void pipeline_run(const struct pipeline *pipeline, size_t jobs);

#endif
