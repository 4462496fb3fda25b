/* What the benchmarks share. Each prints figures, and asserts none. */
#ifndef GRIDWIT_TESTS_BENCH_H
#define GRIDWIT_TESTS_BENCH_H

#include "base/list.h"
#include "base/text.h"
#include "puzzle/puzzle.h"

struct solved {
    struct puzzle *puzzle;
    uint8_t *solution;
    size_t index; /* in its file, from 0 */
};

typedef LIST(struct solved) collection;
typedef LIST(double) series;

/* The path of a file of the corpus, for text_free(). Ends the program if there is no corpus. */
struct text bench_corpus_path(const char *file);

/* The file's puzzles that have one solution: at most `most`, evenly spread. */
collection bench_load(const char *file, size_t most);
void bench_unload(collection *puzzles);

/* Runs a shell command with its output discarded, and returns the best of `rounds` times in
 * seconds; 0 if it could not be run. The shell finds the program itself in $GRIDWIT. */
double bench_command(int rounds, const char *format, ...) PRINTF_LIKE(2, 3);

/* Sorts the series. `share` is from 0 to 1. */
double bench_quantile(series *values, double share);

/* Spearman's, with ties sharing a rank. */
double bench_rank_correlation(const series *a, const series *b);

#endif
