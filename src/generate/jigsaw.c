#include "generate/jigsaw.h"

#include "base/alloc.h"
#include "generate/filled.h"

/* Regions drawn at random often have no solution, and at a large size nobody can tell. So regions
 * only trade cells of equal value, which keeps a solution. Between rounds of that some values are
 * dealt again, which allows new trades and leaves no trace of the boxes in the solution. */
enum {
    LEAST_ROUNDS = 3,
    MOST_ROUNDS = 12,
    TRIES_PER_CELL = 4, /* at a trade, in each round */
    MOST_VALUES_DEALT = 5,
    SIDES = 4,
};

/* A side that a trade takes from between cells of one region makes it this much less likely, so
 * that regions do not fray into threads. */
static const double chance_of_fraying = 0.7;

struct carver {
    int size, area;
    struct draft_square *squares;
    uint8_t *solution;
    struct rng *rng;
};

/* The cell on that side, or -1. */
static int beside(const struct carver *carver, int cell, int side)
{
    static const int dx[SIDES] = {1, 0, -1, 0}, dy[SIDES] = {0, 1, 0, -1};
    int x = cell % carver->size + dx[side], y = cell / carver->size + dy[side];
    return MIN(x, y) >= 0 && MAX(x, y) < carver->size ? y * carver->size + x : -1;
}

static bool is_joined(const struct carver *carver, int cell, int other)
{
    return other >= 0 && carver->squares[other].region == carver->squares[cell].region;
}

static int joined_sides(const struct carver *carver, int cell)
{
    int count = 0;
    for (int side = 0; side < SIDES; side++)
        count += is_joined(carver, cell, beside(carver, cell, side));
    return count;
}

/* Whether the cell's region is in one piece, and no rectangle. */
static bool is_shapely(const struct carver *carver, int start)
{
    bool reached[MAX_DIGIT * MAX_DIGIT] = {0};
    int cells[MAX_DIGIT] = {start}, count = 1;
    reached[start] = true;
    digit_set columns = 0, rows = 0;
    for (int i = 0; i < count; i++) {
        columns |= digit_bit(cells[i] % carver->size + 1);
        rows |= digit_bit(cells[i] / carver->size + 1);
        for (int side = 0; side < SIDES; side++) {
            int other = beside(carver, cells[i], side);
            if (is_joined(carver, start, other) && !reached[other]) {
                reached[other] = true;
                cells[count++] = other;
            }
        }
    }
    return count == carver->size && digit_count(columns) * digit_count(rows) > count;
}

static void swap_regions(struct carver *carver, int a, int b)
{
    uint8_t region = carver->squares[a].region;
    carver->squares[a].region = carver->squares[b].region;
    carver->squares[b].region = region;
}

static void try_trade(struct carver *carver)
{
    int cell = (int)rng_below(carver->rng, (size_t)carver->area);
    int neighbour = beside(carver, cell, (int)rng_below(carver->rng, SIDES));
    if (neighbour < 0 || is_joined(carver, cell, neighbour))
        return;
    int twin = 0;
    while (carver->solution[twin] != carver->solution[cell] || !is_joined(carver, neighbour, twin))
        twin++;

    int lost = joined_sides(carver, cell) + joined_sides(carver, twin);
    swap_regions(carver, cell, twin);
    lost -= joined_sides(carver, cell) + joined_sides(carver, twin);
    bool kept = joined_sides(carver, cell) && joined_sides(carver, twin);
    for (; kept && lost > 0; lost--)
        kept = rng_chance(carver->rng, chance_of_fraying);
    if (!kept || !is_shapely(carver, cell) || !is_shapely(carver, twin))
        swap_regions(carver, cell, twin);
}

static void deal_again(struct carver *carver, const struct draft *draft, struct budget *budget)
{
    struct puzzle *puzzle = draft_build(draft, &(struct error){0});
    digit_set kept = puzzle->digits;
    for (int i = 0; i < MOST_VALUES_DEALT && kept; i++)
        kept &= ~digit_bit(random_digit(carver->rng, kept));
    for (int cell = 0; cell < carver->area; cell++)
        puzzle->givens[cell] = has_digit(kept, carver->solution[cell]) ? carver->solution[cell] : 0;
    filled_puzzle(puzzle, carver->rng, budget, carver->solution);
    puzzle_free(puzzle);
}

/* Each region has one cell with a 1. */
static bool all_are_shapely(const struct carver *carver)
{
    for (int cell = 0; cell < carver->area; cell++) {
        if (carver->solution[cell] == 1 && !is_shapely(carver, cell))
            return false;
    }
    return true;
}

bool jigsaw_carve(struct draft *draft, uint8_t *solution, struct rng *rng, struct budget *budget)
{
    int size = draft->width, high = kind_box_height(size);
    struct carver carver = {size, size * size, draft->squares, .rng = rng};
    carver.solution = solution;
    for (int cell = 0; cell < carver.area; cell++)
        draft->squares[cell].region =
            (uint8_t)(1 + cell / size / high * high + cell % size * high / size);
    for (int round = 0; round < MOST_ROUNDS && budget_check(budget); round++) {
        for (int i = 0; i < TRIES_PER_CELL * carver.area; i++)
            try_trade(&carver);
        deal_again(&carver, draft, budget);
        if (round + 1 >= LEAST_ROUNDS && all_are_shapely(&carver))
            return true;
    }
    return false;
}
