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
    struct graph_span grouped[MAX_DIGIT + 1]; /* by value, the nodes that are segments */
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
    bool all = is_strong_cell(builder, cell) || (builder->allowed & GROUPED_LINKS);
    digit_set linked = all ? builder->board->digits[cell] : 0;
    FOR_EACH_GROUP_OF (group, builder->scan->puzzle, cell)
        linked |= builder->paired[group->index] & builder->board->digits[cell];
    FOR_EACH_DIGIT (digit, linked) {
        cells_add(&builder->linked[digit], cell);
        builder->node_at[cell][digit] = (uint16_t)builder->graph.nodes.count;
        LIST_PUSH(builder->graph.nodes, (struct graph_node){.candidate = {cell, digit},
                                                            .cells = cells_just(cell),
                                                            .seen = builder->board->peers[cell]});
    }
}

static void add_grouped_nodes(struct graph_builder *builder, int digit)
{
    const struct pattern_board *board = builder->board;
    builder->grouped[digit].first = builder->graph.nodes.count;
    for (size_t line = 0; line < 2 * board->side; line++) {
        for (size_t box = 2 * board->side; box < board->house_count; box++) {
            cell_set cells = cells_and(board_homes_in(board, digit, line), board->houses[box]);
            if (cells_count(cells) < 2)
                continue;
            uint32_t places = cells_places(&builder->scan->puzzle->groups[line], cells);
            struct graph_node node = {
                .candidate = {cells_first(cells), digit},
                .segment = {(uint16_t)line, (uint16_t)places},
                .cells = cells,
                .seen = cells_minus(cells_or(board->houses[line], board->houses[box]), cells),
            };
            LIST_PUSH(builder->graph.nodes, node);
        }
    }
    builder->grouped[digit].end = builder->graph.nodes.count;
}

/* The strong links in a house that have a segment at either end. */
static void add_grouped_arcs(struct graph_builder *builder, size_t node, const struct group *house)
{
    struct graph *graph = &builder->graph;
    const struct graph_node *off = &graph->nodes.items[node];
    int digit = off->candidate.digit;
    cell_set homes = board_homes_in(builder->board, digit, house->index);
    cell_set rest = cells_minus(homes, off->cells);
    if (!cells_within(off->cells, homes) || !cells_any(rest))
        return;
    if (cells_count(rest) == 1) {
        if (node_is_grouped(off))
            LIST_PUSH(graph->arcs,
                      (struct arc){node, builder->node_at[cells_first(rest)][digit], house});
        return;
    }
    for (size_t on = builder->grouped[digit].first; on < builder->grouped[digit].end; on++) {
        cell_set cells = graph->nodes.items[on].cells;
        if (cells_within(rest, cells) && cells_within(cells, homes) &&
            !cells_within(off->cells, cells))
            LIST_PUSH(graph->arcs, (struct arc){node, on, house});
    }
}

static void add_arcs(struct graph_builder *builder, size_t node)
{
    struct graph *graph = &builder->graph;
    const digit_set *digits = builder->board->digits;
    struct candidate off = graph->nodes.items[node].candidate;
    size_t first = graph->arcs.count;
    bool single = !node_is_grouped(&graph->nodes.items[node]);
    if (single && is_strong_cell(builder, off.cell)) {
        int other = lowest_digit(digits[off.cell] & ~digit_bit(off.digit));
        LIST_PUSH(graph->arcs, (struct arc){node, builder->node_at[off.cell][other], NULL});
    }
    FOR_EACH_GROUP_OF (group, builder->scan->puzzle, off.cell) {
        if ((builder->allowed & GROUPED_LINKS) && group->house)
            add_grouped_arcs(builder, node, group);
        if (!single || !has_digit(builder->paired[group->index], off.digit))
            continue;
        FOR_EACH_CELL (cell, group) {
            if (cell != off.cell && has_digit(digits[cell], off.digit))
                LIST_PUSH(graph->arcs,
                          (struct arc){node, builder->node_at[cell][off.digit], group});
        }
    }
    graph->nodes.items[node].arcs = (struct graph_span){first, graph->arcs.count};
}

static void add_weak_link(struct graph_builder *builder, size_t node, size_t denied)
{
    struct graph *graph = &builder->graph;
    struct graph_span arcs = graph->nodes.items[denied].arcs;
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
    const struct graph_node *nodes = graph->nodes.items;
    FOR_EACH_MEMBER (peer, cells_and(nodes[node].seen, builder->linked[on.digit]))
        add_weak_link(builder, node, builder->node_at[peer][on.digit]);
    for (size_t i = builder->grouped[on.digit].first; i < builder->grouped[on.digit].end; i++) {
        if (nodes_are_weakly_linked(&nodes[node], &nodes[i]))
            add_weak_link(builder, node, i);
    }
    if ((builder->allowed & WEAK_IN_CELL) && !node_is_grouped(&nodes[node])) {
        FOR_EACH_DIGIT (digit, builder->board->digits[on.cell] & ~digit_bit(on.digit)) {
            if (cells_have(builder->linked[digit], on.cell))
                add_weak_link(builder, node, builder->node_at[on.cell][digit]);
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
    FOR_EACH_DIGIT (digit, allowed & GROUPED_LINKS ? scan->puzzle->digits : 0)
        add_grouped_nodes(&builder, digit);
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
