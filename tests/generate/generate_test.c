/* What holds for the makers of every kind. */
#include "support/test.h"

#include "base/alloc.h"
#include "exact/exact.h"
#include "generate/generate.h"
#include "generate/maker.h"

enum {
    SEED = 7,
    AMPLE_WORK = 1000000000,
    MOST_ANSWERS = 16,
};

/* By square, so that answers of different layouts and sizes can be compared. 0 is no cell. */
struct answer {
    uint8_t values[MAX_DIGIT][MAX_DIGIT];
};

struct book {
    size_t count;
    struct answer answers[MOST_ANSWERS];
};

static void assert_unrelated(const struct answer *one, const struct answer *other)
{
    size_t shared = 0;
    size_t alike = 0;
    size_t unshared = 0;
    for (size_t y = 0; y < MAX_DIGIT; y++) {
        for (size_t x = 0; x < MAX_DIGIT; x++) {
            shared += one->values[y][x] && other->values[y][x];
            unshared += !one->values[y][x] != !other->values[y][x];
            alike += one->values[y][x] && one->values[y][x] == other->values[y][x];
        }
    }
    assert_true(2 * alike < shared);
    bool has_blocks = !one->values[0][0];
    assert_true(!has_blocks || unshared > 0);
}

static void add_unrelated(struct book *book, struct recipe recipe, uint64_t seed, uint64_t index)
{
    assert_true(recipe_check(&recipe, &(struct error){0}));
    struct budget budget = {.limit = AMPLE_WORK};
    struct puzzle *puzzle = generate_puzzle(&recipe, seed, index, &budget);
    assert_non_null(puzzle);
    uint8_t solution[MAX_DIGIT * MAX_DIGIT];
    assert_int_equal(exact_solve(puzzle, &budget, solution, NULL), VERDICT_UNIQUE);

    struct answer *answer = &book->answers[book->count];
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        answer->values[puzzle->cells[cell].y][puzzle->cells[cell].x] = solution[cell];
    for (size_t i = 0; i < book->count; i++)
        assert_unrelated(answer, &book->answers[i]);
    book->count++;
    puzzle_free(puzzle);
}

TEST(whatever_is_asked_for_gives_an_unrelated_answer)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct book book = {0};
        struct recipe easy = recipe_default(kind);
        easy.level = LEVEL_EASY;
        for (struct recipe graded = easy; graded.level <= LEVEL_HARD; graded.level++)
            add_unrelated(&book, graded, SEED, 0);
        add_unrelated(&book, easy, SEED + 1, 0);
        add_unrelated(&book, easy, SEED, 1);

        struct recipe practice = easy;
        assert_true(recipe_set_technique(&practice, TECHNIQUE_HIDDEN_SINGLE, &(struct error){0}));
        add_unrelated(&book, practice, SEED, 0);
    }
}

TEST(so_does_another_kind_or_variant)
{
    struct book book = {0};
    struct recipe recipe = recipe_default(KIND_SUDOKU);
    recipe.level = LEVEL_EASY;
    add_unrelated(&book, recipe, SEED, 0);
    recipe.kind = KIND_KILLER;
    add_unrelated(&book, recipe, SEED, 0);
    recipe.kind = KIND_SUDOKU;
    recipe.symmetric = false;
    add_unrelated(&book, recipe, SEED, 0);

    recipe = recipe_default(KIND_KENKEN);
    add_unrelated(&book, recipe, SEED, 0);
    recipe.hidden = true;
    add_unrelated(&book, recipe, SEED, 0);
    recipe.hidden = false;
    recipe.operators = OPERATOR(OP_SUM) | OPERATOR(OP_PRODUCT);
    add_unrelated(&book, recipe, SEED, 0);
}

static void assert_stops_soon(enum kind kind, int size, uint64_t most_work, uint64_t late_work)
{
    struct recipe recipe = recipe_default(kind);
    recipe.width = recipe.height = size;
    recipe.level = LEVEL_EXTREME;
    for (uint64_t limit = 100; limit <= most_work; limit *= 2) {
        struct budget budget = {.limit = limit};
        puzzle_free(generate_puzzle(&recipe, SEED, 0, &budget));
        assert_in_range(budget.spent, 1, limit + late_work);
    }
}

TEST(the_largest_puzzles_stop_soon_after_their_budget_ends)
{
    enum {
        ONE_PROOF = 8000, /* of the largest Sudoku, and a little more */
        FEW_PROPAGATIONS = 1000,
    };
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        assert_stops_soon(kind, makers[kind]->max_size, 20000, ONE_PROOF);
    assert_stops_soon(KIND_KAKURO, 16, 2000000, FEW_PROPAGATIONS); /* among its trials */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_is_asked_for_gives_an_unrelated_answer),
        cmocka_unit_test(so_does_another_kind_or_variant),
        cmocka_unit_test(the_largest_puzzles_stop_soon_after_their_budget_ends),
    };
    return RUN_TESTS(tests);
}
