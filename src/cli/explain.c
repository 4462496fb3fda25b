#include <stdlib.h>
#include <string.h>

#include "cli/batch.h"
#include "format/write.h"
#include "puzzle/names.h"
#include "rules/path.h"
#include "rules/wording.h"

enum {
    STEP_INDENT = 6,
    LINK_INDENT = STEP_INDENT + 2,
};

struct account {
    enum output_format format;
    struct text steps;
    size_t count;

    /* For text: a single is told in full once, and after that runs of them are only listed. */
    bool told[TECHNIQUE_COUNT];
    struct text singles;
    size_t singles_count;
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

/* What remains to be said after the links. */
static void add_verdict(struct text *out, const struct grid *grid, const struct step *step)
{
    wording_conclusion(out, grid, step);
    text_add_char(out, ' ');
    wording_effect(out, grid, step);
}

static void add_json_step(struct text *out, const struct grid *grid, const struct step *step)
{
    struct text words = {0};
    wording_reason(&words, grid, step);
    text_add_char(&words, ' ');
    wording_effect(&words, grid, step);

    text_printf(out, "{\"technique\":\"%s\",\"text\":", techniques[step->technique].id);
    record_add_json_string(out, text_string(&words));
    text_add(out, ",\"place\":");
    add_json_changes(out, grid->puzzle, &step->placements);
    text_add(out, ",\"remove\":");
    add_json_changes(out, grid->puzzle, &step->removals);
    text_add_char(out, '}');
    text_free(&words);
}

static void add_text_step(struct text *out, size_t number, const struct grid *grid,
                          const struct step *step)
{
    struct text words = {0};
    text_printf(out, "%*zu. %s:%c", STEP_INDENT - 2, number, techniques[step->technique].title,
                step->links.count ? '\n' : ' ');
    for (size_t i = 0; i < step->links.count; i++) {
        wording_link(&words, grid, step, i);
        text_repeat(out, " ", LINK_INDENT);
        text_add_wrapped(out, text_string(&words), LINK_INDENT + 2, TEXT_WIDTH);
        text_clear(&words);
    }
    if (step->links.count)
        text_repeat(out, " ", STEP_INDENT);
    add_verdict(&words, grid, step);
    text_add_wrapped(out, text_string(&words), STEP_INDENT, TEXT_WIDTH);
    text_free(&words);
}

/* "B4=7 (only place in box 2)" */
static void describe_single(struct text *out, const struct puzzle *puzzle, const struct step *step)
{
    struct cell_digits placement = step->placements.items[0];
    text_printf(out, "%s=%c (", name_of_cell(puzzle, placement.cell).text,
                digit_char(lowest_digit(placement.digits)));
    if (step->technique == TECHNIQUE_NAKED_SINGLE || !step->groups.count)
        text_add(out, "only candidate)");
    else
        text_printf(out, "%s in %s)",
                    step->technique == TECHNIQUE_HIDDEN_SINGLE ? "only place" : "last",
                    name_of_group(puzzle, &puzzle->groups[step->groups.items[0]]).text);
}

/* Lines break between singles, never inside one. */
static void list_single(struct account *account, const struct puzzle *puzzle,
                        const struct step *step)
{
    struct text *list = &account->singles;
    struct text single = {0};
    describe_single(&single, puzzle, step);

    if (account->singles_count++ > 0)
        text_add_char(list, ',');
    const char *line = strrchr(text_string(list), '\n');
    if (line && strlen(line) + single.length < TEXT_WIDTH)
        text_add_char(list, ' ');
    else
        text_printf(list, "\n%*s", LINK_INDENT, "");
    text_add(list, text_string(&single));
    text_free(&single);
}

static void end_singles(struct account *account)
{
    size_t count = account->singles_count;
    if (count == 0)
        return;
    const char *list = text_string(&account->singles);
    text_printf(&account->steps, "%*zu. ", STEP_INDENT - 2, account->count - count + 1);
    if (count == 1)
        text_printf(&account->steps, "Single: %s.\n", list + strspn(list, "\n "));
    else
        text_printf(&account->steps, "Singles, to step %zu:%s.\n", account->count, list);
    text_clear(&account->singles);
    account->singles_count = 0;
}

static void tell_step(struct account *account, const struct grid *grid, const struct step *step)
{
    if (technique_is_plain(step->technique) && step->placements.count == 1 &&
        account->told[step->technique]) {
        list_single(account, grid->puzzle, step);
        return;
    }
    end_singles(account);
    add_text_step(&account->steps, account->count + 1, grid, step);
    account->told[step->technique] = true;
}

static void add_step(const struct grid *grid, const struct step *step, void *context)
{
    struct account *account = context;
    struct text *out = &account->steps;
    const char *separator = account->count > 0 ? "," : "";
    if (account->format == OUTPUT_TEXT) {
        tell_step(account, grid, step);
    } else if (account->format == OUTPUT_LINE) {
        text_printf(out, "%s%s", separator, techniques[step->technique].id);
    } else {
        text_add(out, separator);
        add_json_step(out, grid, step);
    }
    account->count++;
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
    bool finished = path_walk(task->puzzle, solution, &budget, add_step, &account);
    end_singles(&account);
    if (finished)
        add_account(task, text_string(&account.steps), solution);
    else
        task_time_out(task);
    text_free(&account.steps);
    text_free(&account.singles);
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
