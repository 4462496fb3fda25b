/* Necks, in a Kakuro. Take any set of runs, add up what its across runs still need, and subtract
 * what its down runs still need. An empty cell with both its runs in the set is counted once
 * each way, and cancels. What is left is the cells with just one run in the set, so if there are
 * only one or two of those, we know that cell's value, or the sum or difference of the two.
 *
 * To find such sets, take the runs as the nodes of a graph, and each empty cell as an edge
 * between its two runs. A neck is then a bridge, and a two-cell neck is a cut of two edges. One
 * depth-first search finds both. Each edge outside its tree gets a random label, and each tree
 * edge the exclusive or of the labels of the edges that join its subtree to the rest. A cycle
 * crosses any cut an even number of times, so the labels of a cut cancel: a bridge's label is 0,
 * and the two edges of a cut have equal labels. With 64 bits, a match by chance is too unlikely
 * to matter (Pritchard and Thurimella, "Fast computation of small cuts via cycle space
 * sampling").
 *
 * Nodes are numbered in the order found, so a subtree is a span of numbers, and its total is the
 * difference of two running totals. The runs without a clue have no total. They are all one
 * node, the first root, which no set may include. */
#include <stdlib.h>

#include "base/rng.h"
#include "rules/find/equation.h"
#include "rules/find/finders.h"

#define UNSEEN SIZE_MAX

/* Some consecutive nodes, such as a subtree. */
struct run_span {
    size_t first, end;
};

struct run_node {
    const struct group *run; /* NULL for the runs without a clue */
    size_t parent, cell;     /* the tree edge above it */
    size_t next;             /* the place of the next cell to follow */
    size_t end, root;
    uint64_t label;
    int before; /* across less down, over the empty cells of all earlier nodes */
};

struct cell_edge {
    uint64_t label;
    size_t below; /* the node under a tree edge; UNSEEN for any other */
    size_t cell;
};

/* The region is the nodes of `outer` that are not in `hole`, or else the rest of their tree. */
struct cut {
    struct run_span outer, hole, tree;
    bool inverted;
    size_t size;
    size_t cells[2];
};

struct run_graph {
    struct scan *scan;
    struct rng rng;
    size_t *node_of; /* for each group */
    struct run_node *nodes;
    size_t count;
    LIST(struct cell_edge) edges;
    LIST(struct cut) cuts;
};

static size_t add_node(struct run_graph *graph, const struct group *run, size_t parent, size_t cell)
{
    size_t index = graph->count++;
    struct run_node *node = &graph->nodes[index];
    node->run = run;
    node->parent = parent;
    node->cell = cell;
    node->root = parent == UNSEEN ? index : graph->nodes[parent].root;
    int rest = 0;
    if (run) {
        graph->node_of[run->index] = index;
        rest = run->target.value;
        FOR_EACH_CELL (member, run)
            rest -= graph->scan->grid->values[member];
    }
    node[1].before = node->before + (run && run->role == ROLE_DOWN ? -rest : rest);
    return index;
}

/* Follows a cell out of one of a node's runs, and returns the node to go on from. */
static size_t follow(struct run_graph *graph, size_t from, const struct group *run, size_t cell)
{
    if (graph->scan->grid->values[cell] || cell == graph->nodes[from].cell)
        return from;
    const struct group *const *runs = graph->scan->puzzle->cells[cell].groups;
    const struct group *crossing = runs[runs[0] == run];
    size_t to = graph->node_of[crossing->index];
    if (to == UNSEEN)
        return add_node(graph, crossing, from, cell);
    if (to < from) {
        uint64_t label = rng_next(&graph->rng);
        graph->nodes[from].label ^= label;
        graph->nodes[to].label ^= label;
        LIST_PUSH(graph->edges, (struct cell_edge){label, UNSEEN, cell});
    }
    return from;
}

static void search_from(struct run_graph *graph, size_t at)
{
    while (at != UNSEEN && graph->nodes[at].run) {
        struct run_node *node = &graph->nodes[at];
        if (node->next < node->run->size) {
            at = follow(graph, at, node->run, node->run->cells[node->next++]);
            continue;
        }
        node->end = graph->count;
        if (node->parent != UNSEEN) {
            graph->nodes[node->parent].label ^= node->label;
            LIST_PUSH(graph->edges, (struct cell_edge){node->label, at, node->cell});
        }
        at = node->parent;
    }
}

static void search_all(struct run_graph *graph)
{
    const struct puzzle *puzzle = graph->scan->puzzle;
    size_t unclued = add_node(graph, NULL, UNSEEN, NO_CELL);
    FOR_EACH_GROUP (run, puzzle)
        graph->node_of[run->index] = group_has_clue(run) ? UNSEEN : unclued;
    FOR_EACH_GROUP (run, puzzle) {
        for (size_t i = 0; !group_has_clue(run) && i < run->size; i++)
            search_from(graph, follow(graph, unclued, run, run->cells[i]));
    }
    FOR_EACH_GROUP (run, puzzle) {
        if (graph->node_of[run->index] == UNSEEN)
            search_from(graph, add_node(graph, run, UNSEEN, NO_CELL));
    }
}

static struct run_span subtree(const struct run_graph *graph, size_t node)
{
    return node == UNSEEN ? (struct run_span){0, 0}
                          : (struct run_span){node, graph->nodes[node].end};
}

/* Notes the smaller side of a cut. A single run is left to the techniques for one clue. */
static void add_cut(struct run_graph *graph, struct cell_edge upper, struct cell_edge lower)
{
    size_t root = graph->nodes[upper.below].root;
    struct cut cut = {.outer = subtree(graph, upper.below),
                      .hole = subtree(graph, lower.below),
                      .tree = subtree(graph, root),
                      .cells = {MIN(upper.cell, lower.cell), MAX(upper.cell, lower.cell)}};
    cut.size = cut.outer.end - cut.outer.first - (cut.hole.end - cut.hole.first);
    cut.inverted = graph->nodes[root].run && 2 * cut.size > cut.tree.end - root;
    if (cut.inverted)
        cut.size = cut.tree.end - root - cut.size;
    if (cut.size > 1)
        LIST_PUSH(graph->cuts, cut);
}

static void list_bridges(struct run_graph *graph)
{
    LIST_EACH (edge, graph->edges) {
        if (edge->label == 0 && edge->below != UNSEEN)
            add_cut(graph, *edge, (struct cell_edge){0, UNSEEN, NO_CELL});
    }
}

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_edges(const void *first, const void *second)
{
    const struct cell_edge *a = first;
    const struct cell_edge *b = second;
    return a->label != b->label ? compare(a->label, b->label) : compare(a->below, b->below);
}

/* Edges with one label lie on a ring, and any two of them make a cut. Only neighbours on the
 * ring are listed, since the equation of any other pair follows from theirs. */
static void list_pairs(struct run_graph *graph)
{
    struct cell_edge *edges = graph->edges.items;
    if (!edges)
        return;
    qsort(edges, graph->edges.count, sizeof *edges, compare_edges);
    for (size_t first = 0, last = 0; first < graph->edges.count; first = ++last) {
        if (edges[first].label == 0)
            continue;
        for (; last + 1 < graph->edges.count && edges[last + 1].label == edges[first].label; last++)
            add_cut(graph, edges[last], edges[last + 1]);
        if (last > first + 1)
            add_cut(graph, edges[first], edges[last]);
    }
}

static bool in_span(struct run_span span, size_t node)
{
    return span.first <= node && node < span.end;
}

static bool in_region(const struct cut *cut, size_t node)
{
    return (in_span(cut->outer, node) && !in_span(cut->hole, node)) != cut->inverted;
}

static int balance_of(const struct run_graph *graph, struct run_span span)
{
    return graph->nodes[span.end].before - graph->nodes[span.first].before;
}

static bool offer_cut(const struct run_graph *graph, const struct cut *cut)
{
    struct scan *scan = graph->scan;
    struct equation equation = {.total =
                                    balance_of(graph, cut->outer) - balance_of(graph, cut->hole)};
    if (cut->inverted)
        equation.total = balance_of(graph, cut->tree) - equation.total;
    for (size_t i = 0; i < (size_t)scan->size; i++) {
        const struct group *across = puzzle_group_of(scan->puzzle, cut->cells[i], ROLE_ACROSS);
        int sign = in_region(cut, graph->node_of[across->index]) ? 1 : -1;
        equation.terms[equation.count++] = (struct equation_term){cut->cells[i], sign};
    }
    if (!equation_apply(scan, &equation))
        return false;
    budget_spend(scan->budget, cut->size);
    FOR_EACH_GROUP (run, scan->puzzle) {
        size_t node = graph->node_of[run->index];
        if ((!cut->inverted || in_span(cut->tree, node)) && in_region(cut, node))
            scan_cite_group(scan, run);
    }
    return scan_offer(scan);
}

static int compare_cuts(const void *first, const void *second)
{
    const struct cut *a = first;
    const struct cut *b = second;
    return a->size != b->size           ? compare(a->size, b->size)
           : a->cells[0] != b->cells[0] ? compare(a->cells[0], b->cells[0])
                                        : compare(a->cells[1], b->cells[1]);
}

/* Where one or two empty cells are all that tie some runs to the rest, the sums give
 * those cells. */
bool find_neck(struct scan *scan)
{
    size_t runs = scan->puzzle->group_count;
    struct run_graph graph = {.scan = scan,
                              .rng = rng_seeded(0),
                              .node_of = xcalloc(runs, sizeof *graph.node_of),
                              .nodes = xcalloc(runs + 2, sizeof *graph.nodes)};
    search_all(&graph);
    (scan->size == 1 ? list_bridges : list_pairs)(&graph);
    if (graph.cuts.items)
        qsort(graph.cuts.items, graph.cuts.count, sizeof *graph.cuts.items, compare_cuts);
    bool stop = false;
    LIST_EACH (cut, graph.cuts)
        stop = stop || (!scan->budget->exhausted && offer_cut(&graph, cut));
    free(graph.node_of);
    free(graph.nodes);
    free(graph.edges.items);
    free(graph.cuts.items);
    return stop;
}
