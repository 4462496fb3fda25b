/* Changes one setting in the settings file, and leaves the rest as the player wrote it. */
#ifndef GRIDWIT_STORE_AMEND_H
#define GRIDWIT_STORE_AMEND_H

#include "store/settings.h"

/* Rewrites the line that now sets it, or adds one to its section, atomically. The file and its
 * directory are made if need be; a symbolic link stays one, and a read-only file is refused. */
bool amend_settings(const char *path, const struct setting *setting, struct error *error);

#endif
