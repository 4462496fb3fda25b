/* No technique, from any position, removes a true value or places a false one. */
#include <stdlib.h>

#include "exact/exact.h"
#include "rules/engine.h"
#include "rules/wording.h"
#include "support/mixed.h"
#include "support/test.h"

enum {
    MOST_STEPS_CHECKED = 12, /* of one technique in one position */
};

static bool inspected[TECHNIQUE_COUNT];

struct inspection {
    const struct grid *grid;
    const uint8_t *solution;
    size_t steps;
};

static bool inspect(const struct step *step, void *context)
{
    struct inspection *inspection = context;
    struct text words = {0};
    wording_where(&words, inspection->grid, step);
    wording_reason(&words, inspection->grid, step);
    wording_effect(&words, inspection->grid, step);
    LIST_EACH (removal, step->removals) {
        if (has_digit(removal->digits, inspection->solution[removal->cell]))
            fail_msg("%s removes a true value: %s", techniques[step->technique].id,
                     text_string(&words));
    }
    LIST_EACH (placement, step->placements) {
        if (placement->digits != digit_bit(inspection->solution[placement->cell]))
            fail_msg("%s places a false value: %s", techniques[step->technique].id,
                     text_string(&words));
    }
    text_free(&words);
    inspected[step->technique] = true;
    return ++inspection->steps == MOST_STEPS_CHECKED;
}

/* Returns the number of steps seen. */
static size_t inspect_position(const struct grid *grid, const uint8_t *solution, bool unique)
{
    struct ladder ladder = ladders[grid->puzzle->kind];
    size_t steps = 0;
    for (size_t i = 0; i < ladder.count; i++) {
        struct budget budget = {.limit = 20000};
        struct engine *engine = engine_new(grid, unique, &budget);
        struct inspection inspection = {grid, solution, 0};
        engine_scan(engine, ladder.rungs[i].technique, inspect, &inspection);
        steps += inspection.steps;
        engine_free(engine);
    }
    return steps;
}

/* The same from a random position. Frees the puzzle. */
static size_t inspect_planted(struct rng *rng, struct planted *planted)
{
    uint8_t *scratch = xcalloc(planted->puzzle->cell_count, 1);
    bool unique = exact_solve(planted->puzzle, &(struct budget){.limit = 20000}, scratch, NULL) ==
                  VERDICT_UNIQUE;
    double filled = rng_real(rng) * 0.4;
    struct grid grid = planted_position(rng, planted, filled, rng_real(rng) * 0.7);
    for (size_t cell = 0; cell < planted->puzzle->cell_count; cell++) {
        /* A player may pencil in what a cell's mark forbids. */
        if (puzzle_mark_of(planted->puzzle, cell) != MARK_NONE && !grid.values[cell] &&
            rng_below(rng, 8) == 0)
            grid.candidates[cell] |=
                planted->puzzle->digits & ~planted->puzzle->cells[cell].allowed;
    }
    size_t steps = inspect_position(&grid, planted->solution, unique);
    grid_free(&grid);
    free(scratch);
    planted_free(planted);
    return steps;
}

static void inspect_kind(enum kind kind, const int sizes[3])
{
    struct rng rng = rng_seeded(kind);
    size_t steps = 0;
    for (size_t round = 0; round < 45; round++) {
        struct planted planted = planted_new(&rng, kind, sizes[round % 3]);
        steps += inspect_planted(&rng, &planted);
    }
    assert_true(steps > 1000);
}

TEST(kakuro_steps_are_sound)
{
    inspect_kind(KIND_KAKURO, (const int[]){5, 8, 11});
}

TEST(kenken_steps_are_sound)
{
    inspect_kind(KIND_KENKEN, (const int[]){4, 7, 9});
}

TEST(sudoku_steps_are_sound)
{
    inspect_kind(KIND_SUDOKU, (const int[]){6, 9, 12});
}

TEST(killer_steps_are_sound)
{
    inspect_kind(KIND_KILLER, (const int[]){4, 6, 9});
}

/* Small boards with many values given are often unique, which lets in the techniques that need it.
 */
TEST(steps_are_sound_on_any_mix_of_rules)
{
    static const int sizes[] = {4, 5, 6, 6, 7, 9};
    struct rng rng = rng_seeded(22);
    for (size_t round = 0; round < 150; round++) {
        unsigned mix =
            round % 2 ? mixed_choose(&rng) : 1U << round / 2 % (size_t)digit_count(MIX_ALL);
        struct planted planted =
            mixed_new(&rng, sizes[round % COUNT_OF(sizes)], mix, rng_real(&rng) * 0.5);
        inspect_planted(&rng, &planted);
    }
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (techniques[technique].needs != NEEDS_NOTHING && !inspected[technique])
            fail_msg("%s was never found", techniques[technique].id);
    }
}

TEST(every_technique_has_a_lesson_and_ladders_only_climb)
{
    for (size_t technique = 0; technique < TECHNIQUE_COUNT; technique++)
        assert_non_null(wording_lesson((enum technique)technique));
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        for (size_t i = 1; i < ladders[kind].count; i++)
            assert_true(ladders[kind].rungs[i - 1].level <= ladders[kind].rungs[i].level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kakuro_steps_are_sound),
        cmocka_unit_test(kenken_steps_are_sound),
        cmocka_unit_test(sudoku_steps_are_sound),
        cmocka_unit_test(killer_steps_are_sound),
        cmocka_unit_test(steps_are_sound_on_any_mix_of_rules),
        cmocka_unit_test(every_technique_has_a_lesson_and_ladders_only_climb),
    };
    return RUN_TESTS(tests);
}
