#include "cli/trace.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static bool cannot_write(const char *path, struct error *error)
{
    return error_set(error, 0, "cannot write '%.200s': %s", path, strerror(errno));
}

FILE *trace_open(const char *path, struct error *error)
{
    FILE *file = fopen(path, "w");
    if (file)
        fputs("index,method,preset,seed,generation,evaluations,best,mean,diversity,restarts,"
              "reheats\n",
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

static void add_row(struct text *rows, const struct search *search,
                    const struct search_settings *settings, size_t index)
{
    struct search_progress progress = search_progress(search);
    text_printf(rows,
                "%zu,%s,%s,%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%zu,%.3f,%.4f,%" PRIu64 ",%" PRIu64
                "\n",
                index, settings->method->name, preset_names[settings->preset], settings->seed,
                progress.generation, progress.evaluations, progress.best_cost, progress.mean_cost,
                search_agreement(search, NULL, NULL), progress.events[SEARCH_RESTART],
                progress.events[SEARCH_REHEAT]);
}

void trace_search(struct text *rows, struct search *search, const struct search_settings *settings,
                  size_t index, struct budget *budget)
{
    add_row(rows, search, settings, index);
    for (bool running = search_progress(search).state == SEARCH_RUNNING; running;) {
        running = search_finish_generation(search, budget) == SEARCH_RUNNING && !budget->exhausted;
        add_row(rows, search, settings, index);
    }
}
