/* What the solver's screen shows of an operation is what the operation holds. */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "puzzle/names.h"
#include "screens/watch/pace.h"
#include "screens/watch/panes.h"
#include "screens/watch/view.h"
#include "support/pattern.h"
#include "support/snapshot.h"
#include "support/test.h"

enum {
    MEMBERS = 20,
    MUTATE = 1,
    CROSS = 2,
    SELECT = 3,
};

struct scene {
    struct game *game;
    struct watch_view view;
    struct live_report reports[2];
    struct canvas canvas;
};

static struct scene *scene_new(enum kind kind, int size, const char *method, const char *preset)
{
    static char title[] = "Test";
    struct scene *scene = xcalloc(1, sizeof *scene);
    scene->game = pattern_game(kind, size);
    scene->view = (struct watch_view){.puzzle = scene->game->puzzle,
                                      .title = title,
                                      .lineup = {1, {settings_default()}, 0},
                                      .orders = {.speed = SPEED_NORMAL}};
    assert_true(settings_choose(scene->view.lineup.racers, method, preset, &(struct error){0}));

    struct live_report *report = scene->reports;
    report->stage = LIVE_STARTED;
    report->shows_operation = true;
    report->progress = (struct search_progress){.evaluations = 800,
                                                .generation = 40,
                                                .best_cost = 2,
                                                .mean_cost = 4,
                                                .population = MEMBERS};
    for (uint64_t at = 10; at < report->progress.evaluations; at += trace_gap(at)) {
        trace_add(&report->best, at, 2 + 90 / (double)at);
        trace_add(&report->mean, at, 4 + 400 / (double)(at + 20));
    }
    return scene;
}

static void scene_free(struct scene *scene)
{
    game_free(scene->game);
    canvas_free(&scene->canvas);
    free(scene);
}

static const struct canvas *scene_draw(struct scene *scene, size_t stage, int width, int height,
                                       bool unicode)
{
    canvas_free(&scene->canvas);
    scene->canvas = snapshot_canvas(width, height);
    scene->canvas.unicode = scene->canvas.colour = unicode;
    scene->reports->operation_stage = stage;
    watch_view_draw(&scene->view, scene->reports, &scene->canvas);
    return &scene->canvas;
}

/* A patch of the last three open cells, in which the child fills a gap and leaves another. */
static void add_boards(struct scene *scene)
{
    const struct puzzle *puzzle = scene->view.puzzle;
    struct operation *operation = &scene->reports->operation;
    size_t patch[3], count = 0;
    memcpy(operation->parent, scene->game->solution, puzzle->cell_count);
    memcpy(operation->child, scene->game->solution, puzzle->cell_count);
    for (size_t cell = puzzle->cell_count; count < COUNT_OF(patch);) {
        if (!puzzle->givens[--cell]) {
            operation->touched[cell] = true;
            patch[count++] = cell;
        }
    }
    operation->cell = patch[1];
    operation->parent[patch[1]] = operation->child[patch[2]] = 0;
}

static void add_keys(struct operation_stage *stage, const char *label, int shift)
{
    struct stage_line *line = stage_add_line(stage, LINE_KEYS, label, 0, "");
    for (int i = 0; i < MAX_DIGIT; i++)
        line->numbers[i] = (i + shift) % 7 / 6.0;
}

static struct scene *breeding(enum kind kind, int size)
{
    struct scene *scene = scene_new(kind, size, "de", "pure");
    struct operation *operation = &scene->reports->operation;
    add_boards(scene);
    operation->heat = -1;
    operation->member_count = MEMBERS;
    for (size_t i = 0; i < MEMBERS; i++)
        operation->member_costs[i] = i == 8 ? 2 : 3 + i % 4;
    operation_add_role(operation, U'▲', 6, 5);
    operation_add_role(operation, 'a', 2, 5);
    operation_add_role(operation, 'b', 11, 6);
    operation_add_role(operation, 'c', 15, 6);

    stage_say(operation_add_stage(operation, "pick", false), "Member 7 is the target.");
    struct operation_stage *stage = operation_add_stage(operation, "mutate", false);
    struct name cell = name_of_cell(scene->view.puzzle, operation->cell);
    stage->title = name_printf("How much %s wants", cell.text);
    add_keys(stage, "a  member 3", 0);
    add_keys(stage, "b  member 12", 1);
    add_keys(stage, "c  member 16", 2);
    add_keys(stage, "a + 0.4 (b − c)", 5);
    add_keys(stage, "member 7 had", 4);
    stage->lines[3].stands_out = true;
    stage_say(stage, "The mutant wants 2 in %s, not 3.", cell.text);
    stage_say(operation_add_stage(operation, "cross", true), "The child takes the patch.");
    stage = operation_add_stage(operation, "select", true);
    stage_add_number(stage, "parent, member 7", 12, "gaps");
    stage_add_number(stage, "child", 5, "gaps, lives")->stands_out = true;
    stage_say(stage, "The child is better than its parent, and takes its place.");
    return scene;
}

static struct scene *annealing(void)
{
    struct scene *scene = scene_new(KIND_SUDOKU, 9, "sa", "paper");
    struct live_report *report = scene->reports;
    add_boards(scene);
    report->progress.population = report->progress.figure_count = 1;
    report->progress.figures[0] = (struct figure){"temperature", 0.62, 2};
    report->verdict_count = 3;
    report->verdicts[0] = true;
    report->operation.heat = 0.5;
    report->operation.accepted = true;
    stage_say(operation_add_stage(&report->operation, "move", true), "Two cells swap.");
    struct operation_stage *stage = operation_add_stage(&report->operation, "decide", true);
    stage_add_words(stage, "Swap D4 and F5", "cost 6 → 7");
    stage_add_line(stage, LINE_SHARE, "Chance", 0.2, "");
    stage_add_line(stage, LINE_SHARE, "Drawn", 0.001, "");
    stage_say(stage, "Worse, but accepted.");
    return scene;
}

static bool shows(const struct canvas *canvas, const char *words)
{
    char *text = snapshot_text(canvas);
    bool found = strstr(text, words) != NULL;
    free(text);
    return found;
}

TEST(an_operation_is_drawn_whole_on_common_boards)
{
    static const struct {
        const char *name;
        enum kind kind;
        int size, columns, rows;
        bool unicode;
    } pictures[] = {
        {"workings-kakuro10", KIND_KAKURO, 10, 80, 24, true},
        {"workings-kakuro14", KIND_KAKURO, 14, 80, 24, true},
        {"workings-kenken", KIND_KENKEN, 9, 80, 24, true},
        {"workings-sudoku-ascii", KIND_SUDOKU, 9, 80, 24, false},
        {"workings-killer-120x40", KIND_KILLER, 9, 120, 40, true},
        {"workings-smallest", KIND_KENKEN, 4, PANES_MIN_WIDTH, PANES_MIN_HEIGHT, true},
    };
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        struct scene *scene = breeding(pictures[i].kind, pictures[i].size);
        assert_snapshot(
            scene_draw(scene, MUTATE, pictures[i].columns, pictures[i].rows, pictures[i].unicode),
            pictures[i].name);
        scene_free(scene);
    }
}

TEST(keys_members_and_roles_are_the_operations_own)
{
    struct scene *scene = breeding(KIND_KENKEN, 6);
    const struct canvas *canvas = scene_draw(scene, MUTATE, 80, 24, true);
    assert_canvas_shows(canvas, "pick ▸ MUTATE ▸ cross ▸ select");
    assert_canvas_shows(canvas, "wants  1 2    3 4 5 6");
    assert_canvas_shows(canvas, "a  member 3        ▁ ▂.17 ▃ ▄ ▅ ▆");
    assert_canvas_shows(canvas, "a + 0.4 (b − c)    ▆ ▇.99 ▁ ▂ ▃ ▄");
    assert_canvas_shows(canvas, "Population: gaps 2 to 6");
    assert_canvas_shows(canvas, "▃ ▄ ▆ ▇ ▃ ▄ ▆ ▇ ▁ ▄ ▆ ▇ ▃ ▄ ▆ ▇ ▃ ▄ ▆ ▇");
    assert_canvas_shows(canvas, "    a       ▲   ★     b       c");
    assert_canvas_shows(scene_draw(scene, SELECT, 80, 24, true), "parent, member 7  12  gaps");
    assert_canvas_shows(&scene->canvas, "child              5  gaps, lives");
    scene_free(scene);
}

TEST(a_donor_far_down_a_large_population_has_a_bar_and_a_mark)
{
    struct scene *scene = breeding(KIND_KENKEN, 6);
    scene->reports->progress.population = 200;
    scene->reports->operation.roles[1] = (struct operation_role){'a', MEMBERS - 1, 6};
    scene->reports->operation.roles[2] = (struct operation_role){'b', 145, 2};
    assert_canvas_shows(scene_draw(scene, MUTATE, 80, 24, true), "▇ ▃ ▄ ▁ ▇");
    assert_canvas_shows(&scene->canvas, "c     b a");
    scene_free(scene);
}

TEST(a_low_pane_keeps_five_lines_and_the_whole_sentence)
{
    struct scene *scene = breeding(KIND_KAKURO, 14);
    struct search_settings *settings = scene->view.lineup.racers;
    settings_use(settings, settings->method, PRESET_TUNED);
    struct operation_stage *stage = &scene->reports->operation.stages[CROSS];
    stage->title = name_printf("A title");
    for (size_t i = 1; i <= 5; i++)
        stage_add_number(stage, "line", i, "");
    stage_say(stage, "Member 1 is the target; three others, picked at random, are its donors, and "
                     "that is the end.");
    assert_canvas_shows(scene_draw(scene, CROSS, 80, 24, true), "line  5");
    assert_canvas_shows(&scene->canvas, "the end.");
    assert_canvas_shows(&scene->canvas, "Local search: 0%");
    scene_free(scene);
}

TEST(only_the_best_of_the_whole_population_has_a_star)
{
    struct scene *scene = breeding(KIND_KENKEN, 6);
    scene->reports->progress.population = 450;
    assert_canvas_shows(scene_draw(scene, MUTATE, 80, 24, true), "20 of 450: gaps 2 to 6");
    assert_canvas_shows(&scene->canvas, "★");
    scene->reports->progress.best_cost = 1;
    assert_false(shows(scene_draw(scene, MUTATE, 80, 24, true), "★"));
    scene_free(scene);
}

static void check_board(struct scene *scene, size_t stage, const uint8_t *values)
{
    const struct puzzle *puzzle = scene->view.puzzle;
    const struct operation *operation = &scene->reports->operation;
    const struct canvas *canvas = scene_draw(scene, stage, 80, 24, true);
    struct geometry geometry = panes_arrange(puzzle, 80, 24, scene->view.first).geometry;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        const struct cell *place = &puzzle->cells[cell];
        if (!geometry_shows(&geometry, place->x, place->y)) {
            assert_int_not_equal(cell, operation->cell);
            continue;
        }
        struct point at = geometry_centre(geometry_square(&geometry, place->x, place->y));
        const struct glyph *glyph = canvas_at(canvas, at.x, at.y);
        bool changed = values[cell] != operation->parent[cell];
        if (values[cell])
            assert_int_equal(glyph->character, digit_char(values[cell]));
        else
            assert_true(glyph->character == ' ' || glyph->character == U'·');
        assert_int_equal(glyph->style.paper == PAPER_CURSOR, changed);
        assert_int_equal(glyph->style.paper == PAPER_HINT, operation->touched[cell] && !changed);
        assert_int_equal(glyph[1].style.paper == PAPER_HINT, operation->touched[cell]);
        assert_int_equal(glyph[-1].character == '[', cell == operation->cell);

        struct name row = name_of_row(puzzle, place->y), column = name_of_column(puzzle, place->x);
        const struct glyph *number = canvas_at(canvas, at.x, geometry.label_y);
        assert_int_equal(number->character, column.text[0]);
        assert_int_equal(number->style.paper == PAPER_LIT_CLUE,
                         place->x == puzzle->cells[operation->cell].x);
        assert_int_equal(canvas_at(canvas, geometry.columns.origin - 2, at.y)->character,
                         row.text[strlen(row.text) - 1]);
    }
}

TEST(the_board_is_the_parent_then_the_child_with_the_cell_in_hand_in_view)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct scene *scene = breeding(kind, kind == KIND_KAKURO ? 30 : 9);
        check_board(scene, MUTATE, scene->reports->operation.parent);
        check_board(scene, CROSS, scene->reports->operation.child);
        scene_free(scene);
    }
}

TEST(annealing_shows_its_heat_and_keeps_the_verdict_for_the_end)
{
    struct scene *scene = annealing();
    assert_canvas_shows(scene_draw(scene, 0, 80, 24, true), "Accepted ✓ ✗ ✗");
    assert_false(shows(&scene->canvas, "✗ ✗ ✓"));
    assert_snapshot(scene_draw(scene, 1, 80, 24, true), "workings-annealing");
    assert_canvas_shows(&scene->canvas, "Accepted ✓ ✗ ✗ ✓");
    assert_canvas_shows(scene_draw(scene, 1, 80, 24, false), "Accepted y n n y");
    assert_canvas_shows(&scene->canvas, "Temperature 0.62");
    assert_canvas_shows(&scene->canvas, "  20%");
    assert_canvas_shows(&scene->canvas, "  <1%");
    scene_free(scene);
}

static bool overlap(struct rect a, struct rect b)
{
    return a.height && b.height && a.x < b.x + b.width && b.x < a.x + a.width &&
           a.y - 1 < b.y + b.height && b.y - 1 < a.y + a.height;
}

static void check_panes(struct panes panes, int width, int height)
{
    const struct rect areas[] = {panes.board, panes.members, panes.workings, panes.chart,
                                 panes.counters};
    for (size_t i = 0; i < COUNT_OF(areas); i++) {
        assert_true(areas[i].height >= 0 && areas[i].x + areas[i].width < width);
        assert_true(areas[i].y + areas[i].height <= height - 2);
        for (size_t j = 0; j < i; j++)
            assert_false(overlap(areas[i], areas[j]));
    }
}

TEST(every_window_has_the_stage_and_its_sentence)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        struct scene *scene = breeding(kind, kind == KIND_KAKURO ? 14 : 9);
        for (int width = PANES_MIN_WIDTH; width < 170; width += 8) {
            for (int height = PANES_MIN_HEIGHT; height < 56; height += 5) {
                struct panes slow =
                    panes_arrange(scene->view.puzzle, width, height, (struct point){0, 0});
                panes_add_workings(&slow, width, height);
                check_panes(slow, width, height);
                assert_canvas_shows(scene_draw(scene, MUTATE, width, height, true), "MUTATE");
                assert_canvas_shows(&scene->canvas, "a + 0.4");
                assert_canvas_shows(&scene->canvas, "3.");
            }
        }
        scene_free(scene);
    }
}

TEST(a_fast_run_shows_the_best_board_and_counts_gaps)
{
    struct scene *scene = breeding(KIND_KENKEN, 6);
    scene->reports->shows_operation = false;
    for (size_t i = 0; i < MEMBERS; i++)
        scene->reports->progress.member_costs[i] = i == 1 ? 4 : 9;
    assert_false(shows(scene_draw(scene, MUTATE, 80, 24, true), "MUTATE"));
    assert_canvas_shows(&scene->canvas, "Best so far");
    assert_canvas_shows(&scene->canvas, "Population: gaps 4 to 9");
    assert_canvas_shows(&scene->canvas, "▇ ▁ ▇ ▇");
    assert_canvas_shows(&scene->canvas, "Fewest gaps");
    assert_canvas_shows(&scene->canvas, "Gaps (empty cells)");
    assert_false(shows(&scene->canvas, "ocal search"));
    scene->reports->seeking = true;
    assert_canvas_shows(scene_draw(scene, MUTATE, 80, 24, true), "SEEKING");
    scene_free(scene);
}

TEST(a_local_search_is_owned_up_to_at_any_speed_and_in_a_race)
{
    struct scene *scene = breeding(KIND_KAKURO, 10);
    struct lineup *lineup = &scene->view.lineup;
    settings_use(lineup->racers, lineup->racers->method, PRESET_TUNED);
    scene->reports->progress.local_evaluations = 776;
    for (int slow = 0; slow <= 1; slow++) {
        scene->reports->shows_operation = slow;
        assert_canvas_shows(scene_draw(scene, 0, 80, 24, true), "Local search: 97% of evaluations");
        assert_canvas_shows(scene_draw(scene, 0, PANES_MIN_WIDTH, PANES_MIN_HEIGHT, true),
                            "Local search: 97%");
    }

    scene->reports->shows_operation = false;
    scene->reports[1] = scene->reports[0];
    scene->reports[1].progress.local_evaluations = 400;
    lineup->racers[lineup->count++] = lineup->racers[0];
    assert_true(settings_assign(&lineup->racers[1], "f=0.25", &(struct error){0}));
    assert_canvas_shows(scene_draw(scene, 0, 80, 24, true), "50% to 97%");
    assert_canvas_shows(&scene->canvas, "b DE tuned f=0.25");

    assert_true(settings_choose(&lineup->racers[1], "local", "tuned", &(struct error){0}));
    scene->reports[1].progress.population = 1;
    scene->reports[1].progress.local_evaluations = 0;
    assert_canvas_shows(scene_draw(scene, 0, 80, 24, true), " 97% of");
    lineup->racers[0] = lineup->racers[--lineup->count];
    scene->reports[0] = scene->reports[1];
    assert_canvas_shows(scene_draw(scene, 0, 80, 24, true), "This method is a local search.");
    scene_free(scene);
}

TEST(keys_have_figures_and_the_chart_its_top_in_a_narrow_pane)
{
    struct scene *scene = breeding(KIND_KAKURO, 10);
    const struct canvas *canvas = scene_draw(scene, MUTATE, 80, 24, true);
    assert_canvas_shows(canvas, "▂.17");
    assert_canvas_shows(canvas, "▇.99");
    assert_canvas_shows(canvas, "20┤");

    struct operation_stage *stage = &scene->reports->operation.stages[MUTATE];
    for (size_t i = 0; i < stage->line_count; i++)
        memset(&stage->lines[i].numbers[3], 0, (MAX_DIGIT - 3) * sizeof(double));
    assert_canvas_shows(scene_draw(scene, MUTATE, 80, 24, true), "▁.00 ▂.17 ▃.33");
    scene_free(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_operation_is_drawn_whole_on_common_boards),
        cmocka_unit_test(keys_members_and_roles_are_the_operations_own),
        cmocka_unit_test(a_donor_far_down_a_large_population_has_a_bar_and_a_mark),
        cmocka_unit_test(a_low_pane_keeps_five_lines_and_the_whole_sentence),
        cmocka_unit_test(only_the_best_of_the_whole_population_has_a_star),
        cmocka_unit_test(the_board_is_the_parent_then_the_child_with_the_cell_in_hand_in_view),
        cmocka_unit_test(annealing_shows_its_heat_and_keeps_the_verdict_for_the_end),
        cmocka_unit_test(every_window_has_the_stage_and_its_sentence),
        cmocka_unit_test(a_fast_run_shows_the_best_board_and_counts_gaps),
        cmocka_unit_test(a_local_search_is_owned_up_to_at_any_speed_and_in_a_race),
        cmocka_unit_test(keys_have_figures_and_the_chart_its_top_in_a_narrow_pane),
    };
    return RUN_TESTS(tests);
}
