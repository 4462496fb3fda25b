#include <stdlib.h>

#include "cli/batch.h"
#include "format/write.h"
#include "rules/path.h"
#include "rules/wording.h"

enum {
    STEP_INDENT = 6,
};

struct account {
    enum output_format format;
    struct text steps;
    size_t count;
};

static void add_json_changes(struct text *out, const struct puzzle *puzzle,
                             const cell_digits_list *changes)
{
    const char *separator = "";
    text_add_char(out, '[');
    LIST_EACH (change, *changes) {
        const struct cell *cell = &puzzle->cells[change->cell];
        FOR_EACH_DIGIT (digit, change->digits) {
            text_printf(out, "%s[%d,%d,%d]", separator, cell->y + 1, cell->x + 1, digit);
            separator = ",";
        }
    }
    text_add_char(out, ']');
}

static void add_json_step(struct text *out, const struct puzzle *puzzle, const struct step *step,
                          const char *words)
{
    text_printf(out, "{\"technique\":\"%s\",\"text\":", techniques[step->technique].id);
    record_add_json_string(out, words);
    text_add(out, ",\"place\":");
    add_json_changes(out, puzzle, &step->placements);
    text_add(out, ",\"remove\":");
    add_json_changes(out, puzzle, &step->removals);
    text_add_char(out, '}');
}

static void add_step(const struct grid *grid, const struct step *step, void *context)
{
    struct account *account = context;
    struct text *out = &account->steps;
    struct text words = {0};
    wording_reason(&words, grid, step);
    text_add_char(&words, ' ');
    wording_effect(&words, grid, step);

    const char *separator = account->count++ > 0 ? "," : "";
    if (account->format == OUTPUT_TEXT) {
        text_printf(out, "%*zu. %s: ", STEP_INDENT - 2, account->count,
                    techniques[step->technique].title);
        text_add_wrapped(out, text_string(&words), STEP_INDENT, TEXT_WIDTH);
    } else if (account->format == OUTPUT_LINE) {
        text_printf(out, "%s%s", separator, techniques[step->technique].id);
    } else {
        text_add(out, separator);
        add_json_step(out, grid->puzzle, step, text_string(&words));
    }
    text_free(&words);
}

static void add_account(struct task *task, const char *steps, const uint8_t *solution)
{
    if (task->options->format == OUTPUT_TEXT) {
        task_add_title(task);
        write_drawing(&task->out, task->puzzle, task->puzzle->givens, task->unicode);
        text_printf(&task->out, "\n%s\n", steps);
        write_drawing(&task->out, task->puzzle, solution, task->unicode);
    } else if (task->options->format == OUTPUT_LINE) {
        text_printf(&task->out, "%s\n", steps);
    } else {
        struct text list = {0};
        text_printf(&list, "[%s]", steps);
        struct record record = task_record(task);
        record_string(&record, "status", "unique");
        record_json(&record, "steps", text_string(&list));
        record_end(&record);
        text_free(&list);
    }
}

static void explain(struct task *task)
{
    struct budget budget;
    uint8_t *solution = task_solve(task, &budget);
    if (!solution)
        return;

    struct account account = {.format = task->options->format};
    if (path_walk(task->puzzle, solution, &budget, add_step, &account))
        add_account(task, text_string(&account.steps), solution);
    else
        task_time_out(task);
    text_free(&account.steps);
    free(solution);
}

static enum exit_status run(const struct options *options)
{
    static const char *const columns[] = {"index", "name",    "kind", "status",
                                          "steps", "message", NULL};
    return batch_run(&(struct batch){.columns = columns, .work = explain}, options);
}

const struct command explain_command = {
    .name = "explain",
    .operands = "[PUZZLE...]",
    .summary = "show every step of a logical solution",
    .details =
        "Each step is the easiest that applies. Where no technique does, a cell is revealed, and "
        "the step says so. With --format line, only the techniques are listed.",
    .example = "gridwit explain puzzle.txt | less",
    .options = OPTIONS_BATCH,
    .run = run,
};
