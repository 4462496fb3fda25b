/* The few keys that a newcomer needs on each screen. The help opens on them. */
#ifndef GRIDWIT_SCREENS_HELP_FIRST_KEYS_H
#define GRIDWIT_SCREENS_HELP_FIRST_KEYS_H

#include "base/text.h"
#include "tui/controls.h"

/* Adds the keys of a screen's row `index`, as they are bound now, and returns what they do; or NULL
 * after the last row. */
const char *first_keys_row(struct controls controls, size_t index, struct text *keys);

#endif
