/* The ledger "players", which gives the nickname and the totals of each player who appears in a
 * host's tables. Later lines overrule earlier ones, which are cleared out now and then. */
#ifndef GRIDWIT_STORE_ROSTER_H
#define GRIDWIT_STORE_ROSTER_H

#include "base/list.h"
#include "store/ledger.h"

struct totals {
    uint64_t kept; /* the last day of the streak, or 0 */
    uint64_t streak, longest, solved;
};

struct roster_member {
    const char *player;
    const char *nickname; /* NULL unless the player appears */
    struct totals totals;
};

struct roster {
    struct statefile file; /* the members point into it */
    LIST(struct roster_member) members;
    uint32_t *slots; /* a hash table: one more than a member's index, or 0 */
    size_t slot_count;
};

/* The caller calls roster_free() either way. */
bool roster_read(const char *folder, struct roster *roster, struct error *error);
void roster_free(struct roster *roster);
uint64_t roster_stamp(const char *folder);

/* NULL unless the player appears. */
const struct roster_member *roster_find(const struct roster *roster, const char *player);

/* Like ledger_open(). It clears out the file if that is due. */
bool roster_open(struct ledger *ledger, const char *folder, struct error *error);

/* These make lines for ledger_add(). A NULL nickname takes the player out of view. */
void roster_add_name(struct text *lines, const char *player, const char *nickname);
void roster_add_totals(struct text *lines, const char *player, struct totals totals);

#endif
