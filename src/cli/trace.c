#include "cli/trace.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#include "base/excerpt.h"
#include "cli/parameters.h"

static bool cannot_write(const char *path, struct error *error)
{
    return error_set(error, 0, "cannot write '%s': %s", excerpt(path, 200).text, strerror(errno));
}

FILE *trace_open(const struct options *options, struct error *error)
{
    const char *path = options->trace;
    struct stat existing;
    if (stat(path, &existing) == 0 && options_have_input(options, &existing)) {
        error_set(error, 0, "--trace would overwrite the puzzles in '%s'", excerpt(path, 200).text);
        return NULL;
    }
    FILE *file = fopen(path, "w");
    if (file)
        fputs("index,method,preset,seed,generation,evaluations,best,mean,diversity,restarts,"
              "reheats,parameters\n",
              file);
    else
        cannot_write(path, error);
    return file;
}

bool trace_close(FILE *file, const char *path, struct error *error)
{
    bool failed = ferror(file);
    return (fclose(file) == 0 && !failed) || cannot_write(path, error);
}

static struct search_progress add_row(struct text *rows, const struct traced_run *run,
                                      const char *parameters)
{
    const struct search_settings *settings = run->settings;
    struct search_progress progress = search_progress(run->search);
    text_printf(rows,
                "%zu,%s,%s,%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%zu,%.3f,%.4f,%" PRIu64 ",%" PRIu64
                ",%s\n",
                run->index, settings->method->name, preset_names[settings->preset], settings->seed,
                progress.generation, progress.evaluations, progress.best_cost, progress.mean_cost,
                search_agreement(run->search, NULL, NULL), progress.events[SEARCH_RESTART],
                progress.events[SEARCH_REHEAT], parameters);
    return progress;
}

/* Advances until the best cost is below `cost`, or the run ends. */
static void finish_improvement(struct search *search, size_t cost, struct budget *budget)
{
    while (search_advance(search, 1, budget) == SEARCH_RUNNING && !budget->exhausted &&
           search_best_cost(search) >= cost)
        continue;
}

void trace_search(struct text *rows, const struct traced_run *run, enum trace_rows which,
                  struct budget *budget)
{
    struct text parameters = {0};
    parameters_add_words(&parameters, run->settings);
    struct search_progress progress = add_row(rows, run, text_string(&parameters));
    for (bool running = progress.state == SEARCH_RUNNING; running;) {
        if (which == TRACE_IMPROVEMENTS)
            finish_improvement(run->search, progress.best_cost, budget);
        else
            search_finish_generation(run->search, budget);
        progress = add_row(rows, run, text_string(&parameters));
        running = progress.state == SEARCH_RUNNING && !budget->exhausted;
    }
    text_free(&parameters);
}
