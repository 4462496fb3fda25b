#include <stdlib.h>
#include <string.h>

#include "board/board.h"
#include "board/panel.h"
#include "support/pattern.h"
#include "support/samples.h"
#include "support/snapshot.h"
#include "support/test.h"

struct scene {
    struct game *game;
    struct cell_view *cells;
    struct canvas canvas;
    struct geometry geometry;
    const struct layout *wanted;
    struct note note;
};

static struct scene scene_of(struct game *game, int width, int height)
{
    struct scene scene = {.game = game, .canvas = snapshot_canvas(width, height)};
    scene.cells = xcalloc(game->puzzle->cell_count, sizeof *scene.cells);
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        scene.cells[cell].value = game->position.values[cell];
    return scene;
}

/* Some cells get values, and the rest marks of every number. */
static struct scene busy_scene(enum kind kind, int size, int width, int height)
{
    struct scene scene = scene_of(pattern_game(kind, size), width, height);
    const struct game *game = scene.game;
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        int digit = game->solution[cell];
        scene.cells[cell].marks =
            ((digit_set)cell * 40503U & game->puzzle->digits) | digit_bit(digit);
        if (cell % 7 == 3)
            scene.cells[cell].value = digit;
    }
    return scene;
}

static void scene_free(struct scene *scene)
{
    note_clear(&scene->note);
    canvas_free(&scene->canvas);
    free(scene->cells);
    game_free(scene->game);
}

static struct rect area_of(const struct scene *scene)
{
    return (struct rect){0, 1, scene->canvas.width, scene->canvas.height - 2};
}

static void arrange(struct scene *scene)
{
    geometry_arrange(&scene->geometry, scene->game->puzzle, scene->wanted, area_of(scene),
                     scene->game->seat.cursor);
}

static void draw(struct scene *scene)
{
    arrange(scene);
    struct board board = {.puzzle = scene->game->puzzle,
                          .geometry = &scene->geometry,
                          .cells = scene->cells,
                          .cursor = scene->game->seat.cursor};
    canvas_reset(&scene->canvas, scene->canvas.width, scene->canvas.height);
    board_draw(&scene->canvas, &board);
    struct grid grid = game_grid(scene->game);
    panel_draw(&scene->canvas, &board, &(struct panel){.combos.grid = &grid, .note = &scene->note});
    grid_free(&grid);
}

static void next_layout(struct scene *scene)
{
    arrange(scene);
    scene->wanted =
        geometry_next_layout(scene->game->puzzle, scene->geometry.layout, area_of(scene));
}

TEST(boards_look_as_they_should)
{
    static const struct {
        const char *name;
        enum kind kind;
        int size, width, height;
        bool other_layout, plain;
    } cases[] = {
        {"board-sudoku", KIND_SUDOKU, 9, 80, 24, false, false},
        {"board-sudoku-slots", KIND_SUDOKU, 9, 80, 24, true, false},
        {"board-sudoku-ascii", KIND_SUDOKU, 9, 80, 24, false, true},
        {"board-sudoku-large", KIND_SUDOKU, 9, 120, 40, false, false},
        {"board-sudoku-16", KIND_SUDOKU, 16, 80, 24, false, false},
        {"board-kenken", KIND_KENKEN, 9, 80, 24, false, false},
        {"board-kenken-6", KIND_KENKEN, 6, 80, 24, false, false},
        {"board-kenken-12", KIND_KENKEN, 12, 80, 24, false, false},
        {"board-killer-ascii", KIND_KILLER, 9, 80, 24, false, true},
        {"board-kakuro", KIND_KAKURO, 10, 80, 24, false, false},
        {"board-kakuro-scrolled", KIND_KAKURO, 40, 80, 24, false, false},
        {"board-kakuro-overview", KIND_KAKURO, 14, 80, 24, false, false},
        {"board-sudoku-huge", KIND_SUDOKU, 9, 200, 60, false, false},
        {"board-sudoku-16-120x40", KIND_SUDOKU, 16, 120, 40, false, false},
        {"board-sudoku-16-200x60", KIND_SUDOKU, 16, 200, 60, false, false},
        {"board-kenken-large", KIND_KENKEN, 9, 120, 40, false, false},
        {"board-kenken-huge", KIND_KENKEN, 9, 200, 60, false, false},
        {"board-killer", KIND_KILLER, 9, 80, 24, false, false},
        {"board-killer-large", KIND_KILLER, 9, 120, 40, false, false},
        {"board-killer-huge", KIND_KILLER, 9, 200, 60, false, false},
        {"board-kakuro-large", KIND_KAKURO, 10, 120, 40, false, false},
        {"board-kakuro-huge", KIND_KAKURO, 14, 200, 60, false, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct scene scene =
            busy_scene(cases[i].kind, cases[i].size, cases[i].width, cases[i].height);
        scene.canvas.unicode = scene.canvas.subscripts = scene.canvas.colour = !cases[i].plain;
        scene.game->seat.cursor = scene.game->puzzle->cell_count * 2 / 3 + 2;
        if (cases[i].other_layout)
            next_layout(&scene);
        draw(&scene);
        assert_snapshot(&scene.canvas, cases[i].name);
        scene_free(&scene);
    }
}

static bool overlap(struct rect a, struct rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

static bool contains(struct rect outer, struct rect inner)
{
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

static void assert_cursor_in_view(struct scene *scene)
{
    arrange(scene);
    const struct geometry *geometry = &scene->geometry;
    const struct cell *cell = &scene->game->puzzle->cells[scene->game->seat.cursor];
    struct rect board = {geometry->columns.origin, geometry->rows.origin,
                         axis_limit(&geometry->columns) - geometry->columns.origin,
                         axis_limit(&geometry->rows) - geometry->rows.origin};
    assert_true(geometry_shows(geometry, cell->x, cell->y));
    assert_true(contains(board, geometry_square(geometry, cell->x, cell->y)));
    assert_true(contains(area_of(scene), board));
    assert_true(contains(area_of(scene), geometry->panel));
    assert_false(overlap(board, geometry->panel));
    assert_true(geometry->panel.width >= 17 && geometry->panel.height >= 2);
}

static void assert_slots_are_apart(const struct scene *scene)
{
    const struct puzzle *puzzle = scene->game->puzzle;
    const struct layout *layout = scene->geometry.layout;
    struct rect square = {0, 0, layout->cell_width, layout->cell_height};
    int previous = -1;
    for (int digit = 1; layout->slots && digit <= puzzle->max_digit; digit++) {
        struct point slot = geometry_slot(layout, puzzle, square, digit);
        assert_true(contains(square, (struct rect){slot.x, slot.y, 1, 1}));
        assert_true(slot.y * square.width + slot.x > previous);
        previous = slot.y * square.width + slot.x;
    }
}

static void assert_playable_in_every_layout(struct scene *scene)
{
    size_t cells = scene->game->puzzle->cell_count;
    arrange(scene);
    const struct layout *first = scene->geometry.layout;
    do {
        for (size_t cell = 0; cell < cells; cell += 1 + cells / 200) {
            scene->game->seat.cursor = cell;
            assert_cursor_in_view(scene);
        }
        scene->game->seat.cursor = cells - 1;
        assert_cursor_in_view(scene);
        assert_slots_are_apart(scene);
        draw(scene);
        next_layout(scene);
    } while (scene->wanted != first);
}

TEST(every_board_is_playable_in_every_window)
{
    static const struct point windows[] = {{40, 12}, {61, 17}, {80, 24}, {120, 40}, {200, 60}};
    static const int sizes[] = {3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 16, 27, 128};
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            struct error error;
            if (!kind_check_size(kind, sizes[i], sizes[i], &error))
                continue;
            struct scene scene = busy_scene(kind, sizes[i], 0, 0);
            for (size_t j = 0; j < COUNT_OF(windows); j++) {
                canvas_reset(&scene.canvas, windows[j].x, windows[j].y);
                scene.wanted = NULL;
                assert_playable_in_every_layout(&scene);
            }
            scene_free(&scene);
        }
    }
}

TEST(marks_that_overflow_are_summed_up)
{
    struct scene scene = scene_of(pattern_game(KIND_KENKEN, 9), 80, 24);
    digit_set all = scene.game->puzzle->digits;
    scene.cells[0].marks = all;
    scene.cells[1].marks = all & ~digit_bit(7);
    scene.cells[2] = (struct cell_view){.marks = all, .removals = digit_bit(4)};
    draw(&scene);
    assert_canvas_shows(&scene.canvas, "A │  ₁…₉  ┊ ₁…₆₈₉ │₁₂₃4₅…₉┊");
    scene.canvas.unicode = false;
    draw(&scene);
    assert_canvas_shows(&scene.canvas, "A |  1-9  : 1-689 |12345-9:");
    scene_free(&scene);
}

TEST(notes_come_before_candidates_and_signs_stand_in_for_colours)
{
    struct scene scene = scene_of(pattern_game(KIND_KENKEN, 9), 80, 24);
    scene.cells[0] =
        (struct cell_view){.marks = digit_bit(3) | digit_bit(4), .notes = digit_bit(3)};
    scene.cells[1] = (struct cell_view){
        .marks = digit_bit(5) | digit_bit(6), .colour = 1, .mark_colours = {[5] = 2}};
    scene.cells[2] = (struct cell_view){.value = 7, .tentative = true};
    draw(&scene);
    assert_canvas_shows(&scene.canvas, "A │³  ₃₄  ┊  ₅₆   │   7?  ┊");
    scene.canvas.colour_blind = true;
    draw(&scene);
    assert_canvas_shows(&scene.canvas, "A │³  ₃₄  ┊● ₅▲₆  │   7?  ┊");
    scene.canvas.colour = scene.canvas.unicode = false;
    draw(&scene);
    assert_canvas_shows(&scene.canvas, "A |3' 34  :o 5^6  |  (7?  :");
    scene_free(&scene);
}

/* The characters of the board with one cell like this. The caller frees them. */
static char *text_with(struct scene *scene, size_t cell, struct cell_view view)
{
    scene->cells[cell] = view;
    draw(scene);
    canvas_fill(&scene->canvas, scene->geometry.panel, PAPER_NONE);
    return snapshot_text(&scene->canvas);
}

static void assert_annotations_differ(struct scene *scene)
{
    const digit_set one = digit_bit(1);
    const struct cell_view views[] = {
        {0},
        {.marks = one},
        {.notes = one},
        {.marks = one, .notes = one},
        {.value = 1},
        {.value = 1, .tentative = true},
        {.value = 1, .colour = 1},
        {.selected = true},
        {.marks = one, .colour = 1},
        {.marks = one, .colour = 2},
        {.marks = one, .colour = 3},
        {.marks = one, .colour = 4},
        {.marks = one, .mark_colours = {[1] = 1}},
        {.marks = one, .mark_colours = {[1] = 2}},
        {.marks = one, .mark_colours = {[1] = 3}},
        {.marks = one, .mark_colours = {[1] = 4}},
    };
    char *texts[COUNT_OF(views)];
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        texts[i] = text_with(scene, 1, views[i]);
        for (size_t j = 0; j < i; j++) {
            if (strcmp(texts[i], texts[j]) == 0)
                fail_msg("views %zu and %zu look alike in:\n%s", j, i, texts[i]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(views); i++)
        free(texts[i]);
}

TEST(annotations_differ_by_their_characters_in_every_layout)
{
    static const struct point windows[] = {{40, 20}, {45, 25}, {80, 24}, {200, 60}};
    static const int sizes[] = {4, 9, 16};
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        for (size_t i = 0; i < COUNT_OF(sizes) * COUNT_OF(windows) * 2; i++) {
            int size = sizes[i / 2 / COUNT_OF(windows)];
            struct point window = windows[i / 2 % COUNT_OF(windows)];
            struct error error;
            if (!kind_check_size(kind, size, size, &error))
                continue;
            struct scene scene = scene_of(pattern_game(kind, size), window.x, window.y);
            scene.canvas.colour = false;
            scene.canvas.unicode = i % 2;
            arrange(&scene);
            const struct layout *first = scene.geometry.layout;
            do {
                assert_annotations_differ(&scene);
                next_layout(&scene);
            } while (scene.wanted != first);
            scene_free(&scene);
        }
    }
}

TEST(a_highlighted_candidate_tints_its_cell_and_stays_small)
{
    struct scene scene = scene_of(pattern_game(KIND_KENKEN, 9), 80, 24);
    scene.cells[2] = (struct cell_view){.marks = digit_bit(4), .sought = digit_bit(4)};
    draw(&scene);
    struct rect square = geometry_square(&scene.geometry, 2, 0);
    assert_int_equal(canvas_at(&scene.canvas, square.x, square.y)->style.paper, PAPER_HINT);
    assert_canvas_shows(&scene.canvas, "│   ₄   ┊");
    scene_free(&scene);
}

static struct scene kenken_5_scene(const char *text)
{
    const uint8_t unused_solution[25] = {0};
    return scene_of(game_new(sample_parse(text), unused_solution, NO_NUMBER), 80, 24);
}

TEST(a_long_clue_stays_above_its_cage)
{
    struct scene scene = kenken_5_scene("kenken 5\n"
                                        "a b b b b\na a a a a\na a a a a\na a a a a\na a a a a\n"
                                        "a 207360000*\nb 14+\n");
    draw(&scene);
    assert_canvas_shows(&scene.canvas, "20736…×");
    assert_canvas_shows(&scene.canvas, "×┳14+ ━");
    assert_canvas_shows(&scene.canvas, "Cage 207360000×");
    scene_free(&scene);
}

TEST(the_panel_gives_a_huge_clue_in_full)
{
    struct scene scene = kenken_5_scene("kenken 5\n"
                                        "a a a a a\na a a a a\na a a a a\na a a a a\na a a a a\n"
                                        "a 24883200000*\n");
    draw(&scene);
    assert_canvas_shows(&scene.canvas, "Cage 24883200000× in 25");
    scene_free(&scene);
}

enum {
    LONG_NOTE_WORDS = 150,
};

static void assert_whole_note_is_read(struct scene *scene)
{
    struct text pages = {0};
    struct text word = {0};
    note_clear(&scene->note);
    text_add(&scene->note.heading, "Hint 3/3");
    text_add(&scene->note.outcome, "Finally.");
    for (int i = 0; i < LONG_NOTE_WORDS; i++)
        text_printf(&scene->note.body, "w%03d ", i);
    do {
        draw(scene);
        char *page = snapshot_text(&scene->canvas);
        text_add(&pages, page);
        free(page);
    } while (note_handle_key(&(struct note){0}, &scene->note, ACTION_HINT));

    for (int i = 0; i < LONG_NOTE_WORDS; i++) {
        text_clear(&word);
        text_printf(&word, "w%03d", i);
        assert_contains(text_string(&pages), text_string(&word));
    }
    assert_contains(text_string(&pages), "Finally.");
    text_free(&pages);
    text_free(&word);
}

TEST(a_long_note_can_be_read_in_every_layout)
{
    static const int sizes[] = {4, 9, 12, 16};
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        for (size_t i = 0; i < COUNT_OF(sizes); i++) {
            struct error error;
            if (!kind_check_size(kind, sizes[i], sizes[i], &error))
                continue;
            struct scene scene = busy_scene(kind, sizes[i], 80, 24);
            arrange(&scene);
            const struct layout *first = scene.geometry.layout;
            do {
                assert_whole_note_is_read(&scene);
                next_layout(&scene);
            } while (scene.wanted != first);
            scene_free(&scene);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_look_as_they_should),
        cmocka_unit_test(every_board_is_playable_in_every_window),
        cmocka_unit_test(marks_that_overflow_are_summed_up),
        cmocka_unit_test(notes_come_before_candidates_and_signs_stand_in_for_colours),
        cmocka_unit_test(annotations_differ_by_their_characters_in_every_layout),
        cmocka_unit_test(a_highlighted_candidate_tints_its_cell_and_stays_small),
        cmocka_unit_test(a_long_clue_stays_above_its_cage),
        cmocka_unit_test(the_panel_gives_a_huge_clue_in_full),
        cmocka_unit_test(a_long_note_can_be_read_in_every_layout),
    };
    return RUN_TESTS(tests);
}
