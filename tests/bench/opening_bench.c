/* How soon a built-in puzzle, and the new-game screen, appear with many saved games on the disk. */
#include <stdio.h>
#include <stdlib.h>

#include "base/budget.h"
#include "bench/bench.h"
#include "exact/exact.h"
#include "store/library.h"
#include "support/pty.h"

enum {
    SAVES_OF_A_KIND = 100,
    ROUNDS = 51,
    MILLISECONDS = 1000,
};

/* What the program does to open a puzzle: the one that lies `part` of `parts` through its file. */
static struct game *open_built_in(const struct store *store, enum kind kind, size_t part,
                                  size_t parts)
{
    struct library library;
    struct error error;
    bool opened = library_open(store, &library, kind, &error);
    size_t number = library.entries.count * part / parts;
    struct puzzle *puzzle = opened ? library_load(&library, number, &error) : NULL;
    library_close(&library);
    uint8_t solution[MAX_GRID_CELLS];
    if (!puzzle || exact_solve(puzzle, &(struct budget){0}, solution, &error) != VERDICT_UNIQUE) {
        fprintf(stderr, "%s %zu: %s\n", kinds[kind].name, number, error.message);
        exit(EXIT_FAILURE);
    }
    return saves_start(store, puzzle, solution, number);
}

static void save_games(const struct store *store, enum kind kind)
{
    for (size_t i = 0; i < SAVES_OF_A_KIND; i++) {
        struct game *game = open_built_in(store, kind, i, SAVES_OF_A_KIND);
        saves_write(game, &(struct error){0});
        saves_close(game);
    }
}

static void print_times(series *times)
{
    printf(" %9.1f %6.1f", bench_quantile(times, 0.5) * MILLISECONDS,
           bench_quantile(times, 1) * MILLISECONDS);
    free(times->items);
}

static void time_opening(const struct store *store, enum kind kind)
{
    series times = {0};
    for (size_t i = 0; i < ROUNDS; i++) {
        double start = clock_now();
        saves_close(open_built_in(store, kind, i, ROUNDS));
        LIST_PUSH(times, clock_now() - start);
    }
    print_times(&times);
}

static void time_chooser(enum kind kind, struct scratch *home)
{
    series times = {0};
    struct text puzzles = {0};
    text_printf(&puzzles, "GRIDWIT_PUZZLES=%s", getenv("GRIDWIT_PUZZLES"));
    struct pty *pty = PTY_START(.args = ARGS("play", kinds[kind].name), .home = home,
                                .env = ARGS(text_string(&puzzles)));
    text_free(&puzzles);
    for (size_t i = 0; i < ROUNDS; i++) {
        pty_wait_for(pty, "undo");
        double start = clock_now();
        pty_send(pty, "n");
        pty_wait_for(pty, "Enter play");
        LIST_PUSH(times, clock_now() - start);
        pty_send(pty, PTY_ESCAPE);
        pty_wait_gone(pty, "Enter play");
    }
    pty_close(pty);
    print_times(&times);
}

int main(void)
{
    struct scratch *home = scratch_new();
    const struct store *store =
        &(struct store){.root = xstrdup(scratch_path(home, "state/gridwit"))};
    struct text puzzles = {0};
    text_printf(&puzzles, "%s/../puzzles", getenv("TESTS_DIR"));
    setenv("GRIDWIT_PUZZLES", text_string(&puzzles), false);
    text_free(&puzzles);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        save_games(store, kind);
    puts("opening, ms    a puzzle: median   most   n: median   most");
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        printf("%-21s", kinds[kind].name);
        time_opening(store, kind);
        printf("  ");
        time_chooser(kind, home);
        putchar('\n');
    }
    free(store->root);
    scratch_remove(home);
    return EXIT_SUCCESS;
}
