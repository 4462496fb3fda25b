#include <stdlib.h>

#include "cli/batch.h"
#include "rules/ladder.h"
#include "rules/rate.h"

static void add_record(struct task *task, const struct rating *rating)
{
    struct text uses = {0};
    text_add_char(&uses, '{');
    for (size_t technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (rating->uses[technique])
            text_printf(&uses, "%s\"%s\":%zu", uses.length > 1 ? "," : "", techniques[technique].id,
                        rating->uses[technique]);
    }
    text_add_char(&uses, '}');

    struct record record = task_record(task);
    record_string(&record, "status", "unique");
    record_string(&record, "level", level_names[rating->level]);
    record_unsigned(&record, "score", rating->score);
    record_string(&record, "hardest", techniques[rating->hardest].id);
    record_real(&record, "grade", rating->grade, 1);
    record_unsigned(&record, "guesses", rating->guesses);
    record_json(&record, "techniques", text_string(&uses));
    record_end(&record);
    text_free(&uses);
}

static void add_report(struct task *task, const struct rating *rating)
{
    task_add_title(task);
    text_printf(&task->out, "Level %s, score %zu, grade %.1f\n", level_names[rating->level],
                rating->score, rating->grade);
    for (size_t technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (rating->uses[technique])
            text_printf(&task->out, "%6zu  %s\n", rating->uses[technique],
                        techniques[technique].title);
    }
}

static void rate(struct task *task)
{
    struct budget budget;
    uint8_t *solution = task_solve(task, &budget);
    if (!solution)
        return;

    struct rating rating;
    if (!rate_puzzle(task->puzzle, solution, &budget, &rating))
        task_time_out(task);
    else if (task->options->format == OUTPUT_TEXT)
        add_report(task, &rating);
    else if (task->options->format == OUTPUT_LINE)
        text_printf(&task->out, "%s\n", level_names[rating.level]);
    else
        add_record(task, &rating);
    free(solution);
}

static enum exit_status run(const struct options *options)
{
    static const char *const columns[] = {"index",   "name",       "kind",    "status",
                                          "level",   "score",      "hardest", "grade",
                                          "guesses", "techniques", "message", NULL};
    return batch_run(&(struct batch){.columns = columns, .work = rate}, options);
}

const struct command rate_command = {
    .name = "rate",
    .operands = "[PUZZLE...]",
    .summary = "say how hard a puzzle is for a person",
    .details =
        "The level follows the hardest technique needed. A level written in the file is ignored.",
    .example = "gridwit rate --format csv puzzles.txt",
    .options = OPTIONS_BATCH,
    .run = run,
};
