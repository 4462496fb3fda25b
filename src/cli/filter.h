/* Which built-in puzzles --size, --level and --number ask for, and why there may be none. */
#ifndef GRIDWIT_CLI_FILTER_H
#define GRIDWIT_CLI_FILTER_H

#include "cli/options.h"
#include "store/library.h"

#define OPTIONS_FILTER (OPTION(SIZE) | OPTION(LEVEL))

struct library_filter filter_from_options(const struct options *options);
bool filter_has_match(const struct library *library, struct library_filter filter);

/* The built-in puzzle that the options choose. If none matches, the error names what exists. */
bool filter_choose(const struct options *options, const struct library *library, size_t *number,
                   struct error *error);

#endif
