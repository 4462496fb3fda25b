#include "cli/explain.h"

#include <string.h>

#include "base/utf8.h"
#include "cli/batch.h"
#include "format/legend.h"
#include "format/write.h"
#include "puzzle/names.h"
#include "rules/path.h"
#include "rules/wording.h"

enum {
    STEP_INDENT = 6,
    LINK_INDENT = STEP_INDENT + 2,
    INNER_INDENT = LINK_INDENT + 4,
};

struct explanation {
    enum output_format format;
    struct text steps;
    size_t count;

    /* For text: a single is told in full once, and after that runs of them are only listed. */
    bool shown_in_full[TECHNIQUE_COUNT];
    struct text singles;
    size_t singles_count;
};

void explain_add_json_changes(struct text *out, const struct puzzle *puzzle,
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
static void add_conclusion(struct text *out, const struct grid *grid, const struct step *step)
{
    wording_conclusion(out, grid, step);
    text_add_char(out, ' ');
    wording_effect(out, grid, step);
}

void explain_add_json_step(struct text *out, const struct grid *grid, const struct step *step)
{
    struct text words = {0};
    wording_reason(&words, grid, step);
    text_add_char(&words, ' ');
    wording_effect(&words, grid, step);
    wording_make_ascii(&words); /* the same in every locale */

    text_printf(out, "{\"technique\":\"%s\",\"text\":", techniques[step->technique].id);
    record_add_json_string(out, text_string(&words));
    text_add(out, ",\"place\":");
    explain_add_json_changes(out, grid->puzzle, &step->placements);
    text_add(out, ",\"remove\":");
    explain_add_json_changes(out, grid->puzzle, &step->removals);
    text_add_char(out, '}');
    text_free(&words);
}

void explain_add_text_step(struct text *out, size_t number, const struct grid *grid,
                           const struct step *step)
{
    struct text words = {0};
    text_printf(out, "%*zu. %s:%c", STEP_INDENT - 2, number, techniques[step->technique].title,
                step->links.count ? '\n' : ' ');
    for (size_t i = 0; i < step->links.count; i++) {
        wording_link(&words, grid, step, i);
        size_t indent = step_link_is_inner(step, i) ? INNER_INDENT : LINK_INDENT;
        text_repeat(out, " ", indent);
        text_add_wrapped(out, text_string(&words), indent + 2, TEXT_WIDTH);
        text_clear(&words);
    }
    if (step->links.count)
        text_repeat(out, " ", STEP_INDENT);
    add_conclusion(&words, grid, step);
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
                    name_of_group_as_drawn(puzzle, &puzzle->groups[step->groups.items[0]]).text);
}

/* Lines break between singles, never inside one. */
static void list_single(struct explanation *explanation, const struct puzzle *puzzle,
                        const struct step *step)
{
    struct text *list = &explanation->singles;
    struct text single = {0};
    describe_single(&single, puzzle, step);

    if (explanation->singles_count++ > 0)
        text_add_char(list, ',');
    const char *line = strrchr(text_string(list), '\n');
    if (line && utf8_length(line) + utf8_length(text_string(&single)) < TEXT_WIDTH)
        text_add_char(list, ' ');
    else
        text_printf(list, "\n%*s", LINK_INDENT, "");
    text_add(list, text_string(&single));
    text_free(&single);
}

static void end_singles(struct explanation *explanation)
{
    size_t count = explanation->singles_count;
    if (count == 0)
        return;
    const char *list = text_string(&explanation->singles);
    text_printf(&explanation->steps, "%*zu. ", STEP_INDENT - 2, explanation->count - count + 1);
    if (count == 1)
        text_printf(&explanation->steps, "Single: %s.\n", list + strspn(list, "\n "));
    else
        text_printf(&explanation->steps, "Singles, to step %zu:%s.\n", explanation->count, list);
    text_clear(&explanation->singles);
    explanation->singles_count = 0;
}

static void add_or_list_step(struct explanation *explanation, const struct grid *grid,
                             const struct step *step)
{
    if (technique_is_plain(step->technique) && step->placements.count == 1 &&
        explanation->shown_in_full[step->technique]) {
        list_single(explanation, grid->puzzle, step);
        return;
    }
    end_singles(explanation);
    explain_add_text_step(&explanation->steps, explanation->count + 1, grid, step);
    explanation->shown_in_full[step->technique] = true;
}

static void add_step(const struct grid *grid, const struct step *step, void *context)
{
    struct explanation *explanation = context;
    struct text *out = &explanation->steps;
    const char *separator = explanation->count > 0 ? "," : "";
    if (explanation->format == OUTPUT_TEXT) {
        add_or_list_step(explanation, grid, step);
    } else if (explanation->format == OUTPUT_LINE) {
        text_printf(out, "%s%s", separator, techniques[step->technique].id);
    } else {
        text_add(out, separator);
        explain_add_json_step(out, grid, step);
    }
    explanation->count++;
}

static void add_explanation(struct task *task, const char *steps)
{
    if (task->options->format == OUTPUT_TEXT) {
        task_add_title(task);
        write_drawing(&task->out, task->puzzle, task->puzzle->givens, task->unicode);
        legend_write(&task->out, task->puzzle, task->unicode);
        text_printf(&task->out, "\n%s\n", steps);
        write_drawing(&task->out, task->puzzle, task->solution, task->unicode);
    } else if (task->options->format == OUTPUT_LINE) {
        text_printf(&task->out, "%s\n", steps);
    } else {
        struct text list = {0};
        text_printf(&list, "[%s]", steps);
        struct record record = task_record(task);
        record_string(&record, "status", "unique");
        record_json(&record, "steps", text_string(&list));
        task_echo_puzzle(task, &record);
        record_end(&record);
        text_free(&list);
    }
}

static void explain(struct task *task)
{
    struct explanation explanation = {.format = task->options->format};
    bool finished = path_walk(task->puzzle, task->solution, &task->budget, add_step, &explanation);
    end_singles(&explanation);
    if (!task->unicode)
        wording_make_ascii(&explanation.steps);
    if (finished)
        add_explanation(task, text_string(&explanation.steps));
    else
        task_time_out(task);
    text_free(&explanation.steps);
    text_free(&explanation.singles);
}

static enum exit_status run(const struct options *options)
{
    static const char *const columns[] = {"index", "name",    "kind",   "status",
                                          "steps", "message", "puzzle", NULL};
    return batch_run(&(struct batch){.columns = columns, .solves_first = true, .work = explain},
                     options);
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
