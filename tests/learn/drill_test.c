#include "learn/drill.h"

#include <stdlib.h>

#include "board/geometry.h"
#include "learn/brief.h"
#include "learn/course.h"
#include "learn/drill_position.h"
#include "learn/drill_set.h"
#include "puzzle/check.h"
#include "puzzle/names.h"
#include "rules/engine.h"
#include "store/library.h"
#include "support/drills.h"
#include "support/samples.h"
#include "support/test.h"

enum {
    LEAST_DRILLS = 50,
    DRAWS = 20,
};

static void assert_easiest(const struct drill *drill)
{
    enum kind kind = drill->puzzle->kind;
    struct ladder easier = {ladders[kind].rungs, ladder_place(ladders[kind], drill->technique)};
    struct budget budget = {0};
    struct engine *engine = engine_new(&drill->grid, true, &budget);
    struct step step = {0};
    if (engine_next(engine, easier, &step))
        fail_msg("%s %s %zu yields to %s; run make drill-set", kinds[kind].name,
                 techniques[drill->technique].id, drill->index, techniques[step.technique].id);
    step_free(&step);
    engine_free(engine);
}

static void assert_true_to_solution(const struct drill *drill)
{
    assert_true(check_solved(drill->puzzle, drill->solution));
    assert_int_equal(drill->step.technique, drill->technique);
    assert_true(drill->marks ? step_cells_changed(&drill->step) : drill->step.placements.count);
    struct grid after = grid_clone(&drill->grid);
    step_apply(&drill->step, &after);
    for (size_t cell = 0; cell < drill->puzzle->cell_count; cell++)
        assert_true(has_digit(after.candidates[cell], drill->solution[cell]));
    grid_free(&after);
}

/* Between a line for the title and one for the keys, with no candidate left out. */
static void assert_fits_80x24(const struct drill *drill)
{
    struct geometry geometry = {0};
    geometry_arrange(&geometry, drill->puzzle, NULL, (struct rect){0, 1, 80, 22}, 0);
    assert_false(geometry_scrolls(&geometry));
    int room = geometry.layout->slots ? MAX_DIGIT : geometry.layout->packed;
    for (size_t cell = 0; drill->marks && cell < drill->puzzle->cell_count; cell++)
        assert_true(digit_count(drill->grid.candidates[cell]) <= room);
}

static void check_drills(const struct drill_set *set, enum technique technique)
{
    const drill_line_list *lines = &set->drills[technique];
    struct drill drill = {0};
    if (lines->count < LEAST_DRILLS)
        fail_msg("%s has %zu for %s", set->name, lines->count, techniques[technique].id);
    for (size_t index = 0; index < lines->count; index++) {
        drills_must_open(set, technique, index, &drill);
        assert_int_equal(variants_of(drill.puzzle),
                         course_chapter_of(set->kind, technique)->variant);
        assert_true_to_solution(&drill);
        assert_easiest(&drill);
        assert_fits_80x24(&drill);
        for (const struct drill_line *line = lines->items; line < lines->items + index; line++)
            assert_true(strcmp(line->puzzle, lines->items[index].puzzle) != 0);
    }
    drill_free(&drill);
}

static void check_kind(enum kind kind)
{
    struct drill_set *set = drills_shipped(kind);
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        if (course_chapter_of(kind, technique))
            check_drills(set, technique);
        else
            assert_int_equal(drill_count(set, technique), 0);
    }
    drills_close(set);
}

TEST(each_technique_has_fifty_true_drills_in_which_it_is_the_easiest)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        check_kind(kind);
}

/* How many cells the ladder leaves empty. `used` gains its techniques. */
static size_t left_by(const struct puzzle *puzzle, struct ladder ladder, bool *used)
{
    struct budget budget = {0};
    struct grid start = drill_position_start(puzzle, puzzle->givens);
    struct engine *engine = engine_new(&start, true, &budget);
    grid_free(&start);
    struct step step = {0};
    while (engine_next(engine, ladder, &step)) {
        used[step.technique] = true;
        engine_apply(engine, &step);
    }
    size_t left = grid_open_count(engine_grid(engine));
    step_free(&step);
    engine_free(engine);
    return left;
}

static void check_whole(const struct puzzle *puzzle, const struct chapter *chapter)
{
    enum kind kind = puzzle->kind;
    assert_int_equal(variants_of(puzzle), chapter->variant);
    struct rung room[TECHNIQUE_COUNT];
    bool used[TECHNIQUE_COUNT] = {0};
    if (!left_by(puzzle, chapter_ladder(kind, chapter, false, room), used) ||
        left_by(puzzle, chapter_ladder(kind, chapter, true, room), used) ||
        !used[chapter->techniques[0]])
        fail_msg("a puzzle does not suit %s %s; run make drill-set", kinds[kind].name, chapter->id);
    for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        const struct chapter *home = course_chapter_of(kind, technique);
        assert_true(!used[technique] || (home ? home <= chapter : technique_is_plain(technique)));
    }
}

TEST(a_chapters_puzzles_need_it_and_nothing_later)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct drill_set *set = drills_shipped(kind);
        for (size_t place = 0; place < courses[kind].count; place++) {
            const struct chapter *chapter = &courses[kind].chapters[place];
            enum technique chief = chapter->techniques[0];
            for (size_t index = 0; index < MAX(set->wholes[chief].count, 1); index++) {
                struct error error;
                struct puzzle *puzzle = drill_whole_puzzle(set, chief, index, &error);
                assert_non_null(puzzle);
                assert_int_equal(puzzle->kind, kind);
                check_whole(puzzle, chapter);
                puzzle_free(puzzle);
            }
        }
        drills_close(set);
    }
}

TEST(the_course_leaves_a_newcomers_games_unseen)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct drill_set *set = drills_shipped(kind);
        const struct library *library = set->context;
        assert_true(
            drills_spare(library, library_choose(library, (struct library_filter){6, 6, LEVEL_EASY},
                                                 NO_NUMBER)));
        for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
            LIST_EACH (line, set->drills[technique])
                assert_false(*line->puzzle == '#' &&
                             drills_spare(library, strtoul(line->puzzle + 1, NULL, 10)));
            LIST_EACH (line, set->wholes[technique])
                assert_int_not_equal(*line->puzzle, '#');
        }
        drills_close(set);
    }
}

TEST(a_course_speaks_only_of_what_its_kind_has)
{
    static const char *const foreign[KIND_COUNT][7] = {
        [KIND_KAKURO] = {"box", "cage", " group", " sees", " row", "quotient"},
        [KIND_KENKEN] = {"box", " run", " group"},
        [KIND_SUDOKU] = {"cage", " run", "a group", "its groups"},
        [KIND_KILLER] = {" run", " group", "quotient"},
    };
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        for (enum technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
            struct text words = {0};
            brief_add(&words, kind, technique);
            brief_add_task(&words, kind, technique);
            for (const char *const *word = foreign[kind]; *word; word++) {
                if (course_chapter_of(kind, technique) && strstr(words.bytes, *word))
                    fail_msg("%s has no '%s': %s", kinds[kind].name, *word, words.bytes);
            }
            text_free(&words);
        }
    }
}

TEST(first_drills_are_small_and_bare_and_the_index_wraps)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct drill_set *set = drills_shipped(kind);
        enum technique technique = courses[kind].chapters[0].techniques[0];
        struct drill drill = {0};
        drills_must_open(set, technique, drill_count(set, technique) + 1, &drill);
        assert_int_equal(drill.index, 1);
        assert_false(drill.marks);
        assert_in_range(drill.puzzle->width, 4, 6);
        drill_free(&drill);
        drills_close(set);
    }
}

static bool is_the_one(enum technique technique, size_t index, void *context)
{
    return technique == TECHNIQUE_NAKED_PAIR && index == *(size_t *)context;
}

TEST(a_mixed_drill_is_near_the_rating_and_obeys_the_filter)
{
    struct drill_set *set = drills_shipped(KIND_KAKURO);
    struct rng rng = rng_seeded(1);
    struct drill drill = {0};
    struct error error;
    bool seen[TECHNIQUE_COUNT] = {0};
    size_t different = 0;
    for (int i = 0; i < DRAWS; i++) {
        int rating = i % 2 ? 1000 : 1900;
        assert_true(drill_open_near(set, rating, NULL, NULL, &rng, &drill, &error));
        assert_in_range(drill.rating, rating - 300, rating + 300);
        different += !seen[drill.technique];
        seen[drill.technique] = true;
    }
    assert_true(different > 4);

    size_t index = 7;
    assert_true(drill_open_near(set, 9000, is_the_one, &index, &rng, &drill, &error));
    assert_true(is_the_one(drill.technique, drill.index, &index));
    index = SIZE_MAX;
    assert_true(drill_open_near(set, 9000, is_the_one, &index, &rng, &drill, &error));
    assert_true(drill.rating > 2000);
    drill_free(&drill);
    drills_close(set);
}

TEST(a_position_comes_back_as_it_was_written)
{
    struct rng rng = rng_seeded(2);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct puzzle *puzzle = sample_parse(samples[kind].text);
        uint8_t *solution = sample_values(samples[kind].solution);
        struct grid grid = grid_from_marks(puzzle, puzzle->givens, NULL);
        for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
            if (rng_chance(&rng, 0.3))
                grid_place(&grid, cell, solution[cell]);
            grid.candidates[cell] &= (digit_set)rng_next(&rng) | digit_bit(solution[cell]);
        }
        struct text word = {0};
        struct grid read;
        bool marks;
        drill_position_write(&word, &grid, solution, true);
        assert_true(drill_position_read(text_string(&word), puzzle, solution, &read, &marks));
        assert_true(marks);
        assert_memory_equal(read.values, grid.values, puzzle->cell_count);
        assert_memory_equal(read.candidates, grid.candidates,
                            puzzle->cell_count * sizeof(digit_set));
        text_free(&word);
        grid_free(&read);
        grid_free(&grid);
        free(solution);
        puzzle_free(puzzle);
    }
}

static void assert_fault(const char *contents, const char *message)
{
    struct drill_set set = {0};
    struct drill drill = {0};
    struct error error;
    assert_false(drill_set_read(&set, "set", contents, &error) &&
                 drill_open(&set, TECHNIQUE_X_WING, 0, &drill, &error));
    assert_contains(error.message, message);
    drill_set_free(&set);
}

TEST(a_broken_line_is_named)
{
    assert_fault("", "set has no drills for x-wing");
    assert_fault("# a note\n900 A #1\n", "set:2: expected a technique");
    assert_fault("[x-wong]\n", "set:1: unknown technique");
    assert_fault("[x-wing]\n900 A\n", "set:2: expected a rating");
    assert_fault("[x-wing]\nhard A #1\n", "set:2: expected a rating");
    assert_fault("[x-wing]\n900 A nonsense\n", "set:2: ");
    assert_fault("[x-wing]\n900 AAA 1...............\n", "set:2: ");
    assert_fault("[x-wing]\n\n900 AA .234341221434321\n", "set:3: the position is not");
    assert_fault("[x-wing]\n900 A: .234341221434321\n", "set:2: the technique does not apply");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_technique_has_fifty_true_drills_in_which_it_is_the_easiest),
        cmocka_unit_test(a_chapters_puzzles_need_it_and_nothing_later),
        cmocka_unit_test(the_course_leaves_a_newcomers_games_unseen),
        cmocka_unit_test(a_course_speaks_only_of_what_its_kind_has),
        cmocka_unit_test(first_drills_are_small_and_bare_and_the_index_wraps),
        cmocka_unit_test(a_mixed_drill_is_near_the_rating_and_obeys_the_filter),
        cmocka_unit_test(a_position_comes_back_as_it_was_written),
        cmocka_unit_test(a_broken_line_is_named),
    };
    return RUN_TESTS(tests);
}
