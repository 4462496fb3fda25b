/* Shell scripts, for testing what the manual tells people to type. */
#ifndef GRIDWIT_TESTS_SCRIPT_H
#define GRIDWIT_TESTS_SCRIPT_H

#include "base/text.h"
#include "support/scratch.h"

enum {
    SCRIPT_SKIPPED = 77,
};

/* Runs a script in `home`, with gridwit on the path, up to its first failure. Returns its status.
 */
int script_run(struct scratch *home, const char *script);

/* Runs the script and frees both. The test passes, fails or is skipped as the script exits. */
void script_conclude(struct scratch *home, struct text *script);

/* A file of the source tree, for free(). */
char *script_source_file(const char *name);

#endif
