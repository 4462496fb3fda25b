/* A batch is a pipeline (worker/pipeline.h) of three steps: take() reads the next puzzle, work()
 * builds it if that was left to do and runs the command on it, on any thread, and deliver() prints
 * the results in input order. */
#include "cli/batch.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/output.h"
#include "exact/exact.h"
#include "format/family.h"
#include "format/piece.h"
#include "format/reader.h"
#include "format/write.h"
#include "format/writer.h"
#include "puzzle/names.h"
#include "puzzle/statement.h"
#include "term/term.h"
#include "worker/pipeline.h"

/* A task with what it owns. It is handed over whole, so that no thread shares any of it. */
struct batch_item {
    struct task task;
    struct puzzle *puzzle;
    struct piece *piece; /* the puzzle, until it is built */
    char *source, *broken_name;
    struct error error;  /* why there is no puzzle */
    bool about_the_file; /* the error concerns no one puzzle, and takes no place in the output */
};

struct batch_state {
    const struct batch *batch;
    const struct options *options;
    bool unicode;
    atomic_bool abandoned;

    /* The reading side. */
    OWN_CACHE_LINE size_t next_operand;
    struct reader *reader;
    size_t index, index_at_open;
    bool number_settled;
    struct batch_item *ahead; /* read early, to learn whether the first puzzle is alone */
    struct batch_item *again; /* the next run of the latest puzzle */

    /* The printing side. */
    OWN_CACHE_LINE struct output output;
    enum exit_status status;
};

static struct batch_item *item_new(const struct batch_state *state, const char *source)
{
    struct batch_item *item = xcalloc(1, sizeof *item);
    item->source = source ? xstrdup(source) : NULL;
    item->task = (struct task){.options = state->options,
                               .batch = state->batch,
                               .source = item->source,
                               .index = state->index,
                               .unicode = state->unicode};
    return item;
}

static void item_free(struct batch_item *item)
{
    if (!item)
        return;
    text_free(&item->task.out);
    text_free(&item->task.messages);
    free(item->task.result);
    puzzle_free(item->puzzle);
    piece_free(item->piece);
    free(item->source);
    free(item->broken_name);
    free(item);
}

static struct batch_item *file_error(const struct batch_state *state, const char *source,
                                     const struct error *error)
{
    struct batch_item *item = item_new(state, source);
    item->error = *error;
    item->about_the_file = true;
    return item;
}

static bool open_next(struct batch_state *state, struct error *error)
{
    const struct options *options = state->options;
    const char *source =
        options->operands.count ? options->operands.items[state->next_operand] : "-";
    state->next_operand++;
    state->index_at_open = state->index;
    state->reader = reader_open(source, error);
    if (state->reader && options->from)
        reader_force_format(state->reader, options->from, error);
    return state->reader != NULL;
}

static struct batch_item *read_item(struct batch_state *state)
{
    struct error error;
    while (state->reader || state->next_operand < MAX(state->options->operands.count, 1)) {
        if (!state->reader && !open_next(state, &error))
            return file_error(state, NULL, &error);

        struct batch_item *item = item_new(state, reader_name(state->reader));
        if (reader_next_piece(state->reader, &item->puzzle, &item->piece, &item->error) !=
            READ_END) {
            item->task.puzzle = item->puzzle;
            if (!item->puzzle && !item->piece)
                item->broken_name = xstrdup(reader_broken_name(state->reader, &item->error));
            state->index++;
            return item;
        }
        reader_close(state->reader);
        state->reader = NULL;
        if (state->index == state->index_at_open) {
            error_set(&item->error, 0, "there is no puzzle in it");
            item->about_the_file = true;
            return item;
        }
        item_free(item);
    }
    return NULL;
}

/* With --number, passes over the other puzzles and then ends the input. */
static struct batch_item *read_wanted(struct batch_state *state)
{
    const struct options *options = state->options;
    if (!(options->given & OPTION(NUMBER)))
        return read_item(state);
    if (state->number_settled)
        return NULL;

    struct batch_item *item;
    while ((item = read_item(state)) && !item->about_the_file && item->task.index < options->number)
        item_free(item);
    state->number_settled = true;
    if (item)
        return item;
    struct error error;
    error_set(&error, 0, "no puzzle %ju: they are numbered from 0 to %zu",
              (uintmax_t)options->number, state->index - 1);
    return file_error(state, NULL, &error);
}

/* Whether the item has a puzzle, once it is built. */
static bool build(struct batch_item *item)
{
    if (item->piece) {
        item->task.puzzle = item->puzzle = piece_build(item->piece, &item->error);
        item->piece = NULL;
        item->broken_name = item->puzzle ? NULL : xstrdup("");
    }
    return item->puzzle != NULL;
}

static struct batch_item *next_run(const struct batch_state *state, struct batch_item *item)
{
    if (item->task.run + 1 >= state->options->runs || !build(item))
        return NULL;
    struct batch_item *next = item_new(state, item->source);
    next->task.puzzle = next->puzzle = puzzle_copy(item->puzzle);
    next->task.index = item->task.index;
    next->task.run = item->task.run + 1;
    next->task.alone = item->task.alone;
    return next;
}

static void *take(void *context)
{
    struct batch_state *state = context;
    if (atomic_load(&state->abandoned))
        return NULL;

    struct batch_item *item = state->again;
    if (!item && state->ahead) {
        item = state->ahead;
        state->ahead = NULL;
    } else if (!item) {
        item = read_wanted(state);
        /* Only text looks ahead: a script may wait for each answer before it writes more. */
        if (item && item->task.index == 0 && state->options->format == OUTPUT_TEXT && build(item)) {
            state->ahead = read_wanted(state);
            item->task.alone = !state->ahead;
        }
    }
    state->again = item ? next_run(state, item) : NULL;
    return item;
}

static void run_task(struct task *task)
{
    if (!task->batch->solves_first) {
        task->batch->work(task);
        return;
    }
    struct error why;
    task->solution = xcalloc(task->puzzle->cell_count, sizeof *task->solution);
    task->budget = budget_for_seconds(task->options->time_limit);
    enum verdict verdict = exact_solve(task->puzzle, &task->budget, task->solution, &why);
    if (verdict == VERDICT_UNIQUE)
        task->batch->work(task);
    else
        task_fail(task, verdict_name(verdict), &why);
    if (exact_doubts_prose(task->puzzle, verdict))
        command_add_prose(&task->messages, task->puzzle->prose);
    free(task->solution);
}

static void work(void *data, void *context)
{
    (void)context;
    struct batch_item *item = data;
    item->task.name = build(item) ? item->puzzle->name : item->broken_name;
    if (item->puzzle) {
        run_task(&item->task);
        if (!item->task.batch->gather) { /* here, since items are delivered one at a time */
            puzzle_free(item->puzzle);
            item->task.puzzle = item->puzzle = NULL;
            item->task.name = "";
        }
        return;
    }
    if (item->about_the_file)
        command_describe_error(&item->task.messages, item->source, &item->error);
    else
        task_fail(&item->task, "error", &item->error);
    item->task.status = STATUS_BAD_INPUT;
}

static void deliver(void *data, void *context)
{
    struct batch_state *state = context;
    struct batch_item *item = data;
    if (state->batch->gather && !item->about_the_file)
        state->batch->gather(&item->task);
    if (!output_item(&state->output, &item->task.out, &item->task.messages))
        atomic_store(&state->abandoned, true);
    state->status = MAX(state->status, item->task.status);
    item_free(item);
}

static bool is_ready(void *context)
{
    const struct batch_state *state = context;
    return state->again || state->ahead || (state->reader && reader_is_ready(state->reader));
}

static void flush(void *context)
{
    output_flush(&((struct batch_state *)context)->output);
}

enum exit_status batch_run(const struct batch *batch, const struct options *options)
{
    struct error error;
    if (options->from && !family_named(options->from, &error))
        return command_fail(NULL, &error);
    if (options->operands.count == 0 && isatty(STDIN_FILENO))
        fputs("Type or paste puzzles, then press Ctrl-D.\n", stderr);
    record_print_header(options->format, batch->columns);

    struct batch_state state = {.batch = batch,
                                .options = options,
                                .unicode = term_has_utf8() && !term_is_console(),
                                .output = output_start(0)};
    if (options->given & OPTION(SORT))
        output_begin_wait(&state.output);
    pipeline_run(&(struct pipeline){take, work, deliver, &state, is_ready, flush}, options->jobs);
    output_end_wait(&state.output);
    item_free(state.ahead);
    item_free(state.again);
    reader_close(state.reader);

    struct text last = {0};
    if (batch->finish)
        batch->finish(&last, batch->context);
    output_item(&state.output, &last, NULL);
    text_free(&last);
    return output_finish(&state.output, state.status);
}

struct record task_record(struct task *task)
{
    struct record record = record_begin(&task->out, task->options->format, task->batch->columns);
    record_unsigned(&record, "index", task->index);
    record_string(&record, "name", task->name);
    record_string(&record, "kind", task->puzzle ? kinds[task->puzzle->kind].name : "");
    return record;
}

void task_echo_puzzle(const struct task *task, struct record *record)
{
    const struct puzzle *puzzle = task->puzzle;
    if (!task->batch->writes_puzzle && puzzle) {
        struct text written = {0};
        struct error ignored;
        if (!writer_write(writer_for_one_line(puzzle->kind), &written, puzzle, &ignored))
            write_native(&written, puzzle);
        written.bytes[written.length - 1] = '\0'; /* in place of the last newline */
        record_string(record, "puzzle", written.bytes);
        text_free(&written);
    }
}

void task_add_title(struct task *task)
{
    if (!task->alone)
        text_printf(&task->out, "%s#%zu  ", task->index > 0 ? "\n" : "", task->index);
    if (task->puzzle)
        statement_add_heading(&task->out, task->puzzle);
    text_add(&task->out, task->puzzle ? name_of_shape(task->puzzle).text : "Unreadable");
    if (*task->name)
        text_printf(&task->out, "  %s", task->name);
    text_add_char(&task->out, '\n');
}

void task_fail(struct task *task, const char *status, const struct error *why)
{
    command_describe_error(&task->messages, task->source, why);
    task->status = STATUS_UNSOLVED;
    task->failure = status;
    if (task->options->format == OUTPUT_TEXT)
        task_add_title(task);
    if (task->options->format == OUTPUT_TEXT || task->options->format == OUTPUT_LINE) {
        text_printf(&task->out, "%s\n", status);
        return;
    }
    struct record record = task_record(task);
    record_string(&record, "status", status);
    record_string(&record, "message", why->message);
    task_echo_puzzle(task, &record);
    record_end(&record);
}

void task_refuse(struct task *task, const struct error *why)
{
    task_fail(task, "error", why);
    task->status = STATUS_BAD_INPUT;
}

void task_time_out(struct task *task)
{
    struct error why;
    error_set(&why, task->puzzle->line, "the work was not finished in time; see --time-limit");
    task_fail(task, verdict_name(VERDICT_TIMEOUT), &why);
}
