#include "cli/search_options.h"

#include <stdlib.h>

#include "base/rng.h"
#include "store/paths.h"
#include "store/settings.h"

static bool read_preference(void *preferences, const struct setting *setting, struct error *error)
{
    return !preferences_own_section(setting->section) ||
           preferences_read(preferences, setting->section, setting->name, setting->value, error);
}

void search_options_load(struct preferences *preferences, struct text *report)
{
    *preferences = (struct preferences){0};
    char *path = paths_config_file();
    if (path)
        settings_read(path, read_preference, preferences, report);
    free(path);
}

bool search_options_read(const struct options *options, const struct preferences *preferences,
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
