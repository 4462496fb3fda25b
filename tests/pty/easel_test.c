/* Enters whole puzzles on the editor's grid, key by key, as a person would from a newspaper. */
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "format/json.h"
#include "format/write.h"
#include "generate/generate.h"
#include "puzzle/names.h"
#include "store/file.h"
#include "support/pty.h"
#include "support/run.h"
#include "support/samples.h"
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

static void draw_regions(struct keys *keys, const struct puzzle *puzzle)
{
    bool drawn[MAX_DIGIT * MAX_DIGIT] = {false};
    FOR_EACH_GROUP (group, puzzle) {
        if (group->role != ROLE_BOX)
            continue;
        draw_cage(keys, puzzle, group, group->cells[0], drawn, &(size_t){group->size});
        press(keys, PTY_ENTER);
    }
    press(keys, "t");
}

static const char *dot_between(const struct puzzle *puzzle, size_t cell, size_t other)
{
    FOR_EACH_GROUP_OF (group, puzzle, cell) {
        if (group_has_sign(puzzle, group) && group_other_cell(group, cell) == other)
            return group->pairing->relation.sort == RELATION_RATIO ? "2" : "1";
    }
    return ".";
}

/* Switches the rule on in the list of variants, and takes up the tool for signs there. */
static void type_dots(struct keys *keys, const struct puzzle *puzzle)
{
    type(keys, "vjjjjjjj kkkkkk ");
    for (int line = 0; line < 2 * puzzle->height - 1; line++) {
        int down = line % 2, y = line / 2;
        for (int x = 0; x < puzzle->width - !down; x++)
            type(keys, dot_between(puzzle, puzzle_cell_at(puzzle, x, y),
                                   puzzle_cell_at(puzzle, x + !down, y + down)));
    }
    press(keys, "t");
}

static struct keys keys_for(const struct puzzle *puzzle)
{
    struct keys keys = {0};
    bool drawn[MAX_DIGIT * MAX_DIGIT] = {false};
    if (kinds[puzzle->kind].has_boxes && !puzzle->box_width)
        draw_regions(&keys, puzzle);
    if (puzzle->relation_count)
        type_dots(&keys, puzzle);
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
        if (group->house || group->pairing || (group->role != ROLE_CAGE && group->size == 1))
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
    if (puzzle->relation_count) { /* the text lists the signs in the order typed */
        struct puzzle *entered = sample_parse(text_string(&saved));
        text_clear(&saved);
        write_native_unnamed(&saved, entered);
        puzzle_free(entered);
    }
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

TEST(a_jigsaw_and_a_kropki_are_entered)
{
    static const char *const texts[] = {
        "sudoku 5\n. . . . .\n. 4 2 . .\n. . . . 5\n. . 1 4 .\n. . . . .\nregions\na a a b b\n"
        "a a b b b\nc c d d d\nc c e d d\nc e e e e\n",
        "sudoku 6\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n"
        ". . . . . .\nrules kropki\n"
        "difference A2-A3 A4-A5 A5-A6 B1-B2 B1-C1 B2-B3 B4-B5 B4-C4 B6-C6 C1-D1 C2-C3\n"
        "difference C2-D2 C3-D3 D3-D4 D5-D6 D5-E5 E1-F1 E4-E5 E5-E6 F1-F2 F2-F3 F3-F4\n"
        "difference F5-F6\nratio A1-B1 A2-B2 D2-D3 D3-E3 D4-D5 D4-E4\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        struct puzzle *puzzle = sample_parse(texts[i]);
        enter_and_save(puzzle);
        puzzle_free(puzzle);
    }
}

/* The second puzzle of each has a 4 in its last cell. */
TEST(a_file_in_another_format_is_saved_beside_itself)
{
    static const char *const files[][2] = {
        {"list.json", "[\n{\"puzzle\": \"1...............\", \"by\": \"me\"},\n"
                      "{\"puzzle\": \"...............4\"}\n]\n"},
        {"table.csv", "id,puzzle,by\n7,1...............,me\n8,...............4,you\n"},
        {"cells.csv",
         "puzzle\n1...............\n\"sudoku 4\n. . . .\n. . . .\n. . . .\n. . . 4\"\n"},
        {"lines.txt", "1...............\n...............4\n"},
    };
    for (size_t i = !json_is_available(); i < COUNT_OF(files); i++) {
        struct scratch *home = scratch_new();
        struct text path = {0}, old = {0}, new = {0};
        text_add(&path, scratch_path(home, files[i][0]));
        text_add(&old, files[i][1]);
        assert_true(file_export(text_string(&path), &old));
        struct pty *pty =
            PTY_START(.args = ARGS("edit", text_string(&path), "--number", "1"), .home = home);
        pty_wait_for(pty, "[Givens]");
        pty_send(pty, "3");
        pty_send(pty, CTRL_S PTY_ENTER);
        pty_wait_for(pty, "Saved as");
        text_clear(&old);
        assert_true(file_read(text_string(&path), BUFSIZ, &old));
        assert_string_equal(text_string(&old), files[i][1]);
        text_add(&path, ".edited.txt");
        assert_true(file_read(text_string(&path), BUFSIZ, &new));
        assert_contains(text_string(&new), "3 . . .\n. . . .\n. . . .\n. . . 4\n");
        text_free(&path);
        text_free(&old);
        text_free(&new);
        pty_close(pty);
        scratch_remove(home);
    }
}

TEST(a_killer_s_typo_is_mended_and_its_shape_is_filled)
{
    struct pty *pty =
        PTY_START(.args = ARGS("edit"), .input = "killer 4\na b b c\na a d c\ne f d g\ne f f g\na "
                                                 "8+\nb 6+\nc 5+\nd 4+\ne 6+\nf 16+\n"
                                                 "g 5+\n");
    pty_wait_for(pty, "Likely typo");
    pty_send(pty, "oa");
    pty_wait_for(pty, "Done: change");
    pty_wait_for(pty, "one solution, ");
    pty_send(pty, "f");
    pty_wait_for(pty, "to which level?");
    pty_send(pty, "1");
    pty_wait_for(pty, "Filled: it is easy");
    pty_close(pty);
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
        {ARGS("edit", "sudoku", "--size", "3"), "cannot be 3x3"},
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
        cmocka_unit_test(a_jigsaw_and_a_kropki_are_entered),
        cmocka_unit_test(a_file_in_another_format_is_saved_beside_itself),
        cmocka_unit_test(a_killer_s_typo_is_mended_and_its_shape_is_filled),
        cmocka_unit_test(half_a_clue_outlives_a_hang_up_and_opens_from_the_first_screen),
        cmocka_unit_test(what_cannot_be_edited_is_refused_with_the_cause),
        cmocka_unit_test(a_piped_puzzle_is_changed_and_played),
    };
    return RUN_TESTS(tests);
}
