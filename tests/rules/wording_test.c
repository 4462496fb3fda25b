/* What no sentence may hold, whatever the puzzle. */
#include "rules/path.h"
#include "rules/wording.h"
#include "support/mixed.h"
#include "support/test.h"

static void assert_plain_words(const char *words)
{
    static const char *const banned[] = {
        "cannot complete",
        "cannot be made",
        "could not be made",
        "in the same way",
        "completes it",
        "Every value but",
        "evil twin",
        "Killer combination",
        "ermutation",
        " house",
        "  ",
        " .",
        "..",
        " - ",
        "()",
    };
    for (size_t i = 0; i < COUNT_OF(banned); i++) {
        if (strstr(words, banned[i]))
            fail_msg("\"%s\" in: %s", banned[i], words);
    }
    for (size_t i = 0; i < TECHNIQUE_COUNT; i++) {
        if (strchr(techniques[i].id, '-') && strstr(words, techniques[i].id))
            fail_msg("an id in: %s", words);
    }
}

static void check_words(const struct grid *grid, const struct step *step, size_t *count)
{
    struct text words = {0};
    wording_where(&words, grid, step);
    text_add_char(&words, ' ');
    wording_reason(&words, grid, step);
    text_add_char(&words, ' ');
    wording_effect(&words, grid, step);
    assert_plain_words(text_string(&words));
    wording_make_ascii(&words);
    for (const char *each = text_string(&words); *each; each++)
        assert_true(*each >= ' ' && *each <= '~');
    text_free(&words);
    ++*count;
}

TEST(no_step_is_a_bare_assertion_or_names_an_id)
{
    enum {
        PUZZLES = 30,
        MOST_STEPS = 80,
    };
    struct rng rng = rng_seeded(16);
    size_t count = 0;
    for (size_t round = 0; round < (size_t)PUZZLES * (KIND_COUNT + 1); round++) {
        int size = round / KIND_COUNT % 3 ? 6 : 4;
        struct planted planted = round < (size_t)PUZZLES * KIND_COUNT
                                     ? planted_new(&rng, round % KIND_COUNT, size)
                                     : mixed_new(&rng, size, mixed_choose(&rng), 0.1);
        enum kind kind = planted.puzzle->kind;
        struct grid grid = planted_position(&rng, &planted, 0.1, 0.2);
        struct budget budget = {0};
        struct engine *engine = engine_new(&grid, false, &budget);
        struct step step = {0};
        for (size_t i = 0; i < MOST_STEPS && engine_next(engine, ladders[kind], &step); i++) {
            check_words(engine_grid(engine), &step, &count);
            engine_apply(engine, &step);
        }
        step_free(&step);
        engine_free(engine);
        grid_free(&grid);
        planted_free(&planted);
    }
    assert_true(count > 1000);
}

TEST(titles_and_lessons_are_in_a_players_words)
{
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (technique != TECHNIQUE_FULL_HOUSE)
            assert_plain_words(techniques[technique].title);
        assert_plain_words(wording_lesson(technique));
    }
}

TEST(signs_have_an_ascii_form)
{
    struct text words = {0};
    text_add(&words, "4÷1, 2×3 and 12 − 3");
    wording_make_ascii(&words);
    assert_string_equal(text_string(&words), "4/1, 2x3 and 12 - 3");
    text_free(&words);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_step_is_a_bare_assertion_or_names_an_id),
        cmocka_unit_test(titles_and_lessons_are_in_a_players_words),
        cmocka_unit_test(signs_have_an_ascii_form),
    };
    return RUN_TESTS(tests);
}
