#include "evolve/parameter.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/excerpt.h"
#include "base/words.h"

const char *const switch_names[2] = {"off", "on"};

static const char BETWEEN_ENDS[] = "..";
static const char BY_PROGRESS[] = "progress";
static const double FINEST_STEP = 0.01;
static const double ROUNDING = 1e-9;

static size_t count_choices(const struct parameter *parameter)
{
    return (size_t)parameter->most + 1;
}

static bool read_choice(const struct parameter *parameter, const char *word, double *number,
                        struct error *error)
{
    struct word_list names = {parameter->choices, count_choices(parameter), sizeof(char *)};
    struct text what = {0};
    text_printf(&what, "value of %s", parameter->name);
    size_t index = 0;
    bool found = words_choose(names, text_string(&what), word, &index, error);
    text_free(&what);
    *number = (double)index;
    return found;
}

static bool read_number(const struct parameter *parameter, const char *word, double *number,
                        struct error *error)
{
    if (words_to_real(word, number) && *number >= parameter->least && *number <= parameter->most &&
        (!parameter->whole || *number == floor(*number)))
        return true;
    return error_set(error, 0, "%s takes a %s from %g to %g, not '%s'", parameter->name,
                     parameter->whole ? "whole number" : "number", parameter->least,
                     parameter->most, excerpt(word, 40).text);
}

static bool read_pace(const char *word, struct parameter_value *value)
{
    value->schedule = strcmp(word, BY_PROGRESS) ? SCHEDULE_GENERATION : SCHEDULE_PROGRESS;
    return value->schedule == SCHEDULE_PROGRESS ||
           (words_to_unsigned(word, &value->generations) && value->generations);
}

static bool read_schedule(const struct parameter *parameter, const char *word,
                          struct parameter_value *value, struct error *error)
{
    char *from = xstrdup(word);
    char *dots = strstr(from, BETWEEN_ENDS);
    char *slash = dots ? strchr(dots, '/') : NULL;
    bool read = slash && read_pace(slash + 1, value);
    if (read) {
        *dots = *slash = '\0';
        read = read_number(parameter, from, &value->from, error) &&
               read_number(parameter, dots + strlen(BETWEEN_ENDS), &value->to, error);
    } else {
        error_set(error, 0,
                  "a schedule for %s is FROM..TO/GENERATIONS or FROM..TO/progress, not '%s'",
                  parameter->name, excerpt(word, 40).text);
    }
    free(from);
    return read;
}

bool parameter_read(const struct parameter *parameter, const char *word,
                    struct parameter_value *value, struct error *error)
{
    struct parameter_value read = {0};
    bool valid;
    if (parameter->choices)
        valid = read_choice(parameter, word, &read.from, error);
    else if (!parameter->whole && strstr(word, BETWEEN_ENDS))
        valid = read_schedule(parameter, word, &read, error);
    else
        valid = read_number(parameter, word, &read.from, error);
    if (valid)
        *value = read;
    return valid;
}

void parameter_add_value(struct text *out, const struct parameter *parameter,
                         struct parameter_value value)
{
    if (parameter->choices)
        text_add(out, parameter->choices[(size_t)value.from]);
    else if (value.schedule == SCHEDULE_GENERATION)
        text_printf(out, "%g..%g/%" PRIu64, value.from, value.to, value.generations);
    else if (value.schedule == SCHEDULE_PROGRESS)
        text_printf(out, "%g..%g/%s", value.from, value.to, BY_PROGRESS);
    else
        text_printf(out, "%g", value.from);
}

void parameter_add_range(struct text *out, const struct parameter *parameter)
{
    if (!parameter->choices) {
        text_printf(out, "%g to %g", parameter->least, parameter->most);
        return;
    }
    for (size_t i = 0; i < count_choices(parameter); i++) {
        text_add_separator(out, i, count_choices(parameter), "or");
        text_add(out, parameter->choices[i]);
    }
}

/* Steps the leading digit: 0.09, 0.1, 0.2 ... 9, 10, 20. */
static double next_round_number(double number, double finest, bool up)
{
    double nudged = number + (up ? ROUNDING : -ROUNDING) * MAX(number, finest);
    double unit = nudged > finest ? pow(10, floor(log10(nudged))) : finest;
    return (up ? ceil(nudged / unit) : floor(nudged / unit)) * unit;
}

struct parameter_value parameter_step(const struct parameter *parameter,
                                      struct parameter_value value, bool up)
{
    if (parameter->choices) {
        size_t count = count_choices(parameter);
        value.from = (double)(((size_t)value.from + (up ? 1 : count - 1)) % count);
    } else {
        double next = next_round_number(value.from, parameter->whole ? 1 : FINEST_STEP, up);
        value.from = next <= parameter->least ? parameter->least : MIN(next, parameter->most);
    }
    return value;
}

double parameter_value_at(struct parameter_value value, uint64_t generation, double progress)
{
    if (value.schedule == SCHEDULE_CONSTANT)
        return value.from;
    double way = value.schedule == SCHEDULE_PROGRESS
                     ? progress
                     : (double)generation / (double)value.generations;
    return way >= 1 ? value.to : value.from + (value.to - value.from) * way;
}
