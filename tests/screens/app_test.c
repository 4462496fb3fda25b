/* The stack of screens, warnings and the help screen. */
#include <math.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "screens/app.h"
#include "screens/help/first_keys.h"
#include "screens/routes.h"
#include "support/scratch.h"
#include "support/snapshot.h"
#include "support/test.h"

/* A screen that remembers what happened to it. */
struct probe {
    struct screen screen;
    struct event last_key;
    bool showing, freed;
    double due;
};

static void probe_update(struct screen *screen, const struct event *event)
{
    struct probe *probe = (struct probe *)screen;
    if (event->type == EVENT_KEY)
        probe->last_key = *event;
    else
        probe->showing = app_is_showing(screen->app, screen);
    if (event->action == ACTION_DISMISS)
        app_close(screen->app, screen);
}

static void probe_draw(struct screen *screen, struct canvas *canvas)
{
    (void)screen;
    canvas_text(canvas, 0, 0, PLAIN(INK_TEXT), "probe");
}

static double probe_next_tick(const struct screen *screen)
{
    return ((const struct probe *)screen)->due;
}

static void probe_about(const struct screen *screen, struct text *out)
{
    (void)screen;
    text_add(out,
             "Fill the grid so that every row, every column and every box holds each value once.");
}

static void probe_free(struct screen *screen)
{
    ((struct probe *)screen)->freed = true;
}

static const struct screen_ops play_ops = {
    .context = CONTEXT_PLAY,
    .update = probe_update,
    .draw = probe_draw,
    .next_tick = probe_next_tick,
    .about = probe_about,
    .free = probe_free,
};

static struct screen *open_probe(const struct request *request)
{
    request->from->app = request->app;
    return request->from;
}

static struct app *app_allowing(struct probe *probe, struct action_set allowed,
                                const struct store *store)
{
    static const struct route probe_routes[REQUEST_COUNT] = {
        [REQUEST_HELP] = {help_screen_new, ACTION_HELP},
        [REQUEST_WALK] = {open_probe, ACTION_WALK},
        [REQUEST_PLAY] = {open_probe, ACTION_NONE},
    };
    struct app *app = app_new(probe_routes, allowed, store);
    *probe = (struct probe){.screen.ops = &play_ops, .due = INFINITY};
    app_ask(app, (struct request){REQUEST_PLAY, .from = &probe->screen});
    return app;
}

static struct app *app_with(struct probe *probe)
{
    return app_allowing(probe, action_set_all(), &no_store);
}

static enum term_task press(struct app *app, const char *name)
{
    struct key key;
    struct error error;
    assert_true(key_parse(name, &key, &error));
    return app_key(app, key, 1);
}

static bool shows(struct app *app, int width, int height, const char *wanted)
{
    struct canvas canvas = snapshot_canvas(width, height);
    app_draw(app, &canvas);
    char *text = snapshot_text(&canvas);
    bool found = strstr(text, wanted) != NULL;
    free(text);
    canvas_free(&canvas);
    return found;
}

TEST(keys_arrive_as_actions_and_characters)
{
    struct probe probe;
    struct app *app = app_with(&probe);
    press(app, "Ctrl-R");
    assert_true(probe.last_key.action == ACTION_REDO && probe.last_key.character == 0);
    press(app, "7");
    assert_true(probe.last_key.action == ACTION_NONE && probe.last_key.character == '7');
    press(app, "Alt-7");
    assert_int_equal(probe.last_key.character, 0);
    assert_int_equal(press(app, "Ctrl-Z"), TERM_SUSPEND);
    assert_int_equal(press(app, "Ctrl-L"), TERM_REDRAW);
    press(app, "q");
    assert_true(probe.freed && !app_is_running(app));
    app_free(app);
}

TEST(screens_learn_whether_they_are_in_view)
{
    struct probe lower;
    struct probe upper = {.screen.ops = &play_ops, .due = 7};
    struct app *app = app_with(&lower);
    lower.due = 3;
    app_ask(app, (struct request){REQUEST_WALK, .from = &upper.screen});
    assert_true(shows(app, 10, 1, "probe"));
    assert_true(upper.showing && !lower.showing);
    assert_true(app_next_tick(app) == 3);

    press(app, "Esc");
    assert_true(upper.freed && lower.showing && !lower.freed);
    app_set_suspended(app, true, 2);
    assert_false(lower.showing);
    app_free(app);
    assert_true(lower.freed);
}

TEST(a_game_opens_only_once_every_screen_has_closed)
{
    struct probe old;
    struct probe next = {.screen.ops = &play_ops, .due = INFINITY};
    struct app *app = app_with(&old);
    press(app, "?");
    assert_null(app_ask(app, (struct request){REQUEST_PLAY, .from = &next.screen}));
    assert_true(!old.freed && !next.screen.app);
    assert_true(shows(app, 80, 24, "probe"));
    assert_true(old.freed && next.showing);
    app_free(app);
}

TEST(what_is_not_allowed_has_no_key_no_line_in_menu_or_help_and_no_screen)
{
    for (int allow = 0; allow < 2; allow++) {
        struct probe probe;
        struct probe upper = {.screen.ops = &play_ops, .due = INFINITY};
        struct action_set allowed = action_set_all();
        allowed.has[ACTION_UNDO] = allowed.has[ACTION_WALK] = allowed.has[ACTION_SUSPEND] = allow;
        struct app *app = app_allowing(&probe, allowed, &no_store);
        press(app, "u");
        assert_int_equal(probe.last_key.action == ACTION_UNDO, allow);
        assert_int_equal(press(app, "Ctrl-Z") == TERM_SUSPEND, allow);
        press(app, "m");
        assert_int_equal(shows(app, 80, 24, "Undo"), allow);
        press(app, "?");
        assert_int_equal(shows(app, 80, 24, "undo"), allow);
        press(app, "PgDn");
        assert_int_equal(shows(app, 80, 24, " u / "), allow);
        struct request walk = {REQUEST_WALK, .from = &upper.screen};
        assert_int_equal(app_ask(app, walk) != NULL, allow);
        app_free(app);
    }
}

TEST(a_warning_shows_until_a_key_and_is_kept_once)
{
    struct probe probe;
    struct app *app = app_with(&probe);
    app_warn(app, "disk %s", "full\033");
    assert_true(shows(app, 80, 24, "disk full?"));
    press(app, "Esc");
    assert_false(probe.freed);
    app_warn(app, "disk %s", "full\033");
    assert_false(shows(app, 80, 24, "disk"));
    assert_string_equal(app_warnings(app), "disk full?\n");
    app_free(app);
}

TEST(help_at_80x24)
{
    struct probe probe;
    struct app *app = app_with(&probe);
    struct canvas canvas = snapshot_canvas(80, 24);
    press(app, "?");
    app_draw(app, &canvas);
    assert_snapshot(&canvas, "help-80x24");
    press(app, "?");
    assert_true(shows(app, 80, 24, "probe"));
    canvas_free(&canvas);
    app_free(app);
}

TEST(help_opens_on_a_few_keys_on_every_screen)
{
    static const enum context contexts[] = {
        CONTEXT_PLAY,  CONTEXT_WATCH,    CONTEXT_DIALOG, CONTEXT_WALK, CONTEXT_CHOOSER,
        CONTEXT_PANEL, CONTEXT_PROGRESS, CONTEXT_EDITOR, CONTEXT_GRID, CONTEXT_COURSE,
        CONTEXT_DRILL, CONTEXT_LESSON,   CONTEXT_TABLES};
    struct keymap keymap;
    struct action_set allowed = action_set_all();
    keymap_init(&keymap);
    for (size_t i = 0; i < COUNT_OF(contexts); i++) {
        struct controls controls = {&keymap, &allowed, contexts[i], contexts[i] == CONTEXT_EDITOR};
        struct text keys = {0};
        size_t count = 0;
        while (first_keys_row(controls, count, &keys))
            count++;
        assert_in_range(count, 2, 10);
        assert_null(strstr(text_string(&keys), "(no key)"));
        text_free(&keys);
    }
}

TEST(scrolling_help_reaches_the_screens_actions_and_no_others)
{
    static const int sizes[][2] = {{40, 12}, {80, 24}, {200, 60}};
    enum {
        PAGES = ACTION_COUNT /* each shows at least one */
    };
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        for (enum action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
            struct probe probe;
            struct app *app = app_with(&probe);
            bool found = false;
            press(app, "F1");
            for (int page = 0; page < PAGES && !found; page++) {
                found = shows(app, sizes[i][0], sizes[i][1], actions[action].help);
                press(app, "PgDn");
            }
            bool needs_host = action == ACTION_TABLES;
            if (found != (actions[action].contexts & CONTEXT_PLAY && !needs_host))
                fail_msg("help is wrong about '%s'", actions[action].name);
            app_free(app);
        }
    }
}

TEST(help_shows_the_keys_as_they_are_bound)
{
    struct probe probe;
    struct scratch *scratch = scratch_new();
    scratch_write(scratch, "config.ini", "[keys]\nundo = F7 c\n");
    struct app *app = app_allowing(&probe, action_set_all(), scratch_store(scratch));
    press(app, "?");
    assert_true(shows(app, 80, 24, " F7          undo"));
    press(app, "PgDn");
    assert_true(shows(app, 80, 24, " F7 c        undo"));
    assert_true(shows(app, 80, 24, " (no key)    check"));
    app_free(app);
    scratch_remove(scratch);
}

TEST(a_warning_that_is_part_of_an_earlier_one_is_given)
{
    struct app *app = app_new(routes, action_set_all(), &no_store);
    const char *const warnings[] = {"a disk is full", "a disk", "is full", "disk", "is full"};
    for (size_t i = 0; i < COUNT_OF(warnings); i++)
        app_warn(app, "%s", warnings[i]);
    assert_string_equal(app_warnings(app), "a disk is full\na disk\nis full\ndisk\n");
    app_free(app);
}

TEST(the_end_of_a_trouble_withdraws_its_warning_and_no_other)
{
    struct probe probe;
    struct app *app = app_with(&probe);
    struct trouble trouble = {0};
    app_warn(app, "first");
    app_begin_trouble(app, &trouble, "unsaved", &(struct error){.message = "full"});
    press(app, "Esc");
    app_warn(app, "last");
    app_end_trouble(app, &trouble);
    assert_string_equal(app_warnings(app), "first\nlast\n");
    assert_true(shows(app, 80, 24, "last") && !shows(app, 80, 24, "first"));
    app_free(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_arrive_as_actions_and_characters),
        cmocka_unit_test(screens_learn_whether_they_are_in_view),
        cmocka_unit_test(a_game_opens_only_once_every_screen_has_closed),
        cmocka_unit_test(what_is_not_allowed_has_no_key_no_line_in_menu_or_help_and_no_screen),
        cmocka_unit_test(a_warning_shows_until_a_key_and_is_kept_once),
        cmocka_unit_test(help_at_80x24),
        cmocka_unit_test(help_opens_on_a_few_keys_on_every_screen),
        cmocka_unit_test(scrolling_help_reaches_the_screens_actions_and_no_others),
        cmocka_unit_test(help_shows_the_keys_as_they_are_bound),
        cmocka_unit_test(a_warning_that_is_part_of_an_earlier_one_is_given),
        cmocka_unit_test(the_end_of_a_trouble_withdraws_its_warning_and_no_other),
    };
    return RUN_TESTS(tests);
}
