#include "cli/options.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/excerpt.h"
#include "base/rng.h"
#include "base/words.h"

enum {
    HELP_INDENT = 24,
    MAX_JOBS = 256,
    DEFAULT_TIME_LIMIT = 10,
};

struct cli_option {
    const char *name;
    const char *value; /* its name in the help; NULL for an option that takes none */
    const char *help;
    size_t offset;        /* in struct options, of a word or a count */
    uint64_t least, most; /* for a count; `most` is 0 for a word */
};

static bool refuse(const struct cli_option *option, const char *value, const char *expected,
                   struct error *error)
{
    return error_set(error, 0, "%s is '%s'; expected %s", option->name, excerpt(value, 40).text,
                     expected);
}

static bool parse_count(struct options *options, const struct cli_option *option, const char *value,
                        struct error *error)
{
    uint64_t count;
    if (words_to_unsigned(value, &count) && count >= option->least && count <= option->most) {
        memcpy((char *)options + option->offset, &count, sizeof count);
        return true;
    }
    if (option->most < UINT64_MAX)
        return error_set(error, 0, "%s is '%s'; expected a whole number from %ju to %ju",
                         option->name, excerpt(value, 40).text, (uintmax_t)option->least,
                         (uintmax_t)option->most);
    return error_set(error, 0, "%s is '%s'; expected a whole number, %ju or more", option->name,
                     excerpt(value, 40).text, (uintmax_t)option->least);
}

#define WORD_IN(member) .offset = offsetof(struct options, member)
#define COUNT_IN(member, low, high)                                                                \
    .offset = offsetof(struct options, member), .least = (low), .most = (high)

static const struct cli_option table[OPTION_COUNT] = {
    [OPTION_FROM] = {"--from", "FORMAT", "read the input as this format, whatever it looks like",
                     WORD_IN(from)},
    [OPTION_TO] = {"--to", "FORMAT",
                   "native (the default), line, grid, pzl, puzzlink, keen, solo, fpuzzles or svg",
                   WORD_IN(to)},
    [OPTION_ANSWER] = {"--answer", .help = "draw the solution in an SVG"},
    [OPTION_OUTPUT] = {"--output", "FILE", "the PDF to write, or - for standard output",
                       WORD_IN(output)},
    [OPTION_PER_PAGE] = {"--per-page", "N",
                         .help = "puzzles on a page: 1 (the default), 2, 4 or 6"},
    [OPTION_PAPER] = {"--paper", "P", .help = "a4 (the default) or letter"},
    [OPTION_ANSWERS] = {"--answers", .help = "add the solutions at the back"},
    [OPTION_TITLE] = {"--title", "TEXT", "for the head of each page", WORD_IN(title)},
    [OPTION_SIZE] = {"--size", "S", .help = "9, or 12x10; a Kakuro counts its clue row and column"},
    [OPTION_LEVEL] = {"--level", "L", .help = "easy, medium, hard, expert or extreme"},
    [OPTION_LEVELS] = {"--level", "L,L...",
                       .help =
                           "easy, medium, hard, expert or extreme; several come one after another"},
    [OPTION_VARIANT] = {"--variant", "V",
                        .help =
                            "of Sudoku: x, jigsaw, windoku, odd-even, greater-than, consecutive or "
                            "kropki; or two of the first four, such as x,jigsaw"},
    [OPTION_NUMBER] = {"--number", "N", "which puzzle, built in or of the file, from 0",
                       COUNT_IN(number, 0, UINT64_MAX)},
    [OPTION_DAILY] = {"--daily", .help = "today's puzzle, the same for everyone"},
    [OPTION_TECHNIQUE] = {"--technique", "T", "the hardest step needed, such as x-wing",
                          WORD_IN(technique)},
    [OPTION_OPERATORS] = {"--operators", "SIGNS", "what a KenKen's cages may use, such as +-",
                          WORD_IN(operators)},
    [OPTION_HIDDEN] = {"--hidden-operators", .help = "a KenKen shows only its targets"},
    [OPTION_ASYMMETRIC] = {"--asymmetric", .help = "a Sudoku's givens need no symmetry"},
    [OPTION_QUANTITY] = {"--count", "N", "how many puzzles, of each level given",
                         COUNT_IN(count, 0, UINT64_MAX)},
    [OPTION_METHOD] = {"--method", "M", "the metaheuristic", WORD_IN(method)},
    [OPTION_PRESET] = {"--preset", "P", "the version of the method: pure, tuned or paper",
                       WORD_IN(preset)},
    [OPTION_SEED] = {"--seed", "N", "the same seed gives the same result",
                     COUNT_IN(seed, 0, UINT64_MAX)},
    [OPTION_RULES] = {"--rules", "on|off", .help = "apply logic before the search starts"},
    [OPTION_EVALUATIONS] = {"--evaluations", "N", "give up after this many",
                            COUNT_IN(evaluations, 1, UINT64_MAX)},
    [OPTION_SET] = {"--set", "NAME=VALUE",
                    .help = "a parameter of the method; may be repeated; a list such as f=0.2,0.4 "
                            "races its values"},
    [OPTION_RACE] = {"--race", "M,M...",
                     "race these methods, such as de,bwo or de,de:paper or de:f=0.2,de:pure:f=0.2",
                     WORD_IN(race)},
    [OPTION_PAUSED] = {"--paused", .help = "wait for a key before the search starts"},
    [OPTION_SPEED] = {"--speed", "S", "stage, operator, verdict, 1/64 to 16x, or full",
                      WORD_IN(speed)},
    [OPTION_RUNS] = {"--runs", "N", "runs on each puzzle, with consecutive seeds",
                     COUNT_IN(runs, 1, UINT64_MAX)},
    [OPTION_TRACE] = {"--trace", "FILE", "write the cost by generation there, as CSV",
                      WORD_IN(trace)},
    [OPTION_TRACE_EVERY] = {"--trace-every", "WHAT",
                            .help = "a row for every generation (the default) or improvement"},
    [OPTION_VALUES] = {"--values", "LINE",
                       "the position: each cell's value in reading order, or . if it is empty",
                       WORD_IN(values)},
    [OPTION_AT] = {"--at", "ROW,COLUMN",
                   .help = "the cursor, from 1,1; a Kakuro counts its clue row and column"},
    [OPTION_SORT] = {"--sort", "KEY", .help = "easiest first, by level, score, grade or effort"},
    [OPTION_STATE] = {"--state", "FOLDER", "where the host keeps its limits, players and tables",
                      WORD_IN(state)},
    [OPTION_ACCOUNT] = {"--account", "NAME", "print the block for this account", WORD_IN(account)},
    [OPTION_FORMAT] = {"--format", "F", .help = "text (the default), line, json or csv"},
    [OPTION_JOBS] = {"--jobs", "N", "threads to use; the output is the same",
                     COUNT_IN(jobs, 1, MAX_JOBS)},
    [OPTION_TIME_LIMIT] = {"--time-limit", "SECONDS",
                           .help = "for each puzzle or run (default 10)"},
    [OPTION_HELP] = {"--help", .help = "show this help"},
};

static bool parse_square(const char *text, int *row, int *column)
{
    *row = words_take_number(&text);
    if (*text++ != ',')
        return false;
    *column = words_take_number(&text);
    return *row > 0 && *column > 0 && !*text;
}

static bool add_level(struct options *options, const char *name, struct error *error)
{
    size_t level;
    if (!words_choose(WORDS(level_names), "level", name, &level, error))
        return false;
    for (size_t i = 0; i < options->level_count; i++) {
        if (options->levels[i] == (enum level)level)
            return error_set(error, 0, "--level names %s twice", level_names[level]);
    }
    options->levels[options->level_count++] = (enum level)level;
    return true;
}

static bool parse_levels(struct options *options, const char *value, struct error *error)
{
    char *list = xstrdup(value);
    bool valid = true;
    options->given |= OPTION(LEVEL);
    options->level_count = 0;
    for (char *rest = list; rest && valid;)
        valid = add_level(options, strsep(&rest, ","), error);
    free(list);
    return valid;
}

static bool parse_per_page(const char *value, uint64_t *count)
{
    return strlen(value) == 1 && strchr("1246", *value) && words_to_unsigned(value, count);
}

static bool parse_value(struct options *options, enum option which, const char *value,
                        struct error *error)
{
    static const char *const keys[] = {"level", "score", "grade", "effort"};
    static const char *const formats[] = {"text", "line", "json", "csv"};
    static const char *const rows[] = {"generation", "improvement"};
    const struct cli_option *option = &table[which];
    size_t index = 0;
    bool valid = true;
    switch (which) {
    case OPTION_SIZE:
        return kind_parse_size(value, &options->width, &options->height) ||
               refuse(option, value, "a size such as 9 or 12x10", error);
    case OPTION_AT:
        return parse_square(value, &options->at_row, &options->at_column) ||
               refuse(option, value, "a row and a column from 1, such as 2,3", error);
    case OPTION_RULES:
        return words_to_switch(value, &options->rules) || refuse(option, value, "on or off", error);
    case OPTION_TIME_LIMIT:
        return (words_to_real(value, &options->time_limit) && options->time_limit > 0) ||
               refuse(option, value, "seconds above 0", error);
    case OPTION_PER_PAGE:
        return parse_per_page(value, &options->per_page) ||
               refuse(option, value, "1, 2, 4 or 6", error);
    case OPTION_LEVELS:
        return parse_levels(options, value, error);
    case OPTION_VARIANT:
        return variants_read(value, &options->variants, error);
    case OPTION_PAPER:
        valid =
            words_choose(WORDS_IN(papers, PAPER_SIZE_COUNT, name), "paper", value, &index, error);
        options->paper = (enum paper_size)index;
        break;
    case OPTION_LEVEL:
        valid = words_choose(WORDS(level_names), "level", value, &index, error);
        options->level = (enum level)index;
        break;
    case OPTION_SORT:
        valid = words_choose(WORDS(keys), "sort key", value, &index, error);
        options->sort = (enum sort_key)index;
        break;
    case OPTION_FORMAT:
        valid = words_choose(WORDS(formats), "output format", value, &index, error);
        options->format = (enum output_format)index;
        break;
    case OPTION_TRACE_EVERY:
        valid = words_choose(WORDS(rows), "value of --trace-every", value, &index, error);
        options->trace_rows = (enum trace_rows)index;
        break;
    case OPTION_SET:
        LIST_PUSH(options->settings, value);
        break;
    default: /* a count or a word, stored where its row of the table says */
        if (option->most)
            return parse_count(options, option, value, error);
        memcpy((char *)options + option->offset, &value, sizeof value);
    }
    return valid;
}

static bool find_option(const char *word, option_set allowed, enum option *option,
                        struct error *error)
{
    const char *names[OPTION_COUNT];
    enum option options[OPTION_COUNT];
    size_t count = 0;
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (allowed >> i & 1) {
            names[count] = table[i].name;
            options[count++] = (enum option)i;
        }
    }

    char *name = xstrdup(strcmp(word, "-h") == 0 ? "--help" : word);
    name[strcspn(name, "=")] = '\0';
    size_t index;
    bool found = words_choose((struct word_list){names, count, sizeof *names}, "option", name,
                              &index, error);
    free(name);
    if (found)
        *option = options[index];
    return found;
}

/* A one-line Sudoku may write its empty cells as dashes. */
static bool is_option(const char *word)
{
    const char *name = word + strspn(word, "-");
    return *word == '-' && name - word <= 2 && *name >= 'a' && *name <= 'z';
}

bool options_parse(struct options *options, option_set allowed, char *const *words,
                   struct error *error)
{
    *options = (struct options){.per_page = 1,
                                .level_count = 1,
                                .count = 1,
                                .runs = 1,
                                .jobs = 1,
                                .time_limit = DEFAULT_TIME_LIMIT};
    for (bool only_operands = false; *words; words++) {
        if (!only_operands && strcmp(*words, "--") == 0) {
            only_operands = true;
            continue;
        }
        if (only_operands || !is_option(*words)) {
            LIST_PUSH(options->operands, *words);
            continue;
        }

        enum option option;
        if (!find_option(*words, allowed | OPTION(HELP), &option, error))
            return false;
        options->given |= (option_set)1 << option;
        const char *equals = strchr(*words, '=');
        if (!table[option].value && equals)
            return error_set(error, 0, "%s takes no value", table[option].name);
        if (!table[option].value)
            continue;
        const char *value = equals ? equals + 1 : *++words;
        if (!value)
            return error_set(error, 0, "%s needs a value: %s", table[option].name,
                             table[option].help);
        if (!parse_value(options, option, value, error))
            return false;
    }
    return true;
}

void options_free(struct options *options)
{
    free(options->operands.items);
    free(options->settings.items);
}

bool options_read_kind(const struct options *options, enum kind *kind, struct error *error)
{
    if (options->operands.count == 1)
        return kind_from_name(options->operands.items[0], kind, error);
    error_set(error, 0, "expected one kind: " KIND_NAMES);
    return false;
}

uint64_t options_seed(const struct options *options)
{
    return options->given & OPTION(SEED) ? options->seed : rng_fresh_seed();
}

struct options options_at_level(const struct options *options, size_t index)
{
    struct options one = *options;
    one.level = options->levels[index];
    return one;
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool options_have_input(const struct options *options, const struct stat *file)
{
    struct stat input;
    if (!S_ISREG(file->st_mode))
        return false;
    LIST_EACH (operand, options->operands) {
        if (stat(*operand, &input) == 0 && is_same_file(&input, file))
            return true;
    }
    return fstat(STDIN_FILENO, &input) == 0 && is_same_file(&input, file);
}

void options_describe(struct text *out, option_set allowed)
{
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (!((allowed | OPTION(HELP)) >> i & 1))
            continue;
        int width = HELP_INDENT - 3 - (int)strlen(table[i].name);
        text_printf(out, "  %s %-*s", table[i].name, width, table[i].value ? table[i].value : "");
        text_add_wrapped(out, table[i].help, HELP_INDENT, TEXT_WIDTH);
    }
}
