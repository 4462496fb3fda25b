/* The search options, which `evolve` and `watch` share. */
#ifndef GRIDWIT_CLI_SEARCH_OPTIONS_H
#define GRIDWIT_CLI_SEARCH_OPTIONS_H

#include "cli/options.h"
#include "evolve/lineup.h"
#include "evolve/preferences.h"

/* Fills in the preferences from the settings file, and adds a line to `report`
 * for each of their lines that is wrong. */
void search_options_load(const struct store *store, struct preferences *preferences,
                         struct text *report);

/* The settings borrow the preferences. Without --seed, the seed is a fresh one. */
bool search_options_read(const struct options *options, const struct preferences *preferences,
                         struct lineup *lineup, struct error *error);

/* A command's `more_help`: the methods, and the parameters of the chosen one. */
void search_options_help(struct text *out, const struct options *options);

#endif
