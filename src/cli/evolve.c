/* gridwit evolve: the search that `watch` shows, without a screen. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/batch.h"
#include "cli/curves.h"
#include "cli/filter.h"
#include "cli/parameters.h"
#include "cli/pick.h"
#include "cli/search_options.h"
#include "cli/summary.h"
#include "cli/trace.h"
#include "format/write.h"
#include "game/head_start.h"
#include "puzzle/names.h"

enum {
    CPU_DECIMALS = 6,
    LEAST_SECONDS_TO_PICK = 10, /* --time-limit is for the runs, and may be tiny */
};

struct evolve_run {
    uint64_t seed;
    struct search_progress progress;
    double cpu_seconds;
    struct text trace; /* released once it is written */
};

/* On each puzzle, one racer makes all its runs before the next starts. */
struct evolve_experiment {
    struct racers racers;
    uint64_t runs;         /* of each racer on each puzzle */
    struct name built_in;  /* the name of the one puzzle, if it was picked by kind */
    struct summary puzzle; /* of the racer and puzzle in hand */
    struct summary *all;   /* for each racer */
    struct name *labels;   /* likewise */
    int label_width;
    bool unicode;
    FILE *trace;
};

/* Only a puzzle that cannot be searched has a status and a message. */
static const char *const columns[] = {
    "index",      "name",   "kind",    "method",      "preset",      "seed",
    "solved",     "cost",   "grid",    "evaluations", "generations", "cpu_seconds",
    "open_cells", "status", "message", "parameters",  "puzzle",      NULL,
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
    return &experiment_of(task)->racers.items[racer_of(task)];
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
        trace_search(&trace, &(struct traced_run){search, &settings, task->index},
                     task->options->trace_rows, &budget);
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
    parameters_add_field(&record, settings_of(task));
    task_echo_puzzle(task, &record);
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
    /* Against the built-in defaults, so that what the settings file changed is named too. */
    struct search_settings plain = settings_default();
    settings_use(&plain, settings->method, settings->preset);
    text_printf(out, "%s (%s", settings->method->title, preset_names[settings->preset]);
    lineup_add_differences(out, settings, &plain, 1);
    text_printf(out, "%s), seed%s %" PRIu64, settings->rules ? ", rules first" : "",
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
    if (*experiment_of(task)->built_in.text)
        task->name = experiment_of(task)->built_in.text;
    task->alone |= (task->options->given & OPTION(NUMBER)) != 0;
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

static bool is_race(const struct evolve_experiment *experiment)
{
    return experiment->racers.count > 1;
}

static void add_heading(struct text *out, const struct evolve_experiment *experiment)
{
    LIST_EACH (racer, experiment->racers)
        add_method(out, racer, experiment->runs);
    summary_add_heading(out, is_race(experiment) ? "Method" : "Puzzle", experiment->label_width);
}

static void add_to_table(struct task *task, const struct evolve_run *run)
{
    struct evolve_experiment *experiment = task->batch->context;
    experiment->unicode = task->unicode;
    if (experiment->all->runs == 0)
        add_heading(&task->out, experiment);
    summary_count(&experiment->puzzle, &run->progress, run->cpu_seconds);
    summary_count(&experiment->all[racer_of(task)], &run->progress, run->cpu_seconds);
    if ((task->run + 1) % experiment->runs)
        return;
    struct name subject =
        is_race(experiment) ? experiment->labels[racer_of(task)] : name_of_shape(task->puzzle);
    summary_add_row(&task->out, name_printf("%zu", task->index).text, subject.text,
                    experiment->label_width, &experiment->puzzle);
    summary_free(&experiment->puzzle);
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
    if (!experiment->all->runs)
        return;
    bool race = is_race(experiment);
    for (size_t i = 0; experiment->all->runs > experiment->runs && i < experiment->racers.count;
         i++)
        summary_add_row(out, race ? "All" : "", race ? experiment->labels[i].text : "All",
                        experiment->label_width, &experiment->all[i]);
    summary_add_footnote(out);
    curves_add(out, experiment->all, experiment->labels, experiment->racers.count,
               experiment->unicode);
}

/* "de:tuned f=0.2", or in a sweep of one solver just "f=0.2". */
static struct name label_of(const struct racers *racers, const struct search_settings *racer)
{
    struct text differences = {0};
    lineup_add_differences(&differences, racer, racers->items, racers->count);
    bool one_solver = true;
    LIST_EACH (rival, *racers)
        one_solver &= rival->method == racer->method && rival->preset == racer->preset;
    struct name label = one_solver && differences.length
                            ? name_printf("%s", text_string(&differences) + 1)
                            : name_printf("%s:%s%s", racer->method->name,
                                          preset_names[racer->preset], text_string(&differences));
    text_free(&differences);
    return label;
}

static enum exit_status run_experiment(struct evolve_experiment *experiment,
                                       const struct options *options)
{
    size_t count = experiment->racers.count;
    experiment->runs = MIN(options->runs, UINT64_MAX / count);
    experiment->all = xcalloc(count, sizeof *experiment->all);
    experiment->labels = xcalloc(count, sizeof *experiment->labels);
    for (size_t i = 0; i < count; i++) {
        experiment->labels[i] = label_of(&experiment->racers, &experiment->racers.items[i]);
        experiment->label_width =
            MAX(experiment->label_width, (int)strlen(experiment->labels[i].text));
    }

    struct batch batch = {.columns = columns,
                          .work = evolve_puzzle,
                          .gather = gather,
                          .finish = sum_up_all,
                          .context = experiment};
    struct options every_run = *options;
    every_run.runs = experiment->runs * count;
    enum exit_status status = batch_run(&batch, &every_run);
    summary_free(&experiment->puzzle);
    for (size_t i = 0; i < count; i++)
        summary_free(&experiment->all[i]);
    free(experiment->all);
    free(experiment->labels);
    return status;
}

static enum exit_status run_with_trace(struct evolve_experiment *experiment,
                                       const struct options *options)
{
    struct error error;
    if (options->trace && !(experiment->trace = trace_open(options, &error)))
        return command_fail(NULL, &error);
    enum exit_status status = run_experiment(experiment, options);
    if (experiment->trace && !trace_close(experiment->trace, options->trace, &error))
        return command_fail(NULL, &error);
    return status;
}

/* A file that is named like a kind is read, unless an option chooses among built-in puzzles. */
static bool asks_for_built_in(const struct options *options)
{
    if (options->given & OPTIONS_FILTER)
        return true;
    enum kind kind;
    struct stat file;
    if (options->operands.count != 1 || !kind_from_name(options->operands.items[0], &kind, NULL))
        return false;
    return (options->given & OPTION(NUMBER)) || stat(options->operands.items[0], &file) != 0 ||
           S_ISDIR(file.st_mode);
}

/* Picks the puzzle as `watch` does, and hands it to the batch as a puzzle given in place. */
static enum exit_status run_on_built_in(struct evolve_experiment *experiment,
                                        const struct options *options)
{
    struct options own = *options;
    own.time_limit = MAX(options->time_limit, LEAST_SECONDS_TO_PICK);
    struct pick pick;
    enum exit_status status =
        pick_suitable(&own, experiment->racers.items, experiment->racers.count, &pick);
    if (status == STATUS_DONE) {
        if (pick.number != NO_NUMBER)
            experiment->built_in =
                name_printf("%s %zu", kinds[pick.puzzle->kind].title, pick.number);
        struct text folded = {0};
        write_folded(&folded, pick.puzzle);
        const char *operand = text_string(&folded);
        own.operands.items = &operand;
        own.operands.count = 1;
        own.given &= ~OPTION(NUMBER);
        own.time_limit = options->time_limit;
        status = run_with_trace(experiment, &own);
        text_free(&folded);
    }
    pick_free(&pick);
    return status;
}

static enum exit_status run_evolve(const struct options *options)
{
    if ((options->given & OPTION(TRACE_EVERY)) && !options->trace)
        return command_refuse("--trace-every needs --trace FILE");
    struct preferences preferences;
    struct text faults = {0};
    search_options_load(options->store, &preferences, &faults);
    fputs(text_string(&faults), stderr);
    text_free(&faults);

    struct evolve_experiment experiment = {0};
    struct error error;
    enum exit_status status;
    if (!search_options_read_many(options, &preferences, &experiment.racers, &error))
        status = command_fail(NULL, &error);
    else if (asks_for_built_in(options))
        status = run_on_built_in(&experiment, options);
    else
        status = run_with_trace(&experiment, options);
    free(experiment.racers.items);
    return status;
}

const struct command evolve_command = {
    .name = "evolve",
    .operands = "[KIND | PUZZLE...]",
    .summary = "run a metaheuristic without a screen",
    .details =
        "Runs the search that 'gridwit watch' shows, at full speed; a seed and a preset give "
        "the same run in both, but here the preset is tuned unless you choose another. A "
        "KIND stands for one built-in puzzle. With --runs, each run takes the next seed. "
        "With --race, or a list of values in --set, every racer gets the same seeds. An "
        "evaluation is one move weighed or one new board. A search cannot prove that a "
        "solution is the only one, or that there is none: 'gridwit solve' does that. See man "
        "gridwit-solvers.",
    .example = "gridwit evolve kenken --preset pure --set f=0.2,0.4,0.6 --runs 20",
    .options = OPTIONS_BATCH | OPTIONS_FILTER | OPTION(NUMBER) | OPTIONS_SEARCH | OPTION(RACE) |
               OPTION(RUNS) | OPTION(TRACE) | OPTION(TRACE_EVERY),
    .run = run_evolve,
    .more_help = search_options_help_many,
};
