/* The strong and weak links between the candidates of a position, from which chains are made.
 *
 * Of two strongly linked candidates at least one is true; of two weakly linked, at most one. */
#ifndef GRIDWIT_RULES_FIND_GRAPH_H
#define GRIDWIT_RULES_FIND_GRAPH_H

#include "rules/find/board.h"

/* The links that a kind of chain may use. Peers are always weakly linked by a value. */
enum link_kinds {
    STRONG_IN_GROUP = 1, /* the only two places for a value that a group must hold */
    STRONG_IN_CELL = 2,  /* the only two candidates of a cell */
    WEAK_IN_CELL = 4,    /* any two candidates of a cell */
    ALL_LINKS = STRONG_IN_GROUP | STRONG_IN_CELL | WEAK_IN_CELL,
    GROUPED_LINKS = 8, /* the places for a value where a line crosses a box count as one */
};

struct candidate {
    size_t cell;
    int digit;
};

/* A stretch of one of the graph's lists. */
struct graph_span {
    size_t first, end;
};

/* A candidate, or a value's candidates in a segment: true if any of them is. */
struct graph_node {
    struct candidate candidate; /* the first of them */
    struct segment segment;
    cell_set cells, seen;     /* where they are, and the cells that see them all */
    struct graph_span arcs;   /* what follows if it is false */
    struct graph_span onward; /* the arcs from the nodes that are false if it is true */
};

/* A strong link, one way: if the node `off` is false, the node `on` is true. */
struct arc {
    size_t off, on;
    const struct group *group; /* NULL within a cell */
};

struct graph {
    LIST(struct graph_node) nodes;
    LIST(struct arc) arcs;
    LIST(size_t) onward;
};

static inline bool node_is_grouped(const struct graph_node *node)
{
    return node->segment.places != 0;
}

static inline bool nodes_share_cell(const struct graph_node *a, const struct graph_node *b)
{
    return a->candidate.cell == b->candidate.cell && !node_is_grouped(a) && !node_is_grouped(b);
}

static inline bool nodes_are_weakly_linked(const struct graph_node *a, const struct graph_node *b)
{
    if (a->candidate.digit != b->candidate.digit)
        return nodes_share_cell(a, b);
    return cells_within(a->cells, b->seen) && cells_within(b->cells, a->seen);
}

/* The caller calls graph_free(). */
struct graph graph_new(struct scan *scan, enum link_kinds allowed);
void graph_free(struct graph *graph);

#endif
