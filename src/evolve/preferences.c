#include "evolve/preferences.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/words.h"

static const char section_name[] = "solver";

bool preferences_own_section(const char *section)
{
    return strcspn(section, ".") == strlen(section_name) &&
           strncasecmp(section, section_name, strlen(section_name)) == 0;
}

static bool read_start(struct preferences *preferences, const char *name, const char *value,
                       struct error *error)
{
    static const char *const names[] = {"method", "preset"};
    size_t which;
    size_t index;
    if (!words_choose(WORDS(names), "setting", name, &which, error) ||
        !words_choose(which == 0 ? WORDS_IN(methods, method_count, name) : WORDS(preset_names),
                      names[which], value, &index, error))
        return false;
    if (which == 0) {
        preferences->method = &methods[index];
    } else {
        preferences->preset = (enum preset)index;
        preferences->preset_named = true;
    }
    return true;
}

/* `solver` is "de" or "de.paper". */
static bool choose_solver(struct search_settings *settings, const char *solver, struct error *error)
{
    char *method = xstrdup(solver);
    char *preset = strchr(method, '.');
    if (preset)
        *preset++ = '\0';
    bool known = settings_choose(settings, method, preset, error);
    free(method);
    return known;
}

bool preferences_read(struct preferences *preferences, const char *section, const char *name,
                      const char *value, struct error *error)
{
    const char *dot = strchr(section, '.');
    if (!dot)
        return read_start(preferences, name, value, error);
    if (preferences->count == MAX_PREFERENCES)
        return error_set(error, 0, "at most %d parameters of solvers can be set", MAX_PREFERENCES);

    struct search_settings settings = settings_default();
    struct preference *preference = &preferences->items[preferences->count];
    if (!choose_solver(&settings, dot + 1, error) ||
        !settings_find(&settings, name, &preference->index, error) ||
        !parameter_read(settings_parameter(&settings, preference->index), value, &preference->value,
                        error))
        return false;
    preference->method = settings.method;
    preference->preset = settings.preset;
    preferences->count++;
    return true;
}

struct search_settings preferences_settings(const struct preferences *preferences)
{
    struct search_settings settings = settings_default();
    settings.preferences = preferences;
    settings_use(&settings, preferences->method ? preferences->method : settings.method,
                 preferences->preset);
    return settings;
}

/* A method that has no pure preset has no say. */
static bool sets_parameters(const struct preferences *preferences, enum preset preset,
                            const struct method *const *watched, size_t count)
{
    for (size_t i = 0; i < preferences->count; i++) {
        const struct preference *item = &preferences->items[i];
        for (size_t j = 0; j < count; j++)
            if (item->method == watched[j] && item->preset == preset &&
                item->method->solvers[PRESET_PURE])
                return true;
    }
    return false;
}

enum preset preferences_preset_to_watch(const struct preferences *preferences,
                                        const struct method *const *watched, size_t count)
{
    if (preferences->preset_named)
        return preferences->preset;
    bool only_tuned = sets_parameters(preferences, PRESET_TUNED, watched, count) &&
                      !sets_parameters(preferences, PRESET_PURE, watched, count);
    return only_tuned ? PRESET_TUNED : PRESET_PURE;
}
