#include "evolve/lineup.h"

static bool is_same_value(struct parameter_value a, struct parameter_value b)
{
    return a.from == b.from && a.to == b.to && a.schedule == b.schedule &&
           a.generations == b.generations;
}

static bool varies(const struct search_settings *racer, size_t parameter,
                   const struct search_settings *rivals, size_t count)
{
    for (const struct search_settings *rival = rivals; rival < rivals + count; rival++)
        if (rival->method == racer->method && rival->preset == racer->preset &&
            !is_same_value(rival->values[parameter], racer->values[parameter]))
            return true;
    return false;
}

void lineup_add_differences(struct text *out, const struct search_settings *racer,
                            const struct search_settings *rivals, size_t count)
{
    for (size_t i = 0; settings_parameter(racer, i); i++) {
        if (varies(racer, i, rivals, count)) {
            text_printf(out, " %s=", settings_parameter(racer, i)->name);
            settings_add_value(out, racer, i);
        }
    }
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
    lineup_add_differences(&words, settings, lineup->racers, lineup->count);
    struct name label = name_printf("%s", text_string(&words));
    text_free(&words);
    return label;
}
