/* Walks the solving paths of published puzzles, when `make check CORPUS=DIR` names a folder. */
#include <stdlib.h>

#include "bench/bench.h"
#include "rules/path.h"
#include "support/test.h"

struct walk {
    const struct solved *solved;
    bool may_reveal;
};

static void check_step(const struct grid *grid, const struct step *step, void *context)
{
    const struct walk *walk = context;
    const uint8_t *solution = walk->solved->solution;
    bool sound = walk->may_reveal || step->technique != TECHNIQUE_REVEAL;
    LIST_EACH (removal, step->removals)
        sound = sound && !has_digit(removal->digits, solution[removal->cell]);
    LIST_EACH (placement, step->placements)
        sound = sound && placement->digits == digit_bit(solution[placement->cell]);
    if (!sound)
        fail_msg("%s in the puzzle on line %zu", techniques[step->technique].id,
                 grid->puzzle->line);
}

TEST(logic_finishes_the_corpus_and_keeps_every_true_value)
{
    static const struct {
        const char *file;
        size_t most;
        bool may_reveal;
    } files[] = {
        {"kakuro/janko.txt", SIZE_MAX, false},
        {"kakuro/grandgames.txt", SIZE_MAX, false},
        {"kakuro/misc.txt", SIZE_MAX, false},
        {"kenken/kenkenpuzzle-com.txt", SIZE_MAX, false},
        {"kenken/mathdoku-com.txt", SIZE_MAX, false},
        {"kenken/keen-id/unreasonable.txt", SIZE_MAX, false},
        {"kenken/keen-id/billabob.txt", SIZE_MAX, false},
        {"killer/janko.txt", 200, false},
        {"sudoku/exchange.txt", SIZE_MAX, false},
        {"sudoku/solo-id/16x16.txt", SIZE_MAX, false},
        {"sudoku/hardest.txt", 10, true},
    };
    const char *corpus = getenv("CORPUS");
    if (!corpus || !*corpus)
        skip();
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        print_message("%s\n", files[i].file);
        collection puzzles = bench_load(files[i].file, files[i].most);
        assert_true(puzzles.count > 0);
        LIST_EACH (solved, puzzles)
            assert_true(path_walk(solved->puzzle, solved->solution, &(struct budget){0}, check_step,
                                  &(struct walk){solved, files[i].may_reveal}));
        bench_unload(&puzzles);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(logic_finishes_the_corpus_and_keeps_every_true_value),
    };
    return RUN_TESTS(tests);
}
