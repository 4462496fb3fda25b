/* Solving times: the file "times" in the state directory, to which each puzzle adds a line when it
 * is first solved. Lines are never rewritten, so two running copies lose none of each other's. */
#ifndef GRIDWIT_STORE_TIMES_H
#define GRIDWIT_STORE_TIMES_H

#include "game/game.h"
#include "rules/level.h"

enum help_had {
    HELP_NONE,
    HELP_HINTS,
    HELP_SOLUTION, /* such a time is no record */
};

/* What times are compared within. */
struct time_class {
    enum kind kind;
    int width, height;
    enum level level; /* LEVEL_COUNT if it was not known */
};

struct best {
    struct time_class class;
    size_t solved;
    double seconds[HELP_SOLUTION]; /* INFINITY for none */
};

struct times {
    LIST(struct best) bests; /* by kind, size and level; the owner frees `items` */
};

/* How a game compares with those of its class that had as much help. */
struct placing {
    bool counts; /* not if the puzzle had been solved before, or its solution shown */
    enum help_had help;
    double earlier_best; /* INFINITY for none */
};

const char *times_level_name(enum level level);

/* Having no file is no failure. */
bool times_read(struct times *times, struct error *error);

/* For a solved game. A file that this version cannot read is left alone. */
bool times_add(const struct game *game, enum level level, struct placing *placing,
               struct error *error);

#endif
