/* Threads that have the same room on every system. */
#ifndef GRIDWIT_WORKER_THREAD_H
#define GRIDWIT_WORKER_THREAD_H

#include <pthread.h>

/* As pthread_create(): returns 0, or the cause of the failure. */
int thread_start(pthread_t *thread, void *(*run)(void *argument), void *argument);

#endif
