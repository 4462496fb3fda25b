#include "board/combos.h"

#include "base/alloc.h"
#include "support/samples.h"
#include "support/snapshot.h"
#include "support/test.h"

TEST(combinations_without_room_are_counted)
{
    static const struct {
        int width;
        const char *line;
    } cases[] = {
        {18, "1+9  2+8  3+7  4+6"}, {14, "19  28  37  46"}, {13, "19 and 3 more"}, {12, "4 ways"}};
    struct puzzle *puzzle = sample_parse("kakuro 3x3\nX 10\\ 10\\\n\\10 . .\n\\10 . .\n");
    struct grid grid = grid_new(puzzle);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct canvas canvas = snapshot_canvas(cases[i].width, 2);
        struct flow flow = {.canvas = &canvas, .area = {0, 0, cases[i].width, 2}, .tall = true};
        const struct group *run = puzzle_group_of(puzzle, 0, ROLE_DOWN);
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
