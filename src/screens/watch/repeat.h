/* The `gridwit evolve` command that makes the run on screen again. */
#ifndef GRIDWIT_SCREENS_WATCH_REPEAT_H
#define GRIDWIT_SCREENS_WATCH_REPEAT_H

#include "screens/watch/content.h"

/* Adds the command, quoted for a shell, and returns a sentence to go with it. If no command can
 * repeat the run, it adds nothing and the sentence says why. `number` is the puzzle's among the
 * built-in ones, or NO_NUMBER. */
const char *repeat_add_command(struct text *out, const struct watch_view *view, size_t number,
                               const struct live_report *reports);

#endif
