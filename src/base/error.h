/* What went wrong and where, on its way up to whoever can tell the user. */
#ifndef GRIDWIT_BASE_ERROR_H
#define GRIDWIT_BASE_ERROR_H

#include <stdbool.h>
#include <stddef.h>

#include "base/excerpt.h"

struct error {
    size_t line;       /* from 1; 0 when the fault is on no line */
    char message[512]; /* lower case, no final full stop, and safe to print on a terminal */
};

/* Always returns false, so that a function can fail with `return error_set(...)`. */
bool error_set(struct error *error, size_t line, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
