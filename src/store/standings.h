/* A host's tables, ranked: who solved a daily puzzle, and everybody's streaks and puzzles solved.
 * Reading one takes two ledgers at most, however many players there are. */
#ifndef GRIDWIT_STORE_STANDINGS_H
#define GRIDWIT_STORE_STANDINGS_H

#include "store/membership.h"

enum ranked_by {
    RANKING_TIME, /* of one daily puzzle; the unaided come first, and are ranked apart */
    RANKING_STREAK,
    RANKING_SOLVED,
};

struct standings_row {
    const struct roster_member *member; /* its streak is as of today */
    uint64_t score;                     /* what is ranked: seconds, days or puzzles */
    uint32_t place;                     /* from 1; equal scores share one */
    bool aided, late;
};

struct standings {
    struct roster roster;
    LIST(struct standings_row) rows;
    size_t unaided; /* how many rows come before the first aided one */
    size_t own;     /* the player's row, or SIZE_MAX */

    struct name day_table; /* that they were read from, or "" */
    uint64_t stamp;        /* of that and the roster, just before */
};

/* `day` is today, unless the ranking is by time, which alone needs `kind`. The caller calls
 * standings_free() either way. */
bool standings_read(const struct store *store, enum ranked_by ranking, uint64_t day, enum kind kind,
                    struct standings *standings, struct error *error);
void standings_free(struct standings *standings);

/* Whether a ledger has changed since they were read. */
bool standings_are_stale(const struct store *store, const struct standings *standings);

/* Call before showing rows. It drops players who have gone, until `count` rows from `first` on are
 * of players who have not. */
void standings_vet(const struct store *store, struct standings *standings, size_t first,
                   size_t count);

#endif
