#include "rules/effort.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "rules/survey.h"

/* How easily each kind of single is seen. The weights for a line and for a naked single are divided
 * by the number of empty cells in the cell's fullest group. */
static const double seen_in_box = 1;
static const double seen_as_last_cell = 1;
static const double seen_in_line = 2;
static const double seen_naked = 0.05;
static const double same_value_again = 7; /* a factor: people go on with the value in hand */
static const double seen_anyway = 0.5;

/* A step of this grade costs as much as a search among this many cells, which is the unit. */
static const double unit_grade = 2.3;
static const double unit_cells = 30;
static const double steepness = 4; /* the power of the grade */

enum {
    MOST_SOLVES = 30, /* fewer on a large grid */
};

enum single_kind {
    HIDDEN_IN_BOX = 1,
    HIDDEN_IN_LINE = 2,
    LAST_CELL = 4,
};

struct single {
    digit_set digit;
    unsigned hidden; /* a set of enum single_kind */
    double visibility;
};

struct player {
    const struct puzzle *puzzle;
    struct grid grid;
    struct rng rng;
    size_t cells_left;
    int latest; /* the value placed last */
    size_t next_change;
    size_t *open;           /* for each group, its empty cells */
    struct single *singles; /* for each cell */
};

void effort_add_step(path_change_list *path, const struct step *step, size_t on_offer)
{
    size_t first = path->count;
    LIST_EACH (removal, step->removals)
        LIST_PUSH(*path, (struct path_change){*removal, false, 0});
    LIST_EACH (placement, step->placements)
        LIST_PUSH(*path, (struct path_change){*placement, true, 0});
    if (path->count > first)
        path->items[first].cost = pow(step->grade / unit_grade, steepness) / (double)on_offer;
}

static void place(struct player *player, size_t cell, digit_set digit)
{
    player->latest = lowest_digit(digit);
    player->cells_left--;
    grid_place(&player->grid, cell, player->latest);
    FOR_EACH_GROUP_OF (group, player->puzzle, cell)
        player->open[group->index]--;
}

static double fewest_open(const struct player *player, size_t cell)
{
    size_t fewest = SIZE_MAX;
    FOR_EACH_GROUP_OF (group, player->puzzle, cell)
        fewest = group->pairing ? fewest : MIN(fewest, player->open[group->index]);
    return (double)fewest;
}

static void see_hidden_singles(struct player *player, const struct group *house)
{
    digit_set once = 0;
    digit_set twice = 0;
    FOR_EACH_CELL (cell, house) {
        digit_set digits = grid_open_digits(&player->grid, cell);
        twice |= once & digits;
        once |= digits;
    }
    if (once == twice)
        return;
    FOR_EACH_CELL (cell, house) {
        digit_set lonely = grid_open_digits(&player->grid, cell) & ~twice;
        if (!lonely)
            continue;
        player->singles[cell].digit = lonely;
        player->singles[cell].hidden |= house->role == ROLE_BOX ? HIDDEN_IN_BOX : HIDDEN_IN_LINE;
        player->singles[cell].hidden |= player->open[house->index] == 1 ? LAST_CELL : 0;
    }
}

static double visibility_of(const struct player *player, size_t cell)
{
    const struct single *single = &player->singles[cell];
    double open = fewest_open(player, cell);
    double visibility = (single->hidden & HIDDEN_IN_BOX ? seen_in_box : 0) +
                        (single->hidden & HIDDEN_IN_LINE ? seen_in_line / open : 0) +
                        (single->hidden & LAST_CELL ? seen_as_last_cell : 0);
    if (is_single(player->grid.candidates[cell]))
        visibility += seen_naked / open;
    return has_digit(single->digit, player->latest) ? visibility * same_value_again : visibility;
}

/* Finds the singles, and returns the visibility of them all together. */
static double find_singles(struct player *player)
{
    const struct puzzle *puzzle = player->puzzle;
    memset(player->singles, 0, puzzle->cell_count * sizeof *player->singles);
    for (size_t i = 0; i < puzzle->house_count; i++) {
        if (player->open[i] > 0)
            see_hidden_singles(player, &puzzle->groups[i]);
    }
    double total = 0;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        struct single *single = &player->singles[cell];
        if (is_single(grid_open_digits(&player->grid, cell)))
            single->digit = player->grid.candidates[cell];
        if (single->digit)
            total += single->visibility = visibility_of(player, cell);
    }
    return total;
}

static void take_single(struct player *player, double total)
{
    double chosen = rng_real(&player->rng) * total;
    size_t last = NO_CELL;
    for (size_t cell = 0; cell < player->puzzle->cell_count && chosen >= 0; cell++) {
        if (player->singles[cell].visibility > 0) {
            last = cell;
            chosen -= player->singles[cell].visibility;
        }
    }
    place(player, last, player->singles[last].digit);
}

/* Makes the path's next step that still changes anything, and returns its cost. */
static double follow_path(struct player *player, const path_change_list *path)
{
    double cost = 0;
    bool changed = false;
    for (; player->next_change < path->count; player->next_change++) {
        const struct path_change *next = &path->items[player->next_change];
        size_t cell = next->change.cell;
        if (next->cost > 0 && changed)
            break;
        cost = next->cost > 0 ? next->cost : cost;
        if (!(grid_open_digits(&player->grid, cell) & next->change.digits))
            continue;
        changed = true;
        if (next->places)
            place(player, cell, next->change.digits);
        else
            player->grid.candidates[cell] &= ~next->change.digits;
    }
    return cost;
}

static double solve_once(struct player *player, const path_change_list *path, struct budget *budget)
{
    double cost = 0;
    while (player->cells_left > 0 && budget_spend(budget, player->puzzle->group_count)) {
        double searching = sqrt((double)MIN(player->cells_left, CELLS_IN_VIEW) / unit_cells);
        double total = find_singles(player);
        if (total > 0) {
            cost += searching / (total + seen_anyway);
            take_single(player, total);
        } else {
            cost += searching * follow_path(player, path);
        }
    }
    return cost;
}

double effort_of(const struct puzzle *puzzle, const path_change_list *path, struct budget *budget)
{
    struct grid start = grid_from_marks(puzzle, puzzle->givens, NULL);
    struct player player = {
        .puzzle = puzzle,
        .grid = grid_clone(&start),
        .open = xcalloc(puzzle->group_count, sizeof *player.open),
        .singles = xcalloc(puzzle->cell_count, sizeof *player.singles),
    };
    size_t views = MAX(puzzle->cell_count / CELLS_IN_VIEW, 1);
    size_t solves = MAX(MOST_SOLVES / (views * views), 1);
    double cost = 0;
    for (size_t solve = 0; solve < solves; solve++) {
        grid_copy(&player.grid, &start);
        player.cells_left = grid_open_count(&start);
        player.latest = 0;
        player.next_change = 0;
        FOR_EACH_GROUP (group, puzzle)
            player.open[group->index] = survey_group(&start, group).open_count;
        cost += solve_once(&player, path, budget);
    }
    grid_free(&start);
    grid_free(&player.grid);
    free(player.open);
    free(player.singles);
    return cost / (double)solves;
}

double effort_seconds(const struct puzzle *puzzle, double effort, enum level level)
{
    static const double scale = 131;
    static const double exponent = 0.684;
    bool fitted = puzzle->kind == KIND_SUDOKU && puzzle_is_classic(puzzle) && puzzle->width == 9 &&
                  level <= LEVEL_MEDIUM;
    return fitted ? scale * pow(effort, exponent) : 0;
}
