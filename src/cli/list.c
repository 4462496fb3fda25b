#include <stdio.h>

#include "cli/command.h"
#include "cli/emit.h"
#include "cli/filter.h"
#include "cli/output.h"
#include "puzzle/names.h"

struct list_job {
    struct library library;
    size_t first, end; /* the numbers to look at */
    struct output output;
    enum exit_status status;
};

static void print_puzzle(struct list_job *job, enum output_format format, size_t number)
{
    const struct library *library = &job->library;
    struct error error;
    struct puzzle *puzzle = library_load(library, number, &error);
    if (!puzzle) {
        job->status = command_fail(error.line ? text_string(&library->path) : NULL, &error);
        return;
    }
    struct text out = {0};
    puzzle_set_name(puzzle, name_printf("%s %zu", kinds[library->kind].title, number).text);
    emit_puzzle(&out, format, library->kind, number, puzzle);
    output_item(&job->output, &out, NULL);
    text_free(&out);
    puzzle_free(puzzle);
}

static void print_level(struct list_job *job, const struct options *options)
{
    struct library_filter filter = filter_from_options(options);
    bool counted = (options->given & OPTION(QUANTITY)) != 0;
    size_t found = 0;
    for (size_t number = job->first; number < job->end; number++) {
        if (job->output.failure || (counted && found == options->count))
            return;
        if (library_matches(&job->library.entries.items[number], filter)) {
            print_puzzle(job, options->format, number);
            found++;
        }
    }
    if (counted && found < options->count) {
        output_flush(&job->output);
        fprintf(stderr, "gridwit: found only %zu of %ju %s puzzles; gridwit generate makes more\n",
                found, (uintmax_t)options->count,
                filter.level == NO_LEVEL ? "built-in" : level_names[filter.level]);
        job->status = MAX(job->status, STATUS_UNSOLVED);
    }
}

/* --number names one puzzle, which must be of one of the levels; but with --count it only says
 * where to start. Otherwise each level must have puzzles. */
static bool choose_range(struct list_job *job, const struct options *options, struct error *error)
{
    bool numbered = (options->given & OPTION(NUMBER)) != 0;
    bool single = numbered && !(options->given & OPTION(QUANTITY));
    size_t matched = 0;
    for (size_t i = 0; i < options->level_count; i++) {
        struct options one = options_at_level(options, i);
        if (!single)
            one.given &= ~OPTION(NUMBER);
        matched += filter_choose(&one, &job->library, &(size_t){0}, error);
    }
    job->first = (size_t)MIN(options->number, NO_NUMBER);
    job->end = single ? job->first + 1 : job->library.entries.count;
    return matched >= (single ? 1 : options->level_count);
}

static enum exit_status print(struct list_job *job, const struct options *options)
{
    struct error error;
    job->output = output_start(0);
    emit_begin(options->format);
    if (!library_has(&job->library, job->first, &error))
        return output_finish(&job->output, command_fail(NULL, &error));
    for (size_t i = 0; i < options->level_count; i++) {
        struct options one = options_at_level(options, i);
        print_level(job, &one);
    }
    return output_finish(&job->output, job->status);
}

static enum exit_status run(const struct options *options)
{
    struct error error;
    enum kind kind;
    if (!options_read_kind(options, &kind, &error))
        return command_fail(NULL, &error);

    struct list_job job = {0};
    bool ready = library_open(options->store, &job.library, kind, &error) &&
                 choose_range(&job, options, &error);
    enum exit_status status = ready ? print(&job, options) : command_fail(NULL, &error);
    library_close(&job.library);
    return status;
}

const struct command list_command = {
    .name = "list",
    .operands = "KIND",
    .summary = "print built-in puzzles",
    .details = "KIND is " KIND_NAMES ". Each puzzle is named by its number, "
               "which stays the same in every release. All that match are printed, or the first "
               "--count of each level, from --number on.",
    .example = "gridwit list kenken --size 6 --level hard | gridwit rate",
    .options = OPTION(SIZE) | OPTION(LEVELS) | OPTION(NUMBER) | OPTION(QUANTITY) | OPTION(FORMAT) |
               OPTION(JOBS) | OPTION(TIME_LIMIT),
    .run = run,
};
