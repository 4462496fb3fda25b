#include "cli/parameters.h"

#include <float.h>

static bool is_number(const struct search_settings *settings, size_t index)
{
    return !settings_parameter(settings, index)->choices &&
           settings->values[index].schedule == SCHEDULE_CONSTANT;
}

/* A number keeps every digit that was typed, so that the record can repeat its run. */
static void add_value(struct text *out, const struct search_settings *settings, size_t index)
{
    if (is_number(settings, index))
        text_printf(out, "%.*g", DBL_DIG, settings->values[index].from);
    else
        settings_add_value(out, settings, index);
}

void parameters_add_words(struct text *out, const struct search_settings *settings)
{
    for (size_t i = 0; settings_parameter(settings, i); i++) {
        text_printf(out, "%s%s=", i ? " " : "", settings_parameter(settings, i)->name);
        add_value(out, settings, i);
    }
}

static void add_object(struct text *out, const struct search_settings *settings)
{
    text_add_char(out, '{');
    for (size_t i = 0; settings_parameter(settings, i); i++) {
        text_printf(out, "%s\"%s\":", i ? "," : "", settings_parameter(settings, i)->name);
        text_repeat(out, "\"", !is_number(settings, i));
        add_value(out, settings, i);
        text_repeat(out, "\"", !is_number(settings, i));
    }
    text_add_char(out, '}');
}

void parameters_add_field(struct record *record, const struct search_settings *settings)
{
    struct text value = {0};
    (record->format == OUTPUT_JSON ? add_object : parameters_add_words)(&value, settings);
    record_json(record, "parameters", text_string(&value));
    text_free(&value);
}
