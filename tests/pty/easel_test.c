/* Enters whole puzzles on the editor's grid, key by key, as a person would from a newspaper. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "format/write.h"
#include "generate/generate.h"
#include "puzzle/names.h"
#include "store/file.h"
#include "support/pty.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#define CTRL_G "\007"
#define CTRL_P "\020"
#define CTRL_S "\023"

enum {
    MOST_KILLER_KEYS = 259,
    CANDIDATES = 5, /* of a file, among which is a 9x9 killer */
};

struct keys {
    struct text bytes;
    size_t count;
};

static void press(struct keys *keys, const char *key)
{
    text_add(&keys->bytes, key);
    keys->count++;
}

static void type(struct keys *keys, const char *characters)
{
    text_add(&keys->bytes, characters);
    keys->count += strlen(characters);
}

/* Draws on from a cell and comes back the same way, while any of the cage is `left`. */
static void draw_cage(struct keys *keys, const struct puzzle *puzzle, const struct group *cage,
                      size_t from, bool *drawn, size_t *left)
{
    static const struct {
        int dx, dy;
        const char *there, *back;
    } ways[] = {{1, 0, "\033[1;2C", "\033[1;2D"},
                {-1, 0, "\033[1;2D", "\033[1;2C"},
                {0, 1, "\033[1;2B", "\033[1;2A"},
                {0, -1, "\033[1;2A", "\033[1;2B"}};
    drawn[from] = true;
    --*left;
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        size_t to = puzzle_cell_at(puzzle, puzzle->cells[from].x + ways[i].dx,
                                   puzzle->cells[from].y + ways[i].dy);
        if (to == NO_CELL || drawn[to] || !puzzle_in_group(puzzle, to, cage))
            continue;
        press(keys, ways[i].there);
        draw_cage(keys, puzzle, cage, to, drawn, left);
        if (*left)
            press(keys, ways[i].back);
    }
}

static struct keys keys_for(const struct puzzle *puzzle)
{
    struct keys keys = {0};
    bool drawn[MAX_DIGIT * MAX_DIGIT] = {false};
    if (puzzle->kind == KIND_SUDOKU) {
        for (size_t cell = 0; cell < puzzle->cell_count; cell++)
            type(&keys, name_printf("%d", puzzle->givens[cell]).text);
    }
    if (puzzle->kind == KIND_KAKURO) {
        for (int y = 1; y < puzzle->height; y++) {
            for (int x = 1; x < puzzle->width; x++)
                type(&keys, puzzle_cell_at(puzzle, x, y) == NO_CELL ? "X" : ".");
        }
        press(&keys, PTY_ENTER);
    }
    FOR_EACH_GROUP (group, puzzle) {
        if (group->house || (group->role != ROLE_CAGE && group->size == 1))
            continue;
        if (group->role == ROLE_CAGE)
            draw_cage(&keys, puzzle, group, group->cells[0], drawn, &(size_t){group->size});
        struct name clue = name_of_clue(puzzle, group, true);
        type(&keys, clue.text);
        if (!strpbrk(clue.text, "+-x/"))
            press(&keys, PTY_ENTER);
    }
    return keys;
}

static void enter_and_save(const struct puzzle *puzzle)
{
    struct scratch *home = scratch_new();
    struct name size = name_printf("%dx%d", puzzle->width, puzzle->height);
    struct pty *pty = PTY_START(.args = ARGS("edit", kinds[puzzle->kind].name, "--size", size.text),
                                .home = home);
    struct keys keys = keys_for(puzzle);
    print_message("%s: %zu keys\n", name_of_shape(puzzle).text, keys.count);
    if (puzzle->kind == KIND_KILLER) {
        assert_int_equal(puzzle->width, 9);
        assert_true(keys.count <= MOST_KILLER_KEYS);
    }
    pty_wait_for(pty, "Editor");
    pty_send(pty, text_string(&keys.bytes));
    pty_wait_for(pty, "one solution, ");
    pty_send(pty, CTRL_S);
    pty_send(pty, scratch_path(home, "entered.txt"));
    pty_send(pty, PTY_ENTER);
    pty_wait_for(pty, "Saved as");

    struct text saved = {0}, expected = {0};
    assert_true(file_read(scratch_path(home, "entered.txt"), BUFSIZ, &saved));
    write_native_unnamed(&expected, puzzle);
    assert_string_equal(text_string(&saved), text_string(&expected));
    text_free(&saved);
    text_free(&expected);
    text_free(&keys.bytes);
    pty_close(pty);
    scratch_remove(home);
}

TEST(a_generated_puzzle_of_each_kind_is_entered)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct recipe recipe = recipe_default(kind);
        recipe.level = LEVEL_MEDIUM;
        recipe.width = recipe.height = kinds[kind].has_boxes ? 9 : 6;
        struct puzzle *puzzle = generate_puzzle(&recipe, 1, 0, &(struct budget){0});
        enter_and_save(puzzle);
        puzzle_free(puzzle);
    }
}

TEST(a_published_puzzle_of_each_kind_is_entered)
{
    static const char *const files[] = {"kakuro/nikoli.txt", "kenken/new-york-times.txt",
                                        "sudoku/exchange.txt", "killer/janko.txt"};
    const char *corpus = getenv("CORPUS");
    if (!corpus || !*corpus)
        skip();
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        collection puzzles = bench_load(files[i], CANDIDATES);
        const struct solved *chosen = puzzles.items;
        while (chosen->puzzle->kind == KIND_KILLER && chosen->puzzle->width != 9)
            assert_true(++chosen < puzzles.items + puzzles.count);
        enter_and_save(chosen->puzzle);
        bench_unload(&puzzles);
    }
}

TEST(half_a_clue_outlives_a_hang_up_and_opens_from_the_first_screen)
{
    struct scratch *home = scratch_new();
    struct pty *pty = PTY_START(.args = ARGS("edit", "kenken"), .home = home);
    pty_wait_for(pty, "Editor");
    pty_send(pty, " " PTY_DOWN PTY_DOWN "72");
    pty_wait_for(pty, "72?");
    pty_hang_up(pty);
    pty_wait_exit(pty);
    pty_close(pty);

    pty = PTY_START(.home = home);
    pty_wait_for(pty, "Your own puzzle");
    pty_send(pty, "N");
    pty_wait_for(pty, "Drafts");
    pty_send(pty, "\033OF" PTY_ENTER);
    pty_wait_for(pty, "[Cages]");
    pty_wait_for(pty, "72?");
    pty_close(pty);
    scratch_remove(home);
}

TEST(a_piped_puzzle_is_changed_and_played)
{
    struct pty *pty = PTY_START(.args = ARGS("edit"), .input = "sudoku 4\n. . 3 4\n3 4 1 2\n"
                                                               ". . 4 3\n4 3 2 1\n");
    pty_wait_for(pty, "several solutions");
    pty_send(pty, "2" CTRL_G);
    pty_wait_for(pty, "2 . 3 4");
    pty_send(pty, CTRL_G CTRL_P);
    pty_wait_for(pty, "13/16");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

TEST(what_cannot_be_edited_is_refused_with_the_cause)
{
    const struct {
        const char *const *args, *cause;
    } cases[] = {
        {ARGS("edit", "sudoku", "--size", "7"), "not 7"},
        {ARGS("edit", "sudoku", "--number", "1"), "from a file"},
        {ARGS("edit", "sudoku", "killer"), "'killer' is a second"},
        {ARGS("edit", "1...............", "--number", "1"), "no puzzle 1"},
        {ARGS("edit", "--size", "4"), "needs a kind"},
        {ARGS("edit", "kakruo"), "kakuro"},
        {ARGS("edit", "."), "cannot edit '.'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = RUN(.args = cases[i].args);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i].cause);
        run_free(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_generated_puzzle_of_each_kind_is_entered),
        cmocka_unit_test(a_published_puzzle_of_each_kind_is_entered),
        cmocka_unit_test(half_a_clue_outlives_a_hang_up_and_opens_from_the_first_screen),
        cmocka_unit_test(what_cannot_be_edited_is_refused_with_the_cause),
        cmocka_unit_test(a_piped_puzzle_is_changed_and_played),
    };
    return RUN_TESTS(tests);
}
