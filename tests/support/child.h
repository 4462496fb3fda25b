/* What run.h and pty.h share: becoming the real binary, $GRIDWIT, in a private environment.
 *
 * The program runs in its home folder, and inherits no variable but PATH and TERMINFO_DIRS. Its
 * locale is C.UTF-8, XDG_CONFIG_HOME is HOME/config and XDG_STATE_HOME is HOME/state. */
#ifndef GRIDWIT_TESTS_CHILD_H
#define GRIDWIT_TESTS_CHILD_H

#include <stdbool.h>

#include "support/scratch.h"

/* A list of strings that ends in NULL, for `args` and `env`. */
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum {
    CHILD_SIGNALLED = 128, /* as in a shell, death by a signal is this status plus its number */
};

/* Call after fork(). Each of `env` is "NAME=VALUE", or "NAME" to unset it. Either may be NULL. */
_Noreturn void child_exec(struct scratch *home, const char *term, const char *const *args,
                          const char *const *env);

/* What waitpid() gave, as a shell would show it. */
int child_status(int wait_status);

/* Whether a sanitizer ended the program. If so, its report is printed. */
bool child_sanitizer_reported(struct scratch *home, int status);

#endif
