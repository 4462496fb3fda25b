#include "puzzle/arrange.h"

#include <stdlib.h>

#include "puzzle/bounds.h"
#include "support/planted.h"
#include "support/samples.h"
#include "support/script.h"
#include "support/test.h"

struct brute {
    const struct grid *grid;
    const struct group *group;
    uint8_t values[MAX_GROUP_SIZE];
    digit_set kept[MAX_GROUP_SIZE];
    size_t count;
    const struct combo *only; /* NULL for any */
};

static void try_everything(struct brute *brute, size_t place)
{
    const struct group *group = brute->group;
    if (place == group->size) {
        struct combo used = {0};
        for (size_t i = 0; i < place; i++)
            used = combo_with(used, brute->values[i]);
        if (!target_is_met(&group->target, group->op, brute->values, place) ||
            (brute->only && brute->only->counts != used.counts))
            return;
        brute->count++;
        for (size_t i = 0; i < place; i++)
            brute->kept[i] |= digit_bit(brute->values[i]);
        return;
    }
    FOR_EACH_DIGIT (digit, brute->grid->candidates[group->cells[place]]) {
        bool clash = false;
        for (size_t i = 0; i < place; i++)
            clash |= brute->values[i] == digit &&
                     puzzle_are_peers(brute->grid->puzzle, group->cells[i], group->cells[place]);
        brute->values[place] = (uint8_t)digit;
        if (!clash)
            try_everything(brute, place + 1);
    }
}

static bool count_one(const uint8_t *values, void *count)
{
    (void)values;
    ++*(size_t *)count;
    return true;
}

static void compare_with_brute_force(const struct grid *grid, const struct group *group)
{
    struct brute brute = {.grid = grid, .group = group};
    try_everything(&brute, 0);

    digit_set kept[MAX_GROUP_SIZE];
    assert_int_equal(arrange_filter(grid->puzzle, group, grid->candidates, kept), brute.count > 0);
    size_t count = 0;
    assert_true(arrange_each(grid->puzzle, group, grid->candidates, SIZE_MAX, count_one, &count));
    assert_int_equal(count, brute.count);
    if (count == 0)
        return;
    if (group->combos.listed)
        assert_memory_equal(kept, brute.kept, group->size * sizeof *kept);
    assert_true(bounds_filter(grid->puzzle, group, grid->candidates, kept));
    for (size_t i = 0; i < group->size; i++)
        assert_int_equal(brute.kept[i] & ~kept[i], 0);
}

TEST(filters_agree_with_brute_force)
{
    static const struct {
        enum kind kind;
        int size;
    } shapes[] = {
        {KIND_KAKURO, 9}, {KIND_KENKEN, 6}, {KIND_KENKEN, 11}, {KIND_KILLER, 9}, {KIND_KILLER, 12}};
    struct rng rng = rng_seeded(1);
    for (size_t round = 0; round < 60; round++) {
        struct planted planted = planted_new(&rng, shapes[round % 5].kind, shapes[round % 5].size);
        struct grid grid = grid_new(planted.puzzle);
        for (size_t cell = 0; cell < planted.puzzle->cell_count; cell++) {
            grid.candidates[cell] &= (digit_set)rng_next(&rng);
            grid.candidates[cell] |= digit_bit(round % 2 ? planted.solution[cell] : 1);
        }
        FOR_EACH_GROUP (group, planted.puzzle) {
            if (group_has_clue(group))
                compare_with_brute_force(&grid, group);
        }
        grid_free(&grid);
        planted_free(&planted);
    }
}

static void assert_fits_agree(const struct grid *grid, const struct group *group)
{
    for (size_t c = 0; c < group->combos.count; c++) {
        struct brute brute = {.grid = grid, .group = group, .only = &group->combos.items[c]};
        try_everything(&brute, 0);
        assert_int_equal(arrange_combo_fits(grid->puzzle, group, grid->candidates, *brute.only),
                         brute.count > 0);
    }
}

TEST(matching_agrees_with_brute_force_in_large_cages)
{
    static const char *const texts[] = {
        "kenken 6\na a a b b b\na a a b b b\na b b b b b\nb b b b b b\nb b b b b b\nb b b b b b\n"
        "a 24+\nb 102+",
        "kenken 6\na a a a a b\nb b b b b b\nb b b b b b\nb b b b b b\nb b b b b b\nb b b b b b\n"
        "a 18+\nb 108+",
    };
    struct rng rng = rng_seeded(2);
    char *killer = script_source_file("tests/exact/puzzles/slow-killer-12.txt");
    for (size_t round = 0; round < 150; round++) {
        struct puzzle *puzzle = sample_parse(round % 3 < 2 ? texts[round % 3] : killer);
        struct grid grid = grid_new(puzzle);
        const struct group *cage = puzzle_group_of(puzzle, 0, ROLE_CAGE);
        FOR_EACH_CELL (cell, cage) {
            grid.candidates[cell] = 0;
            for (int i = 0; i < 4; i++)
                grid.candidates[cell] |= digit_bit(random_digit(&rng, puzzle->digits));
        }
        compare_with_brute_force(&grid, cage);
        assert_fits_agree(&grid, cage);
        grid_free(&grid);
        puzzle_free(puzzle);
    }
    free(killer);
}

static void assert_combos(const char *text, const char *expected)
{
    struct puzzle *puzzle = sample_parse(text);
    const struct group *cage = puzzle_group_of(puzzle, 0, ROLE_CAGE);
    struct text listed = {0};
    for (size_t c = 0; c < cage->combos.count; c++) {
        combo_add_text(&listed, cage->combos.items[c]);
        text_add_char(&listed, ' ');
    }
    assert_string_equal(text_string(&listed), expected);
    text_free(&listed);
    puzzle_free(puzzle);
}

TEST(a_cage_repeats_a_value_only_round_a_bend)
{
    assert_combos("kenken 4\na a b b\na b b b\nb b b b\nb b b b\na 6+\nb 34+", "114 123 ");
    assert_combos("kenken 4\na a a b\nb b b b\nb b b b\nb b b b\na 6+\nb 34+", "123 ");
}

TEST(a_hidden_operator_may_be_any)
{
    assert_combos("kenken 4\na a b b\nb b b b\nb b b b\nb b b b\na 3?\nb 34+", "12 13 14 ");
}

TEST(a_product_beyond_any_integer_is_exact)
{
    static const char nine_to_the_21st[] = "109418989131512359209";
    struct target target = target_from_decimal(nine_to_the_21st, strlen(nine_to_the_21st));
    uint8_t values[22];
    memset(values, 9, sizeof values);
    assert_true(target_is_met(&target, OP_PRODUCT, values, 21));
    assert_false(target_is_met(&target, OP_PRODUCT, values, 22));
    free(target.huge);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(filters_agree_with_brute_force),
        cmocka_unit_test(matching_agrees_with_brute_force_in_large_cages),
        cmocka_unit_test(a_cage_repeats_a_value_only_round_a_bend),
        cmocka_unit_test(a_hidden_operator_may_be_any),
        cmocka_unit_test(a_product_beyond_any_integer_is_exact),
    };
    return RUN_TESTS(tests);
}
