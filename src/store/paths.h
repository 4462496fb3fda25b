/* What the environment says of where things are. */
#ifndef GRIDWIT_STORE_PATHS_H
#define GRIDWIT_STORE_PATHS_H

#include "store/store.h"

/* By the XDG Base Directory rules. Without a home directory its paths may be NULL. The caller calls
 * store_free(). */
struct store paths_user_store(void);

/* The file that a shell would run for this name, after any links, and its folder with a final
 * slash; or NULL. The caller frees them. */
char *paths_program(const char *name);
char *paths_program_folder(const char *name);

#endif
