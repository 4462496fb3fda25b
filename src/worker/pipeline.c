#include "worker/pipeline.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/alloc.h"

enum {
    WAITING_PER_JOB = 64, /* how far the others may run ahead of one slow item */
};

struct flow {
    const struct pipeline *pipeline;
    pthread_mutex_t input; /* guards `taken` and `ended` */
    size_t taken;
    bool ended;
    pthread_mutex_t output; /* guards the rest */
    pthread_cond_t room;
    size_t delivered;
    size_t window;
    void **ready;
};

static void *take(struct flow *flow, size_t *place)
{
    pthread_mutex_lock(&flow->input);
    void *item = flow->ended ? NULL : flow->pipeline->take(flow->pipeline->context);
    flow->ended = !item;
    *place = flow->taken++;
    pthread_mutex_unlock(&flow->input);
    return item;
}

static void hand_in(struct flow *flow, void *item, size_t place)
{
    pthread_mutex_lock(&flow->output);
    while (place >= flow->delivered + flow->window)
        pthread_cond_wait(&flow->room, &flow->output);
    flow->ready[place % flow->window] = item;
    for (void **next; *(next = &flow->ready[flow->delivered % flow->window]); flow->delivered++) {
        flow->pipeline->deliver(*next, flow->pipeline->context);
        *next = NULL;
    }
    pthread_cond_broadcast(&flow->room);
    pthread_mutex_unlock(&flow->output);
}

static void *run_job(void *data)
{
    struct flow *flow = data;
    size_t place;
    for (void *item; (item = take(flow, &place));) {
        flow->pipeline->work(item, flow->pipeline->context);
        hand_in(flow, item, place);
    }
    return NULL;
}

void pipeline_run(const struct pipeline *pipeline, size_t jobs)
{
    struct flow flow = {
        .pipeline = pipeline,
        .input = PTHREAD_MUTEX_INITIALIZER,
        .output = PTHREAD_MUTEX_INITIALIZER,
        .room = PTHREAD_COND_INITIALIZER,
        .window = jobs * WAITING_PER_JOB,
        .ready = xcalloc(jobs * WAITING_PER_JOB, sizeof(void *)),
    };
    pthread_t *threads = xcalloc(jobs, sizeof *threads);
    size_t started = 0;
    /* If the system refuses a thread, fewer of them do the same work. */
    while (started + 1 < jobs && pthread_create(&threads[started], NULL, run_job, &flow) == 0)
        started++;
    run_job(&flow);
    for (size_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    free(threads);
    free(flow.ready);
}
