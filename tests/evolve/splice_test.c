#include "support/test.h"

#include "evolve/tuned/splice.h"
#include "support/samples.h"

enum {
    GENES = 6,
    NONE = -1,
};

/* Genes 0 and 1, 2 and 3, and 4 and 5 are pairs. Option 0 of a gene covers its pair's first slot,
 * and option 1 the second, so a pair is complete when its genes choose differently. */
static struct cover pairs(const struct puzzle *puzzle)
{
    struct cover cover = cover_new(puzzle, (const uint8_t[16]){0});
    for (int pair = 0; pair < GENES / 2; pair++) {
        uint32_t slots = cover_add_items(&cover, 2);
        for (uint32_t option = 0; option < 4; option++) {
            if (option % 2 == 0)
                cover_add_gene(&cover, NULL, 0);
            cover_add_option(&cover, NULL);
            cover_claim(&cover, slots + option % 2);
        }
    }
    cover_finish(&cover);
    return cover;
}

static void number(uint32_t *choices, const int *picks)
{
    for (int gene = 0; gene < GENES; gene++)
        choices[gene] = picks[gene] == NONE ? NO_OPTION : (uint32_t)(2 * gene + picks[gene]);
}

static void check_splice(const int *mother, const int *donor, const int *child, size_t regions)
{
    struct puzzle *puzzle = sample_parse("sudoku 4\n1 . . .\n. . 1 .\n. 4 . .\n. . . 3\n");
    struct cover cover = pairs(puzzle);
    struct packing board = packing_new(&cover);
    uint32_t choices[GENES];
    number(choices, mother);
    packing_load(&board, choices);
    number(choices, donor);
    assert_int_equal(splice_regions(&board, choices), regions);
    number(choices, child);
    assert_memory_equal(board.choices, choices, sizeof choices);
    packing_free(&board);
    cover_free(&cover);
    puzzle_free(puzzle);
}

TEST(each_region_comes_from_the_better_parent_and_a_tie_stays)
{
    check_splice((const int[]){0, NONE, 0, 1, 0, 1}, (const int[]){1, 0, 1, NONE, 1, 0},
                 (const int[]){1, 0, 0, 1, 0, 1}, 1);
    check_splice((const int[]){0, NONE, NONE, 1, 0, 1}, (const int[]){1, 0, 1, 0, NONE, NONE},
                 (const int[]){1, 0, 1, 0, 0, 1}, 2);
}

TEST(a_region_with_most_of_the_differences_is_not_copied)
{
    check_splice((const int[]){0, NONE, 0, 1, 0, NONE}, (const int[]){1, 0, 0, 1, 0, 1},
                 (const int[]){0, NONE, 0, 1, 0, 1}, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_region_comes_from_the_better_parent_and_a_tie_stays),
        cmocka_unit_test(a_region_with_most_of_the_differences_is_not_copied),
    };
    return RUN_TESTS(tests);
}
