/* Answers to a player's questions are true, and speak only of the cell in question. */
#include <stdlib.h>

#include "exact/exact.h"
#include "rules/ask.h"
#include "rules/wording.h"
#include "support/mixed.h"
#include "support/samples.h"
#include "support/test.h"

enum {
    ROUNDS = 4,
    CELLS_ASKED = 5,
};

/* Returns the cell's candidates after the steps, which it frees. */
static digit_set check_answer(const struct grid *start, const uint8_t *solution, size_t cell,
                              step_list *steps)
{
    struct grid grid = grid_clone(start);
    LIST_EACH (step, *steps) {
        struct text words = {0};
        wording_reason(&words, &grid, step);
        assert_true(words.length > 0);
        text_free(&words);
        assert_int_not_equal(step->technique, TECHNIQUE_REVEAL);
        assert_int_equal(step_cells_changed(step), 1);
        assert_true(step_digits_at(&step->placements, cell) |
                    step_digits_at(&step->removals, cell));
        step_apply(step, &grid);
    }
    digit_set left = grid.candidates[cell];
    assert_true(has_digit(left, solution[cell]));
    grid_free(&grid);
    steps_free(steps);
    return left;
}

struct answers {
    size_t narrowed, wrong, refuted;
};

static void ask_everything(struct grid *grid, const uint8_t *solution, size_t cell,
                           struct answers *answers)
{
    digit_set candidates = grid->candidates[cell];
    step_list steps = {0};
    ask_about(grid, cell, &(struct budget){0}, &steps);
    answers->narrowed += check_answer(grid, solution, cell, &steps) != candidates;
    FOR_EACH_DIGIT (digit, grid->puzzle->digits) {
        ask_why_not(grid, cell, digit, &(struct budget){0}, &steps);
        bool answered = steps.count > 0;
        assert_true(answered || !has_digit(grid_excluded(grid, cell), digit));
        grid->candidates[cell] |= digit_bit(digit);
        assert_int_equal(has_digit(check_answer(grid, solution, cell, &steps), digit), !answered);
        grid->candidates[cell] = candidates;
        answers->wrong += digit != solution[cell];
        answers->refuted += answered;
    }
}

/* Frees the puzzle. */
static void ask_in(struct planted planted, struct rng *rng)
{
    struct answers answers = {0};
    for (int round = 0; round < ROUNDS; round++) {
        struct grid grid = planted_position(rng, &planted, 0.1 * round, 0.3 * (round % 2));
        size_t count = planted.puzzle->cell_count;
        for (size_t cell = (size_t)round; cell < count; cell += count / CELLS_ASKED) {
            if (!grid.values[cell])
                ask_everything(&grid, planted.solution, cell, &answers);
        }
        grid_free(&grid);
    }
    assert_true(answers.narrowed > 0);
    assert_true(2 * answers.refuted > answers.wrong);
    planted_free(&planted);
}

static struct planted planted_from(const struct sample *sample)
{
    return (struct planted){sample_parse(sample->text), sample_values(sample->solution)};
}

TEST(answers_are_sound_in_every_kind)
{
    struct rng rng = rng_seeded(1);
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        ask_in(planted_from(&small_samples[kind]), &rng);
        ask_in(planted_from(&samples[kind]), &rng);
    }
}

/* A question takes it for granted that the puzzle has one solution. */
TEST(answers_are_sound_on_any_mix_of_rules)
{
    struct rng rng = rng_seeded(22);
    for (int asked = 0; asked < 12;) {
        struct planted planted = mixed_new(&rng, 6, mixed_choose(&rng), 0.2);
        uint8_t solution[6 * 6];
        if (exact_solve(planted.puzzle, &(struct budget){0}, solution, NULL) != VERDICT_UNIQUE) {
            planted_free(&planted);
            continue;
        }
        ask_in(planted, &rng);
        asked++;
    }
}

TEST(a_cancelled_question_has_no_answer)
{
    struct puzzle *puzzle = sample_parse(samples[KIND_KAKURO].text);
    struct grid grid = grid_from_marks(puzzle, puzzle->givens, NULL);
    const atomic_bool cancel = true;
    step_list steps = {0};
    ask_about(&grid, 0, &(struct budget){.cancel = &cancel}, &steps);
    FOR_EACH_DIGIT (digit, puzzle->digits)
        ask_why_not(&grid, 0, digit, &(struct budget){.cancel = &cancel}, &steps);
    assert_int_equal(steps.count, 0);
    grid_free(&grid);
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_are_sound_in_every_kind),
        cmocka_unit_test(answers_are_sound_on_any_mix_of_rules),
        cmocka_unit_test(a_cancelled_question_has_no_answer),
    };
    return RUN_TESTS(tests);
}
