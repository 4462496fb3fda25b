#include "rules/find/graph.h"

#include <stdlib.h>

#include "rules/survey.h"

struct graph_builder {
    struct graph graph;
    const struct scan *scan;
    const struct pattern_board *board;
    enum link_kinds allowed;
    digit_set *paired;              /* for each group, the values that it must put in one of two */
    cell_set linked[MAX_DIGIT + 1]; /* by value, the cells where it is a node */
    uint16_t node_at[CELLS_MOST][MAX_DIGIT + 1];
};

static digit_set paired_digits(const struct graph_builder *builder, const struct group *group)
{
    digit_set once = 0;
    digit_set twice = 0;
    digit_set thrice = 0;
    FOR_EACH_CELL (cell, group) {
        digit_set digits = builder->board->digits[cell];
        thrice |= twice & digits;
        twice |= once & digits;
        once |= digits;
    }
    digit_set paired = twice & ~thrice;
    if (group->house || !paired)
        return paired;
    struct survey survey = survey_group(builder->scan->grid, group);
    return paired & survey_required(&survey, builder->scan->grid, group);
}

static bool is_strong_cell(const struct graph_builder *builder, size_t cell)
{
    return (builder->allowed & STRONG_IN_CELL) && cells_have(builder->board->bivalue, cell);
}

static void add_nodes(struct graph_builder *builder, size_t cell)
{
    digit_set linked = is_strong_cell(builder, cell) ? builder->board->digits[cell] : 0;
    FOR_EACH_GROUP_OF (group, builder->scan->puzzle, cell)
        linked |= builder->paired[group->index] & builder->board->digits[cell];
    FOR_EACH_DIGIT (digit, linked) {
        cells_add(&builder->linked[digit], cell);
        builder->node_at[cell][digit] = (uint16_t)builder->graph.nodes.count;
        LIST_PUSH(builder->graph.nodes, (struct graph_node){.candidate = {cell, digit}});
    }
}

static void add_arcs(struct graph_builder *builder, size_t node)
{
    struct graph *graph = &builder->graph;
    const digit_set *digits = builder->board->digits;
    struct candidate off = graph->nodes.items[node].candidate;
    size_t first = graph->arcs.count;
    if (is_strong_cell(builder, off.cell)) {
        int other = lowest_digit(digits[off.cell] & ~digit_bit(off.digit));
        LIST_PUSH(graph->arcs, (struct arc){node, builder->node_at[off.cell][other], NULL});
    }
    FOR_EACH_GROUP_OF (group, builder->scan->puzzle, off.cell) {
        if (!has_digit(builder->paired[group->index], off.digit))
            continue;
        FOR_EACH_CELL (cell, group) {
            if (cell != off.cell && has_digit(digits[cell], off.digit))
                LIST_PUSH(graph->arcs,
                          (struct arc){node, builder->node_at[cell][off.digit], group});
        }
    }
    graph->nodes.items[node].arcs = (struct graph_span){first, graph->arcs.count};
}

static void add_weak_link(struct graph_builder *builder, size_t node, struct candidate denied)
{
    struct graph *graph = &builder->graph;
    struct graph_span arcs = graph->nodes.items[builder->node_at[denied.cell][denied.digit]].arcs;
    for (size_t arc = arcs.first; arc < arcs.end; arc++) {
        if (graph->arcs.items[arc].on != node)
            LIST_PUSH(graph->onward, arc);
    }
}

static void add_onward(struct graph_builder *builder, size_t node)
{
    struct graph *graph = &builder->graph;
    struct candidate on = graph->nodes.items[node].candidate;
    size_t first = graph->onward.count;
    FOR_EACH_MEMBER (peer, cells_and(builder->board->peers[on.cell], builder->linked[on.digit]))
        add_weak_link(builder, node, (struct candidate){peer, on.digit});
    if (builder->allowed & WEAK_IN_CELL) {
        FOR_EACH_DIGIT (digit, builder->board->digits[on.cell] & ~digit_bit(on.digit)) {
            if (cells_have(builder->linked[digit], on.cell))
                add_weak_link(builder, node, (struct candidate){on.cell, digit});
        }
    }
    graph->nodes.items[node].onward = (struct graph_span){first, graph->onward.count};
}

struct graph graph_new(struct scan *scan, enum link_kinds allowed)
{
    struct graph_builder builder = {.scan = scan, .board = board_of(scan), .allowed = allowed};
    builder.paired = xcalloc(scan->puzzle->group_count, sizeof *builder.paired);
    if (allowed & STRONG_IN_GROUP) {
        FOR_EACH_GROUP (group, scan->puzzle)
            builder.paired[group->index] = paired_digits(&builder, group);
    }
    FOR_EACH_MEMBER (cell, builder.board->open)
        add_nodes(&builder, cell);
    for (size_t node = 0; node < builder.graph.nodes.count; node++)
        add_arcs(&builder, node);
    for (size_t node = 0; builder.graph.arcs.items && node < builder.graph.nodes.count; node++)
        add_onward(&builder, node);
    free(builder.paired);
    return builder.graph;
}

void graph_free(struct graph *graph)
{
    free(graph->nodes.items);
    free(graph->arcs.items);
    free(graph->onward.items);
}
