/* Holds the manual, --help and the completions to the program's own tables, and runs what the
 * manual and the README tell people to type. */
#include <stdlib.h>

#include "evolve/settings.h"
#include "rules/technique.h"
#include "rules/wording.h"
#include "screens/option.h"
#include "support/pty.h"
#include "support/run.h"
#include "support/script.h"
#include "support/test.h"
#include "tui/action.h"

/* A page without its escapes, each word between two spaces. */
static struct text read_page(const char *name)
{
    char *page = script_source_file(name);
    struct text words = {0};
    for (const char *next = page; *next; next++) {
        if (*next == '\\')
            next += next[1] == '&';
        else
            text_add_char(&words, *next == '\n' ? ' ' : *next);
    }
    free(page);
    return words;
}

/* The pages that describe commands and screens, as one. */
static struct text read_usage_pages(void)
{
    static const char *const names[] = {"man/gridwit.6", "man/gridwit-bulk.6", "man/gridwit-edit.6",
                                        "man/gridwit-solvers.7", "man/gridwit-host.8"};
    struct text pages = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct text page = read_page(names[i]);
        text_add(&pages, text_string(&page));
        text_free(&page);
    }
    return pages;
}

static void assert_mentions(const struct text *page, const char *format, ...) PRINTF_LIKE(2, 3);

static void assert_mentions(const struct text *page, const char *format, ...)
{
    struct text words = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&words, format, arguments);
    va_end(arguments);
    if (!strstr(text_string(page), text_string(&words)))
        fail_msg("the page that starts '%.50s' lacks '%s'", text_string(page), text_string(&words));
    text_free(&words);
}

static void check_command(const struct text *page, const char *command)
{
    assert_mentions(page, ".It Cm %s ", command);
    struct run help = RUN(.args = ARGS(command, "--help"));
    assert_int_equal(help.status, 0);
    assert_contains(help.out, "\nExample: gridwit ");
    for (const char *line = help.out; (line = strstr(line, "\n  --")); line++)
        assert_mentions(page, "Fl %.*s ", (int)strcspn(line + 4, " "), line + 4);
    run_free(&help);
}

TEST(every_command_and_option_is_in_the_manual)
{
    struct text page = read_usage_pages();
    struct run overview = RUN(.args = ARGS("--help"));
    size_t commands = 0;
    for (char *line = overview.out; (line = strstr(line, "\n  ")); commands++) {
        char *command = line + 3;
        line = command + strcspn(command, " ");
        *line++ = '\0';
        check_command(&page, command);
    }
    assert_int_equal(commands, 14);
    run_free(&overview);
    text_free(&page);
}

TEST(every_action_has_its_first_key_in_the_manual)
{
    struct text page = read_usage_pages();
    for (size_t action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        const char *keys = actions[action].keys;
        int length = (int)strcspn(keys, " ");
        struct text listed = {0};
        text_printf(&listed, " %.*s, ", length, keys);
        if (!strstr(text_string(&page), text_string(&listed)))
            assert_mentions(&page, " %.*s ", length, keys);
        text_free(&listed);
    }
    text_free(&page);
}

TEST(every_setting_technique_and_method_is_in_its_page)
{
    struct text formats = read_page("man/gridwit.5");
    for (size_t i = 0; i < option_count; i++)
        assert_mentions(&formats, " %s ", option_table[i].name);
    struct text rules = read_page("man/gridwit-techniques.7");
    for (enum technique i = 0; i < TECHNIQUE_COUNT; i++) {
        assert_mentions(&rules, " Pq Li %s Code %s, weight %zu, grade %.1f", techniques[i].id,
                        techniques[i].code, techniques[i].weight, techniques[i].grade);
        struct text lesson = {0};
        text_add(&lesson, wording_lesson(i));
        wording_make_ascii(&lesson);
        assert_mentions(&rules, "%s", text_string(&lesson));
        text_free(&lesson);
    }
    struct text solvers = read_page("man/gridwit-solvers.7");
    for (size_t i = 0; i < method_count; i++)
        assert_mentions(&solvers, " %s ", methods[i].name);
    text_free(&formats);
    text_free(&rules);
    text_free(&solvers);
}

static void run_on_a_terminal(char *command)
{
    const char *words[8] = {NULL};
    strtok(command, " ");
    for (size_t i = 0; i + 1 < COUNT_OF(words) && (words[i] = strtok(NULL, " ")); i++)
        continue;
    struct pty *pty = PTY_START(.args = words);
    pty_wait_for(pty, "? help");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

static bool opens_a_screen(const char *typed)
{
    static const char *const commands[] = {" play ", " learn ", " edit ", " watch "};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strstr(typed, commands[i]))
            return true;
    return !strchr(typed, ' ');
}

TEST(the_examples_in_the_readme_work)
{
    char *readme = script_source_file("README");
    struct scratch *home = scratch_new();
    bool prints = script_run(home, "command -v gridwit-pdf") == 0;
    size_t examples = 0;
    for (const char *line = readme; (line = strstr(line, "\n    gridwit")); examples++) {
        line += strlen("\n    ");
        struct text command = {0};
        text_add_bytes(&command, line, strcspn(line, "\n"));
        const char *typed = text_string(&command);
        if (opens_a_screen(typed))
            run_on_a_terminal(command.bytes);
        else if ((prints || !strstr(typed, " print ")) && script_run(home, typed) != 0)
            fail_msg("this failed: %s", typed);
        text_free(&command);
    }
    assert_true(examples >= 5);
    scratch_remove(home);
    free(readme);
}

/* Adds the manual's display that starts with these words. */
static void add_recipe(struct text *script, const char *start)
{
    char *manual = script_source_file("man/gridwit-bulk.6");
    const char *recipe = strstr(manual, start);
    assert_non_null(recipe);
    for (const char *next = recipe; next && strncmp(next, ".Ed\n", 4) != 0; next++) {
        text_add_char(script, *next);
        next += strncmp(next, "\\e", 2) == 0; /* how a manual writes a backslash */
    }
    free(manual);
}

/* The host ":" is this machine. */
TEST(spreading_work_with_gnu_parallel_does_not_change_the_results)
{
    struct scratch *home = scratch_new();
    struct text script = {0};
    text_printf(&script, "hosts=:; command -v parallel >/dev/null || exit %d\n", SCRIPT_SKIPPED);
    add_recipe(&script, "seq 4 | parallel");
    add_recipe(&script, "parallel -k --pipe");
    text_add(&script, "for seed in 1 2 3 4; do gridwit generate kenken --seed $seed --count 25; "
                      "done | cmp - puzzles.txt\n"
                      "gridwit rate --format line puzzles.txt | cmp - levels.txt\n"
                      "[ $(wc -l < levels.txt) = 100 ]\n");
    script_conclude(home, &script);
}

TEST(the_curves_of_a_race_are_the_same_every_time)
{
    struct scratch *home = scratch_new();
    struct text script = {0};
    text_add(&script, "gridwit generate kenken --size 4 --seed 1 > puzzle.txt\n");
    add_recipe(&script, "gridwit evolve puzzle.txt --race");
    text_add(&script, "mv curves.csv first.csv\n");
    add_recipe(&script, "gridwit evolve puzzle.txt --race");
    text_add(&script, "cmp curves.csv first.csv\n"
                      "[ $(cut -d, -f2,4 curves.csv | uniq | wc -l) = 41 ]\n");
    assert_int_equal(script_run(home, text_string(&script)), 0);
    text_free(&script);
    scratch_remove(home);
}

TEST(a_spreadsheet_comes_back_sorted_with_its_ids_and_puzzles)
{
    struct scratch *home = scratch_new();
    struct text script = {0};
    text_add(
        &script,
        "hard=$(gridwit generate sudoku --level hard --seed 1 --format line)\n"
        "easy=$(gridwit generate sudoku --level easy --seed 1 --format line)\n"
        "printf '%s\\n' 'id;grid' \"a;$hard\" 'b;' \"c;$easy\" 'd;11..............' > sheet.csv\n"
        "set +e\n");
    add_recipe(&script, "gridwit rate --sort level --format csv --jobs");
    text_add(&script, "[ $? = 2 ] || exit 1\nset -e\n");
    add_recipe(&script, "gridwit convert --to svg --number 2");
    text_add(&script, "[ \"$(cut -d, -f1,2 rated.csv | xargs)\" = 'index,name 2,c 0,a 1,b 3,d' ]\n"
                      "puzzles=$(sed -E 's/,(\"[[].*|[^,]*)$//; s/.*,//' rated.csv | xargs)\n"
                      "[ \"$puzzles\" = \"puzzle $easy $hard 11..............\" ]\n"
                      "[ $(wc -c < answer.svg) -gt $(wc -c < puzzle.svg) ]\n");
    assert_int_equal(script_run(home, text_string(&script)), 0);
    text_free(&script);
    scratch_remove(home);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_and_option_is_in_the_manual),
        cmocka_unit_test(every_action_has_its_first_key_in_the_manual),
        cmocka_unit_test(every_setting_technique_and_method_is_in_its_page),
        cmocka_unit_test(the_examples_in_the_readme_work),
        cmocka_unit_test(spreading_work_with_gnu_parallel_does_not_change_the_results),
        cmocka_unit_test(the_curves_of_a_race_are_the_same_every_time),
        cmocka_unit_test(a_spreadsheet_comes_back_sorted_with_its_ids_and_puzzles),
    };
    return RUN_TESTS(tests);
}
