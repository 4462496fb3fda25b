#include "generate/generate.h"
#include "generate/maker.h"

#include <stdlib.h>
#include <string.h>

#include "base/excerpt.h"
#include "base/words.h"
#include "cli/emit.h"
#include "cli/output.h"
#include "worker/pipeline.h"

struct generate_job {
    const struct options *options;
    struct recipe recipes[LEVEL_COUNT]; /* for each of the options' levels */
    uint64_t seed;
    size_t taken, total;
    atomic_bool abandoned;
    struct output output;
    enum exit_status status;
};

struct generate_result {
    size_t index;
    struct text out, messages;
};

static void *take(void *context)
{
    struct generate_job *job = context;
    if (job->taken == job->total || atomic_load(&job->abandoned))
        return NULL;
    struct generate_result *result = xcalloc(1, sizeof *result);
    result->index = job->taken++;
    return result;
}

static void make(void *item, void *context)
{
    const struct generate_job *job = context;
    struct generate_result *result = item;
    struct budget budget = budget_for_seconds(job->options->time_limit);
    uint64_t count = job->options->count;
    const struct recipe *recipe = &job->recipes[result->index / count];
    struct puzzle *puzzle = generate_puzzle(recipe, job->seed, result->index % count, &budget);
    emit_puzzle(&result->out, job->options->format, recipe->kind, result->index, puzzle);
    if (!puzzle)
        text_printf(&result->messages,
                    "gridwit: puzzle %zu was not found in time; see --time-limit\n", result->index);
    puzzle_free(puzzle);
}

static void deliver(void *item, void *context)
{
    struct generate_job *job = context;
    struct generate_result *result = item;
    if (result->messages.length > 0)
        job->status = STATUS_UNSOLVED;
    if (!output_item(&job->output, &result->out, &result->messages))
        atomic_store(&job->abandoned, true);
    text_free(&result->out);
    text_free(&result->messages);
    free(result);
}

static void flush(void *context)
{
    output_flush(&((struct generate_job *)context)->output);
}

static bool read_operators(const char *word, unsigned *operators, struct error *error)
{
    static const char *const spellings[] = {
        [OP_SUM] = "+a", [OP_PRODUCT] = "*xm", [OP_DIFFERENCE] = "-s", [OP_QUOTIENT] = "/d"};
    *operators = 0;
    size_t known = strspn(word, "+a*xm-s/d,");
    for (enum operator_sign op = OP_SUM; op <= OP_QUOTIENT; op++)
        *operators |= strpbrk(word, spellings[op]) ? OPERATOR(op) : 0;
    return (*operators && !word[known]) ||
           error_set(error, 0, "--operators is '%s'; expected some of + - x /",
                     excerpt(word, 40).text);
}

static bool read_technique(const struct options *options, struct recipe *recipe,
                           struct error *error)
{
    size_t index;
    if (!words_choose(WORDS_IN(techniques, TECHNIQUE_COUNT, code), "", options->technique, &index,
                      NULL) &&
        !words_choose(WORDS_IN(techniques, TECHNIQUE_COUNT, id), "technique", options->technique,
                      &index, error))
        return false;
    if (!recipe_set_technique(recipe, (enum technique)index, error))
        return false;
    return !(options->given & OPTION(LEVEL)) || options->level == recipe->level ||
           error_set(error, 0, "%s makes a %s %s, not %s", techniques[index].id,
                     kinds[recipe->kind].title, level_names[recipe->level],
                     level_names[options->level]);
}

static bool read_recipe(const struct options *options, struct recipe *recipe, struct error *error)
{
    enum kind kind;
    if (!options_read_kind(options, &kind, error))
        return false;
    if (!kinds[kind].has_operators && (options->given & (OPTION(OPERATORS) | OPTION(HIDDEN))))
        return error_set(error, 0, "only a KenKen has operators to choose or hide");
    if (!makers[kind]->offers_asymmetry && (options->given & OPTION(ASYMMETRIC)))
        return error_set(error, 0, "--asymmetric is for Sudoku only");

    *recipe = recipe_default(kind);
    recipe->variants = options->variants;
    recipe->hidden = options->given & OPTION(HIDDEN);
    recipe->symmetric = !(options->given & OPTION(ASYMMETRIC));
    if (options->given & OPTION(SIZE)) {
        recipe->width = options->width;
        recipe->height = options->height;
    }
    if (options->operators && !read_operators(options->operators, &recipe->operators, error))
        return false;
    if (options->given & OPTION(LEVEL))
        recipe->level = options->level;
    else if (!recipe_check(recipe, error))
        recipe->level = LEVEL_EASY;
    return (!options->technique || read_technique(options, recipe, error)) &&
           recipe_check(recipe, error);
}

static enum exit_status run(const struct options *options)
{
    struct generate_job job = {
        .options = options,
        .seed = options_seed(options),
        .total =
            (size_t)MIN(options->count, SIZE_MAX / options->level_count) * options->level_count,
    };
    for (size_t i = 0; i < options->level_count; i++) {
        struct error error;
        struct options one = options_at_level(options, i);
        if (!read_recipe(&one, &job.recipes[i], &error))
            return command_fail(NULL, &error);
    }
    job.output = output_start(job.total);
    emit_begin(options->format);
    pipeline_run(&(struct pipeline){take, make, deliver, &job, .flush = flush}, options->jobs);
    return output_finish(&job.output, job.status);
}

const struct command generate_command = {
    .name = "generate",
    .operands = "KIND",
    .summary = "make new puzzles",
    .details = "KIND is " KIND_NAMES ". Each puzzle has one solution, which logic "
               "finds, and has the level asked for: medium unless given, if the size allows it. "
               "Without --count, one of each level is made. A variant needs its rule.",
    .example = "gridwit generate kakuro --size 14x10 --level hard --count 20",
    .options = OPTION(SIZE) | OPTION(LEVELS) | OPTION(VARIANT) | OPTION(TECHNIQUE) |
               OPTION(OPERATORS) | OPTION(HIDDEN) | OPTION(ASYMMETRIC) | OPTION(QUANTITY) |
               OPTION(SEED) | OPTION(FORMAT) | OPTION(JOBS) | OPTION(TIME_LIMIT),
    .run = run,
};
