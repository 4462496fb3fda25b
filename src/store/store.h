/* Where one player's files are kept. Whatever reads or writes them is given a store, so one process
 * can serve several players. A store outlives the apps and games that use it. */
#ifndef GRIDWIT_STORE_STORE_H
#define GRIDWIT_STORE_STORE_H

#include "base/error.h"

/* Neither path need exist yet. */
struct store {
    char *root;     /* the folder of games, times and drafts; or NULL, and they cannot be kept */
    char *settings; /* the settings file; or NULL, and settings last only for this run */

    /* These are NULL except on a host. */
    char *tables;  /* the folder of the files that its players share */
    char *players; /* the folder that holds every player's root */
    char *player;  /* the name of this root in it, without dots or spaces; NULL for a guest */
};

/* Keeps nothing. */
extern const struct store no_store;

/* The path of a name under the root, for free(). It makes the folders on the way, or returns NULL.
 */
char *store_path(const struct store *store, const char *name, struct error *error);

void store_free(struct store *store);

#endif
