/* The name under which a player appears to others. Its characters come from a list, so it holds
 * nothing that is invisible, joins its neighbour, runs right to left or commands a terminal. */
#ifndef GRIDWIT_STORE_NICKNAME_H
#define GRIDWIT_STORE_NICKNAME_H

#include "base/name.h"

enum {
    NICKNAME_COLUMNS = 16,
};

/* The same in every locale. */
bool nickname_check(const char *nickname, struct error *error);

/* What is left of a valid nickname without its case, accents and punctuation, and with one
 * character for all that look alike. No two players have the same. */
struct name nickname_outline(const char *nickname);

#endif
