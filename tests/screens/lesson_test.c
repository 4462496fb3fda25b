/* The lesson player, as a learner meets it. */
#include <stdlib.h>

#include "learn/course.h"
#include "screens/record.h"
#include "screens/routes.h"
#include "support/drills.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

enum {
    MOST_PRESSES = 200,
};

static struct table open_lesson(enum kind kind, size_t place, int width, int height)
{
    struct table table = {app_new(routes, action_set_all(), &no_store), NULL,
                          snapshot_canvas(width, height), 1};
    app_ask(table.app, (struct request){REQUEST_LESSON, .kind = kind,
                                        .technique = courses[kind].chapters[place].techniques[0]});
    tick(&table, 0);
    return table;
}

static void read_up_to(struct table *table, const char *text)
{
    for (int i = 0; i < MOST_PRESSES && !shows(table, text); i++)
        press(table, SYMBOL_RIGHT);
    assert_canvas_shows(&table->canvas, text);
}

static void click(struct table *table, enum mouse_button button)
{
    app_mouse(table->app, &table->canvas, (struct mouse){button, 10, 10}, table->now);
    tick(table, 0);
}

TEST(keys_and_the_mouse_go_forward_and_back)
{
    struct table table = open_lesson(KIND_KAKURO, 0, 80, 24);
    assert_canvas_shows(&table.canvas, "This is a Kakuro");
    type(&table, "hl \r");
    assert_canvas_shows(&table.canvas, " 4/");
    type(&table, "h");
    assert_canvas_shows(&table.canvas, " 3/");
    click(&table, MOUSE_LEFT);
    click(&table, MOUSE_WHEEL_DOWN);
    assert_canvas_shows(&table.canvas, " 5/");
    click(&table, MOUSE_WHEEL_UP);
    assert_canvas_shows(&table.canvas, " 4/");
    type(&table, ".");
    assert_canvas_shows(&table.canvas, "Spot it");
    press(&table, SYMBOL_HOME);
    assert_canvas_shows(&table.canvas, " 1/");
    type(&table, "\033");
    assert_false(app_is_running(table.app));
    table_free(&table);
}

TEST(only_the_right_digit_makes_the_move)
{
    struct table table = open_lesson(KIND_SUDOKU, 0, 120, 40);
    read_up_to(&table, "The move");
    char *screen = snapshot_text(&table.canvas);
    char digit = strstr(strstr(screen, "So "), " is ")[strlen(" is ")];
    free(screen);
    press(&table, digit == '1' ? '2' : '1');
    assert_canvas_shows(&table.canvas, "The move");
    press(&table, (uint32_t)digit);
    assert_canvas_shows(&table.canvas, "Remember");
    table_free(&table);
}

TEST(the_end_notes_the_lesson_and_goes_on)
{
    struct table table = open_lesson(KIND_KENKEN, 1, 80, 24);
    press(&table, SYMBOL_END);
    assert_canvas_shows(&table.canvas, "now you try");
    assert_int_equal(record_of(table.app, KIND_KENKEN)->chapters.count, 0);
    press(&table, SYMBOL_RIGHT);
    assert_true(app_is_running(table.app));
    assert_false(shows(&table, "now you try"));
    const struct chapter_record *read = record_of(table.app, KIND_KENKEN)->chapters.items;
    assert_string_equal(read->id.text, courses[KIND_KENKEN].chapters[1].id);
    assert_true(read->lesson_read);
    table_free(&table);
}

TEST(every_lesson_can_be_read_through_on_a_phone_in_ascii)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        for (size_t place = 0; place < courses[kind].count; place++) {
            struct table table = open_lesson(kind, place, 40, 20);
            table.canvas.unicode = table.canvas.colour = false;
            read_up_to(&table, "now you try");
            table_free(&table);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_and_the_mouse_go_forward_and_back),
        cmocka_unit_test(only_the_right_digit_makes_the_move),
        cmocka_unit_test(the_end_notes_the_lesson_and_goes_on),
        cmocka_unit_test(every_lesson_can_be_read_through_on_a_phone_in_ascii),
    };
    drills_close(drills_shipped(KIND_KAKURO)); /* so that the screen finds them too */
    return RUN_TESTS(tests);
}
