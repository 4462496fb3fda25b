/* The players of a host, whose state is in a scratch folder. */
#ifndef GRIDWIT_TESTS_CLUB_H
#define GRIDWIT_TESTS_CLUB_H

#include <stdint.h>

#include "support/scratch.h"

/* A player's store, or a guest's for NULL. The caller calls store_free(). */
struct store club_store(struct scratch *host, const char *player);

/* Adds the time of a daily Sudoku, solved on its day, and posts it. `help` is a word of the file of
 * times. It asserts nothing, so a child process can call it. */
bool club_solve(const struct store *store, uint64_t day, const char *help, int seconds);

/* A player who appears under the name of their folder, and has solved that puzzle. */
void club_add(struct scratch *host, const char *player, uint64_t day, const char *help,
              int seconds);

#endif
