#include "cli/trace.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/excerpt.h"

static bool cannot_write(const char *path, struct error *error)
{
    return error_set(error, 0, "cannot write '%s': %s", excerpt(path, 200).text, strerror(errno));
}

static bool is_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

static bool is_an_input(const struct options *options)
{
    struct stat trace;
    struct stat input;
    if (stat(options->trace, &trace) != 0 || !S_ISREG(trace.st_mode))
        return false;
    LIST_EACH (operand, options->operands) {
        if (stat(*operand, &input) == 0 && is_same_file(&input, &trace))
            return true;
    }
    return fstat(STDIN_FILENO, &input) == 0 && is_same_file(&input, &trace);
}

FILE *trace_open(const struct options *options, struct error *error)
{
    const char *path = options->trace;
    if (is_an_input(options)) {
        error_set(error, 0, "--trace would overwrite the puzzles in '%s'", excerpt(path, 200).text);
        return NULL;
    }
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
