#include "learn/drill_judge.h"

#include "learn/course.h"
#include "rules/engine.h"
#include "support/drills.h"
#include "support/test.h"

enum {
    MOST_INSTANCES = 3,
};

/* Whatever the verdict, the picture must be true to the solution. */
static enum drill_verdict judge(const struct drill *drill, struct drill_move move)
{
    struct drill_answer answer = {0};
    drill_judge(drill, move, &answer);
    enum drill_verdict verdict = answer.verdict;
    assert_true(answer.words.length > 0);
    assert_int_equal(answer.words.bytes[answer.words.length - 1], '.');
    if (verdict == DRILL_RIGHT && answer.step.technique != TECHNIQUE_INNIES)
        assert_int_equal(answer.step.technique, drill->technique);
    if (verdict == DRILL_ELSEWHERE && step_cells_changed(&answer.step)) {
        assert_int_not_equal(answer.step.technique, drill->technique);
        assert_contains(text_string(&answer.words), techniques[answer.step.technique].title);
    }

    step_apply(&answer.step, &answer.grid);
    digit_set left = answer.grid.candidates[move.cell];
    assert_true(has_digit(left, drill->solution[move.cell]));
    if (step_cells_changed(&answer.step))
        assert_true(left == digit_bit(drill->solution[move.cell]) || !has_digit(left, move.digit));
    drill_answer_free(&answer);
    return verdict;
}

struct sitting {
    const struct drill *drill;
    size_t instances;
};

static bool judge_instance(const struct step *step, void *context)
{
    struct sitting *sitting = context;
    bool places = step->placements.count > 0;
    const cell_digits_list *changes = places ? &step->placements : &step->removals;
    struct cell_digits last = changes->items[changes->count - 1];
    struct drill_move move = {last.cell, highest_digit(last.digits), places};
    assert_int_equal(judge(sitting->drill, move), DRILL_RIGHT);
    move.places = !places;
    assert_int_equal(judge(sitting->drill, move), DRILL_WRONG);
    return ++sitting->instances == MOST_INSTANCES;
}

TEST(any_instance_is_right_and_its_opposite_is_wrong)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct drill_set *set = drills_shipped(kind);
        struct drill drill = {0};
        for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
            if (!course_chapter_of(kind, technique))
                continue;
            drills_must_open(set, technique, 0, &drill);
            struct budget budget = {0};
            struct engine *engine = engine_new(&drill.grid, true, &budget);
            struct sitting sitting = {&drill, 0};
            engine_scan(engine, technique, judge_instance, &sitting);
            assert_true(sitting.instances > 0);
            engine_free(engine);
        }
        drill_free(&drill);
        drills_close(set);
    }
}

/* The rule of the first chapter, checked without the engine. */
static bool is_last_of_a_house(const struct grid *grid, size_t cell)
{
    FOR_EACH_GROUP_OF (group, grid->puzzle, cell) {
        size_t open = 0;
        FOR_EACH_CELL (member, group)
            open += !grid->values[member];
        if (open == 1)
            return true;
    }
    return false;
}

TEST(every_placement_in_a_drill_gets_its_verdict)
{
    struct drill_set *set = drills_shipped(KIND_SUDOKU);
    struct drill drill = {0};
    size_t counts[DRILL_WRONG + 1] = {0};
    for (size_t index = 0; index < 4; index++) {
        drills_must_open(set, TECHNIQUE_FULL_HOUSE, index, &drill);
        for (size_t cell = 0; cell < drill.puzzle->cell_count; cell++) {
            FOR_EACH_DIGIT (digit, drill.grid.values[cell] ? 0 : drill.puzzle->digits) {
                enum drill_verdict expected = digit != drill.solution[cell] ? DRILL_WRONG
                                              : is_last_of_a_house(&drill.grid, cell)
                                                  ? DRILL_RIGHT
                                                  : DRILL_ELSEWHERE;
                assert_int_equal(judge(&drill, (struct drill_move){cell, digit, true}), expected);
                counts[expected]++;
            }
        }
    }
    assert_true(counts[DRILL_RIGHT] && counts[DRILL_ELSEWHERE] && counts[DRILL_WRONG]);
    drill_free(&drill);
    drills_close(set);
}

TEST(a_removal_that_leaves_one_candidate_may_be_made_by_placing_it)
{
    struct drill_set *set = drills_shipped(KIND_KENKEN);
    struct drill drill = {0};
    size_t tried = 0;
    for (size_t index = 0; index < 10; index++) {
        drills_must_open(set, TECHNIQUE_XY_WING, index, &drill);
        LIST_EACH (removal, drill.step.removals) {
            digit_set left = drill.grid.candidates[removal->cell] & ~removal->digits;
            struct drill_move move = {removal->cell, drill.solution[removal->cell], true};
            if (is_single(left)) {
                assert_int_equal(judge(&drill, move), DRILL_RIGHT);
                tried++;
            }
        }
    }
    assert_true(tried > 0);
    drill_free(&drill);
    drills_close(set);
}

TEST(either_cell_of_two_settled_innies_is_right)
{
    size_t tried = 0;
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct drill_set *set = drills_shipped(kind);
        struct drill drill = {0};
        for (size_t index = 0; index < drill_count(set, TECHNIQUE_TWO_INNIES); index++) {
            drills_must_open(set, TECHNIQUE_TWO_INNIES, index, &drill);
            LIST_EACH (reason, drill.step.reasons) {
                struct drill_move move = {reason->cell, drill.solution[reason->cell], true};
                if (drill.step.placements.count && !drill.grid.values[move.cell]) {
                    assert_int_equal(judge(&drill, move), DRILL_RIGHT);
                    tried += !step_digits_at(&drill.step.placements, move.cell);
                }
            }
        }
        drill_free(&drill);
        drills_close(set);
    }
    assert_true(tried > 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_instance_is_right_and_its_opposite_is_wrong),
        cmocka_unit_test(every_placement_in_a_drill_gets_its_verdict),
        cmocka_unit_test(a_removal_that_leaves_one_candidate_may_be_made_by_placing_it),
        cmocka_unit_test(either_cell_of_two_settled_innies_is_right),
    };
    return RUN_TESTS(tests);
}
