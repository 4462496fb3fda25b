/* Remembers what arrange_filter() gave. Nested trials ask about the same candidates of the same
 * clue again and again. */
#ifndef GRIDWIT_RULES_FIND_MEMO_H
#define GRIDWIT_RULES_FIND_MEMO_H

#include "puzzle/puzzle.h"

struct filter_memo;

/* For one puzzle. The caller calls free(). */
struct filter_memo *memo_new(void);

/* As arrange_filter(). Adds to `work` for an answer that it has to work out. */
bool memo_filter(struct filter_memo *memo, const struct puzzle *puzzle, const struct group *group,
                 const digit_set *candidates, digit_set *kept, uint64_t *work);

#endif
