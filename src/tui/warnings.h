/* What has gone wrong in this run: shown until the next key, and printed when the program ends. A
 * zeroed one has none; its owner calls warnings_free(). */
#ifndef GRIDWIT_TUI_WARNINGS_H
#define GRIDWIT_TUI_WARNINGS_H

#include "base/text.h"

struct warnings {
    struct text lines;
    size_t seen; /* how many bytes of them a key has dismissed */
};

/* Adds a line, unless it is empty or has been given before. */
void warnings_add(struct warnings *warnings, const char *format, va_list arguments)
    PRINTF_LIKE(2, 0);

/* Takes a line out, so that it is neither shown nor printed, and can be given anew. */
void warnings_withdraw(struct warnings *warnings, const char *line);

/* The lines that have not been dismissed, or NULL. */
const char *warnings_unseen(const struct warnings *warnings);
void warnings_dismiss(struct warnings *warnings);
void warnings_free(struct warnings *warnings);

#endif
