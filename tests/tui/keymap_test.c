#include "base/alloc.h"
#include "support/test.h"
#include "tui/controls.h"
#include "tui/hosted.h"
#include "tui/keymap.h"

static struct key named(const char *name)
{
    struct key key;
    struct error error;
    assert_true(key_parse(name, &key, &error));
    return key;
}

TEST(every_default_key_reaches_its_action)
{
    struct keymap keymap;
    keymap_init(&keymap);
    for (enum action action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        const struct binding *binding = &keymap.bindings[action];
        size_t written = 1;
        for (const char *keys = actions[action].keys; *keys; keys++)
            written += *keys == ' ';
        assert_int_equal(binding->count, written);
        for (size_t i = 0; i < binding->count; i++) {
            assert_int_equal(keymap_find(&keymap, actions[action].contexts, binding->keys[i]),
                             action);
            assert_true(key_equal(named(binding->names[i].text), binding->keys[i]));
        }
    }
}

TEST(values_and_the_top_row_of_azerty_are_not_bound)
{
    static const char *const names[] = {"1", "9", "A", "B", "C", "D", "E", "F", "G", "&", "é", "-"};
    struct keymap keymap;
    keymap_init(&keymap);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_int_equal(keymap_find(&keymap, CONTEXT_PLAY, named(names[i])), ACTION_NONE);
}

TEST(names_have_one_form)
{
    static const char *const forms[][2] = {
        {"ctrl-z", "Ctrl-Z"}, {"C-z", "Ctrl-Z"},    {"Ctrl-I", "Tab"},      {"Ctrl-h", "Backspace"},
        {"Shift-a", "A"},     {"Escape", "Esc"},    {"up", "Up"},           {"M-x", "Alt-x"},
        {"Alt--", "Alt--"},   {"pagedown", "PgDn"}, {"S-Tab", "Shift-Tab"}, {"é", "é"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        struct key_name name = key_describe(named(forms[i][0]));
        assert_string_equal(name.text, forms[i][1]);
    }
    assert_string_equal(key_describe(named("Alt-Semicolon")).text, "Alt-;");
    assert_string_equal(key_spell(named("Alt-;")).text, "Alt-Semicolon");
}

TEST(a_key_is_taken_only_from_the_same_screen)
{
    struct keymap keymap;
    struct error error;
    keymap_init(&keymap);
    assert_true(keymap_bind(&keymap, ACTION_HINT, "Space  F5", &error));
    assert_int_equal(keymap_find(&keymap, CONTEXT_PLAY, named("Space")), ACTION_HINT);
    assert_int_equal(keymap_find(&keymap, CONTEXT_PLAY, named("F5")), ACTION_HINT);
    assert_int_equal(keymap_find(&keymap, CONTEXT_PLAY, named("i")), ACTION_NONE);
    assert_int_equal(keymap_find(&keymap, CONTEXT_WATCH, named("Space")), ACTION_SOLVER_PAUSE);
    assert_string_equal(keymap.bindings[ACTION_PENCIL].names[0].text, "+");

    assert_true(keymap_bind(&keymap, ACTION_HINT, "none", &error));
    assert_int_equal(keymap_find(&keymap, CONTEXT_PLAY, named("F5")), ACTION_NONE);
}

/* Each pair has a screen of its own, and meets on a third. */
TEST(a_screen_that_borrows_actions_costs_them_no_key)
{
    static const struct {
        enum action game, other;
        enum context own, shared;
        const char *key;
    } pairs[] = {
        {ACTION_ACCEPT, ACTION_WALK_NEXT, CONTEXT_WALK, CONTEXT_LESSON, "Enter"},
        {ACTION_REDO, ACTION_EDITOR_PLAY, CONTEXT_EDITOR, CONTEXT_GRID, "Ctrl-R"},
        {ACTION_ENTER_PUZZLE, ACTION_PANEL_ERASE, CONTEXT_PANEL, CONTEXT_CHOOSER, "N"},
    };
    struct action_set all = action_set_all();
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        struct keymap keymap;
        struct error error;
        struct key key = named(pairs[i].key);
        keymap_init(&keymap);
        assert_true(keymap_bind(&keymap, pairs[i].other, pairs[i].key, &error));
        assert_int_equal(keymap_find(&keymap, CONTEXT_PLAY, key), pairs[i].game);
        assert_true(keymap_bind(&keymap, pairs[i].game, pairs[i].key, &error));
        assert_int_equal(keymap_find(&keymap, pairs[i].own, key), pairs[i].other);
        assert_int_equal(keymap_find(&keymap, pairs[i].shared, key), pairs[i].other);

        struct controls controls = {.keymap = &keymap, .allowed = &all, .context = pairs[i].shared};
        assert_string_equal(controls_key_name(controls, pairs[i].game), "(no key)");
        assert_string_equal(controls_key_name(controls, pairs[i].other), pairs[i].key);
        assert_int_equal(keymap_find_rival(&keymap, pairs[i].game, key), ACTION_NONE);
        assert_int_equal(keymap_find_rival(&keymap, ACTION_GRID_FILL, named("u")), ACTION_UNDO);
    }
}

TEST(a_bad_binding_is_explained_and_changes_nothing)
{
    static const char *const cases[][2] = {
        {"y Entr", "unknown key 'Entr'; did you mean 'Enter'?"},
        {"y 5", "5 is needed to enter a value"},
        {"y Shift-1", "terminals cannot send 'Shift-1'"},
        {"y q Ctrl-C", "no key for 'quit'"},
        {"y t", "t was already given to 'check'"},
        {"y a b c d e f g h", "at most 8 keys"},
        {"", "Semicolon"},
    };
    struct keymap keymap;
    struct error error;
    keymap_init(&keymap);
    assert_true(keymap_bind(&keymap, ACTION_CHECK, "t", &error));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(keymap_bind(&keymap, ACTION_UNDO, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(keymap_find(&keymap, CONTEXT_PLAY, named("u")), ACTION_UNDO);
        assert_int_equal(keymap_find(&keymap, CONTEXT_PLAY, named("y")), ACTION_COPY);
    }
}

TEST(every_action_is_either_allowed_or_refused_on_a_host)
{
    static const bool refused[ACTION_COUNT] = {
        [ACTION_OPEN] = true,
        [ACTION_SAVE_AS] = true,
        [ACTION_EDITOR_SAVE] = true,
        [ACTION_SUSPEND] = true,
    };
    struct action_set allowed = hosted_actions();
    for (size_t action = ACTION_NONE + 1; action < ACTION_COUNT; action++)
        if (allowed.has[action] == refused[action])
            fail_msg("may a host's visitor use '%s'? List it either in tui/hosted.c or here",
                     actions[action].name);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_default_key_reaches_its_action),
        cmocka_unit_test(values_and_the_top_row_of_azerty_are_not_bound),
        cmocka_unit_test(names_have_one_form),
        cmocka_unit_test(a_key_is_taken_only_from_the_same_screen),
        cmocka_unit_test(a_screen_that_borrows_actions_costs_them_no_key),
        cmocka_unit_test(a_bad_binding_is_explained_and_changes_nothing),
        cmocka_unit_test(every_action_is_either_allowed_or_refused_on_a_host),
    };
    return RUN_TESTS(tests);
}
