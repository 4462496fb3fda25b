/* A task on a background thread. It shares its data with its owner under the worker's lock, and
 * wakes the owner's poll loop through a pipe. */
#ifndef GRIDWIT_WORKER_WORKER_H
#define GRIDWIT_WORKER_WORKER_H

#include <stdbool.h>

#include "base/budget.h"

struct worker;

typedef void worker_task(struct worker *worker, void *data);

/* For the owner. A byte goes to `wake_fd` (non-blocking, or -1 for none) on each worker_publish()
 * and when the task returns. The thread takes no signals. Like running out of memory, failing to
 * start a thread aborts. */
struct worker *worker_start(worker_task *task, void *data, int wake_fd);

/* Workers that start from now on get only the processor time that others leave, where the system
 * can arrange that. Call it before there is any. */
void worker_yield_to_keys(void);

/* Once true, the owner may read all of the data without the lock. */
bool worker_is_done(struct worker *worker);

/* If there is a worker and it is done, frees it, makes it NULL and returns true. */
bool worker_collect(struct worker **worker);

/* Cancels the task, waits for it and frees the worker. Accepts NULL. */
void worker_stop(struct worker *worker);

/* Ends the task's worker_wait(), after the owner has changed something under the lock. */
void worker_nudge(struct worker *worker);

/* For both sides. */
void worker_lock(struct worker *worker);
void worker_unlock(struct worker *worker);

/* For the task: a budget that ends when the worker is stopped, or also after some seconds. */
struct budget worker_budget(struct worker *worker);
struct budget worker_budget_within(struct worker *worker, double seconds);
void worker_publish(struct worker *worker);

/* With the lock held, sleeps until nudged or for `seconds` (INFINITY is allowed). Returns false
 * once the worker is stopped. It may end early, so look again at whatever was awaited. */
bool worker_wait(struct worker *worker, double seconds);

#endif
