/* Gives each of some cells a different value, by bipartite matching. Trying the orders one by one
 * would take for ever in a cage of twelve or sixteen cells. */
#ifndef GRIDWIT_PUZZLE_MATCHING_H
#define GRIDWIT_PUZZLE_MATCHING_H

#include <stddef.h>

#include "puzzle/digits.h"

/* Whether each of `count` cells can take a different one of its options. */
bool matching_exists(const digit_set *options, size_t count);

/* The same, and it keeps only the options that some such choice uses. The cells must have no more
 * than `count` values between them. */
bool matching_narrow(digit_set *options, size_t count);

#endif
