#include "worker/thread.h"

/* The searches recurse. This is what glibc usually gives; musl gives 128 KiB, and macOS 512. */
enum {
    STACK_BYTES = 8 * 1024 * 1024,
};

int thread_start(pthread_t *thread, void *(*run)(void *argument), void *argument)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int failure = pthread_create(thread, &attributes, run, argument);
    pthread_attr_destroy(&attributes);
    return failure;
}
