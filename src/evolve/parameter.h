/* A parameter of a method, and the value that it is given: a number, a named choice or a schedule.
 *
 * Any rate may follow a schedule, which is typed FROM..TO/GENERATIONS or FROM..TO/progress. */
#ifndef GRIDWIT_EVOLVE_PARAMETER_H
#define GRIDWIT_EVOLVE_PARAMETER_H

#include <stdint.h>

#include "base/alloc.h"
#include "base/error.h"
#include "base/text.h"

struct parameter {
    const char *name; /* as typed after --set */
    const char *help;
    double initial, least, most; /* a solver may give another default */
    bool whole;                  /* takes no fractions, and no schedule */
    bool fixed;                  /* cannot change while a search runs */
    const char *const *choices;  /* the name of each value from 0 to `most`, or NULL */
};

/* The choices of a parameter that is off or on. */
extern const char *const switch_names[2];

/* Initialisers. A SIZE is a COUNT, and a FIXED_CHOICE a CHOICE, that is read only at the start. */
#define RATE_PARAMETER(name, help, initial, least, most)                                           \
    {                                                                                              \
        name, help, initial, least, most, false, false, NULL                                       \
    }
#define COUNT_PARAMETER(name, help, initial, least, most)                                          \
    {                                                                                              \
        name, help, initial, least, most, true, false, NULL                                        \
    }
#define SIZE_PARAMETER(name, help, initial, least, most)                                           \
    {                                                                                              \
        name, help, initial, least, most, true, true, NULL                                         \
    }
#define CHOICE_PARAMETER(name, help, initial, names)                                               \
    {                                                                                              \
        name, help, initial, 0, (int)COUNT_OF(names) - 1, true, false, names                       \
    }
#define FIXED_CHOICE_PARAMETER(name, help, initial, names)                                         \
    {                                                                                              \
        name, help, initial, 0, (int)COUNT_OF(names) - 1, true, true, names                        \
    }

enum schedule {
    SCHEDULE_CONSTANT,
    SCHEDULE_GENERATION, /* in a straight line over `generations`, and then level */
    SCHEDULE_PROGRESS,   /* in step with the share of the first board's cost that is gone */
};

struct parameter_value {
    double from, to; /* a constant has only `from` */
    enum schedule schedule;
    uint64_t generations;
};

/* The error names the range or the choices, and leaves `value` as it was. */
bool parameter_read(const struct parameter *parameter, const char *word,
                    struct parameter_value *value, struct error *error);

/* As parameter_read() reads it. */
void parameter_add_value(struct text *out, const struct parameter *parameter,
                         struct parameter_value value);

/* "0 to 1", or "none, anneal or repel". */
void parameter_add_range(struct text *out, const struct parameter *parameter);

/* The next round number up or down within the range, or the next choice, wrapping. A schedule has
 * its start moved. */
struct parameter_value parameter_step(const struct parameter *parameter,
                                      struct parameter_value value, bool up);

/* The value after `generation` generations, with `progress` from 0 to 1. */
double parameter_value_at(struct parameter_value value, uint64_t generation, double progress);

#endif
