/* Finds and runs gridwit-pdf (src/pdf/). */
#ifndef GRIDWIT_CLI_TYPESETTER_H
#define GRIDWIT_CLI_TYPESETTER_H

#include <stdbool.h>

#include "base/text.h"

/* Puts its path in `path`. `program` is the name that gridwit was started by. */
bool typesetter_find(const char *program, struct text *path, struct error *error);

/* Turns a packed book into the bytes of a PDF. The caller ignores SIGPIPE. */
bool typesetter_run(const char *path, const struct text *packed, struct text *pdf,
                    struct error *error);

#endif
