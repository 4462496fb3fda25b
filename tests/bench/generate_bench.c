/* How long a new puzzle takes at each level, and what a new Kakuro looks like. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "generate/generate.h"

enum {
    PUZZLES = 100,
    PEER_PUZZLES = 40,
};

struct looks {
    series white, run;
};

static void note_looks(struct looks *looks, const struct puzzle *puzzle)
{
    double cells = (double)puzzle->cell_count;
    LIST_PUSH(looks->white, 100 * cells / ((puzzle->width - 1) * (puzzle->height - 1)));
    LIST_PUSH(looks->run, 2 * cells / (double)puzzle->group_count);
}

static void time_levels(enum kind kind, int size)
{
    struct recipe recipe = recipe_default(kind);
    struct looks looks = {0};
    recipe.width = recipe.height = size;
    printf("%s %-3d", kinds[kind].title, size);
    for (recipe.level = 0; recipe.level < LEVEL_COUNT; recipe.level++) {
        series times = {0};
        for (size_t index = 0; index < PUZZLES; index++) {
            double start = clock_thread_cpu();
            struct puzzle *puzzle = generate_puzzle(&recipe, 1, index, &(struct budget){0});
            LIST_PUSH(times, 1000 * (clock_thread_cpu() - start));
            note_looks(&looks, puzzle);
            puzzle_free(puzzle);
        }
        printf(" %6.1f", bench_quantile(&times, 0.5));
        printf(" /%4.0f", bench_quantile(&times, 1));
        fflush(stdout);
        free(times.items);
    }
    if (!kinds[kind].has_lines)
        printf("  %.0f%% white, run %.1f", bench_quantile(&looks.white, 0.5),
               bench_quantile(&looks.run, 0.5));
    putchar('\n');
    free(looks.white.items);
    free(looks.run.items);
}

static void compare_with_keen(void)
{
    double ours = bench_command(
        1, "\"$GRIDWIT\" generate kenken --size 9 --level expert --count %d", PEER_PUZZLES);
    double keen =
        bench_command(1, "PATH=$PATH:/usr/games sgt-keen --generate %d 9dx", PEER_PUZZLES);
    printf("Expert 9x9 KenKen: %.1f ms", 1000 * ours / PEER_PUZZLES);
    if (keen > 0)
        printf("; sgt-keen 9dx %.1f ms; ratio %.1f", 1000 * keen / PEER_PUZZLES, keen / ours);
    putchar('\n');
}

int main(void)
{
    printf("Generating, ms: median / worst of %d\n%10s", PUZZLES, "");
    for (size_t level = 0; level < LEVEL_COUNT; level++)
        printf("%13s", level_names[level]);
    putchar('\n');
    time_levels(KIND_SUDOKU, 9);
    time_levels(KIND_KENKEN, 9);
    time_levels(KIND_KILLER, 9);
    time_levels(KIND_KAKURO, 10);
    time_levels(KIND_KAKURO, 16);
    time_levels(KIND_KAKURO, 24);
    compare_with_keen();
    return 0;
}
