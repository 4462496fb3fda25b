/* A depth-first search with propagation, arranged so that propagation is a few hundred vector
 * instructions with no branch.
 *
 * A cell's candidates are nine bits of a 16-bit lane. A vector has a lane for each box, and the
 * grid is nine vectors, one for each place within a box: the first holds the top left cell of
 * every box, and so on. A rule about a box is then plain AND and OR between the nine vectors, and
 * is applied to all boxes and all digits at once.
 *
 * Rows and columns are handled through triads, the three cells where a box meets a line. The OR of
 * three vectors gives the candidates of one triad of every box, and a shuffle lines each box up
 * with the other two of its band (three boxes side by side) or stack (three above one another).
 * See match_triads() for the one rule that is needed there.
 *
 * A sweep applies every rule to the whole grid, which is quicker than finding out where the rules
 * are needed, and sweeps repeat until nothing changes. The search then guesses in a cell with the
 * fewest candidates. A grid is only 288 bytes, so a guess copies it, and nothing is ever undone.
 * The search goes on after the first solution, to find a second or prove that there is none. */
#include "exact/nine.h"

#include "exact/lanes.h"

enum {
    PLACES = 9,
    SIDE = 3,
    ALL_DIGITS = 0x1FF,
    MOST_GUESSES = 20000,
};

struct nine_board {
    lanes at[PLACES];
};

struct nine_spot {
    int place, lane;
};

static inline struct nine_spot spot_of(int cell)
{
    int x = cell % PLACES;
    int y = cell / PLACES;
    return (struct nine_spot){y % SIDE * SIDE + x % SIDE, y / SIDE * LANES_PER_BAND + x / SIDE};
}

/* A cell with one candidate takes it from the rest of its box. Returns the values that two cells
 * of a box both hold. */
ALWAYS_INLINE lanes exclude_in_boxes(struct nine_board *board)
{
    lanes singles[PLACES];
    lanes taken = {0};
    lanes clashes = {0};
    FOR_UNROLLED (place, PLACES) {
        singles[place] = board->at[place] & lanes_if_zero(lanes_without_lowest(board->at[place]));
        clashes |= taken & singles[place];
        taken |= singles[place];
    }
    FOR_UNROLLED (place, PLACES)
        board->at[place] = (board->at[place] & ~taken) | singles[place];
    return clashes;
}

/* In a band, a value lies in a different row in each of the three boxes. So a triad keeps it only
 * if the other two boxes can hold it in the other two rows, one way round or the other. That covers
 * exclusion along lines, pointing and claiming. The same goes for a stack. */
ALWAYS_INLINE void match_triads(lanes triads[SIDE], enum direction direction)
{
    lanes next[SIDE];
    lanes previous[SIDE];
    FOR_UNROLLED (line, SIDE) {
        next[line] = lanes_next(triads[line], direction);
        previous[line] = lanes_previous(triads[line], direction);
    }
    FOR_UNROLLED (line, SIDE) {
        int second = (line + 1) % SIDE;
        int third = (line + 2) % SIDE;
        triads[line] &= (next[second] & previous[third]) | (next[third] & previous[second]);
    }
}

ALWAYS_INLINE void exclude_in_lines(struct nine_board *board)
{
    lanes rows[SIDE] = {{0}};
    lanes columns[SIDE] = {{0}};
    FOR_UNROLLED (place, PLACES) {
        rows[place / SIDE] |= board->at[place];
        columns[place % SIDE] |= board->at[place];
    }
    match_triads(rows, ALONG_BAND);
    match_triads(columns, ALONG_STACK);
    FOR_UNROLLED (place, PLACES)
        board->at[place] &= rows[place / SIDE] & columns[place % SIDE];
}

/* A value with one place in its box goes there. After the triads, that finds the hidden singles of
 * lines too. Returns the values that have no place. */
ALWAYS_INLINE lanes place_hidden_singles(struct nine_board *board)
{
    lanes once = {0};
    lanes twice = {0};
    FOR_UNROLLED (place, PLACES) {
        twice |= once & board->at[place];
        once |= board->at[place];
    }
    FOR_UNROLLED (place, PLACES) {
        lanes lonely = board->at[place] & ~twice;
        board->at[place] = lonely | (board->at[place] & lanes_if_zero(lonely));
    }
    return ~once;
}

/* Sweeps until nothing changes; false on a contradiction. Candidates only ever go, so their sum
 * tells whether any did. */
ALWAYS_INLINE bool propagate(struct nine_board *stored)
{
    struct nine_board board;
    FOR_UNROLLED (place, PLACES)
        board.at[place] = stored->at[place];
    for (lanes before = {0};;) {
        lanes faults = exclude_in_boxes(&board);
        exclude_in_lines(&board);
        faults |= place_hidden_singles(&board);
        lanes sum = {0};
        FOR_UNROLLED (place, PLACES) {
            faults |= lanes_if_zero(board.at[place]);
            sum += board.at[place];
        }
        if (lanes_any(faults & lanes_of(ALL_DIGITS)))
            return false;
        if (!lanes_any(sum ^ before))
            break;
        before = sum;
    }
    FOR_UNROLLED (place, PLACES)
        stored->at[place] = board.at[place];
    return true;
}

/* Of the cells with the fewest candidates, the one whose box, row and column have the most, where
 * a guess does the most work. False if every cell is filled. */
ALWAYS_INLINE bool choose_spot(const struct nine_board *board, struct nine_spot *spot)
{
    enum {
        PLACE_BITS = 4,
        CROWD_BITS = 8,
        RANKS = 7
    };
    lanes open[PLACES];
    lanes counts[PLACES];
    lanes rows[SIDE] = {{0}};
    lanes columns[SIDE] = {{0}};
    FOR_UNROLLED (place, PLACES) {
        open[place] = ~lanes_if_zero(lanes_without_lowest(board->at[place]));
        counts[place] = lanes_count_bits(board->at[place]) & open[place];
        rows[place / SIDE] += counts[place];
        columns[place % SIDE] += counts[place];
    }
    lanes boxes = rows[0] + rows[1] + rows[2];
    FOR_UNROLLED (line, SIDE) {
        rows[line] = lanes_total(rows[line], ALONG_BAND);
        columns[line] = lanes_total(columns[line], ALONG_STACK);
    }

    lanes best = {0};
    FOR_UNROLLED (place, PLACES) {
        lanes crowd = boxes + rows[place / SIDE] + columns[place % SIDE];
        lanes merit = (RANKS + 2 - counts[place]) << CROWD_BITS | crowd;
        best = lanes_max(best, (merit << PLACE_BITS | (uint16_t)place) & open[place]);
    }
    unsigned top = 0;
    FOR_UNROLLED (box, PLACES) {
        int lane = box / SIDE * LANES_PER_BAND + box % SIDE;
        unsigned merit = (unsigned)best[lane] << PLACE_BITS | (unsigned)lane;
        top = merit > top ? merit : top;
    }
    unsigned field = (1U << PLACE_BITS) - 1;
    *spot = (struct nine_spot){(int)(top >> PLACE_BITS & field), (int)(top & field)};
    return top > field;
}

ALWAYS_INLINE void load(struct nine_board *board, const uint8_t *givens)
{
    FOR_UNROLLED (place, PLACES)
        board->at[place] = lanes_of(ALL_DIGITS);
    FOR_UNROLLED (y, PLACES) {
        FOR_UNROLLED (x, PLACES) {
            struct nine_spot spot = spot_of(y * PLACES + x);
            unsigned bit = digit_bit(givens[y * PLACES + x]);
            board->at[spot.place][spot.lane] =
                (uint16_t)(bit | ((bit - 1) >> MAX_DIGIT & ALL_DIGITS));
        }
    }
}

ALWAYS_INLINE void store(const struct nine_board *board, uint8_t *values)
{
    FOR_UNROLLED (y, PLACES) {
        FOR_UNROLLED (x, PLACES) {
            struct nine_spot spot = spot_of(y * PLACES + x);
            values[y * PLACES + x] = (uint8_t)(__builtin_ctz(board->at[spot.place][spot.lane]) + 1);
        }
    }
}

/* Each guess fills a cell, and leaves its denial on the stack. */
ALWAYS_INLINE void search(const uint8_t *givens, struct nine_result *result)
{
    struct nine_board stack[NINE_CELLS + 1];
    size_t depth = 1;
    size_t solutions = 0;
    load(&stack[0], givens);
    result->guesses = 0;
    while (depth > 0 && solutions < 2 && result->guesses < MOST_GUESSES) {
        struct nine_board *board = &stack[depth - 1];
        struct nine_spot spot;
        if (!propagate(board)) {
            depth--;
        } else if (choose_spot(board, &spot)) {
            uint16_t digits = board->at[spot.place][spot.lane];
            uint16_t rest = digits & (uint16_t)(digits - 1);
            FOR_UNROLLED (place, PLACES)
                stack[depth].at[place] = board->at[place];
            stack[depth++].at[spot.place][spot.lane] = digits ^ rest;
            board->at[spot.place][spot.lane] = rest;
            result->guesses++;
        } else {
            store(board, result->solutions[solutions++]);
            depth--;
        }
    }
    result->verdict = solutions > 1 ? VERDICT_MULTIPLE
                      : depth > 0   ? VERDICT_TIMEOUT
                      : solutions   ? VERDICT_UNIQUE
                                    : VERDICT_NONE;
}

void nine_solve_portably(const uint8_t givens[NINE_CELLS], struct nine_result *result)
{
    search(givens, result);
}

#if defined(__x86_64__) || defined(__i386__)
__attribute__((target("avx2"))) static void solve_with_avx2(const uint8_t *givens,
                                                            struct nine_result *result)
{
    search(givens, result);
}

void nine_solve(const uint8_t givens[NINE_CELLS], struct nine_result *result)
{
    (__builtin_cpu_supports("avx2") ? solve_with_avx2 : nine_solve_portably)(givens, result);
}
#else
void nine_solve(const uint8_t givens[NINE_CELLS], struct nine_result *result)
{
    nine_solve_portably(givens, result);
}
#endif
