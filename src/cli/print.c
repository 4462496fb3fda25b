/* The whole PDF is made before its file is touched, and then takes its place in one step. */
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/utf8.h"
#include "cli/batch.h"
#include "cli/output.h"
#include "cli/typesetter.h"
#include "exact/exact.h"
#include "format/reader.h"
#include "rules/rate.h"
#include "store/file.h"

static bool to_standard_output(const struct options *options)
{
    return strcmp(options->output, "-") == 0;
}

/* Gives the puzzle the level that it is rated at, or warns that it has none. */
static void find_level(struct task *task, struct puzzle *puzzle)
{
    struct error why;
    struct rating rating;
    struct budget budget = budget_for_seconds(task->options->time_limit);
    uint8_t *found = xcalloc(puzzle->cell_count, sizeof *found);
    bool unique = task->solution || exact_solve(puzzle, &budget, found, &why) == VERDICT_UNIQUE;
    if (unique && rate_puzzle(puzzle, task->solution ? task->solution : found, &budget, &rating)) {
        puzzle_set_level(puzzle, level_names[rating.level]);
    } else {
        struct error warning;
        error_set(&warning, puzzle->line, "puzzle %zu of the book gets no level: %s",
                  task->index + 1,
                  unique ? "it was not rated in time; see --time-limit" : why.message);
        command_describe_error(&task->messages, task->source, &warning);
    }
    free(found);
}

static void pack(struct task *task)
{
    struct puzzle *puzzle = puzzle_copy(task->puzzle);
    if (!*puzzle->level)
        find_level(task, puzzle);
    book_pack_puzzle(&task->out, puzzle, task->solution);
    puzzle_free(puzzle);
}

static void gather(struct task *task)
{
    text_add_bytes(task->batch->context, text_string(&task->out), task->out.length);
    text_clear(&task->out);
}

/* This also guards an input that reaches us through a pipe, as from cat. */
static bool holds_puzzles(const char *path)
{
    struct error ignored;
    struct puzzle *puzzle = NULL;
    struct reader *reader = reader_open(path, &ignored);
    bool holds = reader && reader_next(reader, &puzzle, &ignored) == READ_PUZZLE;
    puzzle_free(puzzle);
    reader_close(reader);
    return holds;
}

static bool check_output(const struct options *options, struct error *error)
{
    const char *path = options->output;
    struct stat file;
    if (!path || !*path)
        return error_set(error, 0, "expected --output FILE.pdf, or --output - for standard output");
    if (to_standard_output(options)) {
        if (fstat(STDOUT_FILENO, &file) == 0 && options_have_input(options, &file))
            return error_set(error, 0, "standard output is one of the inputs");
        return !isatty(STDOUT_FILENO) ||
               error_set(error, 0, "a PDF cannot be shown on a terminal; give --output a file");
    }
    if (stat(path, &file) != 0)
        return true;
    if (!S_ISREG(file.st_mode))
        return error_set(error, 0, "--output '%s' is %s; expected a file, or - for standard output",
                         excerpt(path, 200).text,
                         S_ISDIR(file.st_mode) ? "a folder" : "a device or a pipe");
    return !(options_have_input(options, &file) || holds_puzzles(path)) ||
           error_set(error, 0, "--output would overwrite the puzzles in '%s'",
                     excerpt(path, 200).text);
}

/* A signal waits until the file is whole, or gone. */
static bool save(const char *path, const struct text *pdf, struct error *error)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    bool saved = file_export(path, pdf) || error_set(error, 0, "cannot write '%s': %s",
                                                     excerpt(path, 200).text, strerror(errno));
    sigprocmask(SIG_SETMASK, &before, NULL);
    return saved;
}

static enum exit_status publish(const struct options *options, const char *typesetter,
                                const struct text *packed)
{
    struct error error;
    struct text pdf = {0};
    enum exit_status status = STATUS_DONE;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (!typesetter_run(typesetter, packed, &pdf, &error) ||
        (!to_standard_output(options) && !save(options->output, &pdf, &error)))
        status = command_fail(NULL, &error);
    else if (to_standard_output(options))
        status = output_whole(&pdf);
    text_free(&pdf);
    return status;
}

static enum exit_status make_book(const struct options *options, const char *typesetter)
{
    struct text packed = {0};
    char *title = xstrdup(options->title ? options->title : "");
    utf8_make_printable(title);
    book_pack_head(&packed, title, options->paper, (size_t)options->per_page);
    free(title);
    struct batch batch = {.solves_first = (options->given & OPTION(ANSWERS)) != 0,
                          .work = pack,
                          .gather = gather,
                          .context = &packed};
    enum exit_status status = batch_run(&batch, options);
    if (status == STATUS_DONE)
        status = publish(options, typesetter, &packed);
    else
        fprintf(stderr, "gridwit: no PDF was written%s\n",
                status == STATUS_UNSOLVED ? ": --answers needs one solution for each puzzle" : "");
    text_free(&packed);
    return status;
}

static enum exit_status run(const struct options *options)
{
    struct error error;
    struct text typesetter = {0};
    bool ready =
        check_output(options, &error) && typesetter_find(options->program, &typesetter, &error);
    enum exit_status status =
        ready ? make_book(options, text_string(&typesetter)) : command_fail(NULL, &error);
    text_free(&typesetter);
    return status;
}

const struct command print_command = {
    .name = "print",
    .operands = "[PUZZLE...] --output FILE.pdf",
    .summary = "make a PDF of puzzles, for paper",
    .details =
        "The puzzles are numbered from 1, and each shows its level, which is rated if the "
        "input gives none. If any puzzle cannot be read, or for --answers has no solution or "
        "several, nothing is written.",
    .example = "gridwit list killer --level easy,medium,hard --count 20 |\n"
               "         gridwit print --per-page 4 --answers --output book.pdf",
    .options = OPTION(FROM) | OPTION(OUTPUT) | OPTION(PER_PAGE) | OPTION(PAPER) | OPTION(ANSWERS) |
               OPTION(TITLE) | OPTION(JOBS) | OPTION(TIME_LIMIT),
    .run = run,
};
