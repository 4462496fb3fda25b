#include "cli/pick.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/excerpt.h"
#include "cli/filter.h"
#include "exact/exact.h"
#include "format/reader.h"
#include "generate/generate.h"
#include "generate/maker.h"
#include "store/choice.h"
#include "store/daily.h"

void pick_free(struct pick *pick)
{
    puzzle_free(pick->puzzle);
    free(pick->solution);
    *pick = (struct pick){.number = NO_NUMBER};
}

static bool prove(const struct options *options, struct pick *pick, struct error *why)
{
    struct budget budget = budget_for_seconds(options->time_limit);
    pick->solution = xcalloc(pick->puzzle->cell_count, sizeof *pick->solution);
    enum verdict verdict = exact_solve(pick->puzzle, &budget, pick->solution, why);
    if (verdict == VERDICT_UNIQUE)
        return true;
    pick->doubts_prose = exact_doubts_prose(pick->puzzle, verdict);
    if (!why->line)
        why->line = pick->puzzle->line;
    return false;
}

static enum exit_status solve(const struct options *options, const char *source, struct pick *pick)
{
    struct error why = {0};
    if (prove(options, pick, &why))
        return STATUS_DONE;
    command_fail(source, &why);
    return STATUS_UNSOLVED;
}

static enum exit_status pick_fresh(const struct options *options, enum kind kind, struct pick *pick)
{
    struct library_filter filter = filter_from_options(options);
    struct recipe recipe = recipe_default(kind);
    recipe.variants = options->variants;
    recipe.level = filter.level == NO_LEVEL ? LEVEL_EASY : filter.level;
    if (options->given & OPTION(SIZE)) {
        recipe.width = filter.width;
        recipe.height = filter.height;
    }
    struct error error;
    if (!recipe_check(&recipe, &error))
        return command_fail(NULL, &error);

    struct budget budget = budget_for_seconds(options->time_limit);
    if ((pick->puzzle = generate_puzzle(&recipe, options_seed(options), 0, &budget)))
        return solve(options, NULL, pick);
    command_refuse("no such puzzle was found in time; see --time-limit");
    return STATUS_UNSOLVED;
}

/* Like filter_choose(), but it knows today's puzzle and prefers the usual size. */
static bool choose_number(const struct options *options, const struct library *library,
                          struct pick *pick, struct error *error)
{
    if (options->given & OPTION(DAILY)) {
        pick->daily = daily_today();
        pick->number = daily_number(library, pick->daily);
        return true;
    }
    struct library_filter usual = filter_from_options(options);
    usual.width = usual.height = makers[library->kind]->usual_size;
    if (!(options->given & (OPTION(SIZE) | OPTION(NUMBER))))
        pick->number = library_choose(library, usual, NO_NUMBER);
    return pick->number != NO_NUMBER || filter_choose(options, library, &pick->number, error);
}

static enum exit_status pick_built_in(const struct options *options, enum kind kind,
                                      struct pick *pick)
{
    struct error error;
    if (options->from)
        return command_refuse("--from names the format of a file, not of the built-in puzzles");
    struct library library;
    enum exit_status status;
    bool opened = library_open(options->store, &library, kind, &error);
    if ((options->given & OPTIONS_FILTER) && !(options->given & OPTION(NUMBER)) &&
        !filter_has_match(&library, filter_from_options(options)))
        status = pick_fresh(options, kind, pick);
    else if (opened && choose_number(options, &library, pick, &error) &&
             (pick->puzzle = library_load(&library, pick->number, &error)))
        status = solve(options, text_string(&library.path), pick);
    else
        status = command_fail(error.line ? text_string(&library.path) : NULL, &error);
    library_close(&library);
    return status;
}

/* The first kind that has a puzzle of the size and level asked for, or else simply the first. */
static enum kind default_kind(const struct options *options)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct library library;
        struct error ignored;
        bool suits = library_open(options->store, &library, kind, &ignored) &&
                     filter_has_match(&library, filter_from_options(options));
        library_close(&library);
        if (suits)
            return kind;
    }
    return KIND_KAKURO;
}

/* A broken puzzle keeps its number, and matters only if it is the one asked for. */
static struct puzzle *read_numbered(struct reader *reader, uint64_t wanted, struct error *error)
{
    for (uint64_t number = 0;; number++) {
        struct puzzle *puzzle = NULL;
        if (reader_next(reader, &puzzle, error) == READ_END) {
            if (number)
                error_set(error, 0, "no puzzle %" PRIu64 ": they are numbered from 0 to %" PRIu64,
                          wanted, number - 1);
            else
                error_set(error, 0, "there is no puzzle in it");
            return NULL;
        }
        if (number == wanted)
            return puzzle;
        puzzle_free(puzzle);
    }
}

void pick_explain_unopened(const char *source, struct error *error)
{
    enum kind kind;
    if (source[strcspn(source, "./:0123456789")] || access(source, F_OK) == 0)
        return;
    struct error no_kind;
    kind_from_name(source, &kind, &no_kind);
    error_set(error, 0, "no such file, and %s", no_kind.message);
}

static enum exit_status read_and_prove(const struct options *options, struct reader *reader,
                                       struct pick *pick, struct error *fault)
{
    if (!(pick->puzzle = read_numbered(reader, options->number, fault)))
        return STATUS_BAD_INPUT;
    return prove(options, pick, fault) ? STATUS_DONE : STATUS_UNSOLVED;
}

static void show_prose(const struct puzzle *puzzle)
{
    struct text prose = {0};
    command_add_prose(&prose, puzzle->prose);
    fputs(text_string(&prose), stderr);
    text_free(&prose);
}

static enum exit_status pick_from_input(const struct options *options, const char *source,
                                        struct pick *pick)
{
    struct error error;
    struct reader *reader = reader_open(source, &error);
    if (!reader) {
        pick_explain_unopened(source, &error);
        return command_fail(NULL, &error);
    }

    enum exit_status status;
    if (options->given & OPTIONS_FILTER) {
        status = command_refuse(
            "--size and --level choose among the built-in puzzles; use --number for a file");
    } else if (options->from && !reader_force_format(reader, options->from, &error)) {
        status = command_fail(NULL, &error);
    } else if ((status = read_and_prove(options, reader, pick, &error)) != STATUS_DONE) {
        if (pick->defers && error.line && !pick->doubts_prose)
            pick->fault = error;
        else
            command_fail(reader_name(reader), &error);
    }
    if (pick->doubts_prose)
        show_prose(pick->puzzle);
    reader_close(reader);
    return status;
}

/* Without an operand, of the kind last chosen on the new-game screen. */
static enum exit_status pick_daily(const struct options *options, struct pick *pick)
{
    struct error error;
    if (options->given & (OPTIONS_FILTER | OPTION(NUMBER)))
        return command_refuse("--daily is one puzzle, and takes no --size, --level or --number");
    enum kind kind = choice_read(options->store).kind;
    if (options->operands.count && !kind_from_name(options->operands.items[0], &kind, &error))
        return command_fail(NULL, &error);
    return pick_built_in(options, kind, pick);
}

/* No variant is built in, so one is made. Without an operand it is a Sudoku. */
static enum exit_status pick_variant(const struct options *options, struct pick *pick)
{
    enum kind kind = KIND_SUDOKU;
    if ((options->given & (OPTION(FROM) | OPTION(NUMBER) | OPTION(DAILY))) ||
        (options->operands.count && !kind_from_name(options->operands.items[0], &kind, NULL)))
        return command_refuse(
            "--variant makes a new sudoku, and takes no puzzle, --from, --number or --daily");
    return pick_fresh(options, kind, pick);
}

enum exit_status pick_refuse_second(const struct options *options)
{
    return command_refuse("expected one kind or puzzle, but '%s' is a second",
                          excerpt(options->operands.items[1], 40).text);
}

enum exit_status pick_puzzle(const struct options *options, bool defers, struct pick *pick)
{
    *pick = (struct pick){.number = NO_NUMBER, .defers = defers};
    if (options->operands.count > 1)
        return pick_refuse_second(options);
    if (options->given & OPTION(VARIANT))
        return pick_variant(options, pick);
    if (options->given & OPTION(DAILY))
        return pick_daily(options, pick);
    if (!options->operands.count) {
        bool piped = !isatty(STDIN_FILENO) && !(options->given & OPTIONS_FILTER);
        return piped || options->from ? pick_from_input(options, "-", pick)
                                      : pick_built_in(options, default_kind(options), pick);
    }
    enum kind kind;
    const char *operand = options->operands.items[0];
    return kind_from_name(operand, &kind, NULL) ? pick_built_in(options, kind, pick)
                                                : pick_from_input(options, operand, pick);
}

/* Puzzles that a paper's method solves more often than not, and that its rules leave unfinished.
 * The first row that fits counts. The other presets solve the usual puzzles. */
static const struct match {
    const char *method; /* NULL for any */
    enum kind kind;
    int size;
    enum level level;
} paper_matches[] = {
    {"de", KIND_KAKURO, 6, LEVEL_EASY}, {"bwo", KIND_KENKEN, 4, LEVEL_HARD},
    {"sa", KIND_SUDOKU, 9, LEVEL_EASY}, {NULL, KIND_SUDOKU, 6, LEVEL_EASY},
    {NULL, KIND_KAKURO, 6, LEVEL_EASY}, {NULL, KIND_KENKEN, 4, LEVEL_EASY},
};

/* NULL if the puzzle has been chosen, beyond its kind, or if any will do. */
static const struct match *match_for(const struct options *options,
                                     const struct search_settings *racers, size_t count)
{
    enum kind kind = KIND_COUNT;
    if (options->given & (OPTIONS_PICK & ~OPTION(TIME_LIMIT)) || options->operands.count > 1 ||
        (options->operands.count ? !kind_from_name(options->operands.items[0], &kind, NULL)
                                 : !isatty(STDIN_FILENO)))
        return NULL;
    for (size_t i = 0; i < count; i++) {
        const struct search_settings *racer = &racers[i];
        for (size_t row = 0; racer->preset == PRESET_PAPER && row < COUNT_OF(paper_matches);
             row++) {
            const struct match *match = &paper_matches[row];
            if ((!match->method || strcmp(match->method, racer->method->name) == 0) &&
                (kind == KIND_COUNT || kind == match->kind))
                return match;
        }
    }
    return NULL;
}

enum exit_status pick_suitable(const struct options *options, const struct search_settings *racers,
                               size_t count, struct pick *pick)
{
    const struct match *match = match_for(options, racers, count);
    if (!match)
        return pick_puzzle(options, false, pick);
    const char *kind = kinds[match->kind].name;
    struct options suited = *options;
    suited.operands.items = &kind;
    suited.operands.count = 1;
    suited.given |= OPTION(SIZE) | OPTION(LEVEL);
    suited.width = suited.height = match->size;
    suited.level = match->level;
    return pick_puzzle(&suited, false, pick);
}
