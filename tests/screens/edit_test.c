#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/rng.h"
#include "screens/app.h"
#include "screens/edit/state.h"
#include "screens/routes.h"
#include "store/file.h"
#include "support/scratch.h"
#include "support/snapshot.h"
#include "support/test.h"

#define KAKURO "kakuro 3x3\nX 4\\ 3\\\n\\3 . .\n\\4 . .\n"
#define KENKEN "kenken 3\na a b\nc d b\nc d e\na 3+\nb 3/\nc 1-\nd 3*\ne 2\n"
#define AMBIGUOUS "sudoku 4\n. . 3 4\n3 4 1 2\n. . 4 3\n4 3 2 1\n"

enum {
    PATIENCE_MS = 60000,
};

struct bench {
    struct scratch *state;
    struct app *app;
    struct editor *editor;
    struct canvas canvas;
};

static void strike(struct bench *bench, const char *name)
{
    struct key key;
    assert_true(key_parse(name, &key, &(struct error){0}));
    app_key(bench->app, key, 0);
    app_draw(bench->app, &bench->canvas);
}

static void type(struct bench *bench, const char *text)
{
    for (; *text; text++)
        app_key(bench->app, (struct key){*text == '\n' ? SYMBOL_ENTER : (uint32_t)*text, 0}, 0);
    app_draw(bench->app, &bench->canvas);
}

static struct bench open_at(const char *text, size_t line)
{
    struct scratch *state = scratch_new();
    struct bench bench = {state, app_new(routes, action_set_all(), scratch_store(state)), NULL,
                          snapshot_canvas(80, 24)};
    bench.editor = (struct editor *)app_ask(
        bench.app, (struct request){REQUEST_EDIT_TEXT, .text = text, .path = "mine.txt",
                                    .fault = &(struct error){.line = line}});
    app_tick(bench.app, 0);
    while (bench.editor->proof.worker) {
        assert_int_equal(poll(&(struct pollfd){app_tick_fd(bench.app), POLLIN, 0}, 1, PATIENCE_MS),
                         1);
        app_tick(bench.app, 0);
    }
    app_draw(bench.app, &bench.canvas);
    return bench;
}

static void finish(struct bench *bench)
{
    app_free(bench->app);
    canvas_free(&bench->canvas);
    scratch_remove(bench->state);
}

static const char *text_of(const struct bench *bench)
{
    return text_string(&bench->editor->buffer.text);
}

TEST(faults_show_in_the_text_and_the_grid)
{
    static const struct {
        const char *snapshot, *text;
        size_t line;
    } cases[] = {
        {"edit-extra-square", "kakuro 3x3\nX 4\\ 3\\\n\\3 . . .\n\\4 . .\n", 3},
        {"edit-missing-clue", "kenken 3\na a b\nc d b\nc d e\na 3+\nb 3/\nd 3*\ne 2\n", 3},
        {"edit-unfinished", "kenken 3\na a b\nc . .\n. . .\n", 3},
        {"edit-clash", KAKURO "\nsudoku 4\n. . . .\n1 . . 1\n. . . .\n. . . .\n", 6},
        {"edit-several", AMBIGUOUS, 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct bench bench = open_at(cases[i].text, cases[i].line);
        assert_snapshot(&bench.canvas, cases[i].snapshot);
        finish(&bench);
    }
}

TEST(a_verdict_lasts_until_the_text_changes)
{
    struct bench bench = open_at(KENKEN, 1);
    strike(&bench, "Down");
    assert_canvas_shows(&bench.canvas, "has exactly one solution");
    type(&bench, "q?");
    assert_canvas_shows(&bench.canvas, "Line 2: field 1 is 'q?a'");
    strike(&bench, "Ctrl-U");
    assert_string_equal(text_of(&bench), KENKEN);
    assert_canvas_shows(&bench.canvas, "No fault");
    finish(&bench);
}

TEST(a_check_runs_out_of_time)
{
    struct bench bench = open_at("", 0);
    assert_true(app_save_setting(bench.app, "check", "time-limit", "0.000000001"));
    app_paste(bench.app, AMBIGUOUS, 0);
    strike(&bench, "Ctrl-T");
    while (bench.editor->proof.worker)
        app_tick(bench.app, 0);
    strike(&bench, "Left");
    assert_canvas_shows(&bench.canvas, "Out of time");
    strike(&bench, "Ctrl-W");
    assert_canvas_shows(&bench.canvas, "limit 1 s");
    finish(&bench);
}

TEST(a_template_is_typed_over)
{
    struct bench bench = open_at("", 0);
    strike(&bench, "Ctrl-N");
    for (int i = 0; i <= KIND_SUDOKU; i++)
        strike(&bench, "Down");
    strike(&bench, "Left");
    strike(&bench, "Left");
    strike(&bench, "Left");
    strike(&bench, "Enter");
    strike(&bench, "Ctrl-G");
    type(&bench, "1 . . 2\n3");
    assert_canvas_shows(&bench.canvas, " 2 1 . . 2  ");
    assert_canvas_shows(&bench.canvas, " 3 3 . . .  ");
    assert_canvas_shows(&bench.canvas, "No fault");
    finish(&bench);
}

TEST(a_click_places_the_cursor)
{
    struct bench bench = open_at("# é\n" KAKURO, 1);
    app_mouse(bench.app, &bench.canvas, (struct mouse){MOUSE_LEFT, 20, 1}, 0);
    strike(&bench, "Backspace");
    assert_string_equal(text_of(&bench), "# \n" KAKURO);
    finish(&bench);
}

TEST(drafts_of_version_1_open_and_newer_ones_are_left_alone)
{
    struct bench bench = open_at("", 0);
    struct text sample = {0};
    struct text path = {0};
    text_printf(&path, "%s/store/version-1.draft", getenv("TESTS_DIR"));
    assert_true(file_read(text_string(&path), BUFSIZ, &sample));
    text_free(&path);
    scratch_write(bench.state, "gridwit/a.draft", text_string(&sample));
    scratch_write(bench.state, "gridwit/b.draft", "gridwit draft 2\nkenken 3");
    text_free(&sample);

    struct draft_list list = drafts_list(scratch_store(bench.state));
    assert_int_equal(list.entries.count, 1);
    assert_string_equal(list.entries.items[0].text, "sudoku 4\n1 . . .\n. .");
    struct draft_file first = draft_file_resume(list.entries.items),
                      second = draft_file_resume(list.entries.items);
    assert_non_null(first.path);
    assert_null(second.path);
    assert_false(drafts_delete(list.entries.items, &(struct error){0}));
    draft_file_close(&first);
    drafts_free(&list);
    finish(&bench);
}

TEST(a_draft_is_deleted_only_after_a_yes)
{
    struct bench bench = open_at("", 0);
    scratch_write(bench.state, "gridwit/a.draft", "gridwit draft 1\nkenken 3");
    app_ask(bench.app, (struct request){.type = REQUEST_ENTER_PUZZLE});
    for (size_t yes = 0; yes <= 1; yes++) {
        strike(&bench, "Backspace");
        assert_canvas_shows(&bench.canvas, "for good?");
        type(&bench, yes ? "y" : "n");
        struct draft_list list = drafts_list(scratch_store(bench.state));
        assert_int_equal(list.entries.count, 1 - yes);
        drafts_free(&list);
    }
    finish(&bench);
}

TEST(any_editing_can_be_drawn_and_undone)
{
    static const char *const texts[] = {KAKURO, KENKEN, AMBIGUOUS KAKURO, "killer 4\n\xff\xe2\x82"};
    static const char *const keys[] = {"Up",  "Down",      "Left",   "Right",  "Right", "End",
                                       "Del", "Backspace", "Enter",  "Space",  "Space", ".",
                                       "X",   "\\",        "1",      "6",      "a",     "é",
                                       "#",   "Ctrl-F",    "Ctrl-U", "Ctrl-R", "Insert"};
    struct rng rng = rng_seeded(1);
    for (size_t round = 0; round < 40; round++) {
        const char *text = texts[round % COUNT_OF(texts)];
        struct bench bench = open_at(text, 2);
        canvas_reset(&bench.canvas, 40 + (int)rng_below(&rng, 40), 12 + (int)rng_below(&rng, 12));
        for (int i = 0; i < 50; i++)
            strike(&bench, keys[rng_below(&rng, COUNT_OF(keys))]);
        while (buffer_undo(&bench.editor->buffer))
            continue;
        assert_string_equal(text_of(&bench), text);
        finish(&bench);
    }
}

TEST(each_puzzle_of_a_book_is_read_with_its_title_and_its_lines)
{
    struct text book = {0};
    for (int i = 0; i < 6; i++)
        text_printf(&book, "Number %d\n" KAKURO "\n", i);
    text_add(&book, "kakuro 3x3\nX 4\\ 3\\\n\\3 . q\n\\4 . .\n");
    struct buffer buffer = {0};
    struct reading reading = {0};
    buffer_init(&buffer, text_string(&book));
    for (size_t i = 0; i < 6; i++) {
        buffer.cursor = buffer_place(&buffer, 6 * i + 3, 0);
        assert_true(reading_update(&reading, &buffer));
        assert_int_equal(reading.puzzle->line, 6 * i + 2);
        assert_int_equal(reading.puzzle->name[strlen("Number ")], '0' + i);
        buffer.cursor = buffer_place(&buffer, 6 * i + 5, 0);
        assert_false(reading_update(&reading, &buffer));
    }
    buffer.cursor = buffer.text.length;
    assert_true(reading_update(&reading, &buffer));
    assert_int_equal(reading.fault.line, 39);
    reading_free(&reading);
    buffer_free(&buffer);
    text_free(&book);
}

TEST(a_given_after_a_label_is_no_fault)
{
    struct bench bench = open_at("kenken 3\na=1 a=2 b\nc d b=9\nc d e\na 3+\nb 3/\n", 1);
    const struct draft *draft = bench.editor->reading.draft;
    assert_false(draft_at(draft, 0, 0)->wrong || draft_at(draft, 1, 0)->wrong);
    assert_int_equal(draft_at(draft, 1, 0)->given, 2);
    assert_true(draft_at(draft, 2, 1)->wrong);
    finish(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_show_in_the_text_and_the_grid),
        cmocka_unit_test(a_given_after_a_label_is_no_fault),
        cmocka_unit_test(a_verdict_lasts_until_the_text_changes),
        cmocka_unit_test(a_check_runs_out_of_time),
        cmocka_unit_test(each_puzzle_of_a_book_is_read_with_its_title_and_its_lines),
        cmocka_unit_test(a_template_is_typed_over),
        cmocka_unit_test(a_click_places_the_cursor),
        cmocka_unit_test(drafts_of_version_1_open_and_newer_ones_are_left_alone),
        cmocka_unit_test(any_editing_can_be_drawn_and_undone),
        cmocka_unit_test(a_draft_is_deleted_only_after_a_yes),
    };
    return RUN_TESTS(tests);
}
