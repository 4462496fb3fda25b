/* Prints steps of published puzzles beside their positions, for somebody to check the words against
 * the board. Arguments: how many steps (100), a seed (1), and "each" to draw evenly from the
 * techniques that occur instead of from the steps. */
#include <stdio.h>
#include <stdlib.h>

#include "base/rng.h"
#include "bench/bench.h"
#include "format/write.h"
#include "puzzle/names.h"
#include "rules/path.h"
#include "rules/wording.h"

enum {
    PUZZLES_A_FILE = 12,
    USUAL_COUNT = 100,
};

struct seen_step {
    struct grid grid;
    struct step step;
};

typedef LIST(struct seen_step) seen_steps;

static void keep_step(const struct grid *grid, const struct step *step, void *context)
{
    seen_steps *steps = context;
    struct seen_step seen = {.grid = grid_clone(grid)};
    step_copy(&seen.step, step);
    LIST_PUSH(*steps, seen);
}

/* A line for each row: "A1=5" is a value, and "A2:137" an empty cell's candidates. */
static void add_cells(struct text *out, const struct grid *grid)
{
    const struct puzzle *puzzle = grid->puzzle;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        text_printf(out, "%s%c", name_of_cell(puzzle, cell).text, grid->values[cell] ? '=' : ':');
        FOR_EACH_DIGIT (digit, grid->candidates[cell])
            text_add_char(out, digit_char(digit));
        bool last =
            cell + 1 == puzzle->cell_count || puzzle->cells[cell + 1].y != puzzle->cells[cell].y;
        text_add_char(out, last ? '\n' : ' ');
    }
    FOR_EACH_GROUP (group, puzzle) {
        if (!group_has_clue(group))
            continue;
        text_printf(out, "[%s", name_of_clue(puzzle, group, false).text);
        FOR_EACH_CELL (cell, group)
            text_printf(out, " %s", name_of_cell(puzzle, cell).text);
        text_add(out, "] ");
    }
    text_end_line(out);
}

static void print_step(size_t number, const struct seen_step *seen)
{
    const struct grid *grid = &seen->grid;
    struct text out = {0};
    text_printf(&out, "== %zu. %s\n", number, name_of_shape(grid->puzzle).text);
    write_drawing(&out, grid->puzzle, grid->values, true);
    add_cells(&out, grid);
    printf("%s>> %s: ", text_string(&out), techniques[seen->step.technique].title);
    text_clear(&out);
    wording_reason(&out, grid, &seen->step);
    text_add_char(&out, ' ');
    wording_effect(&out, grid, &seen->step);
    printf("%s\n\n", text_string(&out));
    text_free(&out);
}

static const struct seen_step *draw(struct rng *rng, const seen_steps *steps, bool by_technique)
{
    size_t uses[TECHNIQUE_COUNT] = {0};
    LIST_EACH (seen, *steps)
        uses[seen->step.technique]++;
    for (;;) {
        const struct seen_step *seen = &steps->items[rng_below(rng, steps->count)];
        if (!by_technique || rng_below(rng, uses[seen->step.technique]) == 0)
            return seen;
    }
}

int main(int argc, char **argv)
{
    static const char *const files[KIND_COUNT][2] = {
        [KIND_KAKURO] = {"kakuro/janko.txt", "kakuro/kakuroconquest.txt"},
        [KIND_KENKEN] = {"kenken/kenkenpuzzle-com.txt", "kenken/keen-id/unreasonable.txt"},
        [KIND_SUDOKU] = {"sudoku/exchange.txt", "sudoku/top1465.txt"},
        [KIND_KILLER] = {"killer/janko.txt", "killer/solo-id.txt"},
    };
    size_t count = argc > 1 ? strtoul(argv[1], NULL, 0) : USUAL_COUNT;
    struct rng rng = rng_seeded(argc > 2 ? strtoul(argv[2], NULL, 0) : 1);
    size_t number = 0;
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        collection puzzles[COUNT_OF(files[kind])];
        seen_steps steps = {0};
        for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
            puzzles[i] = bench_load(files[kind][i], PUZZLES_A_FILE);
            LIST_EACH (solved, puzzles[i])
                path_walk(solved->puzzle, solved->solution, &(struct budget){0}, keep_step, &steps);
        }
        while (steps.count > 0 && number < count * (kind + 1) / KIND_COUNT)
            print_step(++number, draw(&rng, &steps, argc > 3));
        LIST_EACH (seen, steps) {
            grid_free(&seen->grid);
            step_free(&seen->step);
        }
        free(steps.items);
        for (size_t i = 0; i < COUNT_OF(puzzles); i++)
            bench_unload(&puzzles[i]);
    }
    return 0;
}
