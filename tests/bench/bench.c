#include "bench/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "exact/exact.h"
#include "format/reader.h"

struct text bench_corpus_path(const char *file)
{
    const char *corpus = getenv("CORPUS");
    if (!corpus || !*corpus) {
        puts("The rest needs published puzzles: make bench CORPUS=DIR");
        exit(EXIT_SUCCESS);
    }
    struct text path = {0};
    text_printf(&path, "%s/%s", corpus, file);
    return path;
}

static void free_solved(struct solved *solved)
{
    puzzle_free(solved->puzzle);
    free(solved->solution);
}

collection bench_load(const char *file, size_t most)
{
    struct text path = bench_corpus_path(file);
    struct error error;
    struct reader *reader = reader_open(text_string(&path), &error);
    text_free(&path);
    if (!reader) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    collection all = {0};
    for (struct solved next = {0}; reader_next(reader, &next.puzzle, &error) != READ_END;
         next.index++) {
        if (!next.puzzle)
            continue; /* a heading */
        next.solution = xcalloc(next.puzzle->cell_count, 1);
        if (exact_solve(next.puzzle, &(struct budget){0}, next.solution, NULL) == VERDICT_UNIQUE)
            LIST_PUSH(all, next);
        else
            free_solved(&next);
    }
    reader_close(reader);

    size_t total = all.count;
    most = MIN(most, total);
    all.count = 0;
    for (size_t i = 0; i < total; i++) {
        if (i * most / total == all.count)
            all.items[all.count++] = all.items[i];
        else
            free_solved(&all.items[i]);
    }
    return all;
}

void bench_unload(collection *puzzles)
{
    LIST_EACH (solved, *puzzles)
        free_solved(solved);
    free(puzzles->items);
}

static bool run_quietly(const char *command)
{
    enum {
        NOT_RUN = 126
    };
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        if (freopen("/dev/null", "w", stdout) && freopen("/dev/null", "w", stderr))
            execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(NOT_RUN);
    }
    int status;
    return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) &&
           WEXITSTATUS(status) < NOT_RUN;
}

double bench_command(int rounds, const char *format, ...)
{
    struct text command = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&command, format, arguments);
    va_end(arguments);

    double best = INFINITY;
    for (int round = 0; round < rounds && best > 0; round++) {
        double start = clock_now();
        best = run_quietly(text_string(&command)) ? fmin(best, clock_now() - start) : 0;
    }
    text_free(&command);
    return best;
}

static int compare_reals(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double bench_quantile(series *values, double share)
{
    if (values->count == 0)
        return NAN;
    qsort(values->items, values->count, sizeof *values->items, compare_reals);
    return values->items[lround(share * (double)(values->count - 1))];
}

/* Counted from the middle rank. */
static double rank_of(const series *values, double value)
{
    double rank = 0;
    LIST_EACH (other, *values)
        rank += (*other < value) - (*other > value);
    return rank;
}

double bench_rank_correlation(const series *a, const series *b)
{
    double together = 0;
    double a_squared = 0;
    double b_squared = 0;
    for (size_t i = 0; i < a->count && i < b->count; i++) {
        double x = rank_of(a, a->items[i]);
        double y = rank_of(b, b->items[i]);
        together += x * y;
        a_squared += x * x;
        b_squared += y * y;
    }
    return together / sqrt(a_squared * b_squared);
}
