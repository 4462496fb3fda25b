/* The course screen, the drill screen, and a chapter's whole puzzle. */
#include <poll.h>
#include <string.h>

#include "exact/exact.h"
#include "learn/drill_set.h"
#include "learn/lesson.h"
#include "screens/learn/drilling.h"
#include "screens/play/state.h"
#include "screens/record.h"
#include "screens/routes.h"
#include "store/drills.h"
#include "store/savelist.h"
#include "support/pupil.h"
#include "support/scratch.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

static struct screen *open_at(struct table *table, struct request request)
{
    *table = (struct table){app_new(routes, action_set_all(), &no_store), NULL,
                            snapshot_canvas(80, 24), 1};
    struct screen *screen = app_ask(table->app, request);
    tick(table, 0);
    return screen;
}

static struct drilling *open_drills(struct table *table, enum kind kind, enum technique technique)
{
    return (struct drilling *)open_at(
        table, (struct request){REQUEST_DRILL, .kind = kind, .technique = technique});
}

static void answer(struct table *table, const struct drilling *drilling, bool right)
{
    struct text keys = {0};
    type(table, pupil_keys(&keys, drilling->kind, drilling->drill.technique, drilling->drill.index,
                           right));
    text_free(&keys);
    assert_int_equal(drilling->phase, PHASE_JUDGED);
    assert_int_equal(drilling->answer.verdict, right ? DRILL_RIGHT : DRILL_WRONG);
}

TEST(the_course_fits_each_window)
{
    struct table table;
    open_at(&table, (struct request){REQUEST_LEARN, .kind = KIND_KAKURO});
    assert_snapshot(&table.canvas, "course-80x24");
    for (int size = 1; size < 130; size += 3) {
        canvas_reset(&table.canvas, size, size / 3 + 1);
        type(&table, size % 2 ? "j" : "lk");
        if (size >= 40)
            assert_canvas_shows(&table.canvas, "▸ ");
    }
    table_free(&table);
}

TEST(every_chapter_can_be_passed)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        for (size_t place = 0; place < courses[kind].count; place++) {
            struct table table;
            const struct drilling *drilling =
                open_drills(&table, kind, courses[kind].chapters[place].techniques[0]);
            canvas_reset(&table.canvas, 1, 1); /* drawing would take most of the time */
            for (size_t i = 1; i <= DRILLS_TO_PASS; i++) {
                assert_string_equal(app_warnings(table.app), "");
                answer(&table, drilling, true);
                assert_int_equal(drilling->passed, i == DRILLS_TO_PASS);
                type(&table, "\r");
            }
            canvas_reset(&table.canvas, 80, 24);
            tick(&table, 0);
            assert_canvas_shows(&table.canvas, "Look for");
            table_free(&table);
        }
    }
}

TEST(a_chapter_with_misses_is_passed_by_the_stated_rule_and_leads_to_its_puzzle)
{
    static const struct {
        bool right;
        const char *count;
    } rounds[] = {{true, "2 more to pass"},
                  {true, "1 more to pass"},
                  {false, "2 more to pass"},
                  {true, "1 more to pass"},
                  {true, NULL}};
    struct table table;
    const struct drilling *drilling = open_drills(&table, KIND_KAKURO, TECHNIQUE_EVIL_TWIN);
    assert_canvas_shows(&table.canvas, "To pass");
    for (size_t i = 0; i < COUNT_OF(rounds); i++) {
        answer(&table, drilling, rounds[i].right);
        assert_true(drilling->passed ? !drilling->reviewing : shows(&table, rounds[i].count));
        assert_int_equal(drilling->passed, i + 1 == COUNT_OF(rounds));
        type(&table, "\r");
    }
    assert_canvas_shows(&table.canvas, "Look for");
    table_free(&table);
}

TEST(only_the_first_attempt_at_a_mixed_drill_is_rated)
{
    struct table table;
    struct drilling *drilling = open_drills(&table, KIND_KENKEN, NO_TECHNIQUE);
    const struct kind_record *record = record_of(table.app, KIND_KENKEN);
    double first = record->rating.rating;
    type(&table, "e");
    assert_false(shows(&table, techniques[drilling->drill.technique].title));
    size_t start = drilling->game->seat.cursor;
    answer(&table, drilling, false);
    double lower = record->rating.rating;
    assert_true(lower < first);
    drilling->game->seat.cursor = start;
    answer(&table, drilling, true);
    type(&table, "\r\r"); /* on, and a skip */
    assert_true(record->rating.rating == lower);
    answer(&table, drilling, true);
    assert_true(record->rating.rating > lower);
    type(&table, "\riii");
    assert_true(drilling->rating_change < 0);
    assert_int_equal(record->rated, 3);
    table_free(&table);
}

TEST(a_click_on_a_candidate_removes_it)
{
    struct table table;
    const struct drilling *drilling = open_drills(&table, KIND_SUDOKU, TECHNIQUE_X_WING);
    struct cell_digits removal = drilling->drill.step.removals.items[0];
    canvas_reset(&table.canvas, 120, 50);
    tick(&table, 0);
    assert_canvas_shows(&table.canvas, "Remove a candidate.");
    for (int at = 0; at < 120 * 50 && drilling->phase == PHASE_ASKING; at++) {
        struct mouse mouse = {MOUSE_LEFT, at % 120, at / 120};
        struct spot spot = canvas_spot_at(&table.canvas, mouse.x, mouse.y);
        if (spot.type == SPOT_CELL && spot.id == removal.cell &&
            spot.digit == lowest_digit(removal.digits))
            app_mouse(table.app, &table.canvas, mouse, table.now);
    }
    tick(&table, 0);
    assert_canvas_shows(&table.canvas, "Right!");
    table_free(&table);
}

static struct play *open_puzzle(struct table *table, enum technique technique)
{
    struct drill_set *set = drills_open(KIND_SUDOKU, &(struct error){0});
    struct puzzle *puzzle = drill_whole_puzzle(set, technique, 0, &(struct error){0});
    uint8_t solution[81];
    exact_solve(puzzle, &(struct budget){0}, solution, &(struct error){0});
    drills_close(set);
    struct play *play = (struct play *)open_at(
        table, (struct request){REQUEST_PRACTISE, .game = game_new(puzzle, solution, NO_NUMBER),
                                .technique = technique});
    while (play->rater && poll(&(struct pollfd){app_tick_fd(table->app), POLLIN, 0}, 1, -1))
        tick(table, 0);
    return play;
}

static void fill(struct table *table, struct game *game, size_t cell)
{
    game->seat.cursor = cell;
    press(table, (uint32_t)digit_char(game->solution[cell]));
}

TEST(a_game_says_when_the_technique_is_found_and_leads_back)
{
    for (int with_marks = 0; with_marks < 2; with_marks++) {
        struct table table;
        struct play *play = open_puzzle(&table, TECHNIQUE_X_WING);
        struct game *game = play->game;
        const struct puzzle_quest *quest = &play->practice.quest;
        for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
            if (quest->grid.values[cell])
                fill(&table, game, cell);
        }
        assert_false(play->practice.found);
        struct cell_digits removal = quest->steps.items[0].removals.items[0];
        game->seat.cursor = removal.cell;
        if (with_marks)
            type(&table, name_printf("a %d ", lowest_digit(removal.digits)).text);
        else
            fill(&table, game, removal.cell);
        assert_true(play->practice.found);
        assert_int_equal(shows(&table, "You are past"), !with_marks);

        for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
            if (!game->position.values[cell])
                fill(&table, game, cell);
        }
        assert_int_equal(learner_chapter(record_of(table.app, KIND_SUDOKU), "x-wing").puzzles, 1);
        type(&table, "\r");
        assert_canvas_shows(&table.canvas, "Mixed drills");
        table_free(&table);
    }
}

TEST(a_chapters_puzzle_chosen_while_in_play_goes_on_in_its_own_file)
{
    struct scratch *home = scratch_new();
    struct request chapter = {REQUEST_PLAY_CHAPTER, .kind = KIND_SUDOKU,
                              .technique = TECHNIQUE_FULL_HOUSE};
    struct table table = {app_new(routes, action_set_all(), scratch_store(home)), NULL,
                          snapshot_canvas(80, 24), 1};
    app_ask(table.app, chapter);
    tick(&table, 0);
    for (int visit = 0; visit < 2; visit++) {
        type(&table, "\t1");
        app_ask(table.app, (struct request){REQUEST_LEARN, .kind = KIND_SUDOKU});
        tick(&table, 1);
        type(&table, "3");
        assert_canvas_shows(&table.canvas, "Look for");
    }
    table_free(&table);
    struct savelist saved = savelist_read(scratch_store(home), "");
    assert_int_equal(saved.games.count, 1);
    savelist_free(&saved);
    scratch_remove(home);
}

TEST(a_true_move_by_another_technique_is_no_miss)
{
    struct table table;
    const struct drilling *drilling = open_drills(&table, KIND_SUDOKU, TECHNIQUE_X_WING);
    size_t cell = 0;
    while (drilling->drill.grid.values[cell] ||
           step_digits_at(&drilling->drill.step.removals, cell))
        cell++;
    drilling->game->seat.mode = SEAT_PEN;
    fill(&table, drilling->game, cell);
    assert_canvas_shows(&table.canvas, "That is no miss.");
    assert_false(drilling->recorded);
    table_free(&table);
}

TEST(the_first_chapters_show_no_grid_twice)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct table table;
        open_at(&table, (struct request){REQUEST_LEARN, .kind = kind});
        canvas_reset(&table.canvas, 1, 1);
        struct drill_set *set = drills_open(kind, &(struct error){0});
        struct text met = {0};
        for (size_t place = 0; place < 3; place++) {
            const struct chapter *chapter = &courses[kind].chapters[place];
            struct request request = {REQUEST_LESSON, .kind = kind,
                                      .technique = chapter->techniques[0]};
            struct lesson lesson = {0};
            assert_true(lesson_open(&lesson, set, kind, chapter, &(struct error){0}));
            LIST_EACH (example, lesson.examples)
                text_printf(&met, "%s\n",
                            set->drills[example->technique].items[example->index].puzzle);
            lesson_free(&lesson);
            app_ask(table.app, request);
            type(&table, "\033");

            request.type = REQUEST_DRILL;
            const struct drilling *drilling = (struct drilling *)app_ask(table.app, request);
            tick(&table, 0);
            for (size_t i = 0; i < DRILLS_TO_PASS; i++) {
                const struct drill *drill = &drilling->drill;
                struct name grid =
                    name_printf("%s\n", set->drills[drill->technique].items[drill->index].puzzle);
                assert_null(strstr(text_string(&met), grid.text));
                text_add(&met, grid.text);
                answer(&table, drilling, true);
                type(&table, drilling->passed ? "\033" : "\r");
            }
        }
        text_free(&met);
        drills_close(set);
        table_free(&table);
    }
}

TEST(the_panel_counts_the_digit_just_typed)
{
    struct table table;
    const struct drilling *drilling = open_drills(&table, KIND_KAKURO, TECHNIQUE_EVIL_TWIN);
    canvas_reset(&table.canvas, 120, 40);
    answer(&table, drilling, true);
    int digit = drilling->move.digit;
    assert_canvas_shows(&table.canvas, " across in ");
    assert_false(shows(&table, name_printf("Needs %d more", digit).text));
    table_free(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_panel_counts_the_digit_just_typed),
        cmocka_unit_test(the_first_chapters_show_no_grid_twice),
        cmocka_unit_test(the_course_fits_each_window),
        cmocka_unit_test(every_chapter_can_be_passed),
        cmocka_unit_test(
            a_chapter_with_misses_is_passed_by_the_stated_rule_and_leads_to_its_puzzle),
        cmocka_unit_test(only_the_first_attempt_at_a_mixed_drill_is_rated),
        cmocka_unit_test(a_click_on_a_candidate_removes_it),
        cmocka_unit_test(a_game_says_when_the_technique_is_found_and_leads_back),
        cmocka_unit_test(a_chapters_puzzle_chosen_while_in_play_goes_on_in_its_own_file),
        cmocka_unit_test(a_true_move_by_another_technique_is_no_miss),
    };
    pupil_find_drills();
    return RUN_TESTS(tests);
}
