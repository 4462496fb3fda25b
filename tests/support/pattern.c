#include "support/pattern.h"

#include <stdlib.h>

#include "puzzle/draft.h"
#include "support/test.h"

static int value_at(enum kind kind, int size, int x, int y)
{
    if (!kinds[kind].has_boxes)
        return (x + y) % (kinds[kind].has_lines ? size : 9) + 1;
    int box_height = kind_box_height(size);
    return (x + y % box_height * (size / box_height) + y / box_height) % size + 1;
}

static bool is_white(int size, int x, int y)
{
    return x > 0 && y > 0 && x < size && y < size && (x + 2 * y) % 5 != 0;
}

static int run_sum(int size, int x, int y, int dx, int dy)
{
    int sum = 0;
    for (x += dx, y += dy; is_white(size, x, y); x += dx, y += dy)
        sum += value_at(KIND_KAKURO, size, x, y);
    return sum;
}

static void add_runs(struct draft *draft, int size)
{
    for (int square = 0; square < size * size; square++) {
        int x = square % size;
        int y = square / size;
        if (is_white(size, x, y))
            draft_set_cell(draft, x, y, 0);
        else
            draft_set_sums(draft, x, y, run_sum(size, x, y, 0, 1), run_sum(size, x, y, 1, 0), 0);
    }
}

/* Bricks two cells wide. Where values may repeat, every other course is two cells high. */
static void add_cages(struct draft *draft, enum kind kind, int size)
{
    size_t cage = 0;
    for (int top = 0, course = 0; top < size; course++) {
        int bottom = MIN(size, top + (kinds[kind].distinct_clues || course % 2 ? 1 : 2));
        for (int left = -(course % 2); left < size; left += 2, cage++) {
            bool multiply = !kinds[kind].distinct_clues && course % 2 == 0;
            int target = multiply;
            for (int y = top; y < bottom; y++) {
                for (int x = MAX(left, 0); x < MIN(left + 2, size); x++) {
                    int value = value_at(kind, size, x, y);
                    target = multiply ? target * value : target + value;
                    draft_set_cage(draft, x, y, cage);
                }
            }
            draft_set_cage_clue(draft, cage, multiply ? OP_PRODUCT : OP_SUM,
                                target_from_int(target), 0);
        }
        top = bottom;
    }
}

static void add_givens(struct draft *draft, enum kind kind, int size)
{
    for (int square = 0; square < size * size; square++) {
        int x = square % size;
        int y = square / size;
        if ((x * x + 3 * y + x * y) % 5 > 2)
            draft_set_cell(draft, x, y, value_at(kind, size, x, y));
    }
}

struct game *pattern_game(enum kind kind, int size)
{
    struct draft *draft = draft_new(kind, size, size, 0);
    if (!kinds[kind].has_lines)
        add_runs(draft, size);
    else if (kinds[kind].has_cages)
        add_cages(draft, kind, size);
    else
        add_givens(draft, kind, size);

    struct error error;
    struct puzzle *puzzle = draft_finish(draft, &error);
    if (!puzzle) {
        fail_msg("%s %d: %s", kinds[kind].name, size, error.message);
        abort();
    }

    uint8_t *solution = xcalloc(puzzle->cell_count, sizeof *solution);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        solution[cell] =
            (uint8_t)value_at(kind, size, puzzle->cells[cell].x, puzzle->cells[cell].y);
    struct game *game = game_new(puzzle, solution, NO_NUMBER);
    free(solution);
    return game;
}
