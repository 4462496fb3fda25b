/* Walks the solving paths of published puzzles, when `make check CORPUS=DIR` names a folder. */
#include <stdlib.h>

#include "bench/bench.h"
#include "rules/path.h"
#include "support/test.h"

static void check_step(const struct grid *grid, const struct step *step, void *context)
{
    const struct solved *solved = context;
    const uint8_t *solution = solved->solution;
    bool sound = step->technique != TECHNIQUE_REVEAL;
    LIST_EACH (removal, step->removals)
        sound = sound && !has_digit(removal->digits, solution[removal->cell]);
    LIST_EACH (placement, step->placements)
        sound = sound && placement->digits == digit_bit(solution[placement->cell]);
    if (!sound)
        fail_msg("%s in the puzzle on line %zu", techniques[step->technique].id,
                 grid->puzzle->line);
}

static void skip_without_corpus(void)
{
    const char *corpus = getenv("CORPUS");
    if (!corpus || !*corpus)
        skip();
}

TEST(logic_finishes_the_corpus_and_keeps_every_true_value)
{
    static const struct {
        const char *file;
        size_t most;
    } files[] = {
        {"kakuro/janko.txt", SIZE_MAX},
        {"kakuro/grandgames.txt", SIZE_MAX},
        {"kakuro/misc.txt", SIZE_MAX},
        {"kenken/kenkenpuzzle-com.txt", SIZE_MAX},
        {"kenken/mathdoku-com.txt", SIZE_MAX},
        {"kenken/keen-id/unreasonable.txt", SIZE_MAX},
        {"kenken/keen-id/billabob.txt", SIZE_MAX},
        {"killer/janko.txt", 200},
        {"sudoku/exchange.txt", SIZE_MAX},
        {"sudoku/solo-id/16x16.txt", SIZE_MAX},
        {"sudoku/hardest.txt", 10},
        {"hard/kenken.txt", SIZE_MAX},
    };
    skip_without_corpus();
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        print_message("%s\n", files[i].file);
        collection puzzles = bench_load(files[i].file, files[i].most);
        assert_true(puzzles.count > 0);
        LIST_EACH (solved, puzzles)
            assert_true(path_walk(solved->puzzle, solved->solution, &(struct budget){0}, check_step,
                                  solved));
        bench_unload(&puzzles);
    }
}

struct walk {
    struct solved *solved;
    bool tried; /* a forcing chain or a trial */
};

static void check_and_note(const struct grid *grid, const struct step *step, void *context)
{
    struct walk *walk = context;
    check_step(grid, step, walk->solved);
    walk->tried |= technique_is_last_resort(step->technique);
}

TEST(nine_in_ten_of_each_variant_need_no_trial)
{
    static const char *const files[] = {
        "variants/consecutive.txt",  "variants/diagonal-latin.txt", "variants/futoshiki.txt",
        "variants/greater-than.txt", "variants/jigsaw.txt",         "variants/kropki.txt",
        "variants/odd-even.txt",     "variants/sudoku-x.txt",
    };
    skip_without_corpus();
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        collection puzzles = bench_load(files[i], SIZE_MAX);
        size_t tried = 0;
        LIST_EACH (solved, puzzles) {
            struct walk walk = {solved, false};
            assert_true(path_walk(solved->puzzle, solved->solution, &(struct budget){0},
                                  check_and_note, &walk));
            tried += walk.tried;
        }
        print_message("%s: %zu of %zu need a trial\n", files[i], tried, puzzles.count);
        assert_true(puzzles.count > 0 && 10 * tried <= puzzles.count);
        bench_unload(&puzzles);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(logic_finishes_the_corpus_and_keeps_every_true_value),
        cmocka_unit_test(nine_in_ten_of_each_variant_need_no_trial),
    };
    return RUN_TESTS(tests);
}
