/* Puzzles for tests, each with one solution. */
#ifndef GRIDWIT_TESTS_SAMPLES_H
#define GRIDWIT_TESTS_SAMPLES_H

#include "puzzle/puzzle.h"

struct sample {
    const char *text;     /* in the native format */
    const char *solution; /* a character for each cell */
};

/* Kakuro 6x6, and size 4 of the others. */
extern const struct sample small_samples[KIND_COUNT];

/* Kakuro 10x10, KenKen 7, Sudoku 9 and killer 6. */
extern const struct sample samples[KIND_COUNT];

/* A Sudoku on one line, which starts with singles and later needs a chain. */
extern const char sample_with_chain[];

/* Arto Inkala's Sudoku of 2012. */
extern const char sample_with_nested_trial[];

/* Fails the test if the text is no puzzle. The caller calls puzzle_free(). */
struct puzzle *sample_parse(const char *text);

/* Fails the test unless the puzzle is the one in the text. Frees the puzzle. */
void sample_assert_same(struct puzzle *puzzle, const char *expected);

/* A line such as a sample's solution, as values for free(). */
uint8_t *sample_values(const char *line);

#endif
