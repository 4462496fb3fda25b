/* Where the player's files live, by the XDG Base Directory rules. The caller frees each path. */
#ifndef GRIDWIT_STORE_PATHS_H
#define GRIDWIT_STORE_PATHS_H

#include "base/error.h"

/* The settings file, which need not exist. NULL if the user has no home directory. */
char *paths_config_file(void);

/* The directory for games and records, created if need be. NULL if it cannot be. */
char *paths_state_directory(struct error *error);

/* A name in that directory, which need not exist; or NULL. */
char *paths_state_file(const char *name, struct error *error);

/* The folder, with a final slash, of the file that a shell would run for this name, after any
 * links; or NULL. */
char *paths_program_folder(const char *name);

/* Creates the directories on the way to a file. */
bool paths_make_parents(const char *path, struct error *error);

#endif
