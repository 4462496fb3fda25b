#include "learn/schedule.h"

#include <stdlib.h>

#include "store/drills.h"
#include "support/pupil.h"
#include "support/test.h"

#define DAY UINT64_C(86400)

static const enum kind kind = KIND_KENKEN;
static const enum technique pair = TECHNIQUE_NAKED_PAIR;

static void act(struct learner *learner, enum deed_type type, uint64_t time)
{
    learner_add(learner, &(struct deed){type, kind, pair, {"naked-pair"}, .time = time});
}

TEST(waits_grow_and_trouble_brings_a_technique_back)
{
    struct learner *learner = learner_new();
    const struct kind_record *record = &learner->of_kind[kind];
    const struct technique_record *known = &record->techniques[pair];
    const struct chapter *chapter = course_chapter_of(kind, pair);
    assert_ptr_equal(schedule_next_chapter(record, kind, DAY), courses[kind].chapters);
    for (size_t i = 0; i < DRILLS_TO_PASS; i++)
        act(learner, DEED_RIGHT, DAY);
    assert_ptr_equal(schedule_next_chapter(record, kind, DAY), chapter + 1);
    assert_ptr_equal(schedule_next_chapter(record, kind, 2 * DAY), chapter);
    act(learner, DEED_RIGHT, 2 * DAY);
    assert_false(learner_is_due(known, 4 * DAY));
    assert_true(learner_is_due(known, 5 * DAY));

    const enum deed_type troubles[] = {DEED_ASKED, DEED_MISSED, DEED_HELPED};
    for (size_t i = 0; i < COUNT_OF(troubles); i++) {
        act(learner, troubles[i], 3 * DAY);
        for (size_t owed = i ? DRILLS_TO_MEND : 1; owed; owed--) {
            assert_true(learner_is_due(known, 3 * DAY));
            act(learner, DEED_RIGHT, 3 * DAY);
        }
        assert_false(learner_is_due(known, 3 * DAY));
        assert_true(learner_is_due(known, 4 * DAY));
    }
    assert_int_equal(record->rated, 0);
    learner_free(learner);
}

TEST(no_drill_of_a_chapter_comes_again_soon)
{
    struct learner *learner = learner_new();
    const struct kind_record *record = &learner->of_kind[kind];
    struct drill_set *set = drills_open(kind, &(struct error){0});
    for (size_t i = 0; i < 3 * drill_count(set, pair); i++) {
        size_t index = schedule_drill(record, set, pair);
        assert_true(learner_drills_since(&record->techniques[pair], index) >= NO_REPEAT_SPAN);
        learner_add(learner, &(struct deed){DEED_SKIPPED, kind, pair, .drill = index});
    }
    assert_true(record->techniques[pair].seen.count > NO_REPEAT_SPAN);
    drills_close(set);
    learner_free(learner);
}

/* Otherwise a hint in a game would leave its chapter due for ever. */
TEST(every_technique_of_a_chapter_has_drills)
{
    size_t missing = 0;
    for (enum kind each = 0; each < KIND_COUNT; each++) {
        struct drill_set *set = drills_open(each, &(struct error){0});
        for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
            if (course_chapter_of(each, technique) && !drill_count(set, technique)) {
                print_error("%s has no %s\n", kinds[each].name, techniques[technique].id);
                missing++;
            }
        }
        drills_close(set);
    }
    assert_int_equal(missing, 0);
}

/* A player who solves just what is below a mark is rated near it, and served near it. */
TEST(mixed_drills_find_the_players_level)
{
    struct drill_set *set = drills_open(kind, &(struct error){0});
    struct rng rng = rng_seeded(1);
    for (int skill = 1200; skill <= 1700; skill += 500) {
        struct learner *learner = learner_new();
        const struct kind_record *record = &learner->of_kind[kind];
        struct drill drill = {0};
        for (size_t i = 0; i < 40; i++) {
            assert_true(schedule_mixed_drill(record, set, DAY, &rng, &drill, &(struct error){0}));
            assert_int_equal(
                learner_drills_since(&record->techniques[drill.technique], drill.index), SIZE_MAX);
            learner_add(learner, &(struct deed){drill.rating < skill ? DEED_RIGHT : DEED_MISSED,
                                                kind, drill.technique, .drill = drill.index,
                                                (uint64_t)drill.rating, DAY});
        }
        assert_in_range(record->rating.rating, skill - 200, skill + 200);
        drill_free(&drill);
        learner_free(learner);
    }
    drills_close(set);
}

TEST(what_is_due_comes_in_about_half_of_the_mixed_drills)
{
    struct drill_set *set = drills_open(kind, &(struct error){0});
    struct learner *learner = learner_new();
    struct rng rng = rng_seeded(1);
    struct drill drill = {0};
    size_t count = 0;
    act(learner, DEED_ASKED, DAY);
    for (size_t i = 0; i < 40; i++) {
        assert_true(schedule_mixed_drill(&learner->of_kind[kind], set, DAY, &rng, &drill,
                                         &(struct error){0}));
        count += drill.technique == pair;
    }
    assert_in_range(count, 12, 30);
    drill_free(&drill);
    learner_free(learner);
    drills_close(set);
}

TEST(a_variant_is_mixed_in_only_once_its_chapter_is_taken)
{
    struct drill_set *set = drills_open(KIND_SUDOKU, &(struct error){0});
    struct learner *learner = learner_new();
    struct rng rng = rng_seeded(1);
    struct drill drill = {0};
    learner_add(learner, &(struct deed){DEED_ASKED, KIND_SUDOKU, TECHNIQUE_DOT, .time = DAY});
    for (int taken = 0; taken < 2; taken++) {
        variant_set met = 0;
        for (size_t i = 0; i < 20; i++) {
            assert_true(schedule_mixed_drill(&learner->of_kind[KIND_SUDOKU], set, DAY, &rng, &drill,
                                             &(struct error){0}));
            met |= variants_of(drill.puzzle);
        }
        assert_int_equal(met, taken ? VARIANT(CONSECUTIVE) : 0);
        learner_add(
            learner,
            &(struct deed){DEED_LESSON, KIND_SUDOKU, NO_TECHNIQUE, {"consecutive"}, .time = DAY});
    }
    drill_free(&drill);
    learner_free(learner);
    drills_close(set);
}

TEST(a_hint_from_a_later_chapter_does_not_lead_past_the_next)
{
    struct learner *learner = learner_new();
    learner_add(learner, &(struct deed){DEED_ASKED, kind, pair, .time = DAY});
    assert_ptr_equal(schedule_next_chapter(&learner->of_kind[kind], kind, DAY),
                     courses[kind].chapters);
    learner_free(learner);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waits_grow_and_trouble_brings_a_technique_back),
        cmocka_unit_test(no_drill_of_a_chapter_comes_again_soon),
        cmocka_unit_test(every_technique_of_a_chapter_has_drills),
        cmocka_unit_test(mixed_drills_find_the_players_level),
        cmocka_unit_test(what_is_due_comes_in_about_half_of_the_mixed_drills),
        cmocka_unit_test(a_variant_is_mixed_in_only_once_its_chapter_is_taken),
        cmocka_unit_test(a_hint_from_a_later_chapter_does_not_lead_past_the_next),
    };
    pupil_find_drills();
    return RUN_TESTS(tests);
}
