/* How often, and in how many evaluations, the pure presets solve, beside their control and a single
 * climber. Arguments such as "de,f=0.2,patch=8" replace the table's rows. With TUNING set it reads
 * other puzzles, which are the ones to choose defaults on. COLUMN picks columns by title. RUNS
 * sets the size of each sample, SHIFT moves it that many puzzles along its file, and LIMIT sets the
 * most evaluations in a run. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/budget.h"
#include "bench/bench.h"
#include "evolve/search.h"

enum {
    EVALUATIONS = 500000,
    ANY_SIZE = MAX_GRID_CELLS,
};

struct column {
    const char *title, *file;
    int least, most; /* squares */
    size_t count;    /* of runs, evenly spread over the puzzles that fit */
};

static const struct column measured[] = {
    {"Kakuro to 150", "kakuro/janko.txt", 0, 150, 100},
    {"KenKen 7x7", "kenken/kenkenpuzzle-com.txt", 0, ANY_SIZE, 100},
    {"Sudoku", "sudoku/exchange.txt", 0, ANY_SIZE, 100},
    {"killer", "killer/janko.txt", 81, 81, 10},
    {"Kakuro 201-400", "kakuro/janko.txt", 201, 400, 20},
};

static const struct column tuning[] = {
    {"Kakuro to 200", "kakuro/grandgames.txt", 0, 200, 100},
    {"KenKen 7x7", "kenken/keen-id/normal.txt", 49, 49, 100},
    {"Sudoku", "sudoku/17-clue.txt", 0, ANY_SIZE, 20},
    {"Kakuro 201-400", "kakuro/grandgames.txt", 201, 400, 20},
};

/* Every population has the same control. */
static const char *const usual_rows[] = {
    "de", "bwo", "sa", "ga", "pso", "rpso", "gpso", "de,breeding=off", "sa,hot=0",
};

static size_t number_from(const char *variable, size_t usual)
{
    const char *text = getenv(variable);
    return text ? strtoul(text, NULL, 10) : usual;
}

static struct search_settings read_row(const char *row)
{
    struct search_settings settings = settings_default();
    struct error error;
    char *words = xstrdup(row);
    char *rest = NULL;
    bool valid = settings_choose(&settings, strtok_r(words, ",", &rest), "pure", &error);
    for (const char *word; valid && (word = strtok_r(NULL, ",", &rest));)
        valid = settings_assign(&settings, word, &error);
    free(words);
    if (!valid) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    settings.evaluations = number_from("LIMIT", EVALUATIONS);
    return settings;
}

static struct search_progress run_once(const struct puzzle *puzzle,
                                       const struct search_settings *settings)
{
    struct grid grid = grid_new(puzzle);
    struct search *search = search_start(&grid, settings, NULL, &(struct error){0});
    search_advance(search, UINT64_MAX, NULL);
    struct search_progress progress = search_progress(search);
    search_free(search);
    grid_free(&grid);
    return progress;
}

/* A failure counts in the median as more than any success. */
static void report_row(const collection *puzzles, const char *row)
{
    struct search_settings settings = read_row(row);
    series needed = {0};
    size_t solved = 0;
    double evaluations = 0;
    double start = clock_thread_cpu();
    LIST_EACH (each, *puzzles) {
        settings.seed++;
        struct search_progress progress = run_once(each->puzzle, &settings);
        solved += progress.state == SEARCH_SOLVED;
        evaluations += (double)progress.evaluations;
        LIST_PUSH(needed,
                  progress.state == SEARCH_SOLVED ? (double)progress.evaluations : INFINITY);
    }
    printf("  %-32s %4zu %8.0f %8.0f %8.0f\n", row, solved, bench_quantile(&needed, 0.5),
           evaluations / (double)puzzles->count, evaluations / (clock_thread_cpu() - start));
    fflush(stdout);
    free(needed.items);
}

static void report_column(const struct column *column, const char *const *rows, size_t row_count)
{
    collection all = bench_load(column->file, SIZE_MAX);
    collection fitting = {0};
    LIST_EACH (each, all) {
        int squares = each->puzzle->width * each->puzzle->height;
        if (squares >= column->least && squares <= column->most)
            LIST_PUSH(fitting, *each);
    }
    collection sample = {0};
    size_t runs = number_from("RUNS", column->count);
    size_t shift = number_from("SHIFT", 0);
    for (size_t i = 0; i < runs && fitting.count; i++)
        LIST_PUSH(sample, fitting.items[(i * fitting.count / runs + shift) % fitting.count]);

    printf("%s: %zu runs on %zu puzzles of %s\n", column->title, sample.count,
           MIN(sample.count, fitting.count), column->file);
    for (size_t i = 0; i < row_count && sample.count; i++)
        report_row(&sample, rows[i]);
    free(sample.items);
    free(fitting.items);
    bench_unload(&all);
}

int main(int argc, char **argv)
{
    const char *const *rows = argc > 1 ? (const char *const *)argv + 1 : usual_rows;
    size_t row_count = argc > 1 ? (size_t)argc - 1 : COUNT_OF(usual_rows);
    bool tune = getenv("TUNING") != NULL;
    const char *only = getenv("COLUMN");
    printf("Pure presets, rules off, up to %zu evaluations a run:\n"
           "solved, median and mean evaluations, and evaluations a second\n",
           number_from("LIMIT", EVALUATIONS));
    for (size_t i = 0; i < (tune ? COUNT_OF(tuning) : COUNT_OF(measured)); i++) {
        const struct column *column = tune ? &tuning[i] : &measured[i];
        if (!only || strstr(column->title, only))
            report_column(column, rows, row_count);
    }
    return EXIT_SUCCESS;
}
