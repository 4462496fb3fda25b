/* The pure presets' keys, and the boards that they decode to. */
#include "support/test.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "evolve/pure/keys.h"
#include "evolve/pure/patch.h"
#include "evolve/search.h"
#include "puzzle/check.h"
#include "support/mixed.h"
#include "support/samples.h"

static const atomic_bool cancelled = true;

static struct decoder decoder_of(const struct grid *grid, struct budget *patience)
{
    struct decoder decoder;
    assert_true(decoder_init(&decoder, grid, patience, &(struct error){0}));
    return decoder;
}

TEST(the_arithmetic_of_each_method_is_the_textbook_one)
{
    assert_float_equal(key_mutant(0.5, 0.75, 0.25, 0.4), 0.7, 1e-6);
    assert_float_equal(key_blend(0.2, 0.6, 0.25), 0.5, 1e-6);
    assert_float_equal(key_blend(0.2, 0.6, -0.5), 0.8, 1e-6);
    assert_float_equal(key_pull(0.5, 0.9, 0.5), 0.2, 1e-6);
    struct rng rng = rng_seeded(1);
    assert_true(key_in_range(&rng, 0.25) == 0.25F);
    const double outside[] = {-0.1, 1, 1 - 1e-12, 7};
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        struct rng same = rng;
        assert_true(key_in_range(&rng, outside[i]) == key_random(&same));
    }
}

TEST(the_highest_key_goes_first_and_nothing_is_undone)
{
    struct puzzle *puzzle = sample_parse("kakuro 3x3\nX 4\\ 6\\\n\\3 . .\n\\7 . .\n");
    struct grid grid = grid_new(puzzle);
    struct decoder decoder = decoder_of(&grid, NULL);
    assert_int_equal(decoder.key_count, 1 + 2 + 2 + 4);
    /* A1 may be 1; A2 1 or 2; B1 1 or 3; B2 1, 2, 4 or 5. */
    float keys[] = {0.5F, 0.9F, 0.1F, 0.2F, 0.3F, 0.8F, 0.7F, 0.6F, 0.4F};
    uint8_t values[4];
    decoder_decode(&decoder, keys, values);
    assert_memory_equal(values, ((uint8_t[]){0, 1, 0, 5}), sizeof values);
    assert_int_equal(decoder_favourite(&decoder, keys, 3), 1);

    decoder_remember(&decoder, keys, values);
    const float remembered[] = {0.5F, 0.9F, 0.1F, 0.2F, 0.3F, 0.4F, 0.7F, 0.6F, 0.8F};
    assert_memory_equal(keys, remembered, sizeof keys);
    decoder_free(&decoder);
    grid_free(&grid);
    puzzle_free(puzzle);
}

/* Random keys break no rule and keep to the candidates; keys for the solution give it. */
static void try_decoding(struct rng *rng, const struct planted *planted, struct budget *patience)
{
    const struct puzzle *puzzle = planted->puzzle;
    struct grid grid = planted_position(rng, planted, 0.2, 0.3);
    struct decoder decoder = decoder_of(&grid, patience);
    float *keys = xcalloc(decoder.key_count, sizeof *keys);
    uint8_t values[MAX_GRID_CELLS];
    bool clashes[MAX_GRID_CELLS];
    for (size_t key = 0; key < decoder.key_count; key++)
        keys[key] = key_random(rng) / 2;
    decoder_decode(&decoder, keys, values);
    assert_int_equal(check_clashes(puzzle, values, clashes), 0);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        assert_true(values[cell] ? has_digit(grid.candidates[cell], values[cell])
                                 : !grid.values[cell]);
        if (!grid.values[cell])
            keys[decoder_key_of(&decoder, cell, planted->solution[cell])] += 0.5F;
    }
    decoder_decode(&decoder, keys, values);
    assert_memory_equal(values, planted->solution, puzzle->cell_count);
    free(keys);
    decoder_free(&decoder);
    grid_free(&grid);
}

TEST(decoding_is_sound_and_can_reach_the_solution_whether_or_not_cages_are_listed)
{
    struct rng rng = rng_seeded(1);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        for (int round = 0; round < 20; round++) {
            struct planted planted = planted_new(&rng, kind, round % 2 ? 9 : kinds[kind].min_size);
            try_decoding(&rng, &planted, NULL);
            try_decoding(&rng, &planted, &(struct budget){.cancel = &cancelled});
            planted_free(&planted);
        }
    }
}

TEST(decoding_is_sound_and_can_reach_the_solution_on_any_mix_of_variants)
{
    struct rng rng = rng_seeded(1);
    for (int round = 0; round < 120; round++) {
        unsigned mix = round % 10 ? mixed_choose(&rng) : MIX_ALL;
        struct planted planted = mixed_new(&rng, 4 + round % 6, mix, 0.1);
        try_decoding(&rng, &planted, NULL);
        planted_free(&planted);
    }
}

TEST(a_cage_too_large_to_list_is_still_solved)
{
    struct puzzle *puzzle = sample_parse("kenken 6\na a a a a a\na a a a a a\na a a b b b\n"
                                         "b b b b b b\nb b b b b b\nb b b b b b\na 48+\nb 78+\n");
    struct grid grid = grid_new(puzzle);
    struct decoder decoder = decoder_of(&grid, NULL);
    assert_false(decoder.clues[puzzle->group_count - 1].listed);
    struct search_settings settings = {.evaluations = 20000};
    settings_use(&settings, &methods[0], PRESET_PURE);
    struct search *search = search_start(&grid, &settings, NULL, &(struct error){0});
    assert_int_equal(search_advance(search, UINT64_MAX, NULL), SEARCH_SOLVED);
    search_free(search);
    decoder_free(&decoder);
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(a_cell_that_can_take_nothing_is_named)
{
    struct puzzle *puzzle = sample_parse("kakuro 3x3\nX 4\\ 6\\\n\\3 . .\n\\7 . .\n");
    struct grid grid = grid_new(puzzle);
    grid.candidates[1] = digit_bit(9);
    struct decoder decoder;
    struct error error;
    assert_false(decoder_init(&decoder, &grid, NULL, &error));
    assert_contains(error.message, "no value fits A2");
    grid_free(&grid);
    puzzle_free(puzzle);
}

TEST(a_patch_grows_from_its_gap_through_groups_to_any_size_allowed)
{
    struct puzzle *puzzle = sample_parse(samples[KIND_KAKURO].text);
    struct grid grid = grid_new(puzzle);
    struct patch patch = patch_new(puzzle);
    struct rng rng = rng_seeded(1);
    digit_set sizes = 0;
    for (size_t gap = 0; gap < puzzle->cell_count; gap++) {
        patch_grow(&patch, &grid, &rng, gap, 5);
        sizes |= digit_bit((int)patch.size);
        assert_int_equal(patch.cells[0], gap);
        for (size_t i = 1; i < patch.size; i++) {
            size_t neighbours = 0;
            for (size_t j = 0; j < i; j++)
                neighbours += puzzle_are_peers(puzzle, patch.cells[i], patch.cells[j]);
            assert_true(neighbours);
        }
    }
    assert_int_equal(sizes, digits_up_to(5));
    patch_free(&patch);
    grid_free(&grid);
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_arithmetic_of_each_method_is_the_textbook_one),
        cmocka_unit_test(the_highest_key_goes_first_and_nothing_is_undone),
        cmocka_unit_test(
            decoding_is_sound_and_can_reach_the_solution_whether_or_not_cages_are_listed),
        cmocka_unit_test(decoding_is_sound_and_can_reach_the_solution_on_any_mix_of_variants),
        cmocka_unit_test(a_cage_too_large_to_list_is_still_solved),
        cmocka_unit_test(a_cell_that_can_take_nothing_is_named),
        cmocka_unit_test(a_patch_grows_from_its_gap_through_groups_to_any_size_allowed),
    };
    return RUN_TESTS(tests);
}
