/* The paper presets of the genetic algorithm and the three swarms, beside what McGerty reports. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench/bench.h"
#include "evolve/search.h"

enum {
    PUZZLES = 20,
    EVALUATIONS = 50000,
};

static const struct entrant {
    const char *method, *assignment, *reported;
} entrants[] = {
    {"pso", NULL, "limited success"},
    {"rpso", NULL, "better than pso"},
    {"gpso", NULL, "the best, and reliable"},
    {"ga", NULL, "better than rpso in one study"},
    {"gpso", "fitness=filled", "expected to do worse"},
    {"pso", "velocity=none", "expected to do worse"},
};

static struct search_progress run_once(const struct entrant *entrant, const struct puzzle *puzzle,
                                       uint64_t seed, size_t *empty)
{
    struct search_settings settings = settings_default();
    settings.seed = seed;
    settings.evaluations = EVALUATIONS;
    struct grid grid = grid_new(puzzle);
    struct error error;
    struct search *search = NULL;
    if (settings_choose(&settings, entrant->method, "paper", &error) &&
        (!entrant->assignment || settings_assign(&settings, entrant->assignment, &error)))
        search = search_start(&grid, &settings, NULL, &error);
    if (!search) {
        (void)fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    search_advance(search, UINT64_MAX, NULL);
    struct search_progress progress = search_progress(search);
    search_best(search, grid.values);
    *empty += grid_open_count(&grid);
    search_free(search);
    grid_free(&grid);
    return progress;
}

static void report_entrant(const struct entrant *entrant, const collection *puzzles)
{
    size_t solved = 0;
    size_t empty = 0;
    clock_t began = clock();
    for (size_t i = 0; i < puzzles->count; i++)
        solved += run_once(entrant, puzzles->items[i].puzzle, i, &empty).state == SEARCH_SOLVED;
    printf("  %-5s%-15s %3zu/%-3zu %6.1f %6.1f   %s\n", entrant->method,
           entrant->assignment ? entrant->assignment : "", solved, puzzles->count,
           (double)empty / (double)puzzles->count, (double)(clock() - began) / CLOCKS_PER_SEC,
           entrant->reported);
}

int main(void)
{
    static const char *const files[] = {"sudoku/solo-id/6x6.txt", "sudoku/exchange.txt"};
    printf("Swarms, paper preset, %d evaluations a run\n", EVALUATIONS);
    for (size_t file = 0; file < COUNT_OF(files); file++) {
        collection puzzles = bench_load(files[file], PUZZLES);
        printf("%-28s%s\n", files[file], "solved, gaps left, CPU seconds; the paper");
        for (size_t i = 0; i < COUNT_OF(entrants); i++)
            report_entrant(&entrants[i], &puzzles);
        bench_unload(&puzzles);
    }
    return 0;
}
