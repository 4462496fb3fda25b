#include "board/combos.h"

#include "base/alloc.h"
#include "support/samples.h"
#include "support/snapshot.h"
#include "support/test.h"

TEST(combinations_without_room_are_counted)
{
    static const struct {
        enum role role;
        int width;
        const char *line;
    } cases[] = {{ROLE_DOWN, 18, "1+9  2+8  3+7  4+6"},
                 {ROLE_DOWN, 14, "1+9 and 3 more"},
                 {ROLE_DOWN, 12, "4 ways"},
                 {ROLE_ACROSS, 18, "127  136  145  235"}};
    struct puzzle *puzzle = sample_parse("kakuro 4x3\nX 10\\ 10\\ 10\\\n\\10 . . .\n\\20 . . .\n");
    struct grid grid = grid_new(puzzle);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct canvas canvas = snapshot_canvas(cases[i].width, 2);
        struct flow flow = {.canvas = &canvas, .area = {0, 0, cases[i].width, 2}, .tall = true};
        const struct group *run = puzzle_group_of(puzzle, 0, cases[i].role);
        combos_draw(&flow, &(struct combos_view){.grid = &grid}, &run, 0, 1);
        assert_canvas_shows(&canvas, cases[i].line);
        canvas_free(&canvas);
    }
    grid_free(&grid);
    puzzle_free(puzzle);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(combinations_without_room_are_counted),
    };
    return RUN_TESTS(tests);
}
