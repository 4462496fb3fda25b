#include "evolve/lineup.h"

static bool is_same_value(struct parameter_value a, struct parameter_value b)
{
    return a.from == b.from && a.to == b.to && a.schedule == b.schedule &&
           a.generations == b.generations;
}

bool lineup_varies(const struct lineup *lineup, size_t racer, size_t parameter)
{
    const struct search_settings *own = &lineup->racers[racer];
    for (size_t i = 0; i < lineup->count; i++) {
        const struct search_settings *other = &lineup->racers[i];
        if (other->method == own->method && other->preset == own->preset &&
            !is_same_value(other->values[parameter], own->values[parameter]))
            return true;
    }
    return false;
}

static bool mixes_presets(const struct lineup *lineup)
{
    for (size_t i = 1; i < lineup->count; i++)
        if (lineup->racers[i].preset != lineup->racers->preset)
            return true;
    return false;
}

struct name lineup_label(const struct lineup *lineup, size_t racer)
{
    const struct search_settings *settings = &lineup->racers[racer];
    struct text words = {0};
    text_add(&words, settings->method->label);
    if (mixes_presets(lineup))
        text_printf(&words, " %s", preset_names[settings->preset]);
    for (size_t i = 0; settings_parameter(settings, i); i++) {
        if (lineup_varies(lineup, racer, i)) {
            text_printf(&words, " %s=", settings_parameter(settings, i)->name);
            settings_add_value(&words, settings, i);
        }
    }
    struct name label = name_printf("%s", text_string(&words));
    text_free(&words);
    return label;
}
