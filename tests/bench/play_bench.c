/* What a game costs at 80x24: time to the first screen, memory, and bytes for a slow link. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/budget.h"
#include "bench/bench.h"
#include "support/pty.h"

enum {
    STARTS = 9,
    MOVES = 60,
    IDLE_SECONDS = 5,
    SLOW_LINK = 2000, /* bytes a second */
};

/* A field of the program's /proc status. */
static double status_field(const struct pty *pty, const char *name)
{
    struct text path = {0};
    text_printf(&path, "/proc/%ld/status", pty_process(pty));
    char *status = file_contents(text_string(&path));
    const char *field = status ? strstr(status, name) : NULL;
    double value = field ? strtod(field + strlen(name), NULL) : 0;
    free(status);
    text_free(&path);
    return value;
}

static struct pty *start(const char *kind, series *paints)
{
    double before = clock_now();
    struct pty *pty = PTY_START(.args = ARGS("play", kind, "--number", "0"), .answers = true);
    pty_wait_for(pty, "quit");
    LIST_PUSH(*paints, 1000 * (clock_now() - before));
    return pty;
}

static void measure_game(const char *kind)
{
    series paints = {0};
    for (size_t i = 1; i < STARTS; i++)
        pty_close(start(kind, &paints));
    struct pty *pty = start(kind, &paints);
    pty_send(pty, "a");
    pty_idle(pty, 1);

    series moves = {0};
    for (size_t i = 0; i < MOVES; i++) {
        static const char *const keys[] = {PTY_RIGHT, PTY_DOWN, PTY_RIGHT, PTY_DOWN,
                                           PTY_DOWN,  PTY_LEFT, PTY_UP,    PTY_RIGHT,
                                           PTY_UP,    PTY_LEFT, PTY_UP,    PTY_LEFT};
        size_t before = pty_bytes(pty);
        pty_send(pty, keys[i % COUNT_OF(keys)]);
        pty_idle(pty, 0.05);
        LIST_PUSH(moves, (double)(pty_bytes(pty) - before));
    }

    size_t bytes = pty_bytes(pty);
    double wakes = status_field(pty, "\nvoluntary_ctxt_switches:");
    pty_idle(pty, IDLE_SECONDS);
    printf("%-8s %13.1f %11.1f %11.0f %12.0f %12.1f\n", kind, bench_quantile(&paints, 0.5),
           status_field(pty, "VmHWM:") / 1024, bench_quantile(&moves, 0.5),
           (double)(pty_bytes(pty) - bytes) / IDLE_SECONDS,
           (status_field(pty, "\nvoluntary_ctxt_switches:") - wakes) / IDLE_SECONDS);
    pty_close(pty);
    free(paints.items);
    free(moves.items);
}

static void measure_slow_link(void)
{
    struct pty *pty = PTY_START(.args = ARGS("watch", "kakuro", "--number", "0", "--seed", "1"),
                                .answers = true, .bytes_a_second = SLOW_LINK);
    pty_wait_for(pty, "Esc back");
    pty_idle(pty, IDLE_SECONDS);
    double before = clock_now();
    pty_send(pty, " ");
    pty_wait_for(pty, "PAUSED");
    printf("The solver over a link of %d bytes a second answers a key in %.2f s\n", SLOW_LINK,
           clock_now() - before);
    pty_close(pty);
}

int main(void)
{
    puts("Playing  first paint ms  memory MB  move bytes  idle bytes/s  idle wakes/s");
    for (size_t kind = 0; kind < KIND_COUNT; kind++)
        measure_game(kinds[kind].name);
    measure_slow_link();
    return 0;
}
