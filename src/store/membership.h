/* A player's choice to appear in a host's tables, and the posting of their results there.
 *
 * A player is known by the name of their folder, and appears only while that folder holds
 * the file "nickname". So removing the folder removes them, and leaving needs no room on the disk.
 */
#ifndef GRIDWIT_STORE_MEMBERSHIP_H
#define GRIDWIT_STORE_MEMBERSHIP_H

#include "base/name.h"
#include "store/calendar.h"
#include "store/roster.h"

enum appearing {
    APPEARING_NEVER, /* a guest, or not on a host */
    APPEARING_UNASKED,
    APPEARING_NO,
    APPEARING_YES,
};

struct membership {
    enum appearing appearing;
    struct name nickname; /* the last one chosen, or empty */
};

/* The format of a daily puzzle's table, and its name within the shared folder. */
extern const struct statefile_format day_table_format;
struct name day_table_name(uint64_t day, enum kind kind);

/* Empty for those who cannot appear. */
const char *membership_player(const struct store *store);
struct membership membership_read(const struct store *store);

/* Also changes a nickname. It fails for one that is not valid, or looks like another player's. */
bool membership_join(const struct store *store, const char *nickname, struct error *error);

/* Also answers no, for one who has never appeared. */
bool membership_leave(const struct store *store, struct error *error);

/* Posts the times that have not been posted yet, if the player appears. What a failure leaves out
 * goes with the next call. */
bool membership_post(const struct store *store, struct error *error);

/* Puts back what damage took of the player's nickname in `roster` and, unless `day` is 0, of their
 * line for a daily puzzle, which the caller has found missing. */
bool membership_restore(const struct store *store, const struct roster *roster, uint64_t day,
                        enum kind kind, bool *restored, struct error *error);

/* Whether another player has gone without the roster's knowing. If so, the roster is told. */
bool membership_has_lapsed(const struct store *store, const char *player);

#endif
