/* How soon every drill and whole puzzle opens, and how soon a move in a drill is judged. */
#include <stdio.h>
#include <stdlib.h>

#include "base/budget.h"
#include "bench/bench.h"
#include "exact/exact.h"
#include "learn/drill_judge.h"
#include "learn/drill_set.h"
#include "support/drills.h"

enum {
    MILLISECONDS = 1000,
    JUDGED_EVERY = 5,
};

struct drill_times {
    series drills, wholes, moves;
};

static void print_times(series *times)
{
    printf(" %10.1f %6.1f", bench_quantile(times, 0.5) * MILLISECONDS,
           bench_quantile(times, 1) * MILLISECONDS);
    free(times->items);
}

/* A random candidate, placed and then removed: one move is true, and the other is not. */
static void time_moves(const struct drill *drill, struct rng *rng, series *times)
{
    size_t cell;
    do
        cell = rng_below(rng, drill->puzzle->cell_count);
    while (drill->grid.values[cell]);
    int digit = random_digit(rng, drill->grid.candidates[cell]);
    struct drill_answer answer = {0};
    for (int removes = 0; removes <= drill->marks; removes++) {
        double start = clock_thread_cpu();
        drill_judge(drill, (struct drill_move){cell, digit, !removes}, &answer);
        LIST_PUSH(*times, clock_thread_cpu() - start);
    }
    drill_answer_free(&answer);
}

static void open_whole(const struct drill_set *set, enum technique technique, size_t index)
{
    struct error error;
    uint8_t solution[MAX_GRID_CELLS];
    struct puzzle *puzzle = drill_whole_puzzle(set, technique, index, &error);
    if (!puzzle || exact_solve(puzzle, &(struct budget){0}, solution, &error) != VERDICT_UNIQUE) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    puzzle_free(puzzle);
}

static void time_technique(const struct drill_set *set, enum technique technique, double set_time,
                           struct drill_times *times)
{
    struct rng rng = rng_seeded(technique);
    struct drill drill = {0};
    for (size_t index = 0; index < drill_count(set, technique); index++) {
        double start = clock_thread_cpu();
        drills_must_open(set, technique, index, &drill);
        LIST_PUSH(times->drills, set_time + clock_thread_cpu() - start);
        if (index % JUDGED_EVERY == 0)
            time_moves(&drill, &rng, &times->moves);
    }
    drill_free(&drill);
    for (size_t index = 0; index < set->wholes[technique].count; index++) {
        double start = clock_thread_cpu();
        open_whole(set, technique, index);
        LIST_PUSH(times->wholes, set_time + clock_thread_cpu() - start);
    }
}

int main(void)
{
    puts("                      a drill       a whole puzzle        a move");
    puts("CPU ms  drills     median   most     median   most     median   most");
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct drill_times times = {0};
        double start = clock_thread_cpu();
        struct drill_set *set = drills_shipped(kind);
        double set_time = clock_thread_cpu() - start;
        for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++)
            time_technique(set, technique, set_time, &times);
        drills_close(set);
        printf("%-7s %6zu", kinds[kind].title, times.drills.count);
        print_times(&times.drills);
        print_times(&times.wholes);
        print_times(&times.moves);
        putchar('\n');
    }
    return EXIT_SUCCESS;
}
