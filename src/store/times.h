/* Solving times: the file "times" in the store's root, to which each puzzle adds a line when it
 * is first solved or its solution shown, and when it is solved as a day's puzzle. Only a damaged
 * file is ever rewritten, so two running copies lose none of each other's lines. */
#ifndef GRIDWIT_STORE_TIMES_H
#define GRIDWIT_STORE_TIMES_H

#include "game/game.h"
#include "rules/level.h"
#include "store/store.h"

enum {
    USUAL_GAMES = 10, /* the latest, of which the usual time is the median */
};

enum help_had {
    HELP_NONE,
    HELP_HINTS,
    HELP_SOLUTION, /* such a time is never a best time */
};

/* Times are compared only within a class. */
struct time_class {
    enum kind kind;
    int width, height;
    enum level level;    /* LEVEL_COUNT if it was not known */
    struct name variant; /* as statement_add_variants() names it; "" for a classic puzzle */
};

/* A line of the file. Dates are those of store/daily.h. */
struct solve {
    struct time_class class;
    enum help_had help;
    double seconds;
    uint64_t date;
    uint64_t puzzle; /* its savelist_hash() */
    uint64_t daily;  /* the day whose puzzle it was, or 0; see store/calendar.h */
    bool late;       /* it was played after that day */
    bool again;      /* the puzzle has an earlier line, so this one counts only for its day */
};

struct best {
    struct time_class class;
    size_t solved;
    double seconds[HELP_SOLUTION]; /* INFINITY for none */
};

struct times {
    LIST(struct solve) solves; /* the oldest first */
    LIST(struct best) bests;   /* by kind, variant, size and level */
    bool damaged;              /* these are of the lines that could be read */
};

/* How a game compares with those of its class that had as much help. */
struct placing {
    bool counts; /* not if the puzzle had been solved before, or its solution shown */
    enum help_had help;
    double earlier_best; /* INFINITY for none */
    double usual;        /* times_usual() before this game, whatever the help */
    size_t earlier;      /* games that set a time in the class */
    struct error damage; /* says so if a damaged file was set aside; otherwise empty */
};

const char *times_level_name(enum level level);

/* Having no file is no failure. The caller calls times_free() either way. */
bool times_read(const struct store *store, struct times *times, struct error *error);
void times_free(struct times *times);

/* Whether the line is one of the times of a class. */
bool times_counts_in(const struct solve *solve, struct time_class class);

/* The median of the last few times of a class; INFINITY if it has none. */
double times_usual(const struct times *times, struct time_class class);

enum help_had times_help_in(const struct game *game);

/* For a game that is solved, or whose solution has been shown. A newer version's file is left
 * alone. After a failure the line waits in the game's `unrecorded`, and the next call adds that. */
bool times_add(const struct store *store, struct game *game, enum level level,
               struct placing *placing, struct error *error);

/* Adds a line that was left in a game's `unrecorded`. Adding it twice does no harm, and one that
 * makes no sense is dropped. */
bool times_add_line(const struct store *store, const char *line, struct placing *placing,
                    struct error *error);

/* Whether the solution of the game's puzzle was shown before it was ever solved. */
bool times_say_shown(const struct store *store, const struct game *game);

#endif
