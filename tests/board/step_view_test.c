/* How a step looks at each stage. The step is fixed here, whatever the engine finds.
 */
#include <stdlib.h>
#include <string.h>

#include "board/panel.h"
#include "board/step_view.h"
#include "rules/find/patterns.h"
#include "rules/path.h"
#include "rules/wording.h"
#include "support/games.h"
#include "support/pattern.h"
#include "support/samples.h"
#include "support/snapshot.h"
#include "support/test.h"
#include "tui/widgets.h"

struct scene {
    struct game *game;
    struct step_view view;
    struct canvas canvas;
};

/* A trial in the first row of an empty KenKen, where every cell is crowded. It is there to be
 * drawn, and proves nothing. */
static struct scene trial_scene(void)
{
    struct scene scene = {.game = pattern_game(KIND_KENKEN, 9), .canvas = snapshot_canvas(80, 24)};
    const struct puzzle *puzzle = scene.game->puzzle;
    size_t row = (size_t)(puzzle_group_of(puzzle, 0, ROLE_ROW) - puzzle->groups);
    const struct link links[] = {
        {CLAIM_IS, 0, digit_bit(3), CAUSE_ASSUMED, 0, {0}},
        {CLAIM_IS_NOT, 1, puzzle->digits & ~digit_bit(9), CAUSE_SET, row, {0}},
        {CLAIM_IS_NOT, 1, digit_bit(9), CAUSE_LOCKED, row, {0}},
        {CLAIM_IMPOSSIBLE, 1, 0, CAUSE_LAST_CANDIDATE, 0, {0}},
    };
    struct step *step = &scene.view.step;
    scene.view.grid = game_grid(scene.game);
    scene.view.stage = STAGE_WHERE;
    step->technique = TECHNIQUE_TRIAL;
    LIST_PUSH(step->groups, row);
    step_add_digits(&step->removals, 0, digit_bit(3));
    for (size_t i = 0; i < COUNT_OF(links); i++)
        LIST_PUSH(step->links, links[i]);
    return scene;
}

static void scene_free(struct scene *scene)
{
    step_view_free(&scene->view);
    game_free(scene->game);
    canvas_free(&scene->canvas);
}

static void draw(struct scene *scene)
{
    const struct puzzle *puzzle = scene->game->puzzle;
    struct cell_view *cells = xcalloc(puzzle->cell_count, sizeof *cells);
    struct geometry geometry = {0};
    struct note note = {0};
    struct board board = {.puzzle = puzzle,
                          .geometry = &geometry,
                          .cells = cells,
                          .cursor = step_view_focus(&scene->view),
                          .hinting = true,
                          .lit_softly = scene->view.stage == STAGE_REASON};
    canvas_reset(&scene->canvas, scene->canvas.width, scene->canvas.height);
    geometry_arrange(&geometry, puzzle, NULL, widget_body(&scene->canvas), board.cursor);
    step_view_decorate(&scene->view, cells);
    step_view_write(&scene->view, &note, "Hint");
    board_draw(&scene->canvas, &board);
    panel_draw(&scene->canvas, &board,
               &(struct panel){.combos.grid = &scene->view.grid, .note = &note});
    note_clear(&note);
    free(cells);
}

static void go_on(struct scene *scene, int times)
{
    while (times-- > 0)
        assert_true(step_view_go_on(&scene->view));
    draw(scene);
}

static bool has_digit_on(const struct scene *scene, uint32_t digit, enum paper paper)
{
    const struct glyph *glyphs = scene->canvas.glyphs;
    for (int i = 0; i < scene->canvas.width * scene->canvas.height; i++) {
        if (glyphs[i].character == digit && glyphs[i].style.paper == paper)
            return true;
    }
    return false;
}

TEST(where_to_look_shows_without_colour)
{
    struct scene scene = trial_scene();
    scene.canvas.colour = false;
    draw(&scene);
    assert_canvas_shows(&scene.canvas, "A │░░░░░░░");
    scene.canvas.unicode = false;
    draw(&scene);
    assert_canvas_shows(&scene.canvas, "A |:::::::");
    scene_free(&scene);
}

TEST(claims_gather_link_by_link_and_the_latest_shows_in_a_crowded_cell)
{
    struct scene scene = trial_scene();
    go_on(&scene, 2);
    assert_canvas_shows(&scene.canvas, "Link 1/4");
    assert_true(has_digit_on(&scene, '3', PAPER_REASON));
    assert_false(has_digit_on(&scene, '1', PAPER_REMOVAL));
    go_on(&scene, 2);
    assert_true(has_digit_on(&scene, '3', PAPER_REASON));
    assert_true(has_digit_on(&scene, '9', PAPER_REMOVAL));

    assert_true(step_view_go_back(&scene.view));
    draw(&scene);
    assert_false(has_digit_on(&scene, '9', PAPER_REMOVAL));
    scene_free(&scene);
}

TEST(the_contradiction_stands_out_and_the_conclusion_drops_the_claims)
{
    struct scene scene = trial_scene();
    scene.canvas.colour = false;
    go_on(&scene, 5);
    assert_snapshot(&scene.canvas, "hint-contradiction-mono");
    go_on(&scene, 1);
    assert_canvas_shows(&scene.canvas, "struck out");
    assert_true(has_digit_on(&scene, '3', PAPER_REMOVAL));
    assert_false(has_digit_on(&scene, '1', PAPER_REMOVAL));
    assert_false(step_view_go_on(&scene.view));
    scene_free(&scene);
}

/* The caller frees the cells. */
static struct cell_view *concluded_cells(struct scene *scene)
{
    struct cell_view *cells = xcalloc(scene->game->puzzle->cell_count, sizeof *cells);
    step_view_conclude(&scene->view);
    step_view_decorate(&scene->view, cells);
    return cells;
}

TEST(a_chain_alternates_two_colours_and_numbers_its_links)
{
    struct scene scene = trial_scene();
    struct step *step = &scene.view.step;
    step->links.count = 0;
    for (int i = 0; i < 4; i++) {
        struct link link = {i % 2 ? CLAIM_IS : CLAIM_IS_NOT,
                            1 + (size_t)i / 2,
                            digit_bit(5 + i),
                            i ? CAUSE_LAST_CANDIDATE : CAUSE_ASSUMED,
                            0,
                            {0}};
        LIST_PUSH(step->links, link);
        step_add_digits(&step->reasons, link.cell, link.digits);
    }
    struct cell_view *cells = concluded_cells(&scene);
    for (int i = 0; i < 4; i++) {
        const struct cell_view *view = &cells[1 + i / 2];
        assert_int_equal(view->links[5 + i], i + 1);
        assert_int_equal(board_digit_style(view, 5 + i, PLAIN(INK_TEXT)).paper,
                         i % 2 ? PAPER_REASON : PAPER_MARK_1);
    }
    scene.view.link = 3;
    draw(&scene);
    assert_canvas_shows(&scene.canvas, "5¹6²₊");
    assert_canvas_shows(&scene.canvas, "7³8⁴₊");
    step_view_conclude(&scene.view);
    draw(&scene);
    assert_canvas_shows(&scene.canvas, "7³8⁴₊");
    assert_canvas_shows(&scene.canvas, "true     false");
    free(cells);
    scene_free(&scene);
}

TEST(a_fin_and_each_almost_locked_set_has_its_own_colour)
{
    struct scene scene = trial_scene();
    struct step *step = &scene.view.step;
    step->links.count = 0;
    for (size_t part = ALS_FIRST; part <= ALS_PIVOT; part++)
        step_add_digits(&step->parts[part], 1 + part, digit_bit(2));

    step->technique = TECHNIQUE_ALS_XY_WING;
    struct cell_view *cells = concluded_cells(&scene);
    for (int cell = 0; cell <= 3; cell++) {
        assert_int_equal(cells[cell].colour, cell);
        assert_int_equal(cells[cell].mark_colours[2], cell);
        assert_int_equal(cells[cell].label, "\0XYP"[cell]);
    }
    free(cells);

    step->technique = TECHNIQUE_FINNED_X_WING;
    step->numbers[FISH_COVER] = 1 << 4;
    cells = concluded_cells(&scene);
    assert_int_equal(cells[1 + FISH_BODY].colour, 0);
    assert_int_equal(cells[1 + FISH_FINS].colour, 1);
    assert_int_equal(cells[1 + FISH_FINS].label, 'f');
    assert_int_equal(cells[9 + 4].colour, 2);
    assert_int_equal(cells[9 + 4].label, 'c');
    free(cells);
    scene_free(&scene);
}

TEST(a_single_lights_the_values_that_it_rests_on)
{
    struct scene scene = {.game = pattern_game(KIND_KENKEN, 4)};
    const struct puzzle *puzzle = scene.game->puzzle;
    struct step *step = &scene.view.step;
    scene.view.grid = grid_new(puzzle);
    for (size_t cell = 5; cell < 16; cell += 5)
        grid_place(&scene.view.grid, cell, 1);
    grid_place(&scene.view.grid, 4, 2);
    *step = (struct step){.technique = TECHNIQUE_HIDDEN_SINGLE, .digits = digit_bit(1)};
    LIST_PUSH(step->groups, puzzle_group_of(puzzle, 0, ROLE_ROW)->index);
    step_add_digits(&step->placements, 0, digit_bit(1));

    struct cell_view *cells = concluded_cells(&scene);
    for (size_t cell = 0; cell < 16; cell++)
        assert_int_equal(cells[cell].reasons, cell % 5 ? 0 : digit_bit(1));
    free(cells);
    scene_free(&scene);
}

TEST(unfinished_marks_do_not_show_in_place_of_the_candidates)
{
    struct scene scene = trial_scene();
    struct cell_view *cells = concluded_cells(&scene);
    cells[0].marks = digit_bit(7);
    step_view_decorate(&scene.view, cells);
    assert_int_equal(cells[0].marks, scene.view.grid.candidates[0]);
    free(cells);
    scene_free(&scene);
}

/* What the board has in the outcome's style, without blanks. The caller frees it. */
static struct text outcome_in_view(const struct canvas *canvas, enum ink ink)
{
    struct text seen = {0};
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct glyph glyph = canvas->glyphs[i];
        if (glyph.style.ink == ink && glyph.style.paper != PAPER_REASON &&
            glyph.style.paper != PAPER_REMOVAL && glyph.character > ' ' && glyph.character <= '~')
            text_add_char(&seen, (char)glyph.character);
    }
    return seen;
}

static void assert_outcome_in_view(const struct grid *grid, const struct step *step, void *context)
{
    struct scene *scene = context;
    struct text effect = {0};
    struct text packed = {0};
    grid_copy(&scene->view.grid, grid);
    step_copy(&scene->view.step, step);
    step_view_conclude(&scene->view);
    draw(scene);
    wording_effect(&effect, grid, step);
    for (size_t i = 0; i < effect.length; i++) {
        if (effect.bytes[i] != ' ')
            text_add_char(&packed, effect.bytes[i]);
    }
    struct text seen = outcome_in_view(&scene->canvas, step->placements.count ? INK_GOOD : INK_BAD);
    if (!strstr(text_string(&seen), text_string(&packed)))
        fail_msg("\"%s\" is not all in view:\n%s", effect.bytes, snapshot_text(&scene->canvas));
    text_free(&seen);
    text_free(&packed);
    text_free(&effect);
}

TEST(no_conclusion_is_below_the_fold)
{
    for (size_t kind = 0; kind <= KIND_COUNT; kind++) {
        struct scene scene = {
            .game =
                games_open(kind < KIND_COUNT ? samples[kind].text : sample_with_chain, NO_NUMBER),
            .canvas = snapshot_canvas(80, 24)};
        scene.view.grid = game_grid(scene.game);
        assert_true(path_walk(scene.game->puzzle, scene.game->solution, &(struct budget){0},
                              assert_outcome_in_view, &scene));
        scene_free(&scene);
    }
}

TEST(the_longest_reason_leaves_its_conclusion_and_its_colours_in_view)
{
    struct scene scene = trial_scene();
    struct grid grid = grid_clone(&scene.view.grid);
    struct step step = {
        .technique = TECHNIQUE_ALS_XY_WING, .digits = digit_bit(3), .numbers = {1, 2}};
    step_add_digits(&step.removals, 80, digit_bit(3));
    for (size_t cell = 0; cell < 24; cell++)
        step_add_digits(&step.parts[cell / 8], cell, grid.puzzle->digits);
    assert_outcome_in_view(&grid, &step, &scene);
    assert_canvas_shows(&scene.canvas, "▾");
    assert_canvas_shows(&scene.canvas, "P set P");
    step_free(&step);
    grid_free(&grid);
    scene_free(&scene);
}

TEST(the_status_bar_cuts_inside_a_long_word)
{
    struct canvas canvas = snapshot_canvas(20, 1);
    widget_status_bar(&canvas, "A Donaudampfschiff", "00:00");
    assert_canvas_shows(&canvas, " A Donaudam…  00:00");
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(where_to_look_shows_without_colour),
        cmocka_unit_test(claims_gather_link_by_link_and_the_latest_shows_in_a_crowded_cell),
        cmocka_unit_test(the_contradiction_stands_out_and_the_conclusion_drops_the_claims),
        cmocka_unit_test(a_chain_alternates_two_colours_and_numbers_its_links),
        cmocka_unit_test(a_fin_and_each_almost_locked_set_has_its_own_colour),
        cmocka_unit_test(a_single_lights_the_values_that_it_rests_on),
        cmocka_unit_test(unfinished_marks_do_not_show_in_place_of_the_candidates),
        cmocka_unit_test(no_conclusion_is_below_the_fold),
        cmocka_unit_test(the_longest_reason_leaves_its_conclusion_and_its_colours_in_view),
        cmocka_unit_test(the_status_bar_cuts_inside_a_long_word),
    };
    return RUN_TESTS(tests);
}
