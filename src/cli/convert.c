#include <stdlib.h>

#include "base/alloc.h"
#include "cli/batch.h"
#include "exact/exact.h"
#include "format/writer.h"

struct conversion {
    const struct writer *writer;
    size_t seen;
};

/* Only a link keeps the text, so another format may lose a rule. */
static void warn_of_prose(struct task *task)
{
    const struct puzzle *puzzle = task->puzzle;
    struct budget budget = budget_for_seconds(task->options->time_limit);
    uint8_t *solution = xcalloc(puzzle->cell_count, sizeof *solution);
    struct error why;
    if (exact_doubts_prose(puzzle, exact_solve(puzzle, &budget, solution, &why))) {
        command_describe_error(&task->messages, task->source, &why);
        command_add_prose(&task->messages, puzzle->prose);
    }
    free(solution);
}

static void convert(struct task *task)
{
    const struct conversion *conversion = task->batch->context;
    struct text written = {0};
    struct error error;
    if (task->solution) {
        write_svg(&written, task->puzzle, task->solution);
    } else if (!writer_write(conversion->writer, &written, task->puzzle, &error)) {
        task_refuse(task, &error);
        return;
    }
    if (task->puzzle->prose && !task->solution && conversion->writer != &fpuzzles_writer)
        warn_of_prose(task);
    if (task->options->format == OUTPUT_JSON || task->options->format == OUTPUT_CSV) {
        struct record record = task_record(task);
        record_string(&record, "puzzle", text_string(&written));
        record_end(&record);
    } else {
        text_add(&task->out, text_string(&written));
    }
    text_free(&written);
}

/* A bad puzzle keeps its place as a comment, which every reader of ours passes over. */
static void gather(struct task *task)
{
    struct conversion *conversion = task->batch->context;
    enum extent extent = conversion->writer->extent;
    bool is_extra = extent == EXTENT_DOCUMENT && conversion->seen > 0;
    conversion->seen++;
    if (task->options->format == OUTPUT_JSON || task->options->format == OUTPUT_CSV)
        return;
    if (task->failure || is_extra)
        text_clear(&task->out);
    if (task->failure && extent != EXTENT_DOCUMENT)
        text_printf(&task->out, "# %s\n", task->failure);
    if (extent == EXTENT_BLOCK)
        text_add_char(&task->out, '\n');
    if (is_extra && conversion->seen == 2) {
        text_printf(&task->messages,
                    "%s: only the first puzzle was written, as %s holds one; choose another with "
                    "--number\n",
                    task->source, conversion->writer->name);
        task->status = STATUS_BAD_INPUT;
    }
}

static enum exit_status run(const struct options *options)
{
    static const char *const columns[] = {"index",  "name",    "kind", "status",
                                          "puzzle", "message", NULL};
    struct error error;
    struct conversion conversion = {.writer =
                                        writer_named(options->to ? options->to : "native", &error)};
    if (!conversion.writer)
        return command_fail(NULL, &error);
    if ((options->given & OPTION(ANSWER)) && conversion.writer != &svg_writer)
        return command_refuse("--answer needs --to svg; for text, see gridwit solve");
    struct batch batch = {.columns = columns,
                          .solves_first = (options->given & OPTION(ANSWER)) != 0,
                          .writes_puzzle = true,
                          .work = convert,
                          .gather = gather,
                          .context = &conversion};
    return batch_run(&batch, options);
}

const struct command convert_command = {
    .name = "convert",
    .operands = "[PUZZLE...]",
    .summary = "write puzzles in another format",
    .details = "A puzzle that the format cannot hold is refused with the reason. The puzzle is not "
               "solved, unless for --answer.",
    .example = "gridwit list kakuro --number 7 | gridwit convert --to svg > kakuro.svg",
    .options = OPTIONS_BATCH | OPTION(TO) | OPTION(ANSWER) | OPTION(NUMBER),
    .run = run,
};
