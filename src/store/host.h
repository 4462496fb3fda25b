/* A host's state folder:
 *
 *   host.ini        its limits, which only the host's keeper writes
 *   seats           empty; each visit locks one byte of it
 *   players/NAME/   a player's store, named as in identity.h
 *   tables/         what the players share
 *
 * A visit works from inside the folder, so no message can show where on the server that is. */
#ifndef GRIDWIT_STORE_HOST_H
#define GRIDWIT_STORE_HOST_H

#include "store/store.h"

enum host_limit {
    HOST_PLAYERS, /* at once */
    HOST_DISK,    /* kilobytes for each player */
    HOST_SOLVER,  /* seconds in a visit */
    HOST_IDLE,    /* seconds */
    HOST_STALL,   /* seconds */
    HOST_COLUMNS,
    HOST_ROWS,
    HOST_LIMIT_COUNT,
};

struct host {
    unsigned limits[HOST_LIMIT_COUNT]; /* 0 is no limit */
    bool guests;
};

/* Reads the host.ini of a folder, if it has one. Any fault in it is a failure, since a limit that
 * was meant must not be missed. */
bool host_read(const char *folder, struct host *host, struct error *error);

/* Makes the folder if need be, and the current one. The functions below count on that. */
bool host_enter(const char *folder, struct error *error);

/* The seat is kept until the process ends. */
bool host_take_seat(const struct host *host, struct error *error);

/* Moves on into the player's folder, making it on a first visit. An empty name is a guest, whose
 * store keeps nothing. After a success the caller calls store_free(). */
bool host_open_store(const char *player, struct store *store, struct error *error);

#endif
