#include "worker/pipeline.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/budget.h"
#include "worker/thread.h"

enum {
    WAITING_PER_JOB = 32, /* how far the others may run ahead of one slow bundle */
    MOST_IN_BUNDLE = 256,
};

static const double seconds_per_bundle = 0.002;
static const double seconds_of_spinning = 0.002;

struct bundle {
    size_t place, count;
    void *items[MOST_IN_BUNDLE];
};

struct pipeline_state {
    const struct pipeline *pipeline;
    OWN_CACHE_LINE pthread_mutex_t input; /* guards `taken` and `ended` */
    OWN_CACHE_LINE size_t taken;
    bool ended;
    OWN_CACHE_LINE pthread_mutex_t output; /* guards the rest */
    pthread_cond_t room;
    atomic_size_t delivered; /* may be read without the lock */
    size_t window;
    struct bundle *ready; /* a ring; an empty bundle is one that has not come yet */
};

/* Going to sleep and being woken takes longer than another thread holds a lock for a bundle. */
static void lock_soon(pthread_mutex_t *mutex)
{
    for (double end = clock_now() + seconds_of_spinning; clock_now() < end; sched_yield()) {
        if (pthread_mutex_trylock(mutex) == 0)
            return;
    }
    pthread_mutex_lock(mutex);
}

/* The quickest items are best delivered, and so freed, by the thread that has them in its cache.
 * For slower ones the wait costs more than it saves. */
static void wait_for_turn(struct pipeline_state *state, const struct bundle *bundle)
{
    double end = clock_now() + seconds_of_spinning;
    while (bundle->count >= MOST_IN_BUNDLE / 2 && atomic_load(&state->delivered) < bundle->place &&
           clock_now() < end)
        sched_yield();
}

static bool take(struct pipeline_state *state, struct bundle *bundle, size_t wanted)
{
    const struct pipeline *pipeline = state->pipeline;
    lock_soon(&state->input);
    bundle->place = state->taken++;
    for (bundle->count = 0; bundle->count < wanted && !state->ended;
         bundle->count += !state->ended) {
        if (bundle->count > 0 && pipeline->is_ready && !pipeline->is_ready(pipeline->context))
            break;
        bundle->items[bundle->count] = pipeline->take(pipeline->context);
        state->ended = !bundle->items[bundle->count];
    }
    pthread_mutex_unlock(&state->input);
    return bundle->count > 0;
}

static void deliver(const struct pipeline *pipeline, struct bundle *bundle)
{
    for (size_t i = 0; i < bundle->count; i++)
        pipeline->deliver(bundle->items[i], pipeline->context);
    bundle->count = 0;
    if (pipeline->flush)
        pipeline->flush(pipeline->context);
}

static void hand_in(struct pipeline_state *state, const struct bundle *bundle)
{
    wait_for_turn(state, bundle);
    lock_soon(&state->output);
    while (bundle->place >= state->delivered + state->window)
        pthread_cond_wait(&state->room, &state->output);
    state->ready[bundle->place % state->window] = *bundle;
    for (; state->ready[state->delivered % state->window].count > 0; state->delivered++)
        deliver(state->pipeline, &state->ready[state->delivered % state->window]);
    pthread_cond_broadcast(&state->room);
    pthread_mutex_unlock(&state->output);
}

/* Bundles grow while the work is quick, and shrink when it is not. */
static void *run_job(void *data)
{
    struct pipeline_state *state = data;
    struct bundle bundle = {0};
    for (size_t wanted = 1; take(state, &bundle, wanted);) {
        double start = clock_now();
        for (size_t i = 0; i < bundle.count; i++)
            state->pipeline->work(bundle.items[i], state->pipeline->context);
        bool quick = clock_now() - start < seconds_per_bundle;
        wanted = quick ? MIN(2 * wanted, MOST_IN_BUNDLE) : MAX(wanted / 2, 1);
        hand_in(state, &bundle);
    }
    return NULL;
}

void pipeline_run(const struct pipeline *pipeline, size_t jobs)
{
    struct pipeline_state state = {
        .pipeline = pipeline,
        .input = PTHREAD_MUTEX_INITIALIZER,
        .output = PTHREAD_MUTEX_INITIALIZER,
        .room = PTHREAD_COND_INITIALIZER,
        .window = jobs * WAITING_PER_JOB,
        .ready = xcalloc(jobs * WAITING_PER_JOB, sizeof(struct bundle)),
    };
    pthread_t *threads = xcalloc(jobs, sizeof *threads);
    size_t started = 0;
    /* If the system refuses a thread, fewer of them do the same work. */
    while (started + 1 < jobs && thread_start(&threads[started], run_job, &state) == 0)
        started++;
    run_job(&state);
    for (size_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    free(threads);
    free(state.ready);
}
