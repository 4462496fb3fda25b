/* How soon the solver's screen answers a key while a search runs flat out, and how much it sends.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/budget.h"
#include "bench/bench.h"
#include "support/pty.h"

#define FASTEST "+++++++++"
#define TRAFFIC_SECONDS 2.0

enum {
    KEYS = 200,
    MILLISECONDS = 1000,
};

static const struct scene {
    const char *file, *option, *methods;
    int columns, rows;
} scenes[] = {
    {"sudoku/hardest.txt", "--method", "sa", 80, 24},
    {"sudoku/hardest.txt", "--method", "sa", 200, 60},
    {"sudoku/hardest.txt", "--race", "sa,sa,sa,sa", 120, 40},
};

/* Annealing this hot never settles. */
static struct pty *start(const struct scene *scene)
{
    struct text path = bench_corpus_path(scene->file);
    struct pty *pty = PTY_START(.args = ARGS("watch", text_string(&path), "--number", "1", "--seed",
                                             "1", scene->option, scene->methods, "--set", "hot=100",
                                             "--set", "cold=100", "--time-limit", "1000"),
                                .columns = scene->columns, .rows = scene->rows);
    pty_wait_for(pty, "RUNNING");
    text_free(&path);
    return pty;
}

static double bytes_a_second(struct pty *pty)
{
    size_t before = pty_bytes(pty);
    double start = clock_now();
    pty_idle(pty, TRAFFIC_SECONDS);
    return (double)(pty_bytes(pty) - before) / (clock_now() - start);
}

static series answer_times(struct pty *pty)
{
    series times = {0};
    for (int i = 0; i < KEYS; i++) {
        double start = clock_now();
        pty_send(pty, "b");
        pty_wait_for(pty, i % 2 ? "Best individual" : "Being worked on");
        LIST_PUSH(times, (clock_now() - start) * MILLISECONDS);
    }
    return times;
}

int main(void)
{
    puts("watch                         key, ms: median    99%   most   bytes/s: at 1x  flat out");
    for (const struct scene *scene = scenes; scene < scenes + COUNT_OF(scenes); scene++) {
        struct pty *pty = start(scene);
        double paced = bytes_a_second(pty);
        pty_send(pty, FASTEST);
        pty_wait_for(pty, "speed full");
        double flat_out = bytes_a_second(pty);
        series times = answer_times(pty);
        printf("%-18s %-8s %3dx%d %10.1f %6.1f %6.1f %16.0f %9.0f\n", scene->file, scene->option,
               scene->columns, scene->rows, bench_quantile(&times, 0.5),
               bench_quantile(&times, 0.99), bench_quantile(&times, 1), paced, flat_out);
        (void)fflush(stdout);
        free(times.items);
        pty_close(pty);
    }
    return EXIT_SUCCESS;
}
