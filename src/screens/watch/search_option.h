/* What can be edited of the search in view: method, preset, rules and seed, then its parameters.
 * Options count from 0. A change reaches the running search at once, or restarts it if it must. */
#ifndef GRIDWIT_SCREENS_WATCH_SEARCH_OPTION_H
#define GRIDWIT_SCREENS_WATCH_SEARCH_OPTION_H

#include "base/name.h"
#include "screens/watch/state.h"

size_t search_option_count(const struct search_settings *settings);
const char *search_option_name(const struct search_settings *settings, size_t option);
struct name search_option_value(const struct search_settings *settings, size_t option);

/* What it means, its default and its range. */
void search_option_add_help(struct text *out, const struct search_settings *settings,
                            size_t option);

/* Whether it is a parameter that differs from its default. */
bool search_option_is_altered(const struct search_settings *settings, size_t option);

/* `delta` is 1 or -1. */
void search_option_step(struct watch *watch, size_t option, int delta);

/* On failure nothing changes, and the error says what the option takes. */
bool search_option_set(struct watch *watch, size_t option, const char *word, struct error *error);

/* Gives a parameter its default; any other option stays. */
void search_option_reset(struct watch *watch, size_t option);

#endif
