/* The puzzles that are shipped. */
#include <stdlib.h>

#include "base/list.h"
#include "base/rng.h"
#include "exact/exact.h"
#include "format/reader.h"
#include "format/write.h"
#include "rules/ladder.h"
#include "rules/rate.h"
#include "support/test.h"

enum {
    SAMPLE_SIZE = 60,
};

static uint64_t hash_more(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001B3U;
    return hash;
}

/* Of its grid and clues. A level may be corrected, so it is left out. */
static uint64_t hash_puzzle(struct puzzle *puzzle)
{
    struct text text = {0};
    puzzle->level[0] = '\0';
    write_native(&text, puzzle);
    uint64_t hash = hash_more(0xCBF29CE484222325U, text_string(&text));
    text_free(&text);
    return hash;
}

static int compare_hashes(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static void check_one(const struct puzzle *puzzle, bool with_level)
{
    uint8_t *solution = xcalloc(puzzle->cell_count, 1);
    if (exact_solve(puzzle, &(struct budget){0}, solution, NULL) != VERDICT_UNIQUE)
        fail_msg("the puzzle on line %zu is not unique", puzzle->line);
    if (with_level) {
        struct rating rating;
        assert_true(rate_puzzle(puzzle, solution, &(struct budget){0}, &rating));
        /* A label on a puzzle with cages takes no account of easy innies, so it may be too high. */
        bool has_cages = puzzle->kind == KIND_KENKEN || puzzle->kind == KIND_KILLER;
        enum level label = ladder_level(puzzle->kind, rating.hardest); /* labels ignore strain */
        while (has_cages && label < LEVEL_EXTREME && strcmp(level_names[label], puzzle->level) != 0)
            label++;
        if (rating.guesses > 0 || strcmp(level_names[label], puzzle->level) != 0)
            fail_msg("the puzzle on line %zu is %s", puzzle->line, level_names[rating.level]);
    }
    free(solution);
}

/* `fingerprint` covers the first `count` puzzles in order, so that their numbers cannot change. */
static void check_set(enum kind kind, size_t count, uint64_t fingerprint)
{
    struct text path = {0};
    text_printf(&path, "%s/../puzzles/%s.txt", getenv("TESTS_DIR"), kinds[kind].name);
    struct error error;
    struct reader *reader = reader_open(text_string(&path), &error);
    assert_non_null(reader);

    struct rng rng = rng_seeded(kind);
    LIST(uint64_t) hashes = {0};
    uint64_t all = 0;
    for (struct puzzle *puzzle; reader_next(reader, &puzzle, &error) != READ_END;
         puzzle_free(puzzle)) {
        assert_non_null(puzzle);
        assert_int_equal(puzzle->kind, kind);
        check_one(puzzle, rng_below(&rng, count) < SAMPLE_SIZE || getenv("EVERY_LEVEL"));
        uint64_t hash = hash_puzzle(puzzle);
        all = hashes.count < count ? rng_seeded(all ^ hash).state : all;
        LIST_PUSH(hashes, hash);
    }
    assert_true(hashes.count >= count);
    assert_int_equal(all, fingerprint);
    if (hashes.items)
        qsort(hashes.items, hashes.count, sizeof *hashes.items, compare_hashes);
    for (size_t i = 1; i < hashes.count; i++)
        assert_int_not_equal(hashes.items[i - 1], hashes.items[i]);
    free(hashes.items);
    reader_close(reader);
    text_free(&path);
}

TEST(the_kakuro_are_unique_different_and_of_their_level)
{
    check_set(KIND_KAKURO, 5000, 0x2f58b2b3e68da285U);
}

TEST(so_are_the_kenken)
{
    check_set(KIND_KENKEN, 5000, 0x6e0f5efcbe36709U);
}

TEST(so_are_the_sudoku)
{
    check_set(KIND_SUDOKU, 5000, 0xc84e51be59d7876U);
}

TEST(so_are_the_killer)
{
    check_set(KIND_KILLER, 500, 0xaa34faf8305f8d5aU);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kakuro_are_unique_different_and_of_their_level),
        cmocka_unit_test(so_are_the_kenken),
        cmocka_unit_test(so_are_the_sudoku),
        cmocka_unit_test(so_are_the_killer),
    };
    return RUN_TESTS(tests);
}
