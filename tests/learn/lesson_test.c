/* Reads every lesson's words as a player would, and checks what they claim. */
#include "learn/lesson.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "claims.h"
#include "rules/engine.h"
#include "support/drills.h"
#include "support/test.h"
#include "tui/action.h"

enum {
    LONGEST_SPOTTING = 120, /* characters */
};

static struct lesson *lessons[KIND_COUNT]; /* by chapter */

#define FOR_EACH_LESSON(lesson)                                                                    \
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)                                            \
        for (struct lesson *lesson = lessons[kind]; lesson < lessons[kind] + courses[kind].count;  \
             lesson++)

TEST(what_is_said_of_the_board_is_so)
{
    size_t *made = xcalloc(claim_count, sizeof *made);
    FOR_EACH_LESSON(lesson)
    {
        LIST_EACH (frame, lesson->frames) {
            /* A link speaks of what is only supposed. */
            for (size_t i = 0; frame->picture != PICTURE_LINK && i < claim_count; i++)
                made[i] += check_claim(&lesson->examples.items[frame->example],
                                       text_string(&frame->words), i);
        }
    }
    for (size_t i = 0; i < claim_count; i++) {
        if (!made[i])
            fail_msg("no lesson says \"%s\" any more", claim_pattern(i));
    }
    free(made);
}

/* Reads "7 + 9" or "2×3×4", from left to right. -1 if there is no sign. */
static long work_out(const char **at)
{
    char *end;
    long result = strtol(*at, &end, 10);
    for (bool any = false;; any = true) {
        const char *next = end + (*end == ' ');
        int sign = take(&next, "+") ? 1 : take(&next, "−") ? 2 : take(&next, "×") ? 3 : 0;
        sign = !sign && take(&next, "÷") ? 4 : sign;
        if (!sign || !isdigit((unsigned char)next[*next == ' '])) {
            *at = end;
            return any ? result : -1;
        }
        long term = strtol(next, &end, 10);
        result = sign == 1   ? result + term
                 : sign == 2 ? result - term
                 : sign == 3 ? result * term
                             : result / term;
    }
}

TEST(the_arithmetic_is_right)
{
    size_t checked = 0;
    FOR_EACH_LESSON(lesson)
    {
        LIST_EACH (frame, lesson->frames) {
            const char *words = text_string(&frame->words);
            for (const char *at = words; *at; at += *at != '\0') {
                if (!starts_word(words, at) || !isdigit((unsigned char)*at))
                    continue;
                long before = strtol(at, NULL, 10);
                long result = work_out(&at);
                long stated = before;
                if (result >= 0 && take(&at, " = "))
                    stated = strtol(at, NULL, 10);
                else if (result < 0 && frame->part == LESSON_IDEA &&
                         (take(&at, " is ") || take(&at, " in two cells is ")))
                    result = work_out(&at);
                else
                    continue;
                if (result >= 0 && result != stated)
                    fail_msg("wrong: %s", words);
                checked += result >= 0;
            }
        }
    }
    assert_true(checked > 20);
}

static bool same_cells(const cell_digits_list *a, const cell_digits_list *b)
{
    LIST_EACH (item, *a) {
        if (step_digits_at(b, item->cell) != item->digits)
            return false;
    }
    return a->count == b->count;
}

static bool is_same_step(const struct step *step, void *context)
{
    const struct step *wanted = context;
    return same_cells(&step->placements, &wanted->placements) &&
           same_cells(&step->removals, &wanted->removals);
}

TEST(each_example_is_a_step_of_the_engine_that_keeps_the_solution)
{
    FOR_EACH_LESSON(lesson)
    {
        LIST_EACH (example, lesson->examples) {
            struct budget budget = {0};
            struct engine *engine = engine_new(&example->grid, true, &budget);
            assert_true(engine_scan(engine, example->technique, is_same_step, &example->step));
            engine_apply(engine, &example->step);
            for (size_t cell = 0; cell < example->puzzle->cell_count; cell++)
                assert_true(
                    has_digit(engine_grid(engine)->candidates[cell], example->solution[cell]));
            engine_free(engine);
        }
    }
}

TEST(every_technique_with_drills_is_spotted_then_explained_then_used)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct drill_set *set = drills_shipped(kind);
        for (size_t place = 0; place < courses[kind].count; place++) {
            const struct chapter *chapter = &courses[kind].chapters[place];
            const struct lesson *lesson = &lessons[kind][place];
            for (size_t i = 0; i < chapter->technique_count; i++) {
                enum lesson_part awaited = LESSON_SPOT;
                LIST_EACH (frame, lesson->frames) {
                    if (lesson->examples.items[frame->example].technique != chapter->techniques[i])
                        continue;
                    assert_false(frame->part > awaited && frame->part <= LESSON_MOVE);
                    awaited += frame->part == awaited;
                }
                if (awaited <= LESSON_MOVE && (i == 0 || drill_count(set, chapter->techniques[i])))
                    fail_msg("%s has no example of %s", kinds[kind].name,
                             techniques[chapter->techniques[i]].id);
            }
        }
        drills_close(set);
    }
}

static bool names_an_action(const char *bracket)
{
    for (enum action action = 1; action < ACTION_COUNT; action++) {
        size_t length = strlen(actions[action].name);
        if (strncmp(bracket + 1, actions[action].name, length) == 0 && bracket[length + 1] == ']')
            return true;
    }
    return false;
}

TEST(a_frame_is_one_sentence_and_names_real_keys)
{
    FOR_EACH_LESSON(lesson)
    {
        LIST_EACH (frame, lesson->frames) {
            const char *words = text_string(&frame->words);
            bool own = frame->picture == PICTURE_NONE;
            if (words[frame->words.length - 1] != '.' || strpbrk(words, "{}") ||
                (own && (strstr(words, ". ") || utf8_length(words) > LONGEST_SPOTTING)))
                fail_msg("not one short sentence: %s", words);
            for (const char *at = words; (at = strchr(at, '[')); at++)
                assert_true(names_an_action(at));
        }
    }
}

/* Each word first appears, in a course's own sentences, in the one that defines it. */
TEST(a_word_is_defined_before_it_is_used)
{
    static const char *const terms[][2] = {
        {" run", "is called a run"},        {" cage", "into cages"},
        {" box", "each box, a block"},      {"andidate", "digits are candidates"},
        {"ombination", "A combination is"}, {"strong link", "is a strong link"},
    };
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        bool met[COUNT_OF(terms)] = {false};
        for (size_t place = 0; place < courses[kind].count; place++) {
            LIST_EACH (frame, lessons[kind][place].frames) {
                const char *words = text_string(&frame->words);
                for (size_t i = 0; frame->picture == PICTURE_NONE && i < COUNT_OF(terms); i++) {
                    if (!met[i] && strstr(words, terms[i][0])) {
                        assert_contains(words, terms[i][1]);
                        met[i] = true;
                    }
                }
            }
        }
    }
}

static int open_lessons(void **state __attribute__((unused)))
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct error error;
        struct drill_set *set = drills_shipped(kind);
        lessons[kind] = xcalloc(courses[kind].count, sizeof *lessons[kind]);
        for (size_t i = 0; i < courses[kind].count; i++) {
            if (!lesson_open(&lessons[kind][i], set, kind, &courses[kind].chapters[i], &error))
                fail_msg("%s", error.message);
        }
        drills_close(set);
    }
    return 0;
}

static int free_lessons(void **state __attribute__((unused)))
{
    FOR_EACH_LESSON(lesson)
    lesson_free(lesson);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        free(lessons[kind]);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_said_of_the_board_is_so),
        cmocka_unit_test(the_arithmetic_is_right),
        cmocka_unit_test(each_example_is_a_step_of_the_engine_that_keeps_the_solution),
        cmocka_unit_test(every_technique_with_drills_is_spotted_then_explained_then_used),
        cmocka_unit_test(a_frame_is_one_sentence_and_names_real_keys),
        cmocka_unit_test(a_word_is_defined_before_it_is_used),
    };
    return cmocka_run_group_tests(tests, open_lessons, free_lessons) != 0;
}
