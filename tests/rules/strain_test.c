/* Strain and the levels that it gives, worked out by hand from gridwit-techniques(7), and the hard
 * steps. */
#include "rules/strain.h"

#include <math.h>
#include <stdlib.h>

#include "generate/generate.h"
#include "generate/judge.h"
#include "rules/rate.h"
#include "support/samples.h"
#include "support/test.h"

static const double tolerance = 1e-3;

/* Four empty cells in four runs of two. Two of them can be filled by a crossing. */
static const char tiny[] = "kakuro 3x3\nX 4\\ 3\\\n\\3 . .\n\\4 . .\n";

static double strain_of(const struct step *steps, size_t count)
{
    struct puzzle *puzzle = sample_parse(tiny);
    struct budget budget = {0};
    struct engine *engine = engine_at_start(puzzle, true, &budget);
    struct strain strain = {0};
    for (size_t i = 0; i < count; i++)
        strain_add_step(&strain, engine, &steps[i]);
    double total = strain_total(&strain, puzzle);
    engine_free(engine);
    puzzle_free(puzzle);
    return total;
}

TEST(a_skill_grows_familiar_and_different_skills_add_up)
{
    struct step neck = {.technique = TECHNIQUE_NECK, .grade = 6};
    struct step trial = {.technique = TECHNIQUE_TRIAL, .grade = 6};
    double one = 36 * sqrt(sqrt(4.0 / 1) / 4) * pow(2, 1.5);
    assert_float_equal(strain_of(&neck, 1), one, tolerance);
    assert_float_equal(strain_of((struct step[]){neck, neck, neck, neck}, 4), 2 * one, tolerance);
    assert_float_equal(strain_of((struct step[]){neck, trial}, 2), 2 * one, tolerance);
}

TEST(openings_ease_a_step_houses_burden_it_and_a_last_cell_is_free)
{
    double alone = strain_of(&(struct step){.technique = TECHNIQUE_NECK, .grade = 2}, 1);
    assert_float_equal(strain_of(&(struct step){.technique = TECHNIQUE_CROSSING, .grade = 2}, 1),
                       alone / pow(2, 0.25), tolerance);
    struct step sum = {.technique = TECHNIQUE_LINE_SUM, .grade = 2, .groups.count = 3};
    assert_float_equal(strain_of(&sum, 1), 6 * alone, tolerance);
    assert_true(strain_of(&(struct step){.technique = TECHNIQUE_EVIL_TWIN, .grade = 2}, 1) == 0);
}

TEST(strain_raises_a_level_and_never_lowers_it)
{
    static const double least[KIND_COUNT][LEVEL_COUNT] = {
        [KIND_KAKURO] = {0, 28, 168},
        [KIND_KENKEN] = {0, 40, 80, 160, 320},
        [KIND_KILLER] = {0, 120, 210, 367.5, 643.2},
    };
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        enum level top = LEVEL_EASY;
        for (enum level level = LEVEL_MEDIUM; level < LEVEL_COUNT && least[kind][level]; level++) {
            double strain = least[kind][level];
            assert_int_equal(strain_level(kind, TECHNIQUE_HIDDEN_SINGLE, strain), level);
            assert_int_equal(strain_level(kind, TECHNIQUE_HIDDEN_SINGLE, strain - 1), level - 1);
            top = level;
        }
        assert_int_equal(strain_level(kind, TECHNIQUE_HIDDEN_SINGLE, 1e9), top);
        assert_int_equal(strain_level(kind, TECHNIQUE_NAKED_PAIR, 0), LEVEL_MEDIUM);
    }
}

TEST(the_judge_and_the_rating_agree)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct puzzle *puzzle = sample_parse(samples[kind].text);
        uint8_t *solution = sample_values(samples[kind].solution);
        struct rating rating;
        assert_true(rate_puzzle(puzzle, solution, &(struct budget){0}, &rating));
        struct recipe recipe = recipe_default(kind);
        recipe.level = rating.level;
        struct judgement judgement = judge_puzzle(&recipe, puzzle, &(struct budget){0});
        assert_true(judge_accepts(&recipe, judgement));
        assert_true(judgement.strain == rating.strain);
        assert_int_equal(rating.strain > 0, kind != KIND_SUDOKU);
        free(solution);
        puzzle_free(puzzle);
    }
}

TEST(a_hidden_single_among_cages_keeps_its_own_grade)
{
    struct recipe recipe = recipe_default(KIND_KENKEN);
    assert_true(recipe_set_technique(&recipe, TECHNIQUE_HIDDEN_SINGLE, &(struct error){0}));
    for (uint64_t index = 0; index < 10; index++) {
        struct puzzle *puzzle = generate_puzzle(&recipe, 1, index, &(struct budget){0});
        struct rating rating;
        assert_true(rate_puzzle(puzzle, NULL, &(struct budget){0}, &rating));
        assert_float_equal(rating.grade, 1.5, tolerance); /* in a line */
        puzzle_free(puzzle);
    }
}

static void see(struct hard_steps *hard, enum technique technique, double grade)
{
    struct step step = {.technique = technique, .grade = grade};
    step_add_digits(&step.removals, 10 + hard->steps_seen, digit_bit(1));
    hard_steps_see(hard, KIND_SUDOKU, &step);
    step_free(&step);
}

TEST(the_hard_steps_are_the_five_hardest_of_the_top_level)
{
    struct hard_steps hard = {0};
    see(&hard, TECHNIQUE_NAKED_SINGLE, 2.3);
    assert_int_equal(hard.count, 0);
    see(&hard, TECHNIQUE_POINTING, 2.6);
    see(&hard, TECHNIQUE_X_CHAIN, 6.6);
    see(&hard, TECHNIQUE_X_WING, 3.2);
    assert_int_equal(hard.count, 1);
    for (int i = 0; i < MOST_HARD_STEPS; i++)
        see(&hard, TECHNIQUE_X_CHAIN, 6.6);
    see(&hard, TECHNIQUE_XY_CHAIN, 6.6);
    see(&hard, TECHNIQUE_X_CHAIN, 6.9);

    static const size_t numbers[MOST_HARD_STEPS] = {3, 5, 6, 10, 11};
    assert_int_equal(hard.count, MOST_HARD_STEPS);
    for (size_t i = 0; i < MOST_HARD_STEPS; i++) {
        assert_int_equal(hard.items[i].number, numbers[i]);
        assert_int_equal(hard.items[i].cell, 9 + numbers[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skill_grows_familiar_and_different_skills_add_up),
        cmocka_unit_test(openings_ease_a_step_houses_burden_it_and_a_last_cell_is_free),
        cmocka_unit_test(strain_raises_a_level_and_never_lowers_it),
        cmocka_unit_test(the_judge_and_the_rating_agree),
        cmocka_unit_test(a_hidden_single_among_cages_keeps_its_own_grade),
        cmocka_unit_test(the_hard_steps_are_the_five_hardest_of_the_top_level),
    };
    return RUN_TESTS(tests);
}
