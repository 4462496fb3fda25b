/* Variants on the board and in the play screen. */
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "board/compact.h"
#include "board/panel.h"
#include "puzzle/signs.h"
#include "puzzle/walls.h"
#include "support/games.h"
#include "support/mixed.h"
#include "support/samples.h"
#include "support/snapshot.h"
#include "support/table.h"
#include "support/test.h"

struct scene {
    const struct puzzle *puzzle;
    struct cell_view *cells;
    struct canvas canvas;
    struct geometry geometry;
    const struct layout *wanted;
};

static struct scene scene_of(const struct puzzle *puzzle, int width, int height)
{
    return (struct scene){.puzzle = puzzle,
                          .cells = xcalloc(puzzle->cell_count, sizeof(struct cell_view)),
                          .canvas = snapshot_canvas(width, height)};
}

static void scene_free(struct scene *scene)
{
    canvas_free(&scene->canvas);
    free(scene->cells);
}

static struct rect area_of(const struct scene *scene)
{
    return (struct rect){0, 1, scene->canvas.width, scene->canvas.height - 2};
}

static void draw(struct scene *scene, size_t cursor)
{
    struct board board = {.puzzle = scene->puzzle,
                          .geometry = &scene->geometry,
                          .cells = scene->cells,
                          .cursor = cursor};
    struct note note = {0};
    struct grid grid = grid_new(scene->puzzle);
    geometry_arrange(&scene->geometry, scene->puzzle, scene->wanted, area_of(scene), cursor);
    canvas_reset(&scene->canvas, scene->canvas.width, scene->canvas.height);
    board_draw(&scene->canvas, &board);
    panel_draw(&scene->canvas, &board, &(struct panel){.combos.grid = &grid, .note = &note});
    grid_free(&grid);
}

static bool holds_one_of(const struct scene *scene, struct rect area, const char *characters)
{
    while (*characters) {
        uint32_t wanted = utf8_next(&characters);
        for (int i = 0; i < area.width * area.height; i++) {
            if (canvas_at(&scene->canvas, area.x + i % area.width, area.y + i / area.width)
                    ->character == wanted)
                return true;
        }
    }
    return false;
}

static void require(const struct scene *scene, bool shown, const char *what, int x, int y)
{
    if (!shown)
        fail_msg("%s at (%d, %d) is wrong in:\n%s", what, x, y, snapshot_text(&scene->canvas));
}

/* The wall to the left of a square, or above it. Only what no layout has room for may be cut. */
static void check_wall(const struct scene *scene, int x, int y, bool above)
{
    const struct layout *layout = scene->geometry.layout;
    struct rect square = geometry_square(&scene->geometry, x, y);
    struct rect wall =
        above ? (struct rect){square.x, square.y - 1, square.width, 1}
              : (struct rect){square.x - 1, geometry_centre(square).y, square.width / 2, 1};
    struct name signs = signs_towards(scene->puzzle, x, y, -!above, -above, !scene->canvas.unicode);
    bool cut = layout->cell_width >= 7 && holds_one_of(scene, wall, "…~");
    for (const char *sign = signs.text; *sign && !cut;) {
        const char *start = sign;
        utf8_next(&sign);
        require(scene,
                holds_one_of(scene, wall, name_printf("%.*s", (int)(sign - start), start).text),
                "a sign", x, y);
    }
    bool written_on =
        above && (layout->family == FAMILY_CAGES || wall.y == scene->geometry.label_y);
    if (*signs.text || written_on || !signs_is_jigsaw(scene->puzzle))
        return;

    bool drawn;
    if (above && layout->underlined_walls)
        drawn = canvas_at(&scene->canvas, wall.x, wall.y)->style.emphasis & EMPHASIS_UNDERLINE;
    else if (above)
        drawn = holds_one_of(scene, wall, "━=");
    else
        drawn = holds_one_of(scene, (struct rect){wall.x, wall.y, 1, 1},
                             layout->family == FAMILY_CAGES ? "┃┇#!"
                             : layout->open_cages           ? "│|"
                                                            : "┃|");
    require(scene, drawn == wall_towards(scene->puzzle, ROLE_BOX, x, y, -!above, -above),
            "a region's wall", x, y);
}

static void check_cell(const struct scene *scene, size_t cell)
{
    const struct puzzle *puzzle = scene->puzzle;
    int x = puzzle->cells[cell].x, y = puzzle->cells[cell].y;
    struct rect square = geometry_square(&scene->geometry, x, y);
    struct rect with_corner = {square.x - 1, square.y - 1, square.width + 2, square.height + 2};
    bool tinted = scene->canvas.colour &&
                  canvas_at(&scene->canvas, square.x + square.width - 1, square.y)->style.paper ==
                      PAPER_REGION;
    enum cell_mark mark = puzzle_mark_of(puzzle, cell);
    if (mark < MARK_LISTED)
        require(scene, holds_one_of(scene, square, cell_marks[mark].signs[0]), "a mark", x, y);
    if (mark == MARK_LISTED)
        require(scene, holds_one_of(scene, square, "{₊+…-₁₂₃₄₅₆₇₈₉123456789ABCDEFG"), "a list", x,
                y);
    if (puzzle_group_of(puzzle, cell, ROLE_DIAGONAL))
        require(scene, tinted || holds_one_of(scene, with_corner, "╲╱╳\\/X"), "a diagonal", x, y);
    if (puzzle_group_of(puzzle, cell, ROLE_EXTRA)) {
        struct name letters = signs_of_extras(puzzle, cell);
        require(scene,
                *letters.text ? holds_one_of(scene, square, letters.text)
                              : tinted || holds_one_of(scene, square, "▒%"),
                "a region", x, y);
    }
    struct name clue = signs_of_loose_cage(puzzle, cell);
    for (int i = 0; clue.text[i]; i++)
        require(scene,
                canvas_at(&scene->canvas, square.x + i, square.y - 1)->character ==
                    (uint32_t)clue.text[i],
                "a clue", x, y);
    if (x > 0)
        check_wall(scene, x, y, false);
    if (y > 0)
        check_wall(scene, x, y, true);
}

static void check_every_layout(struct scene *scene, size_t cursor)
{
    draw(scene, cursor);
    const struct layout *first = scene->geometry.layout;
    do {
        draw(scene, cursor);
        for (size_t cell = 0; cell < scene->puzzle->cell_count; cell++) {
            if (geometry_shows(&scene->geometry, scene->puzzle->cells[cell].x,
                               scene->puzzle->cells[cell].y))
                check_cell(scene, cell);
        }
        scene->wanted = geometry_next_layout(scene->puzzle, scene->geometry.layout, area_of(scene));
    } while (scene->wanted != first);
}

/* The board of a solver, with every value just placed. */
static void check_compact(const struct planted *planted)
{
    const struct puzzle *puzzle = planted->puzzle;
    struct scene scene = scene_of(puzzle, 140, 70);
    const struct layout *layout = compact_next_layout(puzzle, NULL);
    assert_non_null(layout);
    for (; layout; layout = compact_next_layout(puzzle, layout)) {
        canvas_reset(&scene.canvas, scene.canvas.width, scene.canvas.height);
        scene.geometry =
            compact_fit(puzzle, layout, (struct rect){1, 1, 138, 68}, (struct point){0, 0});
        compact_draw(&scene.canvas, &scene.geometry,
                     &(struct compact_board){
                         .puzzle = puzzle, .values = planted->solution, .glow = planted->solution});
        for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
            const struct cell *at = &puzzle->cells[cell];
            struct rect square = geometry_square(&scene.geometry, at->x, at->y);
            enum cell_mark mark = puzzle_mark_of(puzzle, cell);
            require(&scene, !holds_one_of(&scene, square, "₁₂₃₄₅₆₇₈₉"), "a list", at->x, at->y);
            if (mark < MARK_LISTED)
                require(&scene, holds_one_of(&scene, square, cell_marks[mark].signs[0]), "a mark",
                        at->x, at->y);
            if (at->x > 0 && at->y > 0 && layout->row_ruling == RULING_CELLS)
                check_wall(&scene, at->x, at->y, cell % 2);
        }
    }
    scene_free(&scene);
}

TEST(every_layout_on_offer_shows_every_rule)
{
    static const struct point windows[] = {{40, 19}, {80, 24}, {140, 45}};
    static const int sizes[] = {4, 5, 6, 7, 8, 9, 9, 12, 16};
    struct rng rng = rng_seeded(1);
    for (unsigned round = 0; round < 81; round++) {
        unsigned mix = round < 28 ? 1U << round / 2 : mixed_choose(&rng);
        struct planted planted = mixed_new(&rng, sizes[round % COUNT_OF(sizes)], mix, 0);
        for (size_t i = 0; i < COUNT_OF(windows); i++) {
            struct scene scene = scene_of(planted.puzzle, windows[i].x, windows[i].y);
            scene.canvas.colour = (round + i) % 3 == 0;
            scene.canvas.unicode = (round + i) % 3 != 1;
            check_every_layout(&scene, rng_below(&rng, planted.puzzle->cell_count));
            scene_free(&scene);
        }
        check_compact(&planted);
        planted_free(&planted);
    }
}

#define ROW ". . . . . .\n"
#define EMPTY_6 "sudoku 6\n" ROW ROW ROW ROW ROW ROW

TEST(variants_look_as_they_should)
{
    static const struct {
        const char *name, *rules;
        int width, height;
        bool plain;
    } cases[] = {
        {"variant-signs",
         "less B2-A2 B2-B3 C2-B2 C4-C3\ndifference 3 D1-D2-E2\nratio E4-E5-F5\nsum 10 A5-A6\nsum 5 "
         "B6-C6\nodd A1 B2\neven F1\nonly 124 D4\n",
         80, 24, false},
        {"variant-shapes-ascii",
         "regions\naaabbb\naacbbb\nacccdd\neccddd\neeefdf\neeffff\nrules x\nextra B1 B2 C1\nextra "
         "B2 E5\n",
         80, 24, true},
        {"variant-phone", "rules anti-knight all-xv\nsum 10 B2-B3\nsum 5 B2-C2\n", 40, 19, false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct text text = {0};
        text_printf(&text, EMPTY_6 "%s", cases[i].rules);
        struct puzzle *puzzle = sample_parse(text_string(&text));
        struct scene scene = scene_of(puzzle, cases[i].width, cases[i].height);
        scene.canvas.unicode = scene.canvas.colour = !cases[i].plain;
        for (size_t cell = 1; cell < puzzle->cell_count; cell += 3)
            scene.cells[cell].marks = puzzle->cells[cell].allowed;
        draw(&scene, 7);
        assert_snapshot(&scene.canvas, cases[i].name);
        scene_free(&scene);
        puzzle_free(puzzle);
        text_free(&text);
    }
}

TEST(a_grid_with_signs_has_room_for_any_candidates_on_24_lines)
{
    struct rng rng = rng_seeded(2);
    struct planted planted = mixed_new(&rng, 9, MIX_KROPKI, 0);
    struct scene scene = scene_of(planted.puzzle, 80, 24);
    for (digit_set marks = 1; marks <= planted.puzzle->digits;) {
        for (size_t cell = 0; cell < planted.puzzle->cell_count; cell++)
            scene.cells[cell].marks = marks++ & planted.puzzle->digits;
        draw(&scene, 0);
        assert_false(geometry_scrolls(&scene.geometry));
        assert_false(holds_one_of(&scene, area_of(&scene), "₊"));
    }
    scene_free(&scene);
    planted_free(&planted);
}

TEST(a_game_states_its_rules_and_marks_a_broken_sign)
{
    struct table table = table_for(
        games_open("sudoku 4\n. . 3 4\n. . 1 2\n. . 4 3\n4 3 2 1\nless A1-A2\n", NO_NUMBER));
    assert_canvas_shows(&table.canvas, "Greater-than Sudoku 4×4");
    assert_canvas_shows(&table.canvas, "A sign such as <");
    type(&table, "2l");
    assert_canvas_shows(&table.canvas, "more than A1");
    type(&table, "1");
    bool marked = false;
    for (int i = 0; i < table.canvas.width * table.canvas.height; i++) {
        const struct glyph *glyph = &table.canvas.glyphs[i];
        marked = marked || (glyph->character == '<' && glyph->style.paper == PAPER_REMOVAL);
    }
    assert_true(marked);
    type(&table, "?");
    assert_canvas_shows(&table.canvas, "smaller digit.");
    type(&table, "?w?");
    assert_canvas_shows(&table.canvas, "race several methods");
    assert_canvas_shows(&table.canvas, "smaller digit.");
    table_free(&table);
}

TEST(a_sum_too_long_for_a_number_is_cut_short_in_a_wall)
{
    struct puzzle *puzzle =
        sample_parse("killer 4\na a a b\na a a b\na a a b\na a a b\na 30\nb 12345678901234\n");
    struct scene scene = scene_of(puzzle, 40, 10);
    draw(&scene, 0);
    assert_true(scene.geometry.layout->inset_clues);
    assert_canvas_shows(&scene.canvas, "⁰¹²...");
    scene_free(&scene);
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_on_offer_shows_every_rule),
        cmocka_unit_test(variants_look_as_they_should),
        cmocka_unit_test(a_grid_with_signs_has_room_for_any_candidates_on_24_lines),
        cmocka_unit_test(a_game_states_its_rules_and_marks_a_broken_sign),
        cmocka_unit_test(a_sum_too_long_for_a_number_is_cut_short_in_a_wall),
    };
    return RUN_TESTS(tests);
}
