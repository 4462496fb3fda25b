/* The command line, parsed. One table of options serves every command and its --help. */
#ifndef GRIDWIT_CLI_OPTIONS_H
#define GRIDWIT_CLI_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

#include "base/error.h"
#include "base/list.h"
#include "base/text.h"
#include "generate/variants.h"
#include "print/book.h"
#include "puzzle/kind.h"
#include "rules/level.h"
#include "store/store.h"

/* For the texts of --help, which are constants. */
#define KIND_NAMES "kakuro, kenken, sudoku or killer"

enum option {
    OPTION_FROM,
    OPTION_TO,
    OPTION_ANSWER,
    OPTION_OUTPUT,
    OPTION_PER_PAGE,
    OPTION_PAPER,
    OPTION_ANSWERS,
    OPTION_TITLE,
    OPTION_SIZE,
    OPTION_LEVEL,
    OPTION_LEVELS, /* --level with a list; it counts as OPTION_LEVEL too */
    OPTION_VARIANT,
    OPTION_NUMBER,
    OPTION_DAILY,
    OPTION_TECHNIQUE,
    OPTION_OPERATORS,
    OPTION_HIDDEN,
    OPTION_ASYMMETRIC,
    OPTION_QUANTITY,
    OPTION_METHOD,
    OPTION_PRESET,
    OPTION_SEED,
    OPTION_RULES,
    OPTION_EVALUATIONS,
    OPTION_SET,
    OPTION_RACE,
    OPTION_PAUSED,
    OPTION_SPEED,
    OPTION_RUNS,
    OPTION_TRACE,
    OPTION_TRACE_EVERY,
    OPTION_VALUES,
    OPTION_AT,
    OPTION_SORT,
    OPTION_STATE,
    OPTION_ACCOUNT,
    OPTION_FORMAT,
    OPTION_JOBS,
    OPTION_TIME_LIMIT,
    OPTION_HELP,
    OPTION_COUNT,
};

typedef uint64_t option_set;

#define OPTION(name) ((option_set)1 << OPTION_##name)
#define OPTIONS_BATCH (OPTION(FROM) | OPTION(FORMAT) | OPTION(JOBS) | OPTION(TIME_LIMIT))
#define OPTIONS_PICK                                                                               \
    (OPTION(FROM) | OPTION(SIZE) | OPTION(LEVEL) | OPTION(VARIANT) | OPTION(NUMBER) |              \
     OPTION(TIME_LIMIT))
#define OPTIONS_SEARCH                                                                             \
    (OPTION(METHOD) | OPTION(PRESET) | OPTION(SEED) | OPTION(RULES) | OPTION(EVALUATIONS) |        \
     OPTION(SET))

enum {
    TEXT_WIDTH = 79, /* of output for people */
};

enum output_format {
    OUTPUT_TEXT,
    OUTPUT_LINE,
    OUTPUT_JSON,
    OUTPUT_CSV,
};

enum sort_key {
    SORT_LEVEL,
    SORT_SCORE,
    SORT_GRADE,
    SORT_EFFORT,
};

enum trace_rows {
    TRACE_GENERATIONS,
    TRACE_IMPROVEMENTS,
};

/* Strings point into argv, and are NULL when not given. */
struct options {
    const struct store *store; /* the user's; main() sets it */
    const char *program;       /* the name that it was started by; likewise */
    option_set given;
    LIST(const char *) operands;
    const char *from, *to;
    const char *output, *title;
    uint64_t per_page; /* 1 unless given */
    enum paper_size paper;
    int width, height;
    enum level level;
    enum level levels[LEVEL_COUNT]; /* of OPTION_LEVELS, in the order given */
    size_t level_count;             /* 1 unless given */
    variant_set variants;
    uint64_t number;
    const char *technique, *operators;
    uint64_t count; /* 1 unless given */
    const char *method, *preset;
    const char *race;
    const char *speed; /* `watch` knows the names */
    uint64_t seed;
    bool rules;
    uint64_t evaluations;
    LIST(const char *) settings; /* each NAME=VALUE[,VALUE]... */
    uint64_t runs;               /* 1 unless given */
    const char *trace;
    enum trace_rows trace_rows;
    const char *values;
    int at_row, at_column; /* from 1 */
    enum sort_key sort;
    const char *state, *account;
    enum output_format format;
    uint64_t jobs;     /* 1 unless given */
    double time_limit; /* 10 unless given */
};

/* Parses the words after the command's name. The caller calls options_free() either way. */
bool options_parse(struct options *options, option_set allowed, char *const *words,
                   struct error *error);
void options_free(struct options *options);

/* For a command whose one operand is a kind. */
bool options_read_kind(const struct options *options, enum kind *kind, struct error *error);

/* --seed, or else a fresh one. */
uint64_t options_seed(const struct options *options);

/* The options as if only one of `levels` had been given. The copy is not to be freed. */
struct options options_at_level(const struct options *options, size_t index);

/* Whether this is a regular file that an operand or standard input leads to, by any name. */
bool options_have_input(const struct options *options, const struct stat *file);

/* A line or two of help for each option. */
void options_describe(struct text *out, option_set allowed);

#endif
