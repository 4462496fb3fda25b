/* The paper presets of DE, the black widow and annealing, beside what their papers report. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "bench/bench.h"
#include "game/head_start.h"
#include "rules/rate.h"

/* Evaluations and seconds are those of the runs that succeeded. */
struct score {
    size_t runs, solved, unaided; /* the last by the rules alone */
    uint64_t least, most, sum;
    double seconds;
};

static struct search_settings paper_of(const char *method, const char *assignment,
                                       uint64_t evaluations)
{
    struct search_settings settings = settings_default();
    struct error error;
    if (!settings_choose(&settings, method, "paper", &error) ||
        (assignment && !settings_assign(&settings, assignment, &error))) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    settings.evaluations = evaluations;
    return settings;
}

static void add_run(struct score *score, const struct puzzle *puzzle,
                    struct search_settings settings)
{
    struct grid grid = grid_new(puzzle);
    struct error error;
    double before = clock_thread_cpu();
    settings.seed = score->runs++;
    head_start(&grid, &settings, &(struct budget){0});
    struct search *search = search_start(&grid, &settings, NULL, &error);
    if (search && search_advance(search, UINT64_MAX, NULL) == SEARCH_SOLVED) {
        uint64_t evaluations = search_progress(search).evaluations;
        score->least = score->solved++ ? MIN(score->least, evaluations) : evaluations;
        score->most = MAX(score->most, evaluations);
        score->sum += evaluations;
        score->seconds += clock_thread_cpu() - before;
        score->unaided += grid_open_count(&grid) == 0;
    }
    search_free(search);
    grid_free(&grid);
}

/* The puzzles take turns. */
static struct score score_of(const collection *puzzles, struct search_settings settings,
                             size_t runs)
{
    struct score score = {0};
    for (size_t i = 0; puzzles->count && i < runs; i++)
        add_run(&score, puzzles->items[i % puzzles->count].puzzle, settings);
    return score;
}

static double percent(size_t part, const struct score *score)
{
    return 100.0 * (double)part / (double)MAX(score->runs, 1);
}

static void print_score(struct score score)
{
    printf(" %5.0f%%", percent(score.solved, &score));
    if (score.solved)
        printf(" %7.0f %7.0f %7.0f", (double)score.least, (double)score.sum / (double)score.solved,
               (double)score.most);
    else
        printf(" %7s %7s %7s", "-", "-", "-");
}

/* Adds those of a size to `chosen`, which only borrows them. */
static void choose(collection *chosen, const collection *puzzles, size_t fewest, size_t most)
{
    LIST_EACH (solved, *puzzles)
        if (solved->puzzle->cell_count >= fewest && solved->puzzle->cell_count <= most)
            LIST_PUSH(*chosen, *solved);
}

static void report_de(void)
{
    enum {
        RUNS = 50
    };
    static const char *const files[] = {"kakuro/janko.txt", "kakuro/grandgames.txt",
                                        "kakuro/kakuroconquest.txt", "kakuro/misc.txt",
                                        "kakuro/nikoli.txt"};
    static const struct {
        size_t fewest, most;
        const char *table_2; /* white cells, success, and least, mean and most evaluations */
    } bands[] = {
        {1, 13, "10 60%  3700  5357   9800"},
        {14, 17, "16 76%  9500 17083  26500"},
        {18, 22, "19 74%  9600 12676  18600"},
        {23, 31, "27 50% 10400 12744  20400"},
        {32, 37, "35 50% 49200 63372  81000"},
        {38, 44, "40 42% 71100 92871 148050"},
        {1, 22, ""},
    };
    collection all[COUNT_OF(files)];
    for (size_t i = 0; i < COUNT_OF(files); i++)
        all[i] = bench_load(files[i], SIZE_MAX);

    printf("%-8s %7s %6s %7s %7s %7s %9s  %s\n", "DE cells", "puzzles", "solved", "least", "mean",
           "most", "as worded", "the paper");
    for (size_t band = 0; band < COUNT_OF(bands); band++) {
        collection chosen = {0};
        for (size_t i = 0; i < COUNT_OF(files); i++)
            choose(&chosen, &all[i], bands[band].fewest, bands[band].most);
        size_t runs = chosen.count ? (RUNS + chosen.count - 1) / chosen.count * chosen.count : 0;
        printf("%2zu to %2zu %7zu", bands[band].fewest, bands[band].most, chosen.count);
        print_score(score_of(&chosen, paper_of("de", NULL, 0), runs));
        struct score worded = score_of(&chosen, paper_of("de", "crossover=worded", 0), runs);
        printf(" %8.0f%%  %s\n", percent(worded.solved, &worded), bands[band].table_2);
        free(chosen.items);
    }
    for (size_t i = 0; i < COUNT_OF(files); i++)
        bench_unload(&all[i]);
}

static void report_bwo(void)
{
    enum {
        RUNS = 10,
        EVALUATIONS = 100000,
    };
    static const size_t sizes[] = {5, 7, 9};
    static const struct {
        const char *file;
        int table_2[COUNT_OF(sizes)];
    } levels[] = {
        {"kenken/keen-id/easy.txt", {100, 100, 100}},
        {"kenken/keen-id/normal.txt", {92, 79, 94}},
        {"kenken/keen-id/hard.txt", {68, 44, 53}},
        {"kenken/keen-id/extreme.txt", {0, 0, 0}},
    };
    printf("\n%-27s %4s %7s %6s %11s %9s\n", "BWO", "size", "puzzles", "rules", "with search",
           "the paper");
    for (size_t level = 0; level < COUNT_OF(levels); level++) {
        collection all = bench_load(levels[level].file, SIZE_MAX);
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            collection chosen = {0};
            choose(&chosen, &all, sizes[i] * sizes[i], sizes[i] * sizes[i]);
            struct score score =
                score_of(&chosen, paper_of("bwo", NULL, EVALUATIONS), MIN(RUNS, chosen.count));
            printf("%-27s %4zu %7zu %5.0f%% %10.0f%% %8d%%\n", levels[level].file, sizes[i],
                   score.runs, percent(score.unaided, &score), percent(score.solved, &score),
                   levels[level].table_2[i]);
            free(chosen.items);
        }
        bench_unload(&all);
    }
}

static void report_annealer(const char *label, const collection *puzzles, const char *assignment)
{
    enum {
        RUNS = 10,
        EVALUATIONS = 2000000,
    };
    struct score score = score_of(puzzles, paper_of("sa", assignment, EVALUATIONS), RUNS);
    printf("%-8s %-10s", label, assignment ? assignment : "");
    print_score(score);
    if (score.solved)
        printf(" %7.0f", 1000 * score.seconds / (double)score.solved);
    putchar('\n');
}

static void report_sa(void)
{
    enum {
        SAMPLE = 200
    };
    collection all = bench_load("sudoku/exchange.txt", SAMPLE);
    collection by_level[LEVEL_COUNT] = {0};
    LIST_EACH (solved, all) {
        struct rating rating;
        rate_puzzle(solved->puzzle, solved->solution, &(struct budget){0}, &rating);
        LIST_PUSH(by_level[rating.level], *solved);
    }
    printf("\n%-19s %6s %7s %7s %7s %7s\n", "SA", "solved", "least", "mean", "most", "mean ms");
    for (size_t level = LEVEL_EASY; level <= LEVEL_HARD; level++)
        report_annealer(level_names[level], &by_level[level], NULL);
    static const char *const variants[] = {"hot=0", "swaps=4", "boards=4"};
    for (size_t i = 0; i < COUNT_OF(variants); i++)
        report_annealer(level_names[LEVEL_MEDIUM], &by_level[LEVEL_MEDIUM], variants[i]);
    for (size_t level = 0; level < LEVEL_COUNT; level++)
        free(by_level[level].items);
    bench_unload(&all);
}

int main(void)
{
    report_de();
    report_bwo();
    report_sa();
    return 0;
}
