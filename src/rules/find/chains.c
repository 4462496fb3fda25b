/* Alternating chains. Two candidates are strongly linked if at least one of them is true, and
 * weakly linked if at most one is (see graph.h). Suppose that a candidate is false. A strong
 * link then makes a second true, a weak link from that makes a third false, and so on. If the
 * chain ends on a strong link, its first candidate or its last must be true, so anything that
 * conflicts with both can go. X-chains, XY-chains and general chains differ only in the links
 * that they may use.
 *
 * What a chain proves depends only on its two ends, so for each pair of ends we keep just the
 * first chain found. One breadth-first search runs from every start at once, adding a weak and a
 * strong link at a time. Chains therefore come shortest first, and at most one is stored for
 * each pair of nodes. Each is stored as its last link and the index of the chain that it
 * extends, and is spelt out only when its ends remove something. */
#include <stdlib.h>

#include "rules/find/finders.h"
#include "rules/find/graph.h"
#include "rules/find/length.h"

enum {
    MOST_STRONG_LINKS = 32,
};

/* A chain, as its last strong link and the shorter chain before that. */
struct trail {
    uint32_t start, arc, before;
    uint32_t strong_links;
};

struct chain_search {
    struct scan *scan;
    const struct pattern_board *board;
    enum link_kinds allowed;
    bool loops; /* wants only the chains whose ends are weakly linked */
    struct graph graph;
    LIST(struct trail) trails;
    bool *reached; /* by start and end */
};

/* Its candidates are false and true in turn. */
struct chain {
    size_t length;
    struct candidate candidates[2 * MOST_STRONG_LINKS];
    const struct group *groups[MOST_STRONG_LINKS]; /* of each strong link */
};

static bool is_same(struct candidate a, struct candidate b)
{
    return a.cell == b.cell && a.digit == b.digit;
}

static bool are_weakly_linked(const struct pattern_board *board, struct candidate a,
                              struct candidate b)
{
    return a.digit == b.digit ? cells_have(board->peers[a.cell], b.cell) : a.cell == b.cell;
}

/* The candidates of a's cell that conflict with both a and b, whose values differ. */
static digit_set conflicts_in_cell(const struct pattern_board *board, struct candidate a,
                                   struct candidate b)
{
    if (a.cell == b.cell)
        return board->digits[a.cell] & ~digit_bit(a.digit) & ~digit_bit(b.digit);
    return cells_have(board->peers[a.cell], b.cell) ? board->digits[a.cell] & digit_bit(b.digit)
                                                    : 0;
}

/* The cells where the value of a and b conflicts with both. */
static cell_set conflicting_cells(const struct pattern_board *board, struct candidate a,
                                  struct candidate b)
{
    return cells_and(board->homes[a.digit], cells_and(board->peers[a.cell], board->peers[b.cell]));
}

/* Whether anything can be placed or removed, given that a or b is true. */
static bool changes_something(const struct chain_search *search, struct candidate a,
                              struct candidate b)
{
    const struct pattern_board *board = search->board;
    if (search->loops && !are_weakly_linked(board, a, b))
        return false;
    if (a.digit == b.digit)
        return a.cell == b.cell || cells_any(conflicting_cells(board, a, b));
    return (search->allowed & WEAK_IN_CELL) &&
           (conflicts_in_cell(board, a, b) || conflicts_in_cell(board, b, a));
}

/* Draws what follows from a or b being true. */
static void conclude(const struct chain_search *search, struct candidate a, struct candidate b)
{
    struct scan *scan = search->scan;
    if (is_same(a, b)) {
        scan_place(scan, a.cell, a.digit);
    } else if (a.digit == b.digit) {
        scan_remove_all(scan, conflicting_cells(search->board, a, b), digit_bit(a.digit));
    } else {
        scan_remove(scan, a.cell, conflicts_in_cell(search->board, a, b));
        scan_remove(scan, b.cell, conflicts_in_cell(search->board, b, a));
    }
}

static void read_chain(const struct chain_search *search, struct trail trail, struct chain *chain)
{
    const struct graph *graph = &search->graph;
    chain->length = 2 * (size_t)trail.strong_links;
    for (size_t i = trail.strong_links; i-- > 0; trail = search->trails.items[trail.before]) {
        struct arc arc = graph->arcs.items[trail.arc];
        chain->candidates[2 * i] = graph->nodes.items[arc.off].candidate;
        chain->candidates[2 * i + 1] = graph->nodes.items[arc.on].candidate;
        chain->groups[i] = arc.group;
    }
}

/* A chain that meets a candidate twice contains a shorter one that does as well. Only its first
 * and last candidates may be the same. */
static bool crosses_itself(const struct chain *chain)
{
    for (size_t i = 1; i < chain->length; i++) {
        for (size_t j = i + 1 == chain->length ? 1 : 0; j < i; j++) {
            if (is_same(chain->candidates[i], chain->candidates[j]))
                return true;
        }
    }
    return false;
}

static struct link link_at(const struct puzzle *puzzle, const struct chain *chain, size_t index)
{
    struct candidate here = chain->candidates[index];
    struct link link = {CLAIM_IS_NOT, here.cell, digit_bit(here.digit), CAUSE_ASSUMED, 0};
    const struct group *group = NULL;
    if (index % 2 == 1) {
        group = chain->groups[index / 2];
        link.claim = CLAIM_IS;
        link.cause = group ? CAUSE_LAST_PLACE : CAUSE_LAST_CANDIDATE;
    } else if (index > 0) {
        size_t before = chain->candidates[index - 1].cell;
        group = before == here.cell ? NULL : puzzle_shared_group(puzzle, before, here.cell);
        link.cause = group ? CAUSE_PEER : CAUSE_SAME_CELL;
    }
    link.group = group ? group->index : 0;
    return link;
}

static bool offer_chain(const struct chain_search *search, struct trail trail)
{
    struct scan *scan = search->scan;
    struct step *step = &scan->step;
    struct chain chain = {0};
    read_chain(search, trail, &chain);
    if (crosses_itself(&chain))
        return false;

    for (size_t i = 0; i < chain.length; i++) {
        struct link link = link_at(scan->puzzle, &chain, i);
        LIST_PUSH(step->links, link);
        scan_cite(scan, link.cell, link.digits);
        step->digits |= link.digits;
    }
    struct candidate first = chain.candidates[0];
    struct candidate last = chain.candidates[chain.length - 1];
    conclude(search, first, last);

    /* Closing the loop makes each of its weak links strong. */
    for (size_t i = 1; search->loops && i + 1 < chain.length; i += 2)
        conclude(search, chain.candidates[i], chain.candidates[i + 1]);

    /* Remote pairs: the same cells make a chain for the other value too. */
    if (search->allowed == STRONG_IN_CELL && digit_count(step->digits) == 2) {
        first.digit = last.digit = chain.candidates[1].digit;
        conclude(search, first, last);
    }
    step->grade =
        grade_for_length(step->technique, search->loops ? chain.length - 2 : chain.length);
    return scan_offer(scan);
}

/* Keeps a chain if it is the first between its ends, and offers it if that helps. */
static bool reach(struct chain_search *search, struct trail trail)
{
    const struct graph *graph = &search->graph;
    size_t end = graph->arcs.items[trail.arc].on;
    bool *reached = &search->reached[trail.start * graph->nodes.count + end];
    if (*reached)
        return false;
    *reached = true;
    LIST_PUSH(search->trails, trail);

    /* Each chain is met from both ends. One link is no chain, and two cells are a naked pair. */
    uint32_t least = search->allowed == STRONG_IN_CELL ? 3 : 2;
    return trail.start <= end && trail.strong_links >= least &&
           changes_something(search, graph->nodes.items[trail.start].candidate,
                             graph->nodes.items[end].candidate) &&
           offer_chain(search, trail);
}

static bool search_chains(struct chain_search *search)
{
    const struct graph *graph = &search->graph;
    for (uint32_t arc = 0; arc < graph->arcs.count; arc++)
        reach(search, (struct trail){(uint32_t)graph->arcs.items[arc].off, arc, 0, 1});

    for (uint32_t index = 0; index < search->trails.count; index++) {
        struct trail trail = search->trails.items[index];
        if (trail.strong_links == MOST_STRONG_LINKS || !budget_spend(search->scan->budget, 1))
            return false;
        struct graph_span onward = graph->nodes.items[graph->arcs.items[trail.arc].on].onward;
        for (size_t i = onward.first; i < onward.end; i++) {
            uint32_t arc = (uint32_t)graph->onward.items[i];
            if (reach(search, (struct trail){trail.start, arc, index, trail.strong_links + 1}))
                return true;
        }
    }
    return false;
}

bool find_chain(struct scan *scan)
{
    struct chain_search search = {.scan = scan, .allowed = (enum link_kinds)scan->variant};
    search.loops = scan->step.technique == TECHNIQUE_CONTINUOUS_LOOP;
    search.board = board_of(scan);
    search.graph = graph_new(scan, search.allowed);
    search.reached = xcalloc(search.graph.nodes.count * search.graph.nodes.count, sizeof(bool));
    bool stop = search_chains(&search);
    free(search.reached);
    free(search.trails.items);
    graph_free(&search.graph);
    return stop;
}
