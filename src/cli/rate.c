
#include "cli/batch.h"
#include "cli/ranking.h"
#include "cli/report.h"
#include "puzzle/names.h"

enum {
    EFFORT_DECIMALS = 3,
};

struct rate_results {
    struct level_counts counts;
    bool sorted;
    struct ranking ranking;
};

static void add_hard_steps(struct record *record, const struct puzzle *puzzle,
                           const struct hard_steps *hard)
{
    struct text list = {0};
    text_add_char(&list, '[');
    for (const struct hard_step *step = hard->items; step < hard->items + hard->count; step++)
        text_printf(&list, "%s{\"step\":%zu,\"cell\":\"%s\",\"technique\":\"%s\"}",
                    step > hard->items ? "," : "", step->number,
                    name_of_cell(puzzle, step->cell).text, techniques[step->technique].id);
    text_add_char(&list, ']');
    record_json(record, "hard_steps", text_string(&list));
    text_free(&list);
}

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
    record_real(&record, "effort", rating->effort, EFFORT_DECIMALS);
    if (rating->seconds > 0)
        record_real(&record, "seconds", rating->seconds, 0);
    record_unsigned(&record, "guesses", rating->guesses);
    record_json(&record, "techniques", text_string(&uses));
    task_echo_puzzle(task, &record);
    add_hard_steps(&record, task->puzzle, &rating->hard_steps);
    record_end(&record);
    text_free(&uses);
}

static void rate(struct task *task)
{
    struct rating rating;
    if (!rate_puzzle(task->puzzle, task->solution, &task->budget, &rating)) {
        task_time_out(task);
        return;
    }
    task->result = xmemdup(&rating, 1, sizeof rating);
    if (task->options->format == OUTPUT_LINE) {
        text_printf(&task->out, "%s\n", level_names[rating.level]);
    } else if (task->options->format != OUTPUT_TEXT) {
        add_record(task, &rating);
    } else if (task->alone) {
        task_add_title(task);
        report_add_rating(&task->out, task->puzzle, &rating, task->unicode);
    }
}

/* Many puzzles make a table, in which a failure is a row like any other. */
static void tabulate(struct task *task, struct level_counts *counts, bool sorted)
{
    const struct rating *rating = task->result;
    text_clear(&task->out);
    if (counts->rows++ == 0 && !sorted)
        report_add_header(&task->out);
    report_add_row(&task->out, task->index, task->puzzle, task->name, rating, task->failure);
    if (rating)
        counts->levels[rating->level]++;
    counts->unicode = task->unicode;
}

static void gather(struct task *task)
{
    struct rate_results *results = task->batch->context;
    if (task->options->format == OUTPUT_TEXT && !task->alone)
        tabulate(task, &results->counts, results->sorted);
    if (results->sorted)
        ranking_hold(&results->ranking, &task->out, task->result);
}

static void sum_up(struct text *out, void *context)
{
    struct rate_results *results = context;
    if (results->sorted && results->counts.rows)
        report_add_header(out);
    ranking_release(&results->ranking, out);
    if (results->counts.rows > 1)
        report_add_histogram(out, &results->counts);
}

static enum exit_status run(const struct options *options)
{
    static const char *const columns[] = {
        "index",  "name",    "kind",    "status",     "level",   "score",  "hardest",    "grade",
        "effort", "seconds", "guesses", "techniques", "message", "puzzle", "hard_steps", NULL};
    struct rate_results results = {.sorted = (options->given & OPTION(SORT)) != 0,
                                   .ranking.key = options->sort};
    return batch_run(&(struct batch){.columns = columns,
                                     .solves_first = true,
                                     .work = rate,
                                     .gather = gather,
                                     .finish = sum_up,
                                     .context = &results},
                     options);
}

const struct command rate_command = {
    .name = "rate",
    .operands = "[PUZZLE...]",
    .summary = "say how hard a puzzle is for a person",
    .details =
        "One puzzle gets the techniques that it needs, its hardest steps and a chart of its "
        "difficulty; many get a table and a histogram. The level follows the hardest technique "
        "needed and, outside Sudoku, how many steps are hard to find. A level written in the file "
        "is ignored. In a spreadsheet's CSV, the columns beside a puzzle are "
        "its name. `man gridwit-techniques` explains the figures.",
    .example = "gridwit rate --sort level --format csv puzzles.csv > rated.csv",
    .options = OPTIONS_BATCH | OPTION(SORT),
    .run = run,
};
