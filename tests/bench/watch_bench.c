/* How soon the solver's screen answers a key and how much it sends: with the workings in view, at
 * a brisk pace, and flat out. */
#include <stdio.h>
#include <stdlib.h>

#include "base/budget.h"
#include "bench/bench.h"
#include "support/pty.h"

#define TRAFFIC_SECONDS 2.0

enum {
    KEYS = 200,
    MILLISECONDS = 1000,
};

static const struct scene {
    const char *file, *option, *methods, *preset;
    int columns, rows;
} scenes[] = {
    {"sudoku/hardest.txt", "--method", "sa", "tuned", 80, 24},
    {"sudoku/hardest.txt", "--method", "sa", "pure", 80, 24},
    {"sudoku/hardest.txt", "--method", "sa", "tuned", 200, 60},
    {"sudoku/hardest.txt", "--race", "sa,sa,sa,sa", "tuned", 120, 40},
};

/* Annealing this hot never settles. */
static struct pty *start(const struct scene *scene)
{
    struct text path = bench_corpus_path(scene->file);
    struct pty *pty = PTY_START(.args = ARGS("watch", text_string(&path), "--number", "1", "--seed",
                                             "1", scene->option, scene->methods, "--set", "hot=100",
                                             "--set", "cold=100", "--time-limit", "1000",
                                             "--preset", scene->preset, "--speed", "verdict"),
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

/* Presses two keys in turn, and waits for each one's answer. */
static series answer_times(struct pty *pty, const char *const keys[2], const char *const answers[2])
{
    series times = {0};
    for (int i = 0; i < KEYS; i++) {
        double start = clock_now();
        pty_send(pty, keys[i % 2]);
        pty_wait_for(pty, answers[i % 2]);
        LIST_PUSH(times, (clock_now() - start) * MILLISECONDS);
    }
    return times;
}

static void measure(struct pty *pty, const struct scene *scene, const char *speed,
                    const char *const keys[2], const char *const answers[2])
{
    pty_wait_for(pty, speed);
    double traffic = bytes_a_second(pty);
    series times = answer_times(pty, keys, answers);
    printf("%-9s %-11s %-5s %3dx%d  %-13s %9.1f %6.1f %6.1f %9.0f\n", scene->option, scene->methods,
           scene->preset, scene->columns, scene->rows, speed, bench_quantile(&times, 0.5),
           bench_quantile(&times, 0.99), bench_quantile(&times, 1), traffic);
    (void)fflush(stdout);
    free(times.items);
}

int main(void)
{
    puts("watch                                speed   key, ms: median    99%   most   bytes/s");
    for (const struct scene *scene = scenes; scene < scenes + COUNT_OF(scenes); scene++) {
        struct pty *pty = start(scene);
        measure(pty, scene, "verdicts only", ARGS("c", "c"), ARGS("y copy", "Space pause"));
        pty_send(pty, "+++++++");
        measure(pty, scene, "speed 4x", ARGS("b", "b"), ARGS("Being worked on", "Best so far"));
        pty_send(pty, "++");
        measure(pty, scene, "speed full", ARGS("b", "b"), ARGS("Being worked on", "Best so far"));
        pty_close(pty);
    }
    return EXIT_SUCCESS;
}
