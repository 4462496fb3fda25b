/* Necks. Take the runs as the nodes of a graph, and each empty cell as an edge between its two
 * runs. Over any set of runs, the across sums less the down sums leave only the cells that join the
 * set to the rest, so a neck is a bridge, and a two-cell neck is a cut of two edges.
 *
 * One depth-first search finds both. Each edge outside its tree gets a random label, and each tree
 * edge the exclusive or of those that span it: a bridge's label is 0, and the edges of a cut have
 * equal labels (Pritchard and Thurimella, "Fast computation of small cuts via cycle space
 * sampling"). The runs without a clue are one node, the first root, which no region may hold. */
#include <stdlib.h>

#include "base/rng.h"
#include "rules/find/equation.h"
#include "rules/find/finders.h"

#define UNSEEN SIZE_MAX

/* Nodes are numbered in the order found, so that a subtree is a span of them. */
struct span {
    size_t first, end;
};

struct node {
    const struct group *run; /* NULL for the runs without a clue */
    size_t parent, cell;     /* the tree edge above it */
    size_t next;             /* the place of the next cell to follow */
    size_t end, root;
    uint64_t label;
    int before; /* across less down, over the empty cells of all earlier nodes */
};

struct edge {
    uint64_t label;
    size_t below; /* the node under a tree edge; UNSEEN for any other */
    size_t cell;
};

/* The region is the nodes of `outer` that are not in `hole`, or else the rest of their tree. */
struct cut {
    struct span outer, hole, tree;
    bool inverted;
    size_t size;
    size_t cells[2];
};

struct graph {
    struct scan *scan;
    struct rng rng;
    size_t *node_of; /* for each group */
    struct node *nodes;
    size_t count;
    LIST(struct edge) edges;
    LIST(struct cut) cuts;
};

static size_t add_node(struct graph *graph, const struct group *run, size_t parent, size_t cell)
{
    size_t index = graph->count++;
    struct node *node = &graph->nodes[index];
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
static size_t follow(struct graph *graph, size_t from, const struct group *run, size_t cell)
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
        LIST_PUSH(graph->edges, (struct edge){label, UNSEEN, cell});
    }
    return from;
}

static void search_from(struct graph *graph, size_t at)
{
    while (at != UNSEEN && graph->nodes[at].run) {
        struct node *node = &graph->nodes[at];
        if (node->next < node->run->size) {
            at = follow(graph, at, node->run, node->run->cells[node->next++]);
            continue;
        }
        node->end = graph->count;
        if (node->parent != UNSEEN) {
            graph->nodes[node->parent].label ^= node->label;
            LIST_PUSH(graph->edges, (struct edge){node->label, at, node->cell});
        }
        at = node->parent;
    }
}

static void search_all(struct graph *graph)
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

static struct span subtree(const struct graph *graph, size_t node)
{
    return node == UNSEEN ? (struct span){0, 0} : (struct span){node, graph->nodes[node].end};
}

/* Notes the smaller side of a cut. A single run is left to the techniques for one clue. */
static void add_cut(struct graph *graph, struct edge upper, struct edge lower)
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

static void list_bridges(struct graph *graph)
{
    LIST_EACH (edge, graph->edges) {
        if (edge->label == 0 && edge->below != UNSEEN)
            add_cut(graph, *edge, (struct edge){0, UNSEEN, NO_CELL});
    }
}

static int compare(uint64_t a, uint64_t b)
{
    return (a > b) - (a < b);
}

static int compare_edges(const void *first, const void *second)
{
    const struct edge *a = first;
    const struct edge *b = second;
    return a->label != b->label ? compare(a->label, b->label) : compare(a->below, b->below);
}

/* Edges with one label form a ring. Neighbours in it are enough: the other pairs follow. */
static void list_pairs(struct graph *graph)
{
    struct edge *edges = graph->edges.items;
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

static bool in_span(struct span span, size_t node)
{
    return span.first <= node && node < span.end;
}

static bool in_region(const struct cut *cut, size_t node)
{
    return (in_span(cut->outer, node) && !in_span(cut->hole, node)) != cut->inverted;
}

static int balance_of(const struct graph *graph, struct span span)
{
    return graph->nodes[span.end].before - graph->nodes[span.first].before;
}

static bool offer_cut(const struct graph *graph, const struct cut *cut)
{
    struct scan *scan = graph->scan;
    struct equation equation = {.total =
                                    balance_of(graph, cut->outer) - balance_of(graph, cut->hole)};
    if (cut->inverted)
        equation.total = balance_of(graph, cut->tree) - equation.total;
    for (size_t i = 0; i < (size_t)scan->size; i++) {
        const struct group *across = puzzle_group_of(scan->puzzle, cut->cells[i], ROLE_ACROSS);
        int sign = in_region(cut, graph->node_of[across->index]) ? 1 : -1;
        equation.terms[equation.count++] = (struct term){cut->cells[i], sign};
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
    struct graph graph = {.scan = scan,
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
