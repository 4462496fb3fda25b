/* Runs the real binary to its end, without a terminal. child.h describes its environment.
 *
 *     struct run run = RUN(.args = ARGS("solve", "--format", "line"), .input = puzzle);
 *     assert_string_equal(run.out, answer);
 *     run_free(&run);
 *
 * A hang or a sanitizer's report fails the test. */
#ifndef GRIDWIT_TESTS_RUN_H
#define GRIDWIT_TESTS_RUN_H

#include "support/child.h"

struct run_options {
    const char *const *args; /* after the program's name */
    const char *input;       /* standard input; NULL for an empty one */
    const char *const *env;  /* "NAME=VALUE", or "NAME" to unset it */
    struct scratch *home;    /* stays the caller's; NULL for a new one */
    unsigned seconds;        /* when to call it a hang; 0 for two minutes */
};

struct run {
    int status;
    char *out, *err;
};

#define RUN(...) run_gridwit((struct run_options){__VA_ARGS__})

struct run run_gridwit(struct run_options options);
void run_free(struct run *run);

#endif
