/* Shell scripts, for testing what the manual tells people to type. */
#ifndef GRIDWIT_TESTS_SCRIPT_H
#define GRIDWIT_TESTS_SCRIPT_H

#include "support/scratch.h"

/* Runs a script in `home`, with gridwit on the path, up to its first failure. Returns its status.
 */
int script_run(struct scratch *home, const char *script);

/* A file of the source tree, for free(). */
char *script_source_file(const char *name);

#endif
