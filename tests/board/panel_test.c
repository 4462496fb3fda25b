#include "board/panel.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "support/samples.h"
#include "support/snapshot.h"
#include "support/test.h"

static const char kakuro[] = "kakuro 4x3\nX 4\\ 10\\ 9\\\n\\12 . . .\n\\11 . . .\n";
static const char cages[] = "kenken 4\na a b b\nc c d b\ne e d f\ng g f f\n"
                            "a 3+\nb 9+\nc 12*\nd 1-\ne 5+\nf 8*\ng 7+\n";

struct scene {
    struct puzzle *puzzle;
    struct grid grid;
    struct cell_view *cells;
    struct canvas canvas;
    struct spot struck;
    bool keyed;
};

static struct scene scene_of(const char *text)
{
    struct puzzle *puzzle = sample_parse(text);
    return (struct scene){.puzzle = puzzle,
                          .grid = grid_new(puzzle),
                          .cells = xcalloc(puzzle->cell_count, sizeof(struct cell_view)),
                          .canvas = snapshot_canvas(80, 24)};
}

static void scene_free(struct scene *scene)
{
    canvas_free(&scene->canvas);
    free(scene->cells);
    grid_free(&scene->grid);
    puzzle_free(scene->puzzle);
}

static bool is_struck(const void *context, const struct group *group, size_t index)
{
    const struct spot *spot = context;
    return spot->type == SPOT_COMBINATION && spot->id == group->index && spot->digit == (int)index;
}

static void place(struct scene *scene, size_t cell, int digit)
{
    grid_place(&scene->grid, cell, digit);
    scene->cells[cell].value = digit;
}

/* `picture` has a # for each selected cell. */
static void choose(struct scene *scene, const char *picture)
{
    for (size_t cell = 0; cell < scene->puzzle->cell_count; cell++)
        scene->cells[cell].selected = cell < strlen(picture) && picture[cell] == '#';
}

static const struct canvas *draw(struct scene *scene, size_t cursor)
{
    struct canvas *canvas = &scene->canvas;
    struct geometry geometry = {0};
    struct note note = {0};
    struct board board = {
        .puzzle = scene->puzzle, .geometry = &geometry, .cells = scene->cells, .cursor = cursor};
    struct panel panel = {.combos = {.grid = &scene->grid,
                                     .is_struck = is_struck,
                                     .context = &scene->struck,
                                     .keyed = scene->keyed},
                          .note = &note};
    canvas_reset(canvas, canvas->width, canvas->height);
    geometry_arrange(&geometry, scene->puzzle, NULL, (struct rect){0, 1, 80, 22}, cursor);
    panel_draw(canvas, &board, &panel);
    return canvas;
}

TEST(a_run_says_what_is_left_and_a_cell_what_both_runs_allow)
{
    struct scene scene = scene_of(kakuro);
    scene.cells[0].notes = digit_bit(1) | digit_bit(3);
    assert_canvas_shows(draw(&scene, 0), "Notes 1 3");
    assert_canvas_shows(&scene.canvas, "Both runs allow 1 3\n");
    place(&scene, 0, 3);
    assert_canvas_shows(draw(&scene, 1), "Needs 9 more:");
    assert_canvas_shows(&scene.canvas, "1+8  2+7  4+5");
    assert_canvas_shows(&scene.canvas, "Both runs allow 1 2 4 7 8\n");
    scene_free(&scene);
}

TEST(a_product_says_what_is_left)
{
    struct scene scene = scene_of(cages);
    place(&scene, 11, 2);
    assert_canvas_shows(draw(&scene, 15), "Needs ×4 more:");
    scene_free(&scene);
}

TEST(a_combination_keeps_its_letter_when_struck)
{
    struct scene scene = scene_of(kakuro);
    const struct group *clues[MAX_CELL_CLUES];
    size_t count = combos_clues_of(scene.puzzle, 1, clues);
    place(&scene, 0, 3);
    scene.keyed = true;
    assert_canvas_shows(draw(&scene, 1), "a:1+8  b:2+7  c:4+5");
    assert_canvas_shows(&scene.canvas, "d:1+9  e:2+8");

    scene.struck = combos_spot_of_key(&scene.grid, clues, count, 'e');
    assert_canvas_shows(draw(&scene, 1), "d:1+9  e✗2+8");
    assert_canvas_shows(&scene.canvas, "Both runs allow 1 4 7\n");
    assert_int_equal(combos_spot_of_key(&scene.grid, clues, count, 'h').type, SPOT_NONE);
    assert_int_equal(combos_spot_of_key(&scene.grid, clues, count, 0).type, SPOT_NONE);

    struct text clickable = {0};
    for (int i = 0; i < scene.canvas.width * scene.canvas.height; i++) {
        struct spot spot = scene.canvas.spots[i];
        if (is_struck(&spot, clues[1], (size_t)scene.struck.digit))
            text_printf(&clickable, "%c", (char)MIN(scene.canvas.glyphs[i].character, '~'));
    }
    assert_string_equal(text_string(&clickable), "e~2+8");
    text_free(&clickable);
    scene_free(&scene);
}

TEST(cages_and_houses_leave_a_difference)
{
    struct scene scene = scene_of(cages);
    choose(&scene, "####");
    assert_canvas_shows(draw(&scene, 0), "1 row = 10");
    assert_canvas_shows(&scene.canvas, "1 cage = 3");
    assert_canvas_shows(&scene.canvas, "A3 + A4 = 7");
    choose(&scene, "####...#");
    assert_canvas_shows(draw(&scene, 0), "2 cages = 12");
    assert_canvas_shows(&scene.canvas, "B4 = 2\n");
    choose(&scene, "####....##");
    assert_canvas_shows(draw(&scene, 0), "A3 + A4 = C1 + C2 + 2");
    place(&scene, 2, 4);
    assert_canvas_shows(draw(&scene, 0), "so A4 = C1 + C2 − 2");
    scene_free(&scene);
}

TEST(runs_across_and_down_leave_a_difference)
{
    struct scene scene = scene_of(kakuro);
    choose(&scene, "#####");
    assert_canvas_shows(draw(&scene, 0), "2 down = 14");
    assert_canvas_shows(&scene.canvas, "1 across = 12");
    assert_canvas_shows(&scene.canvas, "B1 + B2 = A3 + 2");
    scene_free(&scene);
}

TEST(a_selection_without_a_difference_is_added_up)
{
    struct scene scene = scene_of(cages);
    place(&scene, 4, 3);
    choose(&scene, "##..#");
    assert_canvas_shows(draw(&scene, 0), "Total 6");
    choose(&scene, "....####");
    assert_canvas_shows(draw(&scene, 0), "so B2 + B3 + B4 = 7");
    choose(&scene, "....##");
    assert_canvas_shows(draw(&scene, 0), "1 filled = 3");
    assert_canvas_shows(&scene.canvas, "1 empty");
    scene_free(&scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_says_what_is_left_and_a_cell_what_both_runs_allow),
        cmocka_unit_test(a_product_says_what_is_left),
        cmocka_unit_test(a_combination_keeps_its_letter_when_struck),
        cmocka_unit_test(cages_and_houses_leave_a_difference),
        cmocka_unit_test(runs_across_and_down_leave_a_difference),
        cmocka_unit_test(a_selection_without_a_difference_is_added_up),
    };
    return RUN_TESTS(tests);
}
