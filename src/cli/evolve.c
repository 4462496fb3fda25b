/* gridwit evolve: the search that `watch` shows, without a screen. */
#include <inttypes.h>

#include "cli/batch.h"
#include "cli/search_options.h"
#include "cli/summary.h"
#include "cli/trace.h"
#include "format/write.h"
#include "game/head_start.h"
#include "puzzle/names.h"

enum {
    CPU_DECIMALS = 6,
};

struct evolve_run {
    uint64_t seed;
    struct search_progress progress;
    double cpu_seconds;
    struct text trace; /* released once it is written */
};

/* On each puzzle, one racer makes all its runs before the next starts. */
struct evolve_experiment {
    struct lineup lineup;
    uint64_t runs; /* of each racer on each puzzle */
    struct summary puzzle, all[MAX_RACERS];
    FILE *trace;
};

/* Only a puzzle that cannot be searched has a status and a message. */
static const char *const columns[] = {
    "index", "name",        "kind",        "method",      "preset",     "seed",   "solved",  "cost",
    "grid",  "evaluations", "generations", "cpu_seconds", "open_cells", "status", "message", NULL,
};

static const struct evolve_experiment *experiment_of(const struct task *task)
{
    return task->batch->context;
}

static size_t racer_of(const struct task *task)
{
    return (size_t)(task->run / experiment_of(task)->runs);
}

static const struct search_settings *settings_of(const struct task *task)
{
    return &experiment_of(task)->lineup.racers[racer_of(task)];
}

static bool is_solved(const struct evolve_run *run)
{
    return run->progress.state == SEARCH_SOLVED;
}

/* Leaves the best board in `grid`. Fails if the puzzle contradicts itself. */
static bool run_search(const struct task *task, struct grid *grid, struct evolve_run *run,
                       struct error *error)
{
    struct search_settings settings = *settings_of(task);
    settings.seed += task->run % experiment_of(task)->runs;
    double cpu_before = clock_thread_cpu();
    struct budget budget = budget_for_seconds(task->options->time_limit);
    head_start(grid, &settings, &budget);

    struct search *search = search_start(grid, &settings, &budget, error);
    if (!search)
        return false;
    struct text trace = {0};
    if (task->options->trace)
        trace_search(&trace, search, &settings, task->index, &budget);
    else
        search_advance(search, UINT64_MAX, &budget);
    search_best(search, grid->values);
    *run = (struct evolve_run){settings.seed, search_progress(search),
                               clock_thread_cpu() - cpu_before, trace};
    search_free(search);
    return true;
}

static void write_record(struct task *task, const struct evolve_run *run, const uint8_t *values)
{
    struct text grid = {0};
    names_add_values(&grid, task->puzzle, values);

    struct record record = task_record(task);
    record_string(&record, "method", settings_of(task)->method->name);
    record_string(&record, "preset", preset_names[settings_of(task)->preset]);
    record_unsigned(&record, "seed", run->seed);
    record_bool(&record, "solved", is_solved(run));
    record_unsigned(&record, "cost", run->progress.best_cost);
    record_string(&record, "grid", text_string(&grid));
    record_unsigned(&record, "evaluations", run->progress.evaluations);
    record_unsigned(&record, "generations", run->progress.generation);
    record_real(&record, "cpu_seconds", run->cpu_seconds, CPU_DECIMALS);
    record_unsigned(&record, "open_cells", run->progress.open_cells);
    record_end(&record);
    text_free(&grid);
}

static void write_line(struct task *task, const struct evolve_run *run, const uint8_t *values)
{
    if (is_solved(run))
        names_add_values(&task->out, task->puzzle, values);
    else
        text_add(&task->out, "timeout");
    text_add_char(&task->out, '\n');
}

static void add_amount(struct text *out, uint64_t count, const char *noun)
{
    text_add_count(out, count);
    text_printf(out, " %s%s", noun, count == 1 ? "" : "s");
}

static void add_method(struct text *out, const struct search_settings *settings, uint64_t runs)
{
    text_printf(out, "%s (%s%s), seed%s %" PRIu64, settings->method->title,
                preset_names[settings->preset], settings->rules ? ", rules first" : "",
                runs > 1 ? "s" : "", settings->seed);
    if (runs > 1)
        text_printf(out, " to %" PRIu64, settings->seed + runs - 1);
    text_add_char(out, '\n');
}

static void write_single_run(struct task *task, const struct evolve_run *run, const uint8_t *values)
{
    struct text *out = &task->out;
    const struct search_progress *progress = &run->progress;
    task_add_title(task);
    write_drawing(out, task->puzzle, values, task->unicode);
    add_method(out, settings_of(task), 1);
    if (is_solved(run) && !progress->open_cells) {
        text_add(out, "Solved before the search began\n");
        return;
    }
    if (is_solved(run))
        text_add(out, "Solved in ");
    else
        text_printf(out, "Not solved: out of %s. The best board, above, has cost %zu\nafter ",
                    progress->state == SEARCH_SPENT ? "evaluations" : "time", progress->best_cost);
    add_amount(out, progress->evaluations, "evaluation");
    text_add(out, ", ");
    add_amount(out, progress->generation, "generation");
    text_printf(out, " and %.4f s\n", run->cpu_seconds);
}

static void evolve_puzzle(struct task *task)
{
    struct grid grid = grid_new(task->puzzle);
    struct evolve_run run;
    struct error error;
    if (run_search(task, &grid, &run, &error)) {
        task->status = is_solved(&run) ? STATUS_DONE : STATUS_UNSOLVED;
        task->result = xmemdup(&run, 1, sizeof run);
        if (task->options->format == OUTPUT_LINE)
            write_line(task, &run, grid.values);
        else if (task->options->format != OUTPUT_TEXT)
            write_record(task, &run, grid.values);
        else if (task->options->runs == 1 && task->alone)
            write_single_run(task, &run, grid.values);
    } else if (task->run == 0 || task->options->format != OUTPUT_TEXT) {
        task_fail(task, "none", &error);
    }
    grid_free(&grid);
}

static void add_heading(struct text *out, const struct evolve_experiment *experiment)
{
    for (size_t i = 0; i < experiment->lineup.count; i++)
        add_method(out, &experiment->lineup.racers[i], experiment->runs);
    summary_add_heading(out, lineup_is_race(&experiment->lineup) ? "Method" : "Puzzle");
}

static struct name name_of_racer(const struct search_settings *racer)
{
    return name_printf("%s:%s", racer->method->name, preset_names[racer->preset]);
}

static void add_to_table(struct task *task, const struct evolve_run *run)
{
    struct evolve_experiment *experiment = task->batch->context;
    if (experiment->all->runs == 0)
        add_heading(&task->out, experiment);
    summary_count(&experiment->puzzle, &run->progress, run->cpu_seconds);
    summary_count(&experiment->all[racer_of(task)], &run->progress, run->cpu_seconds);
    if ((task->run + 1) % experiment->runs)
        return;
    struct name subject = lineup_is_race(&experiment->lineup) ? name_of_racer(settings_of(task))
                                                              : name_of_shape(task->puzzle);
    summary_add_row(&task->out, name_printf("%zu", task->index).text, subject.text,
                    &experiment->puzzle);
    experiment->puzzle = (struct summary){0};
}

static void gather(struct task *task)
{
    const struct evolve_experiment *experiment = task->batch->context;
    struct evolve_run *run = task->result;
    if (!run)
        return;
    if (experiment->trace)
        fputs(text_string(&run->trace), experiment->trace);
    text_free(&run->trace);
    if (task->options->format == OUTPUT_TEXT && (task->options->runs > 1 || !task->alone))
        add_to_table(task, run);
}

static void sum_up_all(struct text *out, void *context)
{
    const struct evolve_experiment *experiment = context;
    const struct lineup *lineup = &experiment->lineup;
    if (experiment->all->runs <= experiment->runs)
        return;
    if (!lineup_is_race(lineup)) {
        summary_add_row(out, "", "All", experiment->all);
        return;
    }
    for (size_t i = 0; i < lineup->count; i++)
        summary_add_row(out, "All", name_of_racer(&lineup->racers[i]).text, &experiment->all[i]);
}

static enum exit_status run_evolve(const struct options *options)
{
    struct preferences preferences;
    struct text faults = {0};
    search_options_load(options->store, &preferences, &faults);
    fputs(text_string(&faults), stderr);
    text_free(&faults);

    struct evolve_experiment experiment = {.runs = MIN(options->runs, UINT64_MAX / MAX_RACERS)};
    struct error error;
    if (!search_options_read(options, &preferences, &experiment.lineup, &error) ||
        (options->trace && !(experiment.trace = trace_open(options, &error))))
        return command_fail(NULL, &error);
    struct batch batch = {.columns = columns,
                          .work = evolve_puzzle,
                          .gather = gather,
                          .finish = sum_up_all,
                          .context = &experiment};
    struct options every_run = *options;
    every_run.runs = experiment.runs * experiment.lineup.count;
    enum exit_status status = batch_run(&batch, &every_run);
    if (experiment.trace && !trace_close(experiment.trace, options->trace, &error))
        return command_fail(NULL, &error);
    return status;
}

const struct command evolve_command = {
    .name = "evolve",
    .operands = "[PUZZLE...]",
    .summary = "run a metaheuristic without a screen",
    .details = "Runs the search that 'gridwit watch' shows, at full speed; a seed gives the same "
               "run in both. With --runs, each run takes the next seed, and with --race every "
               "method gets the same seeds. An evaluation is one move "
               "weighed or one new board. A search cannot prove that a solution is the only one, "
               "or that there is none: 'gridwit solve' does that.",
    .example = "gridwit evolve --method bwo --runs 20 --seed 1 puzzles.txt",
    .options = OPTIONS_BATCH | OPTIONS_SEARCH | OPTION(RACE) | OPTION(RUNS) | OPTION(TRACE),
    .run = run_evolve,
    .more_help = search_options_help,
};
