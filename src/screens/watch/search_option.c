#include "screens/watch/search_option.h"

#include <inttypes.h>
#include <string.h>

#include "base/words.h"

enum {
    OPTION_METHOD,
    OPTION_PRESET,
    OPTION_RULES,
    OPTION_SEED,
    FIRST_PARAMETER,
};

static const struct {
    const char *name, *help;
} common[FIRST_PARAMETER] = {
    {"method", "The metaheuristic. Each keeps its parameters while another runs."},
    {"preset", "pure is the method alone; tuned adds a local search; paper is as published, and "
               "often fails."},
    {"rules", "Whether logic fills in what it can before the search starts."},
    {"seed", "The same seed gives the same run."},
};

static void use_rules(struct watch *watch, bool on)
{
    watch_settings(watch)->rules = on;
    watch_settings(watch)->rules_chosen = true;
    watch_restart(watch);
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

static struct search_settings defaults_of(const struct search_settings *settings)
{
    struct search_settings usual = *settings;
    settings_use(&usual, settings->method, settings->preset);
    return usual;
}

size_t search_option_count(const struct search_settings *settings)
{
    size_t parameters = 0;
    while (settings_parameter(settings, parameters))
        parameters++;
    return FIRST_PARAMETER + parameters;
}

const char *search_option_name(const struct search_settings *settings, size_t option)
{
    if (option < FIRST_PARAMETER)
        return common[option].name;
    return settings_parameter(settings, option - FIRST_PARAMETER)->name;
}

struct name search_option_value(const struct search_settings *settings, size_t option)
{
    if (option == OPTION_METHOD)
        return name_printf("%s", settings->method->name);
    if (option == OPTION_PRESET)
        return name_printf("%s", preset_names[settings->preset]);
    if (option == OPTION_RULES)
        return name_printf("%s", settings->rules ? "on" : "off");
    if (option == OPTION_SEED)
        return name_printf("%" PRIu64, settings->seed);
    struct text text = {0};
    settings_add_value(&text, settings, option - FIRST_PARAMETER);
    struct name value = name_printf("%s", text_string(&text));
    text_free(&text);
    return value;
}

void search_option_add_help(struct text *out, const struct search_settings *settings, size_t option)
{
    static const char restarts[] = " A change restarts the run.";
    if (option < FIRST_PARAMETER) {
        text_printf(out, "%s%s", common[option].help, restarts);
        return;
    }
    const struct parameter *parameter = settings_parameter(settings, option - FIRST_PARAMETER);
    struct search_settings usual = defaults_of(settings);
    text_printf(out, "%s: %s. Default %s; ", parameter->name, parameter->help,
                search_option_value(&usual, option).text);
    parameter_add_range(out, parameter);
    text_printf(out, "%s.%s", parameter->whole ? "" : ", or a schedule: FROM..TO/GENERATIONS",
                parameter->fixed ? restarts : "");
}

bool search_option_is_altered(const struct search_settings *settings, size_t option)
{
    struct search_settings usual = defaults_of(settings);
    return strcmp(search_option_value(settings, option).text,
                  search_option_value(&usual, option).text) != 0;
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

void search_option_step(struct watch *watch, size_t option, int delta)
{
    struct search_settings settings = *watch_settings(watch);
    if (option == OPTION_METHOD) {
        watch_step_method(watch, delta);
    } else if (option == OPTION_PRESET) {
        watch_step_preset(watch, delta);
    } else if (option == OPTION_RULES) {
        use_rules(watch, !settings.rules);
    } else if (option >= FIRST_PARAMETER) {
        settings_step(&settings, option - FIRST_PARAMETER, delta > 0);
        change(watch, &settings);
    } else if (delta > 0 || settings.seed > 0) {
        watch_set_seed(watch, delta > 0 ? settings.seed + 1 : settings.seed - 1);
    }
}

bool search_option_set(struct watch *watch, size_t option, const char *word, struct error *error)
{
    if (option == OPTION_METHOD)
        return choose(watch, word, NULL, error);
    if (option == OPTION_PRESET)
        return choose(watch, NULL, word, error);
    if (option == OPTION_RULES)
        return set_rules(watch, word, error);
    if (option == OPTION_SEED)
        return set_seed(watch, word, error);

    struct search_settings settings = *watch_settings(watch);
    struct text assignment = {0};
    text_printf(&assignment, "%s=%s", search_option_name(&settings, option), word);
    bool valid = settings_assign(&settings, text_string(&assignment), error);
    text_free(&assignment);
    if (valid)
        change(watch, &settings);
    return valid;
}

void search_option_reset(struct watch *watch, size_t option)
{
    struct search_settings settings = *watch_settings(watch);
    if (!search_option_is_altered(&settings, option))
        return;
    size_t index = option - FIRST_PARAMETER;
    settings.values[index] = defaults_of(&settings).values[index];
    change(watch, &settings);
}
