#include "cli/options.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"

enum {
    HELP_INDENT = 24,
    MAX_JOBS = 256,
    DEFAULT_TIME_LIMIT = 10,
};

struct option_info {
    const char *name;
    const char *value; /* its name in the help; NULL for an option that takes none */
    const char *help;
};

static const struct option_info table[OPTION_COUNT] = {
    [OPTION_FROM] = {"--from", "FORMAT", "read the input as this format, whatever it looks like"},
    [OPTION_TO] = {"--to", "FORMAT",
                   "native (the default), line, grid, pzl, puzzlink, keen, solo or svg"},
    [OPTION_ANSWER] = {"--answer", NULL, "draw the solution in an SVG"},
    [OPTION_SIZE] = {"--size", "S", "9, or 12x10; a Kakuro counts its clue row and column"},
    [OPTION_LEVEL] = {"--level", "L", "easy, medium, hard, expert or extreme"},
    [OPTION_NUMBER] = {"--number", "N", "which puzzle, built in or of the file, from 0"},
    [OPTION_DAILY] = {"--daily", NULL, "today's puzzle, the same for everyone"},
    [OPTION_TECHNIQUE] = {"--technique", "T", "the hardest step needed, such as x-wing"},
    [OPTION_OPERATORS] = {"--operators", "SIGNS", "what a KenKen's cages may use, such as +-"},
    [OPTION_HIDDEN] = {"--hidden-operators", NULL, "a KenKen shows only its targets"},
    [OPTION_ASYMMETRIC] = {"--asymmetric", NULL, "a Sudoku's givens need no symmetry"},
    [OPTION_QUANTITY] = {"--count", "N", "how many puzzles (default 1)"},
    [OPTION_METHOD] = {"--method", "M", "the metaheuristic"},
    [OPTION_PRESET] = {"--preset", "P", "the version of the method"},
    [OPTION_SEED] = {"--seed", "N", "the same seed gives the same result"},
    [OPTION_RULES] = {"--rules", "on|off", "apply logic before the search starts"},
    [OPTION_EVALUATIONS] = {"--evaluations", "N", "give up after this many"},
    [OPTION_SET] = {"--set", "NAME=VALUE", "a parameter of the method; may be repeated"},
    [OPTION_RACE] = {"--race", "M,M...", "race these methods, such as de,bwo or de,de:paper"},
    [OPTION_RUNS] = {"--runs", "N", "runs on each puzzle, with consecutive seeds"},
    [OPTION_TRACE] = {"--trace", "FILE", "write the cost by generation there, as CSV"},
    [OPTION_SORT] = {"--sort", "KEY", "easiest first, by level, score, grade or effort"},
    [OPTION_FORMAT] = {"--format", "F", "text (the default), line, json or csv"},
    [OPTION_JOBS] = {"--jobs", "N", "threads to use; the output is the same"},
    [OPTION_TIME_LIMIT] = {"--time-limit", "SECONDS", "for each puzzle or run (default 10)"},
    [OPTION_HELP] = {"--help", NULL, "show this help"},
};

static bool parse_count(enum option option, const char *value, uint64_t least, uint64_t most,
                        uint64_t *count, struct error *error)
{
    if (words_to_unsigned(value, count) && *count >= least && *count <= most)
        return true;
    if (most < UINT64_MAX)
        return error_set(error, 0, "%s is '%.40s'; expected a whole number from %ju to %ju",
                         table[option].name, value, (uintmax_t)least, (uintmax_t)most);
    return error_set(error, 0, "%s is '%.40s'; expected a whole number, %ju or more",
                     table[option].name, value, (uintmax_t)least);
}

static bool parse_value(struct options *options, enum option option, const char *value,
                        struct error *error)
{
    static const char *const formats[] = {"text", "line", "json", "csv"};
    static const char *const sort_keys[] = {"level", "score", "grade", "effort"};
    size_t index = 0;
    bool known = true;
    switch (option) {
    case OPTION_FROM:
        options->from = value;
        break;
    case OPTION_TO:
        options->to = value;
        break;
    case OPTION_SIZE:
        return kind_parse_size(value, &options->width, &options->height) ||
               error_set(error, 0, "--size is '%.40s'; expected a size such as 9 or 12x10", value);
    case OPTION_LEVEL:
        known = words_choose(WORDS(level_names), "level", value, &index, error);
        options->level = (enum level)index;
        break;
    case OPTION_NUMBER:
        return parse_count(option, value, 0, UINT64_MAX, &options->number, error);
    case OPTION_TECHNIQUE:
        options->technique = value;
        break;
    case OPTION_OPERATORS:
        options->operators = value;
        break;
    case OPTION_QUANTITY:
        return parse_count(option, value, 0, UINT64_MAX, &options->count, error);
    case OPTION_METHOD:
        options->method = value;
        break;
    case OPTION_PRESET:
        options->preset = value;
        break;
    case OPTION_SEED:
        return parse_count(option, value, 0, UINT64_MAX, &options->seed, error);
    case OPTION_RULES:
        return words_to_switch(value, &options->rules) ||
               error_set(error, 0, "--rules is '%.40s'; expected on or off", value);
    case OPTION_EVALUATIONS:
        return parse_count(option, value, 1, UINT64_MAX, &options->evaluations, error);
    case OPTION_SET:
        LIST_PUSH(options->settings, value);
        break;
    case OPTION_RACE:
        options->race = value;
        break;
    case OPTION_RUNS:
        return parse_count(option, value, 1, UINT64_MAX, &options->runs, error);
    case OPTION_TRACE:
        options->trace = value;
        break;
    case OPTION_SORT:
        known = words_choose(WORDS(sort_keys), "sort key", value, &index, error);
        options->sort = (enum sort_key)index;
        break;
    case OPTION_FORMAT:
        known = words_choose(WORDS(formats), "output format", value, &index, error);
        options->format = (enum output_format)index;
        break;
    case OPTION_JOBS:
        return parse_count(option, value, 1, MAX_JOBS, &options->jobs, error);
    case OPTION_TIME_LIMIT:
        return (words_to_real(value, &options->time_limit) && options->time_limit > 0) ||
               error_set(error, 0, "--time-limit is '%.40s'; expected seconds above 0", value);
    case OPTION_DAILY:
    case OPTION_ANSWER:
    case OPTION_HIDDEN:
    case OPTION_ASYMMETRIC:
    case OPTION_HELP:
    case OPTION_COUNT:
        break;
    }
    return known;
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
    *options = (struct options){.count = 1, .runs = 1, .jobs = 1, .time_limit = DEFAULT_TIME_LIMIT};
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
        if (!table[option].value)
            continue;
        const char *equals = strchr(*words, '=');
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
    error_set(error, 0, "expected one kind: kakuro, kenken, sudoku or killer");
    return false;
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
