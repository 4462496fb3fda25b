/* What the editor finds in published puzzles that are mistyped, loosened, or stripped to a shape.
 * An argument (typos, several, doubts or shapes) runs that part alone. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "generate/shape.h"
#include "support/typo.h"

enum {
    PUZZLES = 100,
    MOST_TYPOS = 3,
    SHAPES = 3,
    LARGEST_SHAPE = 15,
};

static const char *const files[] = {"kakuro/janko.txt", "kenken/kenkenpuzzle-com.txt",
                                    "sudoku/exchange.txt", "killer/janko.txt"};

static void print_spread(series *values)
{
    printf(" %7.0f %6.0f", bench_quantile(values, 0.5), bench_quantile(values, 1));
    free(values->items);
}

static struct diagnosis timed(const struct draft *draft, enum verdict verdict, series *times)
{
    double start = clock_thread_cpu();
    struct diagnosis found = diagnose(draft, verdict, &(struct budget){.limit = DIAGNOSIS_WORK});
    LIST_PUSH(*times, 1000 * (clock_thread_cpu() - start));
    return found;
}

static void report_typos(const char *file)
{
    collection puzzles = bench_load(file, PUZZLES);
    struct rng rng = rng_seeded(1);
    series suspects = {0}, conflicts = {0}, times = {0};
    size_t among = 0, first = 0, minimal = 0;
    LIST_EACH (solved, puzzles) {
        struct typo typo = typo_new(solved->puzzle, &rng);
        struct diagnosis found = timed(typo.draft, VERDICT_NONE, &times);
        size_t named, rank = typo_rank(&found, typo.clue, &named);
        among += rank > 0;
        first += rank == 1;
        minimal += found.minimal;
        LIST_PUSH(suspects, (double)named);
        LIST_PUSH(conflicts, (double)found.conflict.count);
        diagnosis_free(&found);
        draft_free(typo.draft);
    }
    printf("%-28s %3zu/%zu %5zu", file, among, puzzles.count, first);
    print_spread(&suspects);
    print_spread(&conflicts);
    printf(" %7zu", minimal);
    print_spread(&times);
    putchar('\n');
    bench_unload(&puzzles);
}

/* Accepts the first offer for as long as there is no solution. Returns whether that ends in one. */
static bool accept_offers(struct draft *draft, series *times)
{
    enum verdict verdict = VERDICT_NONE;
    for (size_t turn = 0; draft && verdict == VERDICT_NONE && turn < MOST_TYPOS; turn++) {
        struct diagnosis found = timed(draft, VERDICT_NONE, times);
        const struct proposal *offer = found.offers.count ? found.offers.items : NULL;
        draft_free(draft);
        draft = offer && offer->draft ? draft_copy(offer->draft) : NULL;
        verdict = offer ? offer->verdict : VERDICT_NONE;
        diagnosis_free(&found);
    }
    draft_free(draft);
    return verdict == VERDICT_UNIQUE;
}

static void report_several(const char *file)
{
    collection puzzles = bench_load(file, PUZZLES / 4);
    struct rng rng = rng_seeded(1);
    series times = {0};
    printf("%-28s", file);
    for (size_t count = 2; count <= MOST_TYPOS; count++) {
        size_t mended = 0;
        LIST_EACH (solved, puzzles)
            mended += accept_offers(typo_several(solved->puzzle, count, &rng), &times);
        printf(" %3zu/%zu", mended, puzzles.count);
    }
    print_spread(&times);
    putchar('\n');
    bench_unload(&puzzles);
}

static void report_doubts(const char *file)
{
    collection puzzles = bench_load(file, PUZZLES);
    struct rng rng = rng_seeded(1);
    series offers = {0}, times = {0};
    size_t helped = 0, complete = 0;
    LIST_EACH (solved, puzzles) {
        struct draft *draft = typo_loosened(solved->puzzle, solved->solution, &rng);
        if (!draft)
            continue;
        struct diagnosis found = timed(draft, VERDICT_MULTIPLE, &times);
        helped +=
            found.offers.count > 0 && typo_verdict(found.offers.items[0].draft) == VERDICT_UNIQUE;
        complete += found.every_doubt;
        LIST_PUSH(offers, (double)found.offers.count);
        diagnosis_free(&found);
        draft_free(draft);
    }
    printf("%-28s %3zu/%zu %10zu", file, helped, times.count, complete);
    print_spread(&offers);
    print_spread(&times);
    putchar('\n');
    bench_unload(&puzzles);
}

/* For each level: how many got it, how many got another, and the longest wait. */
static void report_shapes(const char *file)
{
    collection puzzles = bench_load(file, PUZZLES);
    printf("%-28s", file);
    for (enum level level = 0; level < LEVEL_COUNT; level++) {
        size_t tried = 0, exact = 0, near = 0;
        double longest = 0;
        for (size_t i = 0; i < puzzles.count && tried < SHAPES; i += PUZZLES / SHAPES / 2) {
            const struct puzzle *model = puzzles.items[i].puzzle;
            if (MAX(model->width, model->height) > LARGEST_SHAPE)
                continue;
            struct draft *shape = draft_from_puzzle(model);
            double start = clock_thread_cpu();
            struct puzzle *made = shape_fill(
                shape, level, tried++, &(struct budget){.limit = SHAPE_WORK}, &(struct error){0});
            double seconds = clock_thread_cpu() - start;
            longest = MAX(longest, seconds);
            if (made)
                ++*(strcmp(made->level, level_names[level]) == 0 ? &exact : &near);
            puzzle_free(made);
            draft_free(shape);
        }
        printf(" %zu+%zu/%zu %4.1fs", exact, near, tried, longest);
        fflush(stdout);
    }
    putchar('\n');
    bench_unload(&puzzles);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name, *heading;
        void (*report)(const char *file);
    } parts[] = {
        {"typos", "  named first suspects, most conflict, most minimal     ms,   most",
         report_typos},
        {"several", "   two  three     ms,   most", report_several},
        {"doubts", " mended all doubts  offers,  most     ms,   most", report_doubts},
        {"shapes", "easy        medium      hard        expert      extreme", report_shapes},
    };
    for (size_t part = 0; part < COUNT_OF(parts); part++) {
        if (argc > 1 && strcmp(argv[1], parts[part].name) != 0)
            continue;
        printf("\n%-28s %s\n", parts[part].name, parts[part].heading);
        for (size_t i = 0; i < COUNT_OF(files); i++)
            parts[part].report(files[i]);
    }
    return 0;
}
