#include "evolve/settings.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/words.h"
#include "evolve/solver.h"

enum {
    HELP_INDENT = 16,
    HELP_WIDTH = 79,
};

const char *const preset_names[PRESET_COUNT] = {
    [PRESET_TUNED] = "tuned",
};

const struct method methods[] = {
    {"de", "DE", "Differential evolution", {&de_tuned}},
    {"bwo", "BWO", "Black widow optimisation", {&bwo_tuned}},
    {"sa", "SA", "Simulated annealing", {&sa_tuned}},
    {"local", "Local", "Weighted local search", {&local_tuned}},
};

const size_t method_count = COUNT_OF(methods);

static const struct solver *solver_of(const struct search_settings *settings)
{
    return settings->method->solvers[settings->preset];
}

const struct parameter *settings_parameter(const struct search_settings *settings, size_t index)
{
    const struct parameter *const *parameter = solver_of(settings)->parameters;
    for (; index && *parameter; index--)
        parameter++;
    return *parameter;
}

static size_t count_parameters(const struct search_settings *settings)
{
    size_t count = 0;
    while (solver_of(settings)->parameters[count])
        count++;
    assert(count <= MAX_PARAMETERS);
    return count;
}

double settings_value(const struct search_settings *settings, const struct parameter *parameter)
{
    for (size_t i = 0; i < count_parameters(settings); i++)
        if (settings_parameter(settings, i) == parameter)
            return settings->values[i];
    return parameter->initial;
}

struct search_settings settings_default(void)
{
    struct search_settings settings = {0};
    settings_use(&settings, &methods[0], PRESET_TUNED);
    return settings;
}

void settings_use(struct search_settings *settings, const struct method *method, enum preset preset)
{
    settings->method = method;
    settings->preset = preset;
    if (!settings->rules_chosen)
        settings->rules = settings_has_seven_rules(settings);
    for (size_t i = 0; i < count_parameters(settings); i++)
        settings->values[i] = settings_parameter(settings, i)->initial;
}

bool settings_choose(struct search_settings *settings, const char *method, const char *preset,
                     struct error *error)
{
    size_t method_index = (size_t)(settings->method - methods);
    size_t preset_index = settings->preset;
    if (method && !words_choose(WORDS_IN(methods, method_count, name), "method", method,
                                &method_index, error))
        return false;
    if (preset && !words_choose(WORDS(preset_names), "preset", preset, &preset_index, error))
        return false;
    settings_use(settings, &methods[method_index], (enum preset)preset_index);
    return true;
}

static bool find_parameter(const struct search_settings *settings, const char *name, size_t *index,
                           struct error *error)
{
    const char *names[MAX_PARAMETERS] = {0};
    size_t count = count_parameters(settings);
    for (size_t i = 0; i < count; i++)
        names[i] = settings_parameter(settings, i)->name;

    struct text what = {0};
    text_printf(&what, "%s parameter", settings->method->name);
    bool found = words_choose((struct word_list){names, count, sizeof *names}, text_string(&what),
                              name, index, error);
    text_free(&what);
    return found;
}

static bool set_parameter(struct search_settings *settings, size_t index, const char *word,
                          struct error *error)
{
    const struct parameter *parameter = settings_parameter(settings, index);
    double value;
    if (!words_to_real(word, &value) || value < parameter->least || value > parameter->most ||
        (parameter->whole && value != floor(value)))
        return error_set(error, 0, "%s takes a %s from %g to %g, not '%.40s'", parameter->name,
                         parameter->whole ? "whole number" : "number", parameter->least,
                         parameter->most, word);
    settings->values[index] = value;
    return true;
}

bool settings_assign(struct search_settings *settings, const char *assignment, struct error *error)
{
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return error_set(error, 0, "expected NAME=VALUE, not '%.40s'", assignment);

    char *name = xstrdup(assignment);
    name[equals - assignment] = '\0';
    size_t index;
    bool found = find_parameter(settings, name, &index, error);
    free(name);
    return found && set_parameter(settings, index, equals + 1, error);
}

bool settings_has_seven_rules(const struct search_settings *settings)
{
    return solver_of(settings)->seven_rules;
}

const char *settings_about(const struct search_settings *settings)
{
    return solver_of(settings)->about;
}

void settings_describe(struct text *out, const struct search_settings *settings)
{
    text_printf(out, "%s (%s, %s):\n  ", settings->method->title, settings->method->name,
                preset_names[settings->preset]);
    text_add_wrapped(out, settings_about(settings), 2, HELP_WIDTH);
    text_add(out, "\nIts parameters, for --set NAME=VALUE:\n");

    struct text help = {0};
    for (size_t i = 0; i < count_parameters(settings); i++) {
        const struct parameter *parameter = settings_parameter(settings, i);
        text_clear(&help);
        text_printf(&help, "%s (default %g; %g to %g)", parameter->help, parameter->initial,
                    parameter->least, parameter->most);
        text_printf(out, "  %-*s", HELP_INDENT - 2, parameter->name);
        text_add_wrapped(out, text_string(&help), HELP_INDENT, HELP_WIDTH);
    }
    text_free(&help);
}
