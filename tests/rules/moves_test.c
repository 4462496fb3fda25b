/* People's moves: what each places, and the digits that it cites. */
#include <stdlib.h>

#include "puzzle/names.h"
#include "rules/engine.h"
#include "support/planted.h"
#include "support/samples.h"
#include "support/test.h"

static void add_values(struct text *text, const struct grid *grid, const cell_digits_list *list,
                       bool filled)
{
    for (size_t cell = 0; cell < grid->puzzle->cell_count; cell++) {
        digit_set digits = step_digits_at(list, cell);
        if (digits && filled == (grid->values[cell] != 0))
            text_printf(text, "%s=%d ", name_of_cell(grid->puzzle, cell).text,
                        lowest_digit(digits));
    }
}

/* Checks a technique's first step, as its value, a bar, and the placed values that it cites. */
static void expect(enum technique technique, const char *source, const char *values,
                   const char *expected)
{
    struct puzzle *puzzle = sample_parse(source);
    struct grid grid = grid_new(puzzle);
    for (size_t cell = 0; values[cell]; cell++) {
        if (values[cell] != '.')
            grid_place(&grid, cell, digit_from_char(values[cell]));
    }
    struct budget budget = {0};
    struct engine *engine = engine_new(&grid, false, &budget);
    struct step step = {0};
    struct text text = {0};
    if (engine_next(engine, (struct ladder){&(struct rung){technique, LEVEL_EASY}, 1}, &step)) {
        add_values(&text, &grid, &step.placements, false);
        text_add(&text, "| ");
        add_values(&text, &grid, &step.reasons, true);
    }
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
    step_free(&step);
    engine_free(engine);
    grid_free(&grid);
    puzzle_free(puzzle);
}

#define SQUARE(down1, down2, across1, across2)                                                     \
    "kakuro 3x3\nX " down1 "\\ " down2 "\\\n\\" across1 " . .\n\\" across2 " . ."

TEST(one_combination_places_what_the_other_values_leave)
{
    expect(TECHNIQUE_SOLE_COMBINATION, SQUARE("17", "10", "17", "10"), "", "");
    expect(TECHNIQUE_SOLE_COMBINATION, SQUARE("17", "10", "17", "10"), "..9", "A1=8 | B1=9 ");
}

TEST(two_runs_cross_at_their_common_value)
{
    expect(TECHNIQUE_CROSSING, SQUARE("12", "3", "4", "11"), "", "A1=3 | ");
    expect(TECHNIQUE_CROSSING, SQUARE("10", "10", "10", "10"), "", "");
}

TEST(a_run_is_arranged_against_its_crossings)
{
    /* Of the 10 across, A1 is at most 4 and A2 at most 6. */
    expect(TECHNIQUE_CROSSING, SQUARE("5", "7", "10", ""), "", "");
    expect(TECHNIQUE_RUN_AGAINST_CROSSINGS, SQUARE("5", "7", "10", ""), "", "A1=4 | ");
}

static const char killer[] = "killer 4\na a b b\nc d d b\nc d e e\nf f f e\n"
                             "a 5\nb 7\nc 6\nd 7\ne 7\nf 8";

TEST(a_cage_cites_only_the_values_that_it_needs)
{
    static const char kenken[] = "kenken 4\na a b b\nc c c c\nd d d d\ne e e e\n"
                                 "a 5+\nb 5+\nc 10+\nd 10+\ne 10+";
    expect(TECHNIQUE_CAGE_AGAINST_LINES, kenken, "..1", "");
    expect(TECHNIQUE_CAGE_AGAINST_LINES, kenken, "..143", "A1=2 | A3=1 B1=3 ");
}

TEST(innies_count_clues_and_placed_values)
{
    expect(TECHNIQUE_ONE_INNIE, killer, "", "B4=2 | ");
    expect(TECHNIQUE_ONE_INNIE, killer, "..1", "A4=4 | A3=1 ");
}

TEST(two_innies_place_a_value_only_when_it_is_settled)
{
    static const char kenken[] = "kenken 4\na a b c\nd d b c\ne e e e\nf f f f\n"
                                 "a 3+\nb 12x\nc 4x\nd 5+\ne 10+\nf 10+";
    expect(TECHNIQUE_TWO_INNIES, kenken, "", "| ");
    expect(TECHNIQUE_TWO_INNIES, kenken, "..........4", "A3=3 | ");
}

static bool count_step(const struct step *step, void *count)
{
    (void)step;
    ++*(size_t *)count;
    return false;
}

/* The engine skips a run in which nothing has changed, but a crossing also rests on other runs. */
TEST(a_value_in_a_crossing_run_wakes_the_run)
{
    struct rng rng = rng_seeded(1);
    struct planted planted = planted_new(&rng, KIND_KAKURO, 11);
    struct budget budget = {0};
    struct engine *engine = engine_at_start(planted.puzzle, false, &budget);
    struct step step = {0};
    size_t total = 0;
    for (size_t cell = planted.puzzle->cell_count; cell-- > 0;) {
        struct engine *fresh = engine_new(engine_grid(engine), false, &budget);
        size_t seen = 0;
        size_t there = 0;
        engine_scan(engine, TECHNIQUE_CROSSING, count_step, &seen);
        engine_scan(fresh, TECHNIQUE_CROSSING, count_step, &there);
        assert_int_equal(seen, there);
        total += seen;
        engine_free(fresh);

        /* The peers lose the value first, so that placing it changes none of their candidates. */
        step_clear(&step);
        for (size_t peer = 0; peer < cell; peer++) {
            if (puzzle_are_peers(planted.puzzle, cell, peer))
                step_add_digits(&step.removals, peer, digit_bit(planted.solution[cell]));
        }
        engine_apply(engine, &step);
        engine_scan(engine, TECHNIQUE_CROSSING, count_step, &seen);
        step_clear(&step);
        step_add_digits(&step.placements, cell, digit_bit(planted.solution[cell]));
        engine_apply(engine, &step);
    }
    assert_true(total > 0);
    step_free(&step);
    engine_free(engine);
    planted_free(&planted);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_combination_places_what_the_other_values_leave),
        cmocka_unit_test(two_runs_cross_at_their_common_value),
        cmocka_unit_test(a_run_is_arranged_against_its_crossings),
        cmocka_unit_test(a_cage_cites_only_the_values_that_it_needs),
        cmocka_unit_test(innies_count_clues_and_placed_values),
        cmocka_unit_test(two_innies_place_a_value_only_when_it_is_settled),
        cmocka_unit_test(a_value_in_a_crossing_run_wakes_the_run),
    };
    return RUN_TESTS(tests);
}
