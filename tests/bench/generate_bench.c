/* How long a new puzzle takes at each level, and what a new Kakuro looks like. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "generate/generate.h"

enum {
    PUZZLES = 100,
    VARIANT_PUZZLES = 25,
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

static void time_recipe(struct recipe recipe, size_t count)
{
    struct looks looks = {0};
    for (recipe.level = 0; recipe.level < LEVEL_COUNT; recipe.level++) {
        series times = {0};
        for (size_t index = 0; index < count; index++) {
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
    if (!kinds[recipe.kind].has_lines)
        printf("  %.0f%% white, run %.1f", bench_quantile(&looks.white, 0.5),
               bench_quantile(&looks.run, 0.5));
    putchar('\n');
    free(looks.white.items);
    free(looks.run.items);
}

static void time_levels(enum kind kind, int size)
{
    struct recipe recipe = recipe_default(kind);
    recipe.width = recipe.height = size;
    printf("%s %-3d", kinds[kind].title, size);
    time_recipe(recipe, PUZZLES);
}

static void time_variants(void)
{
    struct recipe recipe = recipe_default(KIND_SUDOKU);
    printf("9x9 variants, of %d\n", VARIANT_PUZZLES);
    FOR_EACH_VARIANT (variant, ~0U) {
        recipe.variants = variant_bit(variant);
        printf("%-10.10s", variant->name);
        time_recipe(recipe, VARIANT_PUZZLES);
    }
}

/* Solo's basic, intermediate, advanced, extreme and unreasonable stand for our five levels. */
static void compare_with_solo(const char *variant, const char *parameters)
{
    printf("%-10s", variant);
    for (enum level level = 0; level < LEVEL_COUNT; level++) {
        double ours =
            bench_command(1, "\"$GRIDWIT\" generate sudoku --variant %s --level %s --count %d",
                          variant, level_names[level], PEER_PUZZLES);
        double solo = bench_command(1, "PATH=$PATH:/usr/games sgt-solo --generate %d %sd%c",
                                    PEER_PUZZLES, parameters, "biaeu"[level]);
        printf(" %5.1f /%5.1f", 1000 * ours / PEER_PUZZLES, 1000 * solo / PEER_PUZZLES);
        fflush(stdout);
    }
    putchar('\n');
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
    time_variants();
    puts("Mean ms of the whole command: gridwit / sgt-solo (0 if it is not installed)");
    compare_with_solo("x", "3x3x");
    compare_with_solo("jigsaw", "9j");
    compare_with_keen();
    return 0;
}
