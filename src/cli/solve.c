
#include "cli/batch.h"
#include "format/legend.h"
#include "format/write.h"
#include "puzzle/names.h"

static void add_record(struct task *task)
{
    struct text values = {0};
    names_add_values(&values, task->puzzle, task->solution);
    struct record record = task_record(task);
    record_string(&record, "status", "unique");
    record_string(&record, "solution", text_string(&values));
    task_echo_puzzle(task, &record);
    record_end(&record);
    text_free(&values);
}

static void solve(struct task *task)
{
    if (task->options->format == OUTPUT_TEXT) {
        task_add_title(task);
        write_drawing(&task->out, task->puzzle, task->solution, task->unicode);
        legend_write(&task->out, task->puzzle, task->unicode);
        text_add(&task->out, "The solution is unique.\n");
    } else if (task->options->format == OUTPUT_LINE) {
        names_add_values(&task->out, task->puzzle, task->solution);
        text_add_char(&task->out, '\n');
    } else {
        add_record(task);
    }
}

static enum exit_status run(const struct options *options)
{
    static const char *const columns[] = {"index",    "name",    "kind",   "status",
                                          "solution", "message", "puzzle", NULL};
    return batch_run(&(struct batch){.columns = columns, .solves_first = true, .work = solve},
                     options);
}

const struct command solve_command = {
    .name = "solve",
    .operands = "[PUZZLE...]",
    .summary = "solve, and prove that there is no second solution",
    .details = "With --format line, each puzzle gives one line: the value of every cell in reading "
               "order, or multiple, none, timeout or error.",
    .example = "gridwit solve --format line puzzles.txt",
    .options = OPTIONS_BATCH,
    .run = run,
};
