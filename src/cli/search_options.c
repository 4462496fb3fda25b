#include "cli/search_options.h"

#include <stdlib.h>
#include <string.h>

#include "base/excerpt.h"
#include "base/rng.h"
#include "store/settings.h"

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

static bool read_settings(const struct options *options, const struct preferences *preferences,
                          struct search_settings *settings, struct error *error)
{
    *settings = preferences_settings(preferences);
    settings->seed = options->given & OPTION(SEED) ? options->seed : rng_fresh_seed();
    settings->evaluations = options->evaluations;
    settings->rules = options->rules;
    settings->rules_chosen = (options->given & OPTION(RULES)) != 0;
    if (!settings_choose(settings, options->method, options->preset, error))
        return false;
    LIST_EACH (assignment, options->settings)
        if (!settings_assign(settings, *assignment, error))
            return false;
    return true;
}

static bool has_parameter(const struct search_settings *settings, const char *assignment)
{
    char *name = xstrdup(assignment);
    name[strcspn(name, "=")] = '\0';
    size_t index;
    struct error ignored;
    bool found = settings_find(settings, name, &index, &ignored);
    free(name);
    return found;
}

/* To each racer that has the parameter. If none has, the first is left to refuse it. */
static bool assign_to_racers(struct lineup *lineup, const char *assignment, struct error *error)
{
    bool taken = false;
    for (size_t i = 0; i < lineup->count; i++) {
        if (!has_parameter(&lineup->racers[i], assignment))
            continue;
        taken = true;
        if (!settings_assign(&lineup->racers[i], assignment, error))
            return false;
    }
    return taken || settings_assign(lineup->racers, assignment, error);
}

/* Cuts `entries`, a copy of the value of --race, into its names. */
static bool read_racers(const struct options *options, const struct preferences *preferences,
                        char *entries, struct lineup *lineup, struct error *error)
{
    struct options each = *options;
    each.settings.count = 0;
    for (char *next = entries; next; lineup->count++) {
        if (lineup->count == MAX_RACERS)
            return error_set(error, 0, "--race takes at most %d methods", MAX_RACERS);
        char *entry = next;
        next = strchr(entry, ',');
        if (next)
            *next++ = '\0';
        char *preset = strchr(entry, ':');
        if (preset)
            *preset++ = '\0';
        each.method = entry;
        each.preset = preset ? preset : options->preset;
        if (!read_settings(&each, preferences, &lineup->racers[lineup->count], error))
            return false;
        lineup->racers[lineup->count].seed = lineup->racers->seed;
    }
    return lineup_is_race(lineup) ||
           error_set(error, 0, "--race is '%s'; expected two or more methods, such as de,bwo",
                     excerpt(options->race, 40).text);
}

bool search_options_read(const struct options *options, const struct preferences *preferences,
                         struct lineup *lineup, struct error *error)
{
    *lineup = (struct lineup){.time_limit = options->time_limit};
    if (options->method && strchr(options->method, ','))
        return error_set(error, 0, "--method takes one method; for several, use --race %s",
                         excerpt(options->method, 40).text);
    if (!options->race)
        return read_settings(options, preferences, &lineup->racers[lineup->count++], error);
    if (options->method)
        return error_set(error, 0, "--race names the methods itself; leave out --method");

    char *entries = xstrdup(options->race);
    bool valid = read_racers(options, preferences, entries, lineup, error);
    free(entries);
    LIST_EACH (assignment, options->settings)
        valid = valid && assign_to_racers(lineup, *assignment, error);
    return valid;
}

void search_options_help(struct text *out, const struct options *options)
{
    text_add(out, "Methods (--method M --help lists the parameters of each):\n");
    for (size_t i = 0; i < method_count; i++)
        text_printf(out, "  %-7s%s\n", methods[i].name, methods[i].title);
    text_add_char(out, '\n');

    struct search_settings settings = settings_default();
    struct error error;
    if (settings_choose(&settings, options->method, options->preset, &error))
        settings_describe(out, &settings);
    else
        text_printf(out, "No parameters to list: %s\n", error.message);
}
