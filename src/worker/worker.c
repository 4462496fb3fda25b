#include "worker/worker.h"

#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include "base/alloc.h"
#include "base/wake.h"
#include "worker/thread.h"

/* A wait is by the time of day only where there is no choice, since that can be put back. */
#ifdef HAVE_PTHREAD_CONDATTR_SETCLOCK
#define WAITING_CLOCK CLOCK_MONOTONIC
#else
#define WAITING_CLOCK CLOCK_REALTIME
#endif

enum {
    LONGEST_WAIT = 3600, /* seconds; keeps a deadline within time_t */
    NANOSECONDS = 1000000000,
    LOWEST_PRIORITY = 19,
};

struct worker {
    worker_task *task;
    void *data;
    int wake_fd;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t nudged;
    atomic_bool stopped, done;
};

static bool yielding;

void worker_yield_to_keys(void)
{
#ifdef __linux__ /* elsewhere a priority belongs to the whole process */
    yielding = true;
#endif
}

static void *run(void *argument)
{
    struct worker *worker = argument;
    if (yielding)
        (void)setpriority(PRIO_PROCESS, 0, LOWEST_PRIORITY);
    worker->task(worker, worker->data);
    atomic_store(&worker->done, true);
    worker_publish(worker);
    return NULL;
}

static void init_condition(pthread_cond_t *condition)
{
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
#ifdef HAVE_PTHREAD_CONDATTR_SETCLOCK
    pthread_condattr_setclock(&attributes, WAITING_CLOCK);
#endif
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

/* A thread inherits its signal mask, so blocking them first leaves no moment in which it could
 * take one. */
static int start_without_signals(struct worker *worker)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int failure = thread_start(&worker->thread, run, worker);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return failure;
}

struct worker *worker_start(worker_task *task, void *data, int wake_fd)
{
    struct worker *worker = xcalloc(1, sizeof *worker);
    worker->task = task;
    worker->data = data;
    worker->wake_fd = wake_fd;
    atomic_init(&worker->stopped, false);
    atomic_init(&worker->done, false);
    pthread_mutex_init(&worker->lock, NULL);
    init_condition(&worker->nudged);

    int failure = start_without_signals(worker);
    if (failure) {
        fprintf(stderr, "gridwit: cannot start a thread: %s\n", strerror(failure));
        abort();
    }
    return worker;
}

bool worker_is_done(struct worker *worker)
{
    return atomic_load(&worker->done);
}

bool worker_collect(struct worker **worker)
{
    if (!*worker || !worker_is_done(*worker))
        return false;
    worker_stop(*worker);
    *worker = NULL;
    return true;
}

void worker_stop(struct worker *worker)
{
    if (!worker)
        return;

    /* Under the lock, so that it cannot fall between the task's look at the flag and its sleep. */
    worker_lock(worker);
    atomic_store(&worker->stopped, true);
    worker_nudge(worker);
    worker_unlock(worker);

    pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->nudged);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

void worker_nudge(struct worker *worker)
{
    pthread_cond_signal(&worker->nudged);
}

void worker_lock(struct worker *worker)
{
    pthread_mutex_lock(&worker->lock);
}

void worker_unlock(struct worker *worker)
{
    pthread_mutex_unlock(&worker->lock);
}

struct budget worker_budget(struct worker *worker)
{
    return (struct budget){.cancel = &worker->stopped};
}

struct budget worker_budget_within(struct worker *worker, double seconds)
{
    struct budget budget = budget_for_seconds(seconds);
    budget.cancel = &worker->stopped;
    return budget;
}

void worker_publish(struct worker *worker)
{
    if (worker->wake_fd >= 0)
        wake_send(worker->wake_fd);
}

static struct timespec time_after(double seconds)
{
    struct timespec time;
    clock_gettime(WAITING_CLOCK, &time);
    double ahead = (double)time.tv_nsec / NANOSECONDS + CLAMP(seconds, 0, LONGEST_WAIT);
    time.tv_sec += (time_t)ahead;
    time.tv_nsec = (long)((ahead - floor(ahead)) * NANOSECONDS);
    return time;
}

bool worker_wait(struct worker *worker, double seconds)
{
    if (!atomic_load(&worker->stopped)) {
        struct timespec deadline = time_after(seconds);
        pthread_cond_timedwait(&worker->nudged, &worker->lock, &deadline);
    }
    return !atomic_load(&worker->stopped);
}
