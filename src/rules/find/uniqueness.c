/* Patterns that a puzzle with one solution avoids, since their values could be swapped round.
 * Each argument is about the solution and not the marks, so it holds whichever wrong candidates the
 * player has struck. A swap could break a clue, so no cell of a pattern may have one. */
#include "rules/find/board.h"
#include "rules/find/covers.h"
#include "rules/find/finders.h"
#include "rules/find/patterns.h"

enum {
    CORNERS = 4,
    LONGEST_LOOP = 14,
    MOST_IN_SET = 3, /* beside the roof, which makes it a quad */
};

/* Sudoku Explainer's step from one size of naked set to the next. */
static const double grade_per_cell = 0.1;

/* And what it adds for a loop of 6, 8, 10, 12 or 14 cells. */
static const double loop_surcharges[] = {0, 0.1, 0.4, 0.4, 0.4};

/* Four empty cells in two rows, two columns and two boxes. Types 1 to 4 also serve a longer loop,
 * with two cells in each house that it enters; that has no `corners`. */
struct rectangle {
    struct scan *scan;
    size_t corners[CORNERS]; /* i ^ 1 shares a row with i, i ^ 2 a column, and i ^ 3 is opposite */
    cell_set cells;
    digit_set pair;
    cell_set roof; /* the corners with candidates besides the pair */
    size_t roof_count;
    digit_set extras;
    double surcharge;          /* on the technique's grade */
    const struct group *house; /* while a type looks at one that the roof shares */
};

typedef bool rectangle_visitor(struct rectangle *rectangle);

/* Whether the candidates still allow `digit` on one diagonal and its partner on the other. */
static bool allows(const struct rectangle *rectangle, size_t corner, digit_set digit)
{
    const digit_set *digits = rectangle->scan->board->digits;
    const size_t *corners = rectangle->corners;
    return (digits[corners[corner]] & digits[corners[corner ^ 3]] & digit) &&
           (digits[corners[corner ^ 1]] & digits[corners[corner ^ 2]] & rectangle->pair & ~digit);
}

static void add_cell(struct rectangle *rectangle, size_t cell)
{
    digit_set extras = rectangle->scan->board->digits[cell] & ~rectangle->pair;
    cells_add(&rectangle->cells, cell);
    if (extras) {
        cells_add(&rectangle->roof, cell);
        rectangle->roof_count++;
        rectangle->extras |= extras;
    }
}

/* Works out the other fields from the corners. False if the pair cannot fill them both ways
 * round, or a corner has a clue, or the rectangle was already met from an earlier corner. */
static bool complete(struct rectangle *rectangle)
{
    digit_set low = digit_bit(lowest_digit(rectangle->pair));
    if (!allows(rectangle, 0, low) && !allows(rectangle, 1, low))
        return false;
    for (size_t i = 0; i < CORNERS; i++) {
        size_t cell = rectangle->corners[i];
        digit_set digits = rectangle->scan->board->digits[cell];
        if (digits == rectangle->pair && cell < rectangle->corners[0])
            return false;
        add_cell(rectangle, cell);
    }
    return !cells_meet(rectangle->cells, rectangle->scan->board->clued);
}

static bool visit_from(struct scan *scan, size_t cell, rectangle_visitor *visit)
{
    const struct pattern_board *board = scan->board;
    const struct puzzle *puzzle = scan->puzzle;
    digit_set pair = board->digits[cell];
    cell_set box = board->houses[puzzle_group_of(puzzle, cell, ROLE_BOX)->index];
    cell_set fit = cells_or(board->homes[lowest_digit(pair)], board->homes[highest_digit(pair)]);
    cells_drop(&fit, cell);
    cell_set row = board->houses[puzzle_group_of(puzzle, cell, ROLE_ROW)->index];
    cell_set column = board->houses[puzzle_group_of(puzzle, cell, ROLE_COLUMN)->index];
    FOR_EACH_MEMBER (beside, cells_and(fit, row)) {
        FOR_EACH_MEMBER (below, cells_and(fit, column)) {
            size_t opposite =
                puzzle_cell_at(puzzle, puzzle->cells[beside].x, puzzle->cells[below].y);
            if (cells_have(box, beside) == cells_have(box, below) || !cells_have(fit, opposite))
                continue;
            struct rectangle rectangle = {
                .scan = scan, .corners = {cell, beside, below, opposite}, .pair = pair};
            if (complete(&rectangle) && visit(&rectangle))
                return true;
        }
    }
    return false;
}

static bool offer(const struct rectangle *rectangle, cell_set victims, digit_set digits)
{
    struct scan *scan = rectangle->scan;
    scan_remove_all(scan, victims, digits);
    scan_cite_part(scan, RECTANGLE_CORNERS, rectangle->cells, rectangle->pair);
    FOR_EACH_MEMBER (cell, rectangle->roof)
        step_add_digits(&scan->step.parts[RECTANGLE_ROOF], cell,
                        scan->board->digits[cell] & rectangle->extras);
    if (rectangle->house)
        scan_cite_group(scan, rectangle->house);
    scan->step.digits = rectangle->pair;
    scan->step.grade += techniques[scan->step.technique].grade + rectangle->surcharge;
    return scan_offer(scan);
}

static bool roof_is_a_side(const struct rectangle *rectangle)
{
    return rectangle->roof_count == 2 &&
           cells_meet(rectangle->roof, rectangle->scan->board->peers[cells_first(rectangle->roof)]);
}

/* Whether a corner's row or column has the value nowhere outside the rectangle. */
static bool is_confined(const struct rectangle *rectangle, size_t corner, enum role role, int digit)
{
    const struct scan *scan = rectangle->scan;
    const struct group *line = puzzle_group_of(scan->puzzle, rectangle->corners[corner], role);
    cell_set homes = board_homes_in(scan->board, digit, line->index);
    return cells_any(homes) && cells_within(homes, rectangle->cells);
}

static bool for_each_roof_house(struct rectangle *rectangle, rectangle_visitor *visit)
{
    const struct scan *scan = rectangle->scan;
    if (!roof_is_a_side(rectangle))
        return false;
    FOR_EACH_GROUP_OF (house, scan->puzzle, cells_first(rectangle->roof)) {
        rectangle->house = house;
        if (cells_within(rectangle->roof, scan->board->houses[house->index]) && visit(rectangle))
            return true;
    }
    return false;
}

/* The only corner with other candidates must take one of them. */
static bool try_type_1(struct rectangle *rectangle)
{
    return rectangle->roof_count == 1 && offer(rectangle, rectangle->roof, rectangle->pair);
}

/* If the roof has one extra value, some cell of it takes that. */
static bool try_one_extra(struct rectangle *rectangle)
{
    if (!is_single(rectangle->extras))
        return false;
    struct scan *scan = rectangle->scan;
    scan_cite_all(scan, rectangle->roof, rectangle->extras);
    return offer(rectangle, board_seeing_all(scan->board, rectangle->roof), rectangle->extras);
}

static bool try_type_2(struct rectangle *rectangle)
{
    return roof_is_a_side(rectangle) && try_one_extra(rectangle);
}

static bool try_type_5(struct rectangle *rectangle)
{
    return rectangle->roof_count > 1 && !roof_is_a_side(rectangle) && try_one_extra(rectangle);
}

static bool offer_set(uint32_t places, digit_set digits, void *context)
{
    const struct rectangle *rectangle = context;
    struct scan *scan = rectangle->scan;
    cell_set set = cells_at(rectangle->house, places);
    cell_set house = scan->board->houses[rectangle->house->index];
    scan_cite_part(scan, RECTANGLE_SET, set, digits);
    scan_cite_all(scan, rectangle->roof, rectangle->extras);
    scan->step.grade = grade_per_cell * (digit_count(places) - 1);
    return offer(rectangle, cells_minus(house, cells_or(set, rectangle->roof)), digits);
}

/* The roof's extras act as one cell, which may make a naked set with others of the house. */
static bool try_sets(struct rectangle *rectangle)
{
    const struct group *house = rectangle->house;
    digit_set candidates[MAX_DIGIT];
    for (size_t i = 0; i < house->size; i++) {
        digit_set digits = rectangle->scan->board->digits[house->cells[i]];
        bool usable = digits && !cells_have(rectangle->roof, house->cells[i]);
        candidates[i] = usable ? digits | rectangle->extras : 0;
    }
    for (int size = 1; size <= MOST_IN_SET; size++) {
        if (covers_each(candidates, house->size, size, size + 1, offer_set, rectangle))
            return true;
    }
    return false;
}

static bool try_type_3(struct rectangle *rectangle)
{
    return for_each_roof_house(rectangle, try_sets);
}

/* If the roof must take one value of the pair, it cannot take the other. */
static bool try_locked_value(struct rectangle *rectangle)
{
    FOR_EACH_DIGIT (digit, rectangle->pair) {
        cell_set homes = board_homes_in(rectangle->scan->board, digit, rectangle->house->index);
        if (cells_any(homes) && cells_within(homes, rectangle->roof) &&
            offer(rectangle, rectangle->roof, rectangle->pair & ~digit_bit(digit)))
            return true;
    }
    return false;
}

static bool try_type_4(struct rectangle *rectangle)
{
    return for_each_roof_house(rectangle, try_locked_value);
}

/* The roof is a diagonal, and one value of the pair makes an X-wing on the corners. */
static bool try_type_6(struct rectangle *rectangle)
{
    struct scan *scan = rectangle->scan;
    if (rectangle->roof_count != 2 || roof_is_a_side(rectangle))
        return false;
    FOR_EACH_DIGIT (digit, rectangle->pair) {
        bool rows = is_confined(rectangle, 0, ROLE_ROW, digit) &&
                    is_confined(rectangle, 3, ROLE_ROW, digit);
        enum role role = rows ? ROLE_ROW : ROLE_COLUMN;
        if (!is_confined(rectangle, 0, role, digit) || !is_confined(rectangle, 3, role, digit))
            continue;
        FOR_EACH_MEMBER (cell, rectangle->roof)
            scan_cite_group(scan, puzzle_group_of(scan->puzzle, cell, role));
        if (offer(rectangle, rectangle->roof, digit_bit(digit)))
            return true;
    }
    return false;
}

/* Opposite a corner without extras, both lines have one value of the pair only in the corners. */
static bool try_hidden(struct rectangle *rectangle)
{
    struct scan *scan = rectangle->scan;
    for (size_t i = 0; i < CORNERS && rectangle->roof_count > 1; i++) {
        size_t cell = rectangle->corners[i];
        if (cells_have(rectangle->roof, rectangle->corners[i ^ 3]))
            continue;
        FOR_EACH_DIGIT (digit, rectangle->pair) {
            digit_set other = rectangle->pair & ~digit_bit(digit);
            if (!allows(rectangle, i, other) || !is_confined(rectangle, i, ROLE_ROW, digit) ||
                !is_confined(rectangle, i, ROLE_COLUMN, digit))
                continue;
            scan_cite_group(scan, puzzle_group_of(scan->puzzle, cell, ROLE_ROW));
            scan_cite_group(scan, puzzle_group_of(scan->puzzle, cell, ROLE_COLUMN));
            if (offer(rectangle, cells_just(cell), other))
                return true;
        }
    }
    return false;
}

bool find_unique_rectangle(struct scan *scan)
{
    static rectangle_visitor *const types[] = {try_hidden, try_type_1, try_type_2, try_type_3,
                                               try_type_4, try_type_5, try_type_6};
    if (!scan->unique || !scan->puzzle->box_width)
        return false;
    FOR_EACH_MEMBER (cell, board_of(scan)->bivalue) {
        if (visit_from(scan, cell, types[scan->variant]))
            return true;
    }
    return false;
}

static bool try_loop(struct rectangle loop)
{
    size_t length = cells_count(loop.cells);
    if (length <= CORNERS)
        return false;
    loop.surcharge = loop_surcharges[(length - CORNERS) / 2 - 1];
    return try_type_1(&loop) || try_type_2(&loop) || try_type_4(&loop) || try_type_3(&loop);
}

/* Adds a cell, then a partner for the first house that has only one. `lonely` has a bit for each
 * such house, and `usable` is the cells that may still join. */
static bool extend_loop(struct rectangle loop, size_t cell, uint64_t lonely, cell_set usable)
{
    const struct pattern_board *board = loop.scan->board;
    add_cell(&loop, cell);
    cells_drop(&usable, cell);
    FOR_EACH_GROUP_OF (house, loop.scan->puzzle, cell) {
        uint64_t bit = (uint64_t)1 << house->index;
        if (lonely & bit)
            usable = cells_minus(usable, board->houses[house->index]);
        lonely ^= bit;
    }
    if (!lonely)
        return try_loop(loop);
    if (cells_count(loop.cells) == LONGEST_LOOP || !budget_spend(loop.scan->budget, 1))
        return false;
    if (loop.roof_count == 2)
        usable = cells_and(usable, board->bivalue);
    FOR_EACH_MEMBER (next, cells_and(usable, board->houses[__builtin_ctzll(lonely)])) {
        if (extend_loop(loop, next, lonely, usable))
            return true;
    }
    return false;
}

/* Each loop is taken once, from its first cell without extras. */
bool find_unique_loop(struct scan *scan)
{
    if (!scan->unique)
        return false;
    const struct pattern_board *board = board_of(scan);
    cell_set left = cells_minus(board->open, board->clued);
    FOR_EACH_MEMBER (cell, cells_and(left, board->bivalue)) {
        digit_set pair = board->digits[cell];
        cell_set fit =
            cells_and(board->homes[lowest_digit(pair)], board->homes[highest_digit(pair)]);
        if (extend_loop((struct rectangle){.scan = scan, .pair = pair}, cell, 0,
                        cells_and(fit, left)))
            return true;
        cells_drop(&left, cell);
    }
    return false;
}
