#include "evolve/settings.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/words.h"
#include "evolve/solver.h"

enum {
    HELP_INDENT = 16,
    HELP_WIDTH = 79,
};

const char *const preset_names[PRESET_COUNT] = {
    [PRESET_TUNED] = "tuned",
    [PRESET_PAPER] = "paper",
    [PRESET_PURE] = "pure",
};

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

struct search_settings settings_default(void)
{
    struct search_settings settings = {0};
    settings_use(&settings, &methods[0], PRESET_TUNED);
    return settings;
}

void settings_use(struct search_settings *settings, const struct method *method, enum preset preset)
{
    settings->method = method;
    settings->preset = method->solvers[preset] ? preset : PRESET_TUNED;
    if (!settings->rules_chosen)
        settings->rules = settings_has_seven_rules(settings);
    for (size_t i = 0; i < count_parameters(settings); i++)
        settings->values[i] =
            (struct parameter_value){.from = settings_parameter(settings, i)->initial};

    for (const char *const *own = solver_of(settings)->defaults; own && *own; own++) {
        struct error error;
        if (!settings_assign(settings, *own, &error))
            assert(false && "a solver's own default is valid");
    }
    for (size_t i = 0; settings->preferences && i < settings->preferences->count; i++) {
        const struct preference *preference = &settings->preferences->items[i];
        if (preference->method == method && preference->preset == settings->preset)
            settings->values[preference->index] = preference->value;
    }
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
    if (preset && !methods[method_index].solvers[preset_index])
        return error_set(error, 0, "%s has no %s preset, only %s", methods[method_index].name,
                         preset_names[preset_index], preset_names[PRESET_TUNED]);
    settings_use(settings, &methods[method_index], (enum preset)preset_index);
    return true;
}

bool settings_find(const struct search_settings *settings, const char *name, size_t *index,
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

bool settings_assign(struct search_settings *settings, const char *assignment, struct error *error)
{
    const char *equals = strchr(assignment, '=');
    if (!equals)
        return error_set(error, 0, "expected NAME=VALUE, not '%s'", excerpt(assignment, 40).text);

    char *name = xstrdup(assignment);
    name[equals - assignment] = '\0';
    size_t index;
    bool found = settings_find(settings, name, &index, error);
    free(name);
    return found && parameter_read(settings_parameter(settings, index), equals + 1,
                                   &settings->values[index], error);
}

void settings_add_value(struct text *out, const struct search_settings *settings, size_t index)
{
    parameter_add_value(out, settings_parameter(settings, index), settings->values[index]);
}

void settings_step(struct search_settings *settings, size_t index, bool up)
{
    settings->values[index] =
        parameter_step(settings_parameter(settings, index), settings->values[index], up);
}

bool settings_can_follow(const struct search_settings *settings,
                         const struct search_settings *running)
{
    if (solver_of(settings) != solver_of(running) || settings->seed != running->seed ||
        settings->rules != running->rules)
        return false;
    for (size_t i = 0; i < count_parameters(settings); i++)
        if (settings_parameter(settings, i)->fixed &&
            settings->values[i].from != running->values[i].from)
            return false;
    return true;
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

    struct search_settings usual = *settings;
    settings_use(&usual, settings->method, settings->preset);
    struct text help = {0};
    for (size_t i = 0; i < count_parameters(settings); i++) {
        const struct parameter *parameter = settings_parameter(settings, i);
        text_clear(&help);
        text_printf(&help, "%s (default ", parameter->help);
        parameter_add_value(&help, parameter, usual.values[i]);
        text_add(&help, "; ");
        parameter_add_range(&help, parameter);
        text_add_char(&help, ')');
        text_printf(out, "  %-*s", HELP_INDENT - 2, parameter->name);
        text_add_wrapped(out, text_string(&help), HELP_INDENT, HELP_WIDTH);
    }
    text_free(&help);
    text_add(out, "Any that takes fractions also takes a schedule: 0.9..0.1/200 moves over 200\n"
                  "generations, and 0.9..0.1/progress as the cost falls.\n");
}
