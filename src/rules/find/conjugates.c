/* Patterns of one value that are built from conjugate pairs: its only two places in a house. */
#include "rules/find/board.h"
#include "rules/find/finders.h"
#include "rules/find/patterns.h"

struct conjugate {
    const struct group *house;
    size_t near, far;
};

/* Each pair is listed both ways round. */
struct conjugates {
    int digit;
    size_t count;
    struct conjugate items[2 * MAX_HOUSES];
};

typedef bool conjugates_visitor(struct scan *scan, const struct conjugates *pairs);

static bool for_each_value(struct scan *scan, conjugates_visitor *visit)
{
    const struct pattern_board *board = board_of(scan);
    struct conjugates pairs;
    FOR_EACH_DIGIT (digit, scan->puzzle->digits) {
        pairs.digit = digit;
        pairs.count = 0;
        for (size_t i = 0; i < board->house_count; i++) {
            uint32_t places = board->places[digit][i];
            if (digit_count(places) != 2)
                continue;
            const struct group *house = &scan->puzzle->groups[i];
            size_t first = house->cells[lowest_digit(places) - 1];
            size_t second = house->cells[highest_digit(places) - 1];
            pairs.items[pairs.count++] = (struct conjugate){house, first, second};
            pairs.items[pairs.count++] = (struct conjugate){house, second, first};
        }
        if (pairs.count > 0 && visit(scan, &pairs))
            return true;
    }
    return false;
}

/* Which technique two pairs make, given that their near cells see each other. */
static enum technique turbot_shape(const struct puzzle *puzzle, const struct conjugate *a,
                                   const struct conjugate *b)
{
    if (a->house->role >= ROLE_BOX || b->house->role >= ROLE_BOX)
        return TECHNIQUE_TURBOT_FISH;
    bool parallel = a->house->role == b->house->role;
    enum role across = a->house->role == ROLE_ROW ? ROLE_COLUMN : ROLE_ROW;
    const struct group *joint = puzzle_group_of(puzzle, a->near, parallel ? across : ROLE_BOX);
    if (!joint || !puzzle_in_group(puzzle, b->near, joint))
        return TECHNIQUE_TURBOT_FISH;
    return parallel ? TECHNIQUE_SKYSCRAPER : TECHNIQUE_TWO_STRING_KITE;
}

static void cite_pair(struct scan *scan, const struct conjugate *pair, int digit)
{
    scan_cite_part(scan, TURBOT_JOINTS, cells_just(pair->near), digit_bit(digit));
    scan_cite_part(scan, TURBOT_ENDS, cells_just(pair->far), digit_bit(digit));
    scan_cite_group(scan, pair->house);
}

static bool visit_turbots(struct scan *scan, const struct conjugates *pairs)
{
    const struct pattern_board *board = scan->board;
    const struct conjugate *end = pairs->items + pairs->count;
    for (const struct conjugate *a = pairs->items; a < end; a++) {
        cell_set exposed = cells_and(board->homes[pairs->digit], board->peers[a->far]);
        cells_drop(&exposed, a->near);
        for (const struct conjugate *b = a + 1; b < end; b++) {
            if (!cells_have(board->peers[a->near], b->near) || b->near == a->far ||
                b->far == a->near || b->far == a->far)
                continue;
            cell_set victims = cells_and(exposed, board->peers[b->far]);
            cells_drop(&victims, b->near);
            if (!cells_any(victims) || turbot_shape(scan->puzzle, a, b) != scan->step.technique)
                continue;
            cite_pair(scan, a, pairs->digit);
            cite_pair(scan, b, pairs->digit);
            if (scan_offer_removal(scan, victims, digit_bit(pairs->digit)))
                return true;
        }
    }
    return false;
}

/* If one cell of each of two pairs see each other, one of the other two has the value. */
bool find_turbot(struct scan *scan)
{
    return for_each_value(scan, visit_turbots);
}

/* A victim that had the value would force it into the near cell, and the two would see every place
 * that the box has for it. */
static bool try_empty_rectangle(struct scan *scan, int digit, const struct conjugate *pair,
                                size_t box)
{
    const struct pattern_board *board = scan->board;
    enum role along = pair->house->role;
    enum role across = along == ROLE_ROW ? ROLE_COLUMN : ROLE_ROW;
    cell_set homes = board_homes_in(board, digit, box);
    cell_set near_line = board->houses[puzzle_group_of(scan->puzzle, pair->near, across)->index];
    cell_set rest = cells_minus(homes, near_line);
    if (!cells_meet(homes, near_line) || !cells_any(rest) ||
        cells_meet(board->houses[box], board->houses[pair->house->index]))
        return false;

    size_t arm = puzzle_group_of(scan->puzzle, cells_first(rest), along)->index;
    size_t far_line = puzzle_group_of(scan->puzzle, pair->far, across)->index;
    cell_set victims = cells_and(board_homes_in(board, digit, arm), board->houses[far_line]);
    if (!cells_within(rest, board->houses[arm]) || !cells_any(victims) ||
        cells_meet(victims, homes))
        return false;
    scan_cite_all(scan, homes, digit_bit(digit));
    scan_cite_part(scan, EMPTY_RECTANGLE_NEAR, cells_just(pair->near), digit_bit(digit));
    scan_cite_part(scan, EMPTY_RECTANGLE_FAR, cells_just(pair->far), digit_bit(digit));
    scan_cite_group(scan, &scan->puzzle->groups[box]);
    scan_cite_group(scan, pair->house);
    return scan_offer_removal(scan, victims, digit_bit(digit));
}

static bool visit_empty_rectangles(struct scan *scan, const struct conjugates *pairs)
{
    const struct pattern_board *board = scan->board;
    for (size_t i = 0; i < pairs->count && pairs->items[i].house->role < ROLE_BOX; i++) {
        const struct conjugate *pair = &pairs->items[i];
        cell_set seen = cells_and(board->homes[pairs->digit], board->peers[pair->near]);
        for (size_t box = 2 * board->side; box < board->house_count; box++) {
            if (cells_meet(seen, board->houses[box]) &&
                try_empty_rectangle(scan, pairs->digit, pair, box))
                return true;
        }
    }
    return false;
}

bool find_empty_rectangle(struct scan *scan)
{
    return for_each_value(scan, visit_empty_rectangles);
}

/* Every cell of one colour has the value, and none of the other. */
static void paint(const struct conjugates *pairs, size_t cell, cell_set *colour, cell_set *opposite)
{
    cells_add(colour, cell);
    for (size_t i = 0; i < pairs->count; i++) {
        if (pairs->items[i].near == cell && !cells_have(*opposite, pairs->items[i].far))
            paint(pairs, pairs->items[i].far, opposite, colour);
    }
}

static cell_set seeing_any(const struct pattern_board *board, cell_set cells)
{
    cell_set seeing = {{0}};
    FOR_EACH_MEMBER (cell, cells)
        seeing = cells_or(seeing, board->peers[cell]);
    return seeing;
}

static bool offer_colours(struct scan *scan, int digit, const cell_set colours[2], size_t first,
                          cell_set victims)
{
    scan_cite_part(scan, COLOUR_FIRST, colours[first], digit_bit(digit));
    scan_cite_part(scan, COLOUR_SECOND, colours[1 - first], digit_bit(digit));
    return scan_offer_removal(scan, victims, digit_bit(digit));
}

/* A cell that sees both colours cannot have the value. */
static bool try_trap(struct scan *scan, int digit, const cell_set colours[2])
{
    const struct pattern_board *board = scan->board;
    cell_set trapped = cells_and(seeing_any(board, colours[0]), seeing_any(board, colours[1]));
    cell_set victims =
        cells_minus(cells_and(trapped, board->homes[digit]), cells_or(colours[0], colours[1]));
    return cells_any(victims) && offer_colours(scan, digit, colours, 0, victims);
}

/* A colour with two cells that see each other is the false one. */
static bool try_wrap(struct scan *scan, int digit, const cell_set colours[2], size_t which)
{
    FOR_EACH_MEMBER (cell, colours[which]) {
        size_t other = cells_first(cells_and(scan->board->peers[cell], colours[which]));
        if (other == NO_CELL)
            continue;
        scan_cite_part(scan, COLOUR_CLASH, cells_or(cells_just(cell), cells_just(other)),
                       digit_bit(digit));
        return offer_colours(scan, digit, colours, which, colours[which]);
    }
    return false;
}

static bool visit_colours(struct scan *scan, const struct conjugates *pairs)
{
    cell_set painted = {{0}};
    for (size_t i = 0; i < pairs->count; i++) {
        if (cells_have(painted, pairs->items[i].near))
            continue;
        cell_set colours[2] = {{{0}}};
        paint(pairs, pairs->items[i].near, &colours[0], &colours[1]);
        painted = cells_or(painted, cells_or(colours[0], colours[1]));
        if (scan->step.technique == TECHNIQUE_COLOUR_TRAP
                ? try_trap(scan, pairs->digit, colours)
                : try_wrap(scan, pairs->digit, colours, 0) ||
                      try_wrap(scan, pairs->digit, colours, 1))
            return true;
    }
    return false;
}

bool find_colouring(struct scan *scan)
{
    return for_each_value(scan, visit_colours);
}
