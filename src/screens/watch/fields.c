#include "screens/watch/fields.h"

#include <inttypes.h>
#include <string.h>

#include "base/words.h"

static void add_method(struct text *out, const struct search_settings *settings)
{
    text_add(out, settings->method->name);
}

static void add_preset(struct text *out, const struct search_settings *settings)
{
    text_add(out, preset_names[settings->preset]);
}

static void add_rules(struct text *out, const struct search_settings *settings)
{
    text_add(out, settings->rules ? "on" : "off");
}

static void add_seed(struct text *out, const struct search_settings *settings)
{
    text_printf(out, "%" PRIu64, settings->seed);
}

static void use_rules(struct watch *watch, bool on)
{
    watch_settings(watch)->rules = on;
    watch_settings(watch)->rules_chosen = true;
    watch_restart(watch);
}

static void step_rules(struct watch *watch, int delta)
{
    (void)delta;
    use_rules(watch, !watch_settings(watch)->rules);
}

static void step_seed(struct watch *watch, int delta)
{
    uint64_t seed = watch_settings(watch)->seed;
    if (delta > 0 || seed > 0)
        watch_set_seed(watch, delta > 0 ? seed + 1 : seed - 1);
}

static bool choose(struct watch *watch, const char *method, const char *preset, struct error *error)
{
    struct search_settings chosen = *watch_settings(watch);
    if (!settings_choose(&chosen, method, preset, error))
        return false;
    watch->preset = chosen.preset;
    watch_use(watch, chosen.method);
    return true;
}

static bool set_method(struct watch *watch, const char *word, struct error *error)
{
    return choose(watch, word, NULL, error);
}

static bool set_preset(struct watch *watch, const char *word, struct error *error)
{
    return choose(watch, NULL, word, error);
}

static bool set_rules(struct watch *watch, const char *word, struct error *error)
{
    bool on;
    if (!words_to_switch(word, &on))
        return error_set(error, 0, "rules takes on or off, not '%s'", word);
    use_rules(watch, on);
    return true;
}

static bool set_seed(struct watch *watch, const char *word, struct error *error)
{
    uint64_t seed;
    if (!words_to_unsigned(word, &seed))
        return error_set(error, 0, "seed takes a whole number, 0 or more, not '%s'", word);
    watch_set_seed(watch, seed);
    return true;
}

static const struct {
    const char *name, *help;
    void (*add_value)(struct text *out, const struct search_settings *settings);
    void (*step)(struct watch *watch, int delta);
    bool (*set)(struct watch *watch, const char *word, struct error *error);
} commons[] = {
    {"method", "The metaheuristic. Each keeps its parameters while another runs.", add_method,
     watch_step_method, set_method},
    {"preset", "tuned solves real puzzles; paper is the method as published, and often fails.",
     add_preset, watch_step_preset, set_preset},
    {"rules", "Whether logic fills in what it can before the search starts.", add_rules, step_rules,
     set_rules},
    {"seed", "The same seed gives the same run.", add_seed, step_seed, set_seed},
};

enum {
    FIRST_PARAMETER = COUNT_OF(commons),
};

static struct search_settings defaults_of(const struct search_settings *settings)
{
    struct search_settings usual = *settings;
    settings_use(&usual, settings->method, settings->preset);
    return usual;
}

size_t field_count(const struct search_settings *settings)
{
    size_t parameters = 0;
    while (settings_parameter(settings, parameters))
        parameters++;
    return FIRST_PARAMETER + parameters;
}

const char *field_name(const struct search_settings *settings, size_t field)
{
    if (field < FIRST_PARAMETER)
        return commons[field].name;
    return settings_parameter(settings, field - FIRST_PARAMETER)->name;
}

void field_add_value(struct text *out, const struct search_settings *settings, size_t field)
{
    if (field < FIRST_PARAMETER)
        commons[field].add_value(out, settings);
    else
        settings_add_value(out, settings, field - FIRST_PARAMETER);
}

void field_add_help(struct text *out, const struct search_settings *settings, size_t field)
{
    static const char restarts[] = " A change restarts the run.";
    if (field < FIRST_PARAMETER) {
        text_printf(out, "%s%s", commons[field].help, restarts);
        return;
    }
    const struct parameter *parameter = settings_parameter(settings, field - FIRST_PARAMETER);
    struct search_settings usual = defaults_of(settings);
    text_printf(out, "%s: %s. Default ", parameter->name, parameter->help);
    field_add_value(out, &usual, field);
    text_add(out, "; ");
    parameter_add_range(out, parameter);
    text_printf(out, "%s.%s", parameter->whole ? "" : ", or a schedule: FROM..TO/GENERATIONS",
                parameter->fixed ? restarts : "");
}

bool field_is_altered(const struct search_settings *settings, size_t field)
{
    struct search_settings usual = defaults_of(settings);
    struct text value = {0}, usual_value = {0};
    field_add_value(&value, settings, field);
    field_add_value(&usual_value, &usual, field);
    bool altered = strcmp(text_string(&value), text_string(&usual_value)) != 0;
    text_free(&value);
    text_free(&usual_value);
    return altered;
}

static void change(struct watch *watch, const struct search_settings *settings)
{
    size_t racer = watch->view.orders.racer;
    bool follows = settings_can_follow(settings, watch_settings(watch)) &&
                   !live_has_ended(&live_read(watch->live)[racer]);
    *watch_settings(watch) = *settings;
    if (follows)
        live_change(watch->live, racer, settings);
    else
        watch_restart(watch);
}

void field_step(struct watch *watch, size_t field, int delta)
{
    if (field < FIRST_PARAMETER) {
        commons[field].step(watch, delta);
        return;
    }
    struct search_settings settings = *watch_settings(watch);
    settings_step(&settings, field - FIRST_PARAMETER, delta > 0);
    change(watch, &settings);
}

bool field_set(struct watch *watch, size_t field, const char *word, struct error *error)
{
    if (field < FIRST_PARAMETER)
        return commons[field].set(watch, word, error);

    struct search_settings settings = *watch_settings(watch);
    struct text assignment = {0};
    text_printf(&assignment, "%s=%s", field_name(&settings, field), word);
    bool valid = settings_assign(&settings, text_string(&assignment), error);
    text_free(&assignment);
    if (valid)
        change(watch, &settings);
    return valid;
}

void field_reset(struct watch *watch, size_t field)
{
    struct search_settings settings = *watch_settings(watch);
    if (!field_is_altered(&settings, field))
        return;
    size_t index = field - FIRST_PARAMETER;
    settings.values[index] = defaults_of(&settings).values[index];
    change(watch, &settings);
}
