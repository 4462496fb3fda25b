/* Reads the settings file, and hands each setting to whoever knows what it means. */
#ifndef GRIDWIT_STORE_SETTINGS_H
#define GRIDWIT_STORE_SETTINGS_H

#include "base/error.h"
#include "base/text.h"

/* The strings last only for the call that is given them. */
struct setting {
    const char *section; /* empty before the first heading */
    const char *name, *value;
    size_t line;
};

/* Returns false, with the cause, to reject a setting. */
typedef bool settings_handler(void *owner, const struct setting *setting, struct error *error);

/* Hands over every setting in order. Each line that is malformed or rejected adds a line
 * "FILE:LINE: cause" to `report`, and does not stop the rest. A missing file is no fault. */
void settings_read(const char *path, settings_handler *handler, void *owner, struct text *report);

#endif
