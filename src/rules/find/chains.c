/* Alternating chains. Two candidates are strongly linked if at least one of them is true, and
 * weakly linked if at most one is (see graph.h). Suppose that a candidate is false. A strong
 * link then makes a second true, a weak link from that makes a third false, and so on. If the
 * chain ends on a strong link, its first candidate or its last must be true, so anything that
 * conflicts with both can go. X-chains, XY-chains and general chains differ only in the links
 * that they may use. A grouped chain may also treat a value's places in a segment as one candidate.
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
#include "rules/find/patterns.h"

enum {
    MOST_STRONG_LINKS = 32,
};

/* A chain, as its last strong link and the shorter chain before that. */
struct chain_end {
    uint32_t start, arc, before;
    uint32_t strong_links;
};

struct chain_search {
    struct scan *scan;
    const struct pattern_board *board;
    enum link_kinds allowed;
    bool loops; /* wants only the chains whose ends are weakly linked */
    struct graph graph;
    LIST(struct chain_end) ends;
    bool *reached; /* by start and end */
};

/* Its candidates are false and true in turn. */
struct chain {
    size_t length;
    const struct graph_node *nodes[2 * MOST_STRONG_LINKS];
    const struct group *groups[MOST_STRONG_LINKS]; /* of each strong link */
};

/* The candidates of a's cell that conflict with both a and b, whose values differ. */
static digit_set conflicts_in_cell(const struct pattern_board *board, const struct graph_node *a,
                                   const struct graph_node *b)
{
    size_t cell = a->candidate.cell;
    digit_set other = digit_bit(b->candidate.digit);
    if (nodes_share_cell(a, b))
        return board->digits[cell] & ~digit_bit(a->candidate.digit) & ~other;
    return cells_have(b->seen, cell) && !node_is_grouped(a) ? board->digits[cell] & other : 0;
}

/* The cells where a value conflicts with both a and b. */
static cell_set conflicting_cells(const struct pattern_board *board, int digit,
                                  const struct graph_node *a, const struct graph_node *b)
{
    return cells_and(board->homes[digit], cells_and(a->seen, b->seen));
}

/* Whether anything can be placed or removed, given that a or b is true. */
static bool changes_something(const struct chain_search *search, const struct graph_node *a,
                              const struct graph_node *b)
{
    const struct pattern_board *board = search->board;
    int digit = a->candidate.digit;
    if (search->loops && !nodes_are_weakly_linked(a, b))
        return false;
    if (digit == b->candidate.digit)
        return nodes_share_cell(a, b) || cells_any(conflicting_cells(board, digit, a, b));
    return (search->allowed & WEAK_IN_CELL) &&
           (conflicts_in_cell(board, a, b) || conflicts_in_cell(board, b, a));
}

/* Draws what follows from a or b being true. */
static void conclude(const struct chain_search *search, const struct graph_node *a,
                     const struct graph_node *b)
{
    struct scan *scan = search->scan;
    int digit = a->candidate.digit;
    if (digit != b->candidate.digit) {
        scan_remove(scan, a->candidate.cell, conflicts_in_cell(search->board, a, b));
        scan_remove(scan, b->candidate.cell, conflicts_in_cell(search->board, b, a));
    } else if (nodes_share_cell(a, b)) {
        scan_place(scan, a->candidate.cell, digit);
    } else {
        scan_remove_all(scan, conflicting_cells(search->board, digit, a, b), digit_bit(digit));
    }
}

static void read_chain(const struct chain_search *search, struct chain_end end, struct chain *chain)
{
    const struct graph *graph = &search->graph;
    chain->length = 2 * (size_t)end.strong_links;
    for (size_t i = end.strong_links; i-- > 0; end = search->ends.items[end.before]) {
        struct arc arc = graph->arcs.items[end.arc];
        chain->nodes[2 * i] = &graph->nodes.items[arc.off];
        chain->nodes[2 * i + 1] = &graph->nodes.items[arc.on];
        chain->groups[i] = arc.group;
    }
}

/* A chain that meets a candidate twice contains a shorter one that does as well. Only its first
 * and last candidates may be the same. That does not hold of a grouped chain, where the
 * shorter one may end on a segment, which cannot be placed. */
static bool crosses_itself(const struct chain *chain)
{
    for (size_t i = 1; i < chain->length; i++) {
        for (size_t j = i + 1 == chain->length ? 1 : 0; j < i; j++) {
            if (chain->nodes[i] == chain->nodes[j])
                return true;
        }
    }
    return false;
}

static bool has_segment(const struct chain *chain)
{
    for (size_t i = 0; i < chain->length; i++) {
        if (node_is_grouped(chain->nodes[i]))
            return true;
    }
    return false;
}

/* The group that holds two weakly linked nodes; NULL if they are in one cell. */
static const struct group *shared_group(const struct chain_search *search,
                                        const struct graph_node *a, const struct graph_node *b)
{
    const struct puzzle *puzzle = search->scan->puzzle;
    if (nodes_share_cell(a, b))
        return NULL;
    if (node_is_grouped(a) || node_is_grouped(b)) {
        FOR_EACH_GROUP_OF (group, puzzle, a->candidate.cell) {
            if (group->house &&
                cells_within(cells_or(a->cells, b->cells), search->board->houses[group->index]))
                return group;
        }
    }
    return puzzle_shared_group(puzzle, a->candidate.cell, b->candidate.cell);
}

static struct link link_at(const struct chain_search *search, const struct chain *chain,
                           size_t index)
{
    const struct graph_node *here = chain->nodes[index];
    struct link link = {
        CLAIM_IS_NOT, here->candidate.cell, digit_bit(here->candidate.digit), CAUSE_ASSUMED, 0,
        here->segment};
    const struct group *group = NULL;
    if (index % 2 == 1) {
        group = chain->groups[index / 2];
        link.claim = CLAIM_IS;
        link.cause = group ? CAUSE_LAST_PLACE : CAUSE_LAST_CANDIDATE;
    } else if (index > 0) {
        group = shared_group(search, chain->nodes[index - 1], here);
        link.cause = group ? CAUSE_PEER : CAUSE_SAME_CELL;
    }
    link.group = group ? group->index : 0;
    return link;
}

static bool offer_chain(const struct chain_search *search, struct chain_end end)
{
    struct scan *scan = search->scan;
    struct step *step = &scan->step;
    struct chain chain = {0};
    read_chain(search, end, &chain);
    bool grouped = search->allowed & GROUPED_LINKS;
    if (grouped ? !has_segment(&chain) : crosses_itself(&chain))
        return false;

    for (size_t i = 0; i < chain.length; i++) {
        struct link link = link_at(search, &chain, i);
        LIST_PUSH(step->links, link);
        step_add_link_cells(&step->reasons, scan->puzzle, &link);
        step->digits |= link.digits;
    }
    const struct graph_node *first = &search->graph.nodes.items[end.start];
    const struct graph_node *last =
        &search->graph.nodes.items[search->graph.arcs.items[end.arc].on];
    conclude(search, first, last);

    /* Closing the loop makes each of its weak links strong. */
    bool loops = search->loops || (grouped && nodes_are_weakly_linked(first, last));
    step->numbers[CHAIN_LOOPS] = loops;
    for (size_t i = 1; loops && i + 1 < chain.length; i += 2)
        conclude(search, chain.nodes[i], chain.nodes[i + 1]);

    /* Remote pairs: the same cells make a chain for the other value too. */
    if (search->allowed == STRONG_IN_CELL && digit_count(step->digits) == 2) {
        struct graph_node ends[] = {*first, *last};
        ends[0].candidate.digit = ends[1].candidate.digit =
            lowest_digit(step->digits & ~digit_bit(first->candidate.digit));
        conclude(search, &ends[0], &ends[1]);
    }
    step->grade = grade_for_length(step->technique, loops ? chain.length - 2 : chain.length);
    return scan_offer(scan);
}

/* Keeps a chain if it is the first between its ends, and offers it if that helps. */
static bool reach(struct chain_search *search, struct chain_end end)
{
    const struct graph *graph = &search->graph;
    size_t last = graph->arcs.items[end.arc].on;
    bool *reached = &search->reached[end.start * graph->nodes.count + last];
    if (*reached)
        return false;
    *reached = true;
    LIST_PUSH(search->ends, end);

    /* A chain is met from both ends. One link is no chain, and two cells are a naked pair.
     * Where segments overlap, a link may be in the graph one way only. */
    uint32_t least = search->allowed == STRONG_IN_CELL ? 3 : 2;
    return (end.start <= last || (search->allowed & GROUPED_LINKS)) && end.strong_links >= least &&
           changes_something(search, &graph->nodes.items[end.start], &graph->nodes.items[last]) &&
           offer_chain(search, end);
}

static bool search_chains(struct chain_search *search)
{
    const struct graph *graph = &search->graph;
    for (uint32_t arc = 0; arc < graph->arcs.count; arc++)
        reach(search, (struct chain_end){(uint32_t)graph->arcs.items[arc].off, arc, 0, 1});

    for (uint32_t index = 0; index < search->ends.count; index++) {
        struct chain_end end = search->ends.items[index];
        if (end.strong_links == MOST_STRONG_LINKS || !budget_spend(search->scan->budget, 1))
            return false;
        struct graph_span onward = graph->nodes.items[graph->arcs.items[end.arc].on].onward;
        for (size_t i = onward.first; i < onward.end; i++) {
            uint32_t arc = (uint32_t)graph->onward.items[i];
            if (reach(search, (struct chain_end){end.start, arc, index, end.strong_links + 1}))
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
    free(search.ends.items);
    graph_free(&search.graph);
    return stop;
}
