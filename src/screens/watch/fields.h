/* What can be edited of the search in view: method, preset, rules and seed, then its parameters.
 * Fields count from 0. A change reaches the running search at once, or restarts it if it must. */
#ifndef GRIDWIT_SCREENS_WATCH_FIELDS_H
#define GRIDWIT_SCREENS_WATCH_FIELDS_H

#include "screens/watch/state.h"

size_t field_count(const struct search_settings *settings);
const char *field_name(const struct search_settings *settings, size_t field);
void field_add_value(struct text *out, const struct search_settings *settings, size_t field);

/* What it means, its default and its range. */
void field_add_help(struct text *out, const struct search_settings *settings, size_t field);

/* Whether it is a parameter that differs from its default. */
bool field_is_altered(const struct search_settings *settings, size_t field);

/* `delta` is 1 or -1. */
void field_step(struct watch *watch, size_t field, int delta);

/* On failure nothing changes, and the error says what the field takes. */
bool field_set(struct watch *watch, size_t field, const char *word, struct error *error);

/* Gives a parameter its default; any other field stays. */
void field_reset(struct watch *watch, size_t field);

#endif
