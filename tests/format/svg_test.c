/* Where the lines and the clues of a printed puzzle lie. */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "format/legend.h"
#include "format/write.h"
#include "format/writer.h"
#include "puzzle/signs.h"
#include "support/mixed.h"
#include "support/samples.h"
#include "support/test.h"

enum {
    CELL = 48,
    HALF = CELL / 2,
};

struct point {
    long x, y;
};

static struct text svg_of(const struct puzzle *puzzle)
{
    struct text svg = {0};
    assert_true(writer_write(&svg_writer, &svg, puzzle, &(struct error){0}));
    return svg;
}

/* Reads "M1 2" or "L1 2". */
static struct point read_point(const char **at)
{
    char *end;
    long x = strtol(*at + 1, &end, 10);
    long y = strtol(end, &end, 10);
    *at = end;
    return (struct point){x, y};
}

/* Whether one of a path's strokes, which all run along or down, goes through the point. */
static bool passes(const char *path, struct point point)
{
    while (*path == 'M') {
        struct point from = read_point(&path);
        struct point to = read_point(&path);
        if (MIN(from.x, to.x) <= point.x && point.x <= MAX(from.x, to.x) &&
            MIN(from.y, to.y) <= point.y && point.y <= MAX(from.y, to.y))
            return true;
    }
    return false;
}

/* The path with this style has a wall, `inset` inside the cell, on just those sides of each cell
 * at which its region ends. */
static void assert_walls(const struct puzzle *puzzle, enum role role, const char *style, int inset)
{
    static const int sides[][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    struct text svg = svg_of(puzzle);
    assert_contains(text_string(&svg), style);
    const char *path = strchr(strstr(text_string(&svg), style), 'M');
    assert_non_null(path);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        int x = puzzle->cells[cell].x;
        int y = puzzle->cells[cell].y;
        for (size_t side = 0; side < COUNT_OF(sides); side++) {
            int dx = sides[side][0];
            int dy = sides[side][1];
            size_t next = puzzle_cell_at(puzzle, x + dx, y + dy);
            bool ends = next == NO_CELL ||
                        puzzle_group_of(puzzle, next, role) != puzzle_group_of(puzzle, cell, role);
            struct point middle = {x * CELL + HALF + dx * (HALF - inset),
                                   y * CELL + HALF + dy * (HALF - inset)};
            assert_int_equal(passes(path, middle), ends);
        }
    }
    text_free(&svg);
}

TEST(walls_stand_where_a_box_or_a_cage_ends)
{
    static const char heavy[] = "stroke-width=\"3\"";
    static const struct {
        enum kind kind;
        enum role role;
        const char *style;
        int inset;
    } walls[] = {
        {KIND_KENKEN, ROLE_CAGE, heavy, 0},
        {KIND_SUDOKU, ROLE_BOX, heavy, 0},
        {KIND_KILLER, ROLE_BOX, heavy, 0},
        {KIND_KILLER, ROLE_CAGE, "stroke-dasharray", 4},
    };
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        for (int small = 0; small <= 1; small++) {
            struct puzzle *puzzle =
                sample_parse((small ? small_samples : samples)[walls[i].kind].text);
            assert_walls(puzzle, walls[i].role, walls[i].style, walls[i].inset);
            puzzle_free(puzzle);
        }
    }
}

/* Where the text that ends in this way is written, which must be in the square at (x, y). */
static struct point place_in_square(const struct text *svg, const char *ending, long x, long y)
{
    assert_contains(text_string(svg), ending);
    const char *tag = strstr(text_string(svg), ending);
    while (*tag != '<')
        tag--;
    struct point point = {strtol(strstr(tag, " x=\"") + strlen(" x=\""), NULL, 10) - x * CELL,
                          strtol(strstr(tag, " y=\"") + strlen(" y=\""), NULL, 10) - y * CELL};
    assert_in_range(point.x, 0, CELL);
    assert_in_range(point.y, 0, CELL);
    return point;
}

TEST(a_sum_stands_before_its_run_on_that_side_of_the_diagonal)
{
    struct puzzle *puzzle = sample_parse("kakuro 3x3\nX 4\\ 11\\\n\\12 . .\n\\3 . .\n");
    struct text svg = svg_of(puzzle);
    struct point across = place_in_square(&svg, ">12</text>", 0, 1);
    struct point down = place_in_square(&svg, ">11</text>", 2, 0);
    assert_true(across.x > across.y);
    assert_true(down.x < down.y);
    text_free(&svg);
    puzzle_free(puzzle);
}

static size_t count_of(const struct text *text, const char *part)
{
    size_t count = 0;
    for (const char *at = text_string(text); (at = strstr(at, part)); at++)
        count++;
    return count;
}

static void assert_variant_is_whole(const struct puzzle *puzzle)
{
    size_t signs[RELATION_COUNT] = {0}, marks[MARK_NONE + 1] = {0}, shaded = 0;
    FOR_EACH_RELATION (group, puzzle)
        signs[group->pairing->relation.sort] += group_has_sign(puzzle, group);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        marks[puzzle_mark_of(puzzle, cell)]++;
        shaded += signs_is_shaded(puzzle, cell);
    }
    struct text svg = svg_of(puzzle), text = {0};
    assert_int_equal(count_of(&svg, "<circle"),
                     signs[RELATION_DIFFERENCE] + signs[RELATION_RATIO] + marks[MARK_ODD]);
    assert_int_equal(count_of(&svg, "linecap=\"round"), signs[RELATION_LESS]);
    assert_int_equal(count_of(&svg, "fill=\"#ccc"), shaded + marks[MARK_ODD] + marks[MARK_EVEN]);

    write_drawing(&text, puzzle, puzzle->givens, true);
    assert_int_equal(count_of(&text, "○"), signs[RELATION_DIFFERENCE]);
    assert_int_equal(count_of(&text, "<") + count_of(&text, ">") + count_of(&text, "∧") +
                         count_of(&text, "∨"),
                     signs[RELATION_LESS]);
    assert_int_equal(count_of(&text, "("), marks[MARK_ODD]);
    assert_true(count_of(&text, "░") >= shaded);
    text_clear(&text);
    write_drawing(&text, puzzle, puzzle->givens, false);
    legend_write(&text, puzzle, false);
    for (const char *at = text_string(&text); *at; at++)
        assert_true((unsigned char)*at < 0x80);
    text_free(&svg);
    text_free(&text);
}

TEST(every_mix_of_rules_is_drawn_on_paper_and_in_text)
{
    struct rng rng = rng_seeded(1);
    for (int round = 0; round < 60; round++) {
        struct planted planted = mixed_new(&rng, 4 + round % 7, mixed_choose(&rng), 0.3);
        assert_variant_is_whole(planted.puzzle);
        planted_free(&planted);
    }
}

TEST(the_rules_stand_under_a_variant)
{
    struct puzzle *puzzle =
        sample_parse("sudoku 4\n. . . .\n. . . .\n. . . .\n. . . .\nrules anti-king\nless A2-A1\n");
    struct text svg = svg_of(puzzle);
    assert_contains(text_string(&svg), ">Cells that touch at a corner");
    assert_contains(text_string(&svg), "M51 24L45 "); /* the sign points at A2 */
    text_free(&svg);
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_stand_where_a_box_or_a_cage_ends),
        cmocka_unit_test(a_sum_stands_before_its_run_on_that_side_of_the_diagonal),
        cmocka_unit_test(every_mix_of_rules_is_drawn_on_paper_and_in_text),
        cmocka_unit_test(the_rules_stand_under_a_variant),
    };
    return RUN_TESTS(tests);
}
