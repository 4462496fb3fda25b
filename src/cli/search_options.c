#include "cli/search_options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/excerpt.h"
#include "store/settings.h"

enum {
    MAX_COMPARED = 256, /* racers, in `evolve` */
};

/* A racer as it was typed: METHOD[:PRESET][:NAME=VALUE]... A part that was left out is NULL. */
struct typed_racer {
    const char *method, *preset;
    LIST(const char *) assignments;
};

struct entries {
    const struct options *options;
    const struct preferences *preferences;
    char *race; /* a copy of --race, cut into the words of the entries */
    LIST(struct typed_racer) list;
};

static bool read_preference(void *preferences, const struct setting *setting, struct error *error)
{
    return !preferences_own_section(setting->section) ||
           preferences_read(preferences, setting->section, setting->name, setting->value, error);
}

void search_options_load(const struct store *store, struct preferences *preferences,
                         struct text *report)
{
    *preferences = (struct preferences){0};
    if (store->settings)
        settings_read(store->settings, read_preference, preferences, report);
}

/* Empty words are kept, to be refused later. */
static struct typed_racer cut_entry(char *rest)
{
    struct typed_racer entry = {.method = strsep(&rest, ":")};
    while (rest) {
        const char *part = strsep(&rest, ":");
        if (!entry.preset && !strchr(part, '='))
            entry.preset = part;
        else
            LIST_PUSH(entry.assignments, part);
    }
    return entry;
}

static struct entries entries_new(const struct options *options,
                                  const struct preferences *preferences)
{
    struct entries entries = {.options = options, .preferences = preferences};
    if (options->race)
        entries.race = xstrdup(options->race);
    else
        LIST_PUSH(entries.list, (struct typed_racer){.method = options->method});
    for (char *rest = entries.race; rest;)
        LIST_PUSH(entries.list, cut_entry(strsep(&rest, ",")));
    return entries;
}

static void entries_free(struct entries *entries)
{
    LIST_EACH (entry, entries->list)
        free(entry->assignments.items);
    free(entries->list.items);
    free(entries->race);
}

/* Its method and preset, with their defaults. `usual` serves if no preset was named. */
static bool choose_solver(const struct entries *entries, const struct typed_racer *entry,
                          enum preset usual, struct search_settings *settings, struct error *error)
{
    const struct options *options = entries->options;
    *settings = preferences_settings(entries->preferences);
    settings->evaluations = options->evaluations;
    settings->rules = options->rules;
    settings->rules_chosen = (options->given & OPTION(RULES)) != 0;
    const char *preset = entry->preset ? entry->preset : options->preset;
    if (!settings_choose(settings, entry->method, preset, error))
        return false;
    if (!preset)
        settings_use(settings, settings->method, usual);
    return true;
}

static bool suits_only(const struct search_settings *wanted, const struct search_settings *other,
                       const char *assignment)
{
    size_t index;
    return sweep_find(wanted, assignment, &index) && !sweep_suits(other, assignment) &&
           (sweep_suits(wanted, assignment) || !sweep_find(other, assignment, &index));
}

/* An assignment that some racer takes as `wanted` and not as `other`, or NULL. */
static const char *needed_for(const struct entries *entries, enum preset wanted, enum preset other)
{
    LIST_EACH (entry, entries->list) {
        struct search_settings with, without;
        struct error ignored;
        if (!choose_solver(entries, entry, wanted, &with, &ignored) ||
            !choose_solver(entries, entry, other, &without, &ignored))
            continue;
        LIST_EACH (assignment, entry->assignments)
            if (suits_only(&with, &without, *assignment))
                return *assignment;
        LIST_EACH (assignment, entries->options->settings)
            if (suits_only(&with, &without, *assignment))
                return *assignment;
    }
    return NULL;
}

/* One preset serves all who name none, so that a race compares like with like. */
static enum preset preset_to_watch(const struct entries *entries)
{
    if (!entries->preferences->preset_named) {
        if (needed_for(entries, PRESET_TUNED, PRESET_PURE))
            return PRESET_TUNED;
        if (needed_for(entries, PRESET_PURE, PRESET_TUNED))
            return PRESET_PURE;
    }
    const struct method *watched[MAX_RACERS];
    size_t count = 0;
    LIST_EACH (entry, entries->list) {
        struct search_settings settings;
        struct error ignored;
        if (count < MAX_RACERS && !entry->preset &&
            choose_solver(entries, entry, PRESET_PURE, &settings, &ignored))
            watched[count++] = settings.method;
    }
    return preferences_preset_to_watch(entries->preferences, watched, count);
}

static bool sets_parameter(const struct search_settings *settings, const char *assignment,
                           size_t parameter)
{
    size_t index;
    return sweep_find(settings, assignment, &index) && index == parameter;
}

/* One --set applies if the racer has the parameter, and neither it nor a later --set sets it. */
static bool applies(const struct entries *entries, const struct typed_racer *entry,
                    const struct search_settings *settings, size_t which)
{
    const struct options *options = entries->options;
    size_t parameter;
    if (!sweep_find(settings, options->settings.items[which], &parameter))
        return false;
    LIST_EACH (assignment, entry->assignments)
        if (sets_parameter(settings, *assignment, parameter))
            return false;
    while (++which < options->settings.count)
        if (sets_parameter(settings, options->settings.items[which], parameter))
            return false;
    return true;
}

static bool add_racers(const struct entries *entries, const struct typed_racer *entry,
                       enum preset usual, size_t most, struct racers *racers, struct error *error)
{
    if (racers->count == most)
        return error_set(error, 0, "--race takes at most %zu methods", most);
    struct search_settings settings;
    if (!choose_solver(entries, entry, usual, &settings, error))
        return false;
    LIST_EACH (assignment, entry->assignments)
        if (!settings_assign(&settings, *assignment, error))
            return false;

    size_t first = racers->count;
    LIST_PUSH(*racers, settings);
    for (size_t i = 0; i < entries->options->settings.count; i++)
        if (applies(entries, entry, &settings, i) &&
            !sweep_apply(racers, first, entries->options->settings.items[i], most, error))
            return false;
    return true;
}

/* If no racer has the parameter, the first is left to refuse it. */
static bool check_known(const struct racers *racers, const char *assignment, struct error *error)
{
    size_t index;
    LIST_EACH (racer, *racers)
        if (sweep_find(racer, assignment, &index))
            return true;
    struct search_settings first = racers->items[0];
    return settings_assign(&first, assignment, error);
}

static void warn_of_idle_preset(const struct entries *entries)
{
    LIST_EACH (entry, entries->list)
        if (!entry->preset)
            return;
    if (entries->options->preset)
        fputs("gridwit: warning: --preset has no effect, as every racer names its own\n", stderr);
}

static bool read_racers(const struct entries *entries, enum preset usual, size_t most,
                        struct racers *racers, struct error *error)
{
    const struct options *options = entries->options;
    if (options->method && strchr(options->method, ','))
        return error_set(error, 0, "--method takes one method; for several, use --race %s",
                         excerpt(options->method, 40).text);
    if (options->method && options->race)
        return error_set(error, 0, "--race names the methods itself; leave out --method");

    LIST_EACH (entry, entries->list)
        if (!add_racers(entries, entry, usual, most, racers, error))
            return false;
    LIST_EACH (assignment, options->settings)
        if (!check_known(racers, *assignment, error))
            return false;
    if (options->race && racers->count < 2)
        return error_set(error, 0, "--race is '%s'; expected two or more methods, such as de,bwo",
                         excerpt(options->race, 40).text);

    uint64_t seed = options_seed(options);
    LIST_EACH (racer, *racers)
        racer->seed = seed;
    warn_of_idle_preset(entries);
    return true;
}

bool search_options_read(const struct options *options, const struct preferences *preferences,
                         struct lineup *lineup, struct error *error)
{
    struct entries entries = entries_new(options, preferences);
    struct racers racers = {0};
    bool valid = read_racers(&entries, preset_to_watch(&entries), MAX_RACERS, &racers, error);
    *lineup = (struct lineup){.time_limit = options->time_limit};
    for (size_t i = 0; valid && i < racers.count; i++)
        lineup->racers[lineup->count++] = racers.items[i];
    free(racers.items);
    entries_free(&entries);
    return valid;
}

bool search_options_read_many(const struct options *options, const struct preferences *preferences,
                              struct racers *racers, struct error *error)
{
    struct entries entries = entries_new(options, preferences);
    *racers = (struct racers){0};
    bool valid = read_racers(&entries, preferences->preset, MAX_COMPARED, racers, error);

    /* A command that works in `watch` may fail here only for its preset. */
    const char *stray = valid ? NULL : needed_for(&entries, PRESET_PURE, preferences->preset);
    if (stray) {
        struct error ignored;
        racers->count = 0;
        if (read_racers(&entries, PRESET_PURE, MAX_COMPARED, racers, &ignored))
            error_set(error, 0, "'%s' needs --preset pure", excerpt(stray, 40).text);
    }
    entries_free(&entries);
    return valid;
}

static void add_help(struct text *out, const struct options *options, enum preset usual)
{
    text_add(out, "Methods (--method M --preset P --help lists the parameters of each):\n");
    for (size_t i = 0; i < method_count; i++)
        text_printf(out, "  %-7s%s\n", methods[i].name, methods[i].title);
    text_add_char(out, '\n');

    struct search_settings settings = settings_default();
    settings_use(&settings, settings.method, usual);
    struct error error;
    if (settings_choose(&settings, options->method, options->preset, &error))
        settings_describe(out, &settings);
    else
        text_printf(out, "No parameters to list: %s\n", error.message);
}

void search_options_help(struct text *out, const struct options *options)
{
    add_help(out, options, PRESET_PURE);
}

void search_options_help_many(struct text *out, const struct options *options)
{
    add_help(out, options, PRESET_TUNED);
}
