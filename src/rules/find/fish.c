/* Fish: n base lines that have a value only where n cover lines cross them, or else in a fin. */
#include "rules/find/board.h"
#include "rules/find/covers.h"
#include "rules/find/finders.h"
#include "rules/find/patterns.h"

/* Lines travel as masks: bit i is the i-th row or column. */
struct fish_search {
    struct scan *scan;
    int digit;
    const struct group *lines; /* the rows, or the columns */
    const uint32_t *places;    /* the value's, in each of those lines */
    int band, stack;           /* how many of the lines, and of those across them, a box spans */
};

static cell_set crossings(const struct fish_search *search, uint32_t lines, uint32_t across)
{
    cell_set cells = {{0}};
    FOR_EACH_PLACE (line, lines) {
        FOR_EACH_PLACE (place, search->places[line] & across)
            cells_add(&cells, search->lines[line].cells[place]);
    }
    return cells;
}

static uint32_t places_in(const struct fish_search *search, uint32_t lines)
{
    uint32_t places = 0;
    FOR_EACH_PLACE (line, lines)
        places |= search->places[line];
    return places;
}

static bool offer_fish(const struct fish_search *search, uint32_t base, uint32_t cover,
                       cell_set victims)
{
    struct scan *scan = search->scan;
    digit_set digit = digit_bit(search->digit);
    cell_set fins = crossings(search, base, ~cover);
    scan_cite_part(scan, FISH_BODY, crossings(search, base, cover), digit);
    scan_cite_part(scan, FISH_FINS, fins, digit);
    FOR_EACH_PLACE (line, base)
        scan_cite_group(scan, &search->lines[line]);
    if (cells_any(fins))
        scan_cite_group(scan, puzzle_group_of(scan->puzzle, cells_first(fins), ROLE_BOX));
    scan->step.numbers[FISH_COVER] = (int)cover;
    return scan_offer_removal(scan, victims, digit);
}

static bool visit_plain(uint32_t base, uint32_t cover, void *context)
{
    const struct fish_search *search = context;
    uint32_t others = search->scan->puzzle->digits & ~base;
    return (places_in(search, others) & cover) &&
           offer_fish(search, base, cover, crossings(search, others, cover));
}

static enum fish_shape shape_of(const struct fish_search *search, uint32_t base, uint32_t cover)
{
    FOR_EACH_PLACE (line, base) {
        if (digit_count(search->places[line] & cover) < 2)
            return SHAPE_SASHIMI;
    }
    return SHAPE_FINNED;
}

/* The fins must lie in the box where `band` meets `stack`, and only cells there see them all. */
static bool try_fin_box(const struct fish_search *search, uint32_t base, uint32_t band,
                        uint32_t stack)
{
    uint32_t in_band = places_in(search, base & band);
    uint32_t needed = places_in(search, base & ~band) | (in_band & ~stack);
    uint32_t spare = in_band & ~needed;
    uint32_t targets = places_in(search, band & ~base) & stack;
    for (uint32_t fins = spare; fins && targets; fins = (fins - 1) & spare) {
        uint32_t cover = needed | (spare & ~fins);
        if (digit_count(cover) == search->scan->size && (targets & cover) &&
            shape_of(search, base, cover) == (enum fish_shape)search->scan->variant &&
            offer_fish(search, base, cover, crossings(search, band & ~base, cover & stack)))
            return true;
    }
    return false;
}

static bool visit_finned(uint32_t base, uint32_t covered, void *context)
{
    const struct fish_search *search = context;
    int size = search->scan->size;
    for (uint32_t band = digits_up_to(search->band); band & search->scan->puzzle->digits;
         band <<= search->band) {
        if (!(band & base) || digit_count(places_in(search, base & ~band)) > size)
            continue;
        for (uint32_t stack = digits_up_to(search->stack); stack & search->scan->puzzle->digits;
             stack <<= search->stack) {
            if (digit_count(covered & ~stack) < size && try_fin_box(search, base, band, stack))
                return true;
        }
    }
    return false;
}

static bool search_lines(struct scan *scan, int digit, bool rows)
{
    const struct pattern_board *board = board_of(scan);
    const struct puzzle *puzzle = scan->puzzle;
    size_t first = rows ? 0 : board->side;
    struct fish_search search = {.scan = scan,
                                 .digit = digit,
                                 .lines = &puzzle->groups[first],
                                 .places = &board->places[digit][first],
                                 .band = rows ? puzzle->box_height : puzzle->box_width,
                                 .stack = rows ? puzzle->box_width : puzzle->box_height};
    if (scan->variant == SHAPE_PLAIN)
        return covers_each(search.places, board->side, scan->size, scan->size, visit_plain,
                           &search);
    return puzzle->box_width && covers_each(search.places, board->side, scan->size,
                                            scan->size + search.stack - 1, visit_finned, &search);
}

bool find_fish(struct scan *scan)
{
    if (!board_suits(scan->puzzle))
        return false;
    FOR_EACH_DIGIT (digit, scan->puzzle->digits) {
        if (search_lines(scan, digit, true) || search_lines(scan, digit, false))
            return true;
    }
    return false;
}
