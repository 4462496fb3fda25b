/* What to search with: a method, its preset and its parameters. Settings are plain values, which
 * may be copied, and everything that they point to is static, but for the preferences. */
#ifndef GRIDWIT_EVOLVE_SETTINGS_H
#define GRIDWIT_EVOLVE_SETTINGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "evolve/parameter.h"

enum {
    MAX_PARAMETERS = 32,
    MAX_PREFERENCES = 128,
};

enum preset {
    PRESET_TUNED,
    PRESET_PAPER,
    PRESET_PURE,
    PRESET_COUNT,
};

extern const char *const preset_names[PRESET_COUNT];

struct solver;

struct method {
    const char *name;                           /* as typed: "de" */
    const char *label;                          /* short: "DE" */
    const char *title;                          /* "Differential evolution" */
    const struct solver *solvers[PRESET_COUNT]; /* NULL for a preset that it lacks */
};

extern const struct method methods[];
extern const size_t method_count;

/* The user's own default for one parameter of one solver. */
struct preference {
    const struct method *method;
    enum preset preset;
    size_t index; /* of the parameter */
    struct parameter_value value;
};

/* The user's own defaults, which preferences.h reads. A zeroed one has none. */
struct preferences {
    const struct method *method;
    enum preset preset;
    bool preset_named; /* otherwise each command starts with its own */
    size_t count;
    struct preference items[MAX_PREFERENCES];
};

struct search_settings {
    const struct method *method; /* a row of `methods` */
    enum preset preset;
    const struct preferences *preferences; /* the user's own defaults, or NULL */
    uint64_t seed;
    uint64_t evaluations; /* the most that the search may make; 0 for no limit */
    bool rules;           /* for the caller, who then applies logic to the starting grid */
    bool rules_chosen;    /* by the user; otherwise `rules` follows the method and preset */
    struct parameter_value values[MAX_PARAMETERS]; /* in the order of settings_parameter() */
};

/* The first method, tuned, with seed 0 and no limit. */
struct search_settings settings_default(void);

/* Changes method or preset; a method that lacks the preset gets the tuned one. Every parameter
 * goes back to its default. */
void settings_use(struct search_settings *settings, const struct method *method,
                  enum preset preset);

/* The same by name; NULL keeps what is there. A named preset that the method lacks is refused. The
 * error names the valid choices. */
bool settings_choose(struct search_settings *settings, const char *method, const char *preset,
                     struct error *error);

/* The index of the parameter with this name. The error names the valid ones. */
bool settings_find(const struct search_settings *settings, const char *name, size_t *index,
                   struct error *error);

/* Sets a parameter from "NAME=VALUE". The error names the valid parameters, or the range. */
bool settings_assign(struct search_settings *settings, const char *assignment, struct error *error);

/* The method's parameters, from 0; NULL after the last. */
const struct parameter *settings_parameter(const struct search_settings *settings, size_t index);

/* Whether the seven rules of the black widow paper are part of the method. */
bool settings_has_seven_rules(const struct search_settings *settings);

/* The value of a parameter, by its index, as it would be typed. */
void settings_add_value(struct text *out, const struct search_settings *settings, size_t index);

/* Moves it to the next round number or choice, up or down. */
void settings_step(struct search_settings *settings, size_t index, bool up);

/* Whether a search with the one can go on with the other: they differ only in parameters that are
 * not fixed, or in the limit on evaluations. */
bool settings_can_follow(const struct search_settings *settings,
                         const struct search_settings *running);

/* A paragraph on what the method does. */
const char *settings_about(const struct search_settings *settings);

/* For --help: what the method does, and each parameter with its default and range. */
void settings_describe(struct text *out, const struct search_settings *settings);

#endif
