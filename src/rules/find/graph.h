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
};

struct candidate {
    size_t cell;
    int digit;
};

/* A stretch of one of the graph's lists. */
struct graph_span {
    size_t first, end;
};

/* A candidate with a strong link. */
struct graph_node {
    struct candidate candidate;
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

/* The caller calls graph_free(). */
struct graph graph_new(struct scan *scan, enum link_kinds allowed);
void graph_free(struct graph *graph);

#endif
