/* The puzzles that are shipped. */
#include <stdlib.h>

#include "base/list.h"
#include "base/rng.h"
#include "exact/exact.h"
#include "format/reader.h"
#include "format/write.h"
#include "generate/recipe.h"
#include "rules/rate.h"
#include "store/library.h"
#include "support/test.h"

enum {
    SAMPLE_SIZE = 60,
    LEAST_AT_A_LEVEL = 100,
};

/* A hash of the first `count` puzzles in order, so that their numbers cannot change. */
struct edition {
    size_t count;
    uint64_t fingerprint;
};

/* Add a column when puzzles are appended. */
static const struct edition editions[KIND_COUNT][2] = {
    [KIND_KAKURO] = {{5000, 0x2f58b2b3e68da285U}, {6576, 0xccf58a3b2c368a89U}},
    [KIND_KENKEN] = {{5000, 0x6e0f5efcbe36709U}, {6199, 0xd85f78235dbe74a8U}},
    [KIND_SUDOKU] = {{5000, 0xc84e51be59d7876U}, {6050, 0x741f740518f4762dU}},
    [KIND_KILLER] = {{500, 0xaa34faf8305f8d5aU}, {2500, 0x8932c414ab8c4937U}},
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
        if (rating.guesses > 0 || strcmp(level_names[rating.level], puzzle->level) != 0)
            fail_msg("the puzzle on line %zu is %s", puzzle->line, level_names[rating.level]);
    }
    free(solution);
}

static void check_set(enum kind kind)
{
    const struct edition *edition = editions[kind];
    size_t count = edition[COUNT_OF(editions[kind]) - 1].count;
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
        all = rng_seeded(all ^ hash).state;
        LIST_PUSH(hashes, hash);
        assert_true(hashes.count <= count);
        if (hashes.count == edition->count)
            assert_int_equal(all, edition++->fingerprint);
    }
    assert_int_equal(hashes.count, count);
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
    check_set(KIND_KAKURO);
}

TEST(so_are_the_kenken)
{
    check_set(KIND_KENKEN);
}

TEST(so_are_the_sudoku)
{
    check_set(KIND_SUDOKU);
}

TEST(so_are_the_killer)
{
    check_set(KIND_KILLER);
}

static void check_levels_at(const struct library *library, int width, int height)
{
    struct recipe recipe = recipe_default(library->kind);
    recipe.width = width;
    recipe.height = height;
    for (recipe.level = 0; recipe.level < LEVEL_COUNT; recipe.level++) {
        size_t count = 0;
        LIST_EACH (entry, library->entries)
            count += library_matches(entry, (struct library_filter){width, height, recipe.level});
        if (count < LEAST_AT_A_LEVEL && recipe_check(&recipe, &(struct error){0}))
            fail_msg("only %zu %dx%d %s are %s", count, width, height, kinds[recipe.kind].title,
                     level_names[recipe.level]);
    }
}

TEST(each_size_has_a_hundred_at_every_level_that_it_can_have)
{
    struct text folder = {0};
    text_printf(&folder, "%s/../puzzles", getenv("TESTS_DIR"));
    setenv("GRIDWIT_PUZZLES", text_string(&folder), true);
    text_free(&folder);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct library library;
        assert_true(library_open(&no_store, &library, kind, &(struct error){0}));
        for (size_t number = 0; number < library.entries.count; number++) {
            const struct library_entry *entry = &library.entries.items[number];
            struct library_filter size = {entry->width, entry->height, NO_LEVEL};
            size_t first = 0;
            while (!library_matches(&library.entries.items[first], size))
                first++;
            if (first == number)
                check_levels_at(&library, entry->width, entry->height);
        }
        library_close(&library);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kakuro_are_unique_different_and_of_their_level),
        cmocka_unit_test(so_are_the_kenken),
        cmocka_unit_test(so_are_the_sudoku),
        cmocka_unit_test(so_are_the_killer),
        cmocka_unit_test(each_size_has_a_hundred_at_every_level_that_it_can_have),
    };
    return RUN_TESTS(tests);
}
