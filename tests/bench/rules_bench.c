/* How far logic gets, how well ratings agree with people and peers, and how fast they come. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "rules/hint.h"
#include "rules/path.h"
#include "rules/rate.h"

static struct rating rating_of(const struct solved *solved)
{
    struct rating rating;
    rate_puzzle(solved->puzzle, solved->solution, &(struct budget){0}, &rating);
    return rating;
}

static bool needs_a_last_resort(const struct rating *rating)
{
    return technique_is_last_resort(rating->hardest) || rating->guesses > 0;
}

struct timing {
    const uint8_t *solution;
    series times;
};

static void time_hint(const struct grid *grid, const struct step *next, void *context)
{
    struct timing *timing = context;
    step_list hint = {0};
    (void)next;
    double start = clock_now();
    hint_find(grid, timing->solution, HINT_SIMPLEST, 0, &(struct budget){0}, &hint);
    LIST_PUSH(timing->times, 1000 * (clock_now() - start));
    steps_free(&hint);
}

static void report_reach(const char *file)
{
    enum {
        TIMED_PUZZLES = 60
    };
    collection puzzles = bench_load(file, SIZE_MAX);
    size_t plain = 0;
    size_t finished = 0;
    struct timing timing = {0};
    for (size_t i = 0; i < puzzles.count; i++) {
        struct rating rating = rating_of(&puzzles.items[i]);
        plain += !needs_a_last_resort(&rating);
        finished += rating.guesses == 0;
        timing.solution = puzzles.items[i].solution;
        if (i % (puzzles.count / TIMED_PUZZLES + 1) == 0)
            path_walk(puzzles.items[i].puzzle, timing.solution, &(struct budget){0}, time_hint,
                      &timing);
    }
    printf("%-33s %7zu %10zu %9zu %8.2f", file, puzzles.count, plain, finished,
           bench_quantile(&timing.times, 0.99));
    printf(" %7.1f\n", bench_quantile(&timing.times, 1));
    free(timing.times.items);
    bench_unload(&puzzles);
}

/* A line of these tables is a puzzle and then a figure, which the reader takes for its name. */
static void report_agreement(const char *file, bool by_time)
{
    collection puzzles = bench_load(file, SIZE_MAX);
    series ours = {0};
    series theirs = {0};
    series errors = {0};
    size_t up_to_seven = 0;
    size_t plain = 0;
    LIST_EACH (solved, puzzles) {
        struct rating rating = rating_of(solved);
        double figure = strtod(solved->puzzle->name, NULL);
        LIST_PUSH(ours, by_time ? rating.effort : rating.grade);
        LIST_PUSH(theirs, figure);
        if (rating.seconds > 0)
            LIST_PUSH(errors, fabs(rating.seconds / figure - 1));
        up_to_seven += figure <= 7.0;
        plain += figure <= 7.0 && !needs_a_last_resort(&rating);
    }
    printf("%s with %s: %.3f over %zu; ", by_time ? "effort" : "grade", file,
           bench_rank_correlation(&ours, &theirs), puzzles.count);
    if (by_time)
        printf("median error of seconds %.0f%%\n", 100 * bench_quantile(&errors, 0.5));
    else
        printf("%zu of the %zu up to 7.0 need no forcing chain\n", plain, up_to_seven);
    free(ours.items);
    free(theirs.items);
    free(errors.items);
    bench_unload(&puzzles);
}

/* A publisher's level is a number or one of these words. */
static double rank_of(const char *level)
{
    static const char *const labels[] = {"easiest", "easy", "medium", "hard"};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        if (strcmp(level, labels[i]) == 0)
            return (double)i;
    }
    return strtod(level, NULL);
}

/* Takes the puzzles whose names hold `mark`. */
static void report_levels(const char *file, const char *mark)
{
    collection puzzles = bench_load(file, SIZE_MAX);
    series efforts = {0};
    series levels = {0};
    series theirs = {0};
    size_t counts[LEVEL_COUNT] = {0};
    LIST_EACH (solved, puzzles) {
        if (!strstr(solved->puzzle->name, mark))
            continue;
        struct rating rating = rating_of(solved);
        LIST_PUSH(efforts, rating.effort);
        LIST_PUSH(levels, rating.level);
        LIST_PUSH(theirs, rank_of(solved->puzzle->level));
        counts[rating.level]++;
    }
    printf("%-37s %7zu %6.3f %6.3f", file, theirs.count, bench_rank_correlation(&efforts, &theirs),
           bench_rank_correlation(&levels, &theirs));
    for (size_t level = 0; level < LEVEL_COUNT; level++)
        printf(" %4zu", counts[level]);
    putchar('\n');
    free(efforts.items);
    free(levels.items);
    free(theirs.items);
    bench_unload(&puzzles);
}

static void report_speed(void)
{
    collection puzzles = bench_load("sudoku/exchange.txt", SIZE_MAX);
    struct text path = bench_corpus_path("sudoku/exchange.txt");
    const char *file = text_string(&path);
    double ours = bench_command(1, "\"$GRIDWIT\" rate --format csv '%s'", file);
    /* skfr reads puz.txt, and writes its results beside it. */
    double skfr = bench_command(
        1,
        "dir=$(mktemp -d) && cp '%s' \"$dir/puz.txt\" && cd \"$dir\" && OMP_NUM_THREADS=1 "
        "\"${SKFR:-skfr}\"; status=$?; rm -r \"$dir\"; exit $status",
        file);
    printf("gridwit rate, grade included: %.0f a second", (double)puzzles.count / ours);
    if (skfr > 0)
        printf("; skfr %.0f; ratio %.1f", (double)puzzles.count / skfr, skfr / ours);
    putchar('\n');
    text_free(&path);
    bench_unload(&puzzles);
}

int main(void)
{
    static const char *const files[] = {
        "kakuro/janko.txt",
        "kakuro/grandgames.txt",
        "kakuro/misc.txt",
        "kenken/kenkenpuzzle-com.txt",
        "kenken/keen-id/unreasonable.txt",
        "killer/janko.txt",
        "sudoku/exchange.txt",
        "variants/consecutive.txt",
        "variants/diagonal-latin.txt",
        "variants/futoshiki.txt",
        "variants/greater-than.txt",
        "variants/jigsaw.txt",
        "variants/kropki.txt",
        "variants/odd-even.txt",
        "variants/sudoku-x.txt",
    };
    printf("%-33s %7s %10s %9s %8s %7s\n", "Rules", "puzzles", "no forcing", "no reveal",
           "hint 99%", "most ms");
    for (size_t i = 0; i < COUNT_OF(files); i++)
        report_reach(files[i]);
    report_agreement("rating/explainer.tsv", false);
    report_agreement("rating/human-times.tsv", true);
    printf("%-37s %7s %6s %6s %s\n", "Against publishers' levels", "puzzles", "effort", "level",
           "easy to extreme");
    report_levels("rating/killer-krazydad.txt", "");
    report_levels("rating/killer-dailykillersudoku.txt", "");
    report_levels("rating/kenken-menneske.txt", "");
    report_levels("kenken/kenkenpuzzle-com.txt", "ops=adms");
    report_levels("kakuro/nikoli.txt", "");
    report_speed();
    return 0;
}
