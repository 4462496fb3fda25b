/* How often and how fast the tuned presets solve, and whether breeding beats its control. Then how
 * often each preset solves variants of Sudoku; arguments such as "kropki" give only those rows. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/name.h"
#include "bench/bench.h"
#include "evolve/search.h"

enum {
    SAMPLE = 200,
    VARIANT_SAMPLE = 10,
    SEEDS = 2,
    LARGE_GRID = 200, /* cells, black and white */
    STEPS_BETWEEN_LOOKS = 2000,
};

static const double TIME_LIMIT = 1; /* seconds a run */
static const double VARIANT_TIME_LIMITS[PRESET_COUNT] = {
    [PRESET_TUNED] = 2, [PRESET_PURE] = 2, [PRESET_PAPER] = 0.2};
static const char LIGHT_POLISH[] = "polish=0.25";

struct score {
    size_t runs, solved;
    double seconds, evaluations;
};

static double processor_time(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void run_once(struct score *score, const struct puzzle *puzzle,
                     const struct search_settings *settings, double time_limit)
{
    struct error error;
    struct grid grid = grid_new(puzzle);
    double start = processor_time();
    struct search *search = search_start(&grid, settings, NULL, &error);
    if (search) {
        while (search_advance(search, STEPS_BETWEEN_LOOKS, NULL) == SEARCH_RUNNING &&
               processor_time() - start < time_limit)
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

static struct score run_all(const collection *puzzles, struct search_settings settings,
                            double time_limit)
{
    struct score score = {0};
    LIST_EACH (solved, *puzzles) {
        settings.seed++;
        run_once(&score, solved->puzzle, &settings, time_limit);
    }
    return score;
}

static void print_score(struct score score)
{
    printf(" %7.1f%% %7.2f ms", 100 * (double)score.solved / (double)score.runs,
           1000 * score.seconds / (double)score.runs);
}

/* `assignment` may be NULL. A method that lacks its parameter is left out. */
static void report_method(const collection *puzzles, const struct method *method,
                          const char *assignment)
{
    struct error error;
    struct search_settings settings = settings_default();
    settings_use(&settings, method, PRESET_TUNED);
    if (assignment && !settings_assign(&settings, assignment, &error))
        return;
    struct score score = run_all(puzzles, settings, TIME_LIMIT);
    printf("  %-6s", method->name);
    print_score(score);
    printf(" %6.1f M/s", score.evaluations / score.seconds / 1e6);
    if (settings_assign(&settings, "breeding=off", &error))
        print_score(run_all(puzzles, settings, TIME_LIMIT));
    putchar('\n');
    fflush(stdout);
}

static void report_methods(const collection *puzzles, const char *assignment)
{
    for (size_t i = 0; i < method_count; i++)
        report_method(puzzles, &methods[i], assignment);
}

static void report_sample(const char *file)
{
    collection puzzles = bench_load(file, SAMPLE);
    printf("%s, %zu puzzles\n", file, puzzles.count);
    report_methods(&puzzles, NULL);
    bench_unload(&puzzles);
}

static void report_large(const char *file)
{
    collection all = bench_load(file, SIZE_MAX);
    collection large = {0};
    LIST_EACH (solved, all)
        for (int seed = 0; seed < SEEDS && solved->puzzle->cell_count > LARGE_GRID; seed++)
            LIST_PUSH(large, *solved);

    printf("%s, %zu large puzzles, %d seeds each\n", file, large.count / SEEDS, SEEDS);
    report_methods(&large, NULL);
    printf("the same with %s\n", LIGHT_POLISH);
    report_methods(&large, LIGHT_POLISH);
    free(large.items);
    bench_unload(&all);
}

static void report_variant(const char *name)
{
    static const enum preset presets[] = {PRESET_TUNED, PRESET_PURE, PRESET_PAPER};
    static const char *const compared[] = {"de", "bwo", "sa"};
    collection puzzles = bench_load(name_printf("variants/%s.txt", name).text, VARIANT_SAMPLE);
    printf("  %-16s %2zu", name, puzzles.count);
    for (size_t i = 0; i < COUNT_OF(presets); i++) {
        printf("   ");
        for (size_t method = 0; method < COUNT_OF(compared); method++) {
            struct search_settings settings = settings_default();
            settings_choose(&settings, compared[method], preset_names[presets[i]],
                            &(struct error){0});
            printf(" %3zu", run_all(&puzzles, settings, VARIANT_TIME_LIMITS[presets[i]]).solved);
        }
    }
    putchar('\n');
    fflush(stdout);
    bench_unload(&puzzles);
}

static void report_variants(const char *const *names, size_t count)
{
    printf("Variants, rules off: puzzles; then those that de, bwo and sa solve, in processor\n"
           "time, when tuned (%g s a run), pure (%g s) and paper (%g s)\n",
           VARIANT_TIME_LIMITS[PRESET_TUNED], VARIANT_TIME_LIMITS[PRESET_PURE],
           VARIANT_TIME_LIMITS[PRESET_PAPER]);
    for (size_t i = 0; i < count; i++)
        report_variant(names[i]);
}

int main(int argc, char **argv)
{
    static const char *const variants[] = {"sudoku-x",    "diagonal-latin", "jigsaw",
                                           "odd-even",    "futoshiki",      "greater-than",
                                           "consecutive", "kropki",         "setters"};
    if (argc > 1) {
        report_variants((const char *const *)argv + 1, (size_t)argc - 1);
        return EXIT_SUCCESS;
    }
    puts("Tuned presets, rules off, a second of processor time a run: solved, mean time,\n"
         "evaluations a second; then solved and mean time with breeding=off");
    report_sample("sudoku/hardest.txt");
    report_sample("kenken/keen-id/unreasonable.txt");
    report_sample("kakuro/janko.txt");
    report_large("kakuro/janko.txt");
    report_variants(variants, COUNT_OF(variants));
    return EXIT_SUCCESS;
}
