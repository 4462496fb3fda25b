#include "support/test.h"

#include "base/rng.h"
#include "evolve/tuned/encode.h"
#include "evolve/tuned/packing.h"
#include "puzzle/check.h"
#include "support/mixed.h"
#include "support/samples.h"

#include <stdlib.h>

static struct cover cover_of(const struct puzzle *puzzle, size_t arrangements)
{
    struct error error;
    struct grid grid = grid_new(puzzle);
    struct cover cover;
    assert_true(encode_grid(&cover, &grid, arrangements, NULL, &error));
    grid_free(&grid);
    return cover;
}

static int64_t uncovered_weight(const struct packing *packing)
{
    int64_t weight = 0;
    for (size_t i = 0; i < packing->cost; i++)
        weight += packing->items[packing->uncovered[i]].weight;
    return weight;
}

static size_t count_covered(const struct packing *packing)
{
    size_t covered = 0;
    const struct cover *cover = packing->cover;
    for (size_t gene = 0; gene < cover->genes.count; gene++) {
        if (packing->choices[gene] == NO_OPTION)
            continue;
        struct cover_span span = cover->options.items[packing->choices[gene]].items;
        for (uint32_t i = 0; i < span.count; i++)
            covered += cover_demands(cover, cover->items.items[span.first + i]);
    }
    return covered;
}

/* Inserts at random, and returns how many full covers that met. */
static size_t wander(const struct puzzle *puzzle, size_t arrangements, int moves)
{
    struct cover cover = cover_of(puzzle, arrangements);
    uint32_t *choices = xcalloc(cover.genes.count, sizeof *choices);
    struct packing packing = packing_new(&cover);
    uint8_t *values = xcalloc(puzzle->cell_count, 1);
    struct rng rng = rng_seeded(1);
    size_t full = 0;
    for (int move = 0; move < moves && cover.options.count; move++) {
        uint32_t option = (uint32_t)rng_below(&rng, cover.options.count);
        if (packing.cost) {
            uint32_t item = packing.uncovered[rng_below(&rng, packing.cost)];
            struct cover_span span = cover.coverers_of[item];
            option = cover.coverers[span.first + rng_below(&rng, span.count)];
            packing_stress(&packing, item);
        }

        int64_t expected = uncovered_weight(&packing) + packing_weigh(&packing, option);
        size_t cost = packing_preview(&packing, option, choices);
        packing_insert(&packing, option);
        assert_int_equal(packing.cost, cost);
        assert_int_equal(uncovered_weight(&packing), expected);
        assert_int_equal(packing.cost + count_covered(&packing),
                         cover.item_count - cover.optional_count);
        if (!packing.cost) {
            cover_decode(&cover, packing.choices, values);
            assert_true(check_solved(puzzle, values));
            full++;
        }
    }
    free(values);
    packing_free(&packing);
    cover_free(&cover);
    free(choices);
    return full;
}

TEST(weighing_foretells_each_move_and_a_full_cover_is_a_solution)
{
    static const char *const puzzles[] = {
        "sudoku 4\n1 . . .\n. . 1 .\n. 4 . .\n. . . 3\n",
        "kakuro 3x3\nX 9\\ 12\\\n\\10 . .\n\\11 . .\n",
        "kakuro 3x3\nX X 12\\\nX . .\n\\11 . .\n",
        "kenken 3\na a b\na b b\nc c c\na 5+\nb 7?\nc 6*\n",
        ("killer 4\na a b b\nc c d d\ne e f f\ng g h h\n"
         "a 3+\nb 7+\nc 7+\nd 3+\ne 5+\nf 5+\ng 5+\nh 5+\n"),
    };
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        struct puzzle *puzzle = sample_parse(puzzles[i]);
        assert_true(wander(puzzle, 1000, 30000) > 0);
        assert_true(wander(puzzle, 0, 30000) > 0);
        puzzle_free(puzzle);
    }
}

TEST(the_same_holds_on_any_mix_of_variants)
{
    struct rng rng = rng_seeded(1);
    size_t filled = 0;
    for (int round = 0; round < 200; round++) {
        unsigned mix = mixed_choose(&rng) | (round % 2 ? MIX_CAGES : 0);
        struct planted planted = mixed_new(&rng, 4, mix, 0.1);
        filled += wander(planted.puzzle, round % 4 == 1 ? 0 : 1000, 1500) > 0;
        planted_free(&planted);
    }
    assert_true(filled > 100);
}

TEST(a_cage_is_one_gene_unless_it_has_too_many_arrangements)
{
    static const char rows[] = "kenken 3\na a a\nb b b\nc c c\na 6+\nb 6+\nc 6+\n";
    for (size_t most = 5; most <= 6; most++) {
        struct puzzle *puzzle = sample_parse(rows);
        struct cover cover = cover_of(puzzle, most);
        assert_int_equal(cover.genes.count, most == 6 ? 3 : 9);
        cover_free(&cover);
        puzzle_free(puzzle);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(weighing_foretells_each_move_and_a_full_cover_is_a_solution),
        cmocka_unit_test(the_same_holds_on_any_mix_of_variants),
        cmocka_unit_test(a_cage_is_one_gene_unless_it_has_too_many_arrangements),
    };
    return RUN_TESTS(tests);
}
