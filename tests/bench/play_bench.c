/* What a game costs at 80x24: time to the first screen, memory, and bytes for a slow link. */
#include <stdio.h>
#include <stdlib.h>

#include "base/budget.h"
#include "bench/bench.h"
#include "board/geometry.h"
#include "support/pattern.h"
#include "support/pty.h"
#include "support/usage.h"

enum {
    STARTS = 9,
    MOVES = 24,
    IDLE_SECONDS = 5,
    SLOW_LINK = 2000, /* bytes a second */
};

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

    size_t bytes = pty_bytes(pty);
    double wakes = usage_of(pty).wakes;
    pty_idle(pty, IDLE_SECONDS);
    printf("%-8s %13.1f %11.1f %12.0f %12.1f\n", kind, bench_quantile(&paints, 0.5),
           usage_of(pty).peak_megabytes, (double)(pty_bytes(pty) - bytes) / IDLE_SECONDS,
           (usage_of(pty).wakes - wakes) / IDLE_SECONDS);
    pty_close(pty);
    free(paints.items);
}

/* A walk that ends where it began. A move into an edge sends nothing, and is left out. */
static series measure_moves(struct pty *pty)
{
    static const char *const keys[] = {PTY_RIGHT, PTY_DOWN, PTY_RIGHT, PTY_DOWN,
                                       PTY_DOWN,  PTY_LEFT, PTY_UP,    PTY_RIGHT,
                                       PTY_UP,    PTY_LEFT, PTY_UP,    PTY_LEFT};
    series moves = {0};
    for (size_t i = 0; i < MOVES; i++) {
        size_t before = pty_bytes(pty);
        pty_send(pty, keys[i % COUNT_OF(keys)]);
        pty_wait_drained(pty);
        pty_idle(pty, 0.03);
        if (pty_bytes(pty) > before)
            LIST_PUSH(moves, (double)(pty_bytes(pty) - before));
    }
    return moves;
}

static void measure_layouts(enum kind kind, int size)
{
    const struct rect area = {0, 1, 80, 22};
    struct game *alike = pattern_game(kind, size);
    struct geometry geometry = {0};
    geometry_arrange(&geometry, alike->puzzle, NULL, area, 0);

    struct name word = name_printf("%d", size);
    struct pty *pty =
        PTY_START(.args = ARGS("play", kinds[kind].name, "--size", word.text), .answers = true);
    pty_wait_for(pty, "quit");
    pty_send(pty, "a");
    const struct layout *layout = geometry.layout;
    do {
        pty_idle(pty, 0.5);
        series moves = measure_moves(pty);
        printf("%-7s %4d  %-9s %2dx%d %9.0f %9.0f\n", kinds[kind].name, size, layout->name,
               layout->cell_width, layout->cell_height, bench_quantile(&moves, 0.5),
               bench_quantile(&moves, 1));
        free(moves.items);
        pty_send(pty, "z");
        layout = geometry_next_layout(alike->puzzle, layout, area);
    } while (layout != geometry.layout);
    pty_close(pty);
    game_free(alike);
}

static void measure_every_layout(void)
{
    static const struct {
        enum kind kind;
        int size;
    } boards[] = {
        {KIND_KAKURO, 6}, {KIND_KAKURO, 10}, {KIND_KAKURO, 14}, {KIND_KENKEN, 4},
        {KIND_KENKEN, 6}, {KIND_KENKEN, 8},  {KIND_KENKEN, 9},  {KIND_SUDOKU, 4},
        {KIND_SUDOKU, 6}, {KIND_SUDOKU, 9},  {KIND_SUDOKU, 16}, {KIND_KILLER, 9},
    };
    puts("A cursor move, bytes  cell    median      most");
    for (size_t i = 0; i < COUNT_OF(boards); i++)
        measure_layouts(boards[i].kind, boards[i].size);
}

static void measure_slow_link(void)
{
    struct pty *pty = PTY_START(.args = ARGS("watch", "kakuro", "--number", "0", "--seed", "1"),
                                .answers = true, .bytes_a_second = SLOW_LINK);
    pty_wait_for(pty, "? help");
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
    measure_every_layout();
    puts("Playing  first paint ms  memory MB  idle bytes/s  idle wakes/s");
    for (size_t kind = 0; kind < KIND_COUNT; kind++)
        measure_game(kinds[kind].name);
    measure_slow_link();
    return 0;
}
