/* How often and how fast the tuned presets solve, and whether breeding beats its control. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bench/bench.h"
#include "evolve/search.h"

enum {
    SAMPLE = 200,
    SMALL_SAMPLE = 40,
    LARGE_GRID = 250, /* cells, black and white */
    STEPS_BETWEEN_LOOKS = 2000,
};

static const double TIME_LIMIT = 1; /* seconds a run */

struct score {
    size_t runs, solved;
    double seconds, evaluations;
};

static double processor_time(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void run_once(struct score *score, const struct puzzle *puzzle,
                     const struct search_settings *settings)
{
    struct error error;
    struct grid grid = grid_new(puzzle);
    double start = processor_time();
    struct search *search = search_start(&grid, settings, &error);
    if (search) {
        while (search_advance(search, STEPS_BETWEEN_LOOKS, NULL) == SEARCH_RUNNING &&
               processor_time() - start < TIME_LIMIT)
            continue;
        struct search_progress progress = search_progress(search);
        score->solved += progress.state == SEARCH_SOLVED;
        score->evaluations += (double)progress.evaluations;
    }
    score->seconds += processor_time() - start;
    score->runs++;
    search_free(search);
    grid_free(&grid);
}

static struct score run_all(const collection *puzzles, struct search_settings settings)
{
    struct score score = {0};
    LIST_EACH (solved, *puzzles) {
        settings.seed++;
        run_once(&score, solved->puzzle, &settings);
    }
    return score;
}

static void print_score(struct score score)
{
    printf(" %7.1f%% %7.2f ms", 100 * (double)score.solved / (double)score.runs,
           1000 * score.seconds / (double)score.runs);
}

static void report_method(const collection *puzzles, const struct method *method)
{
    struct error error;
    struct search_settings settings = settings_default();
    settings_use(&settings, method, PRESET_TUNED);
    struct score score = run_all(puzzles, settings);
    printf("  %-6s", method->name);
    print_score(score);
    printf(" %6.1f M/s", score.evaluations / score.seconds / 1e6);
    if (settings_assign(&settings, "breeding=off", &error))
        print_score(run_all(puzzles, settings));
    putchar('\n');
    fflush(stdout);
}

static void report(const char *file, size_t least_cells, size_t most)
{
    collection all = bench_load(file, least_cells ? SIZE_MAX : most);
    collection chosen = {0};
    LIST_EACH (solved, all)
        if (solved->puzzle->cell_count >= least_cells && chosen.count < most)
            LIST_PUSH(chosen, *solved);

    printf("%s, %zu %spuzzles\n", file, chosen.count, least_cells ? "large " : "");
    for (size_t i = 0; i < method_count; i++)
        report_method(&chosen, &methods[i]);
    free(chosen.items);
    bench_unload(&all);
}

int main(void)
{
    puts("Tuned presets, rules off, a second of processor time a run: solved, mean time,\n"
         "evaluations a second; then solved and mean time with breeding=off");
    report("sudoku/hardest.txt", 0, SAMPLE);
    report("kenken/keen-id/unreasonable.txt", 0, SAMPLE);
    report("kakuro/janko.txt", 0, SAMPLE);
    report("kakuro/janko.txt", LARGE_GRID, SAMPLE);
    report("killer/janko.txt", 0, SMALL_SAMPLE);
    return EXIT_SUCCESS;
}
