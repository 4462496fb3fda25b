/* The search options, which `evolve` and `watch` share. */
#ifndef GRIDWIT_CLI_SEARCH_OPTIONS_H
#define GRIDWIT_CLI_SEARCH_OPTIONS_H

#include "cli/options.h"
#include "cli/sweep.h"
#include "evolve/lineup.h"
#include "evolve/preferences.h"

/* Fills in the preferences from the settings file, and adds a line to `report`
 * for each of their lines that is wrong. */
void search_options_load(const struct store *store, struct preferences *preferences,
                         struct text *report);

/* Who runs in `watch`: pure, unless the options or the preferences ask for another preset. The
 * settings borrow the preferences. Without --seed, the seed is a fresh one. An option that has no
 * effect gets a warning on standard error. */
bool search_options_read(const struct options *options, const struct preferences *preferences,
                         struct lineup *lineup, struct error *error);

/* The same for `evolve`, which takes more racers, and starts with tuned. The caller frees the
 * racers either way. */
bool search_options_read_many(const struct options *options, const struct preferences *preferences,
                              struct racers *racers, struct error *error);

/* The `more_help` of `watch` and of `evolve`: the methods, and the parameters of the chosen one. */
void search_options_help(struct text *out, const struct options *options);
void search_options_help_many(struct text *out, const struct options *options);

#endif
