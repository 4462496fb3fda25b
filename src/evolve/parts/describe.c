#include "evolve/parts/describe.h"

#include "puzzle/names.h"

enum {
    CELLS_LISTED = 4, /* of a move */
    LAST_NUMERAL = 9, /* higher values are shown as letters */
};

struct operation *describe_begin(const struct genome *genome)
{
    struct operation *operation = run_begin_operation(genome->run);
    describe_parent(genome, genome->genes, genome->cost);
    return operation;
}

void describe_parent(const struct genome *genome, const uint32_t *genes, size_t cost)
{
    struct operation *operation = genome->run->operation;
    genome->model->decode(genome, genes, operation->parent);
    memcpy(operation->child, operation->parent, genome->puzzle->cell_count);
    operation->parent_cost = operation->child_cost = cost;
}

size_t describe_child(struct genome *genome, const uint32_t *genes)
{
    uint8_t *child = genome->run->operation->child;
    size_t changes = 0;
    genome->model->decode(genome, genes, genome->values);
    for (size_t cell = 0; cell < genome->puzzle->cell_count; cell++) {
        changes += child[cell] != genome->values[cell];
        child[cell] = genome->values[cell];
    }
    return changes;
}

uint8_t describe_value(struct genome *genome, struct operation_stage *stage, const char *label,
                       const uint32_t *genes)
{
    genome->model->decode(genome, genes, genome->values);
    uint8_t value = genome->values[genome->run->operation->cell];
    if (value)
        stage_add_number(stage, label, value,
                         value > LAST_NUMERAL ? describe_digit(value).text : "");
    else
        stage_add_words(stage, label, "gap");
    return value;
}

struct name describe_count(size_t count, const char *noun)
{
    return name_printf("%zu %s%s", count, noun, count == 1 ? "" : "s");
}

struct name describe_digit(uint8_t value)
{
    return value ? name_printf("%c", digit_char(value)) : name_printf("gap");
}

/* Lists the first changes, and takes in hand the first cell that gets a value. */
static void list_changes(const struct puzzle *puzzle, struct operation *operation,
                         struct operation_stage *stage, size_t *cells)
{
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (!operation->touched[cell])
            continue;
        if (!operation->child[operation->cell] && operation->child[cell])
            operation->cell = cell;
        if (stage->line_count == CELLS_LISTED)
            continue;
        cells[stage->line_count] = cell;
        struct name change =
            name_printf("%s becomes %s", describe_digit(operation->parent[cell]).text,
                        describe_digit(operation->child[cell]).text);
        stage_add_words(stage, name_of_cell(puzzle, cell).text, change.text);
    }
}

static bool is_swap(const struct operation *operation, size_t one, size_t other)
{
    return operation->child[one] && operation->child[one] == operation->parent[other] &&
           operation->child[other] && operation->child[other] == operation->parent[one];
}

struct operation_stage *describe_move(const struct genome *genome)
{
    const struct puzzle *puzzle = genome->puzzle;
    struct operation *operation = genome->run->operation;
    struct operation_stage *stage = operation_add_stage(operation, "move", true);
    size_t changes = operation_touch_changes(operation, operation->child, puzzle->cell_count);
    if (!changes) {
        stage_say(stage, "The move changes no cell.");
        return stage;
    }
    size_t cells[CELLS_LISTED] = {0};
    list_changes(puzzle, operation, stage, cells);
    if (changes > CELLS_LISTED)
        stage_add_words(stage, "and", describe_count(changes - CELLS_LISTED, "more cell").text);

    struct name place = name_of_cell(puzzle, operation->cell);
    uint8_t value = operation->child[operation->cell];
    if (changes == 2 && is_swap(operation, cells[0], cells[1]))
        stage_say(stage, "The move swaps %s and %s.", place.text,
                  name_of_cell(puzzle, cells[1]).text);
    else if (!value)
        stage_say(stage, "The move empties %s.", describe_count(changes, "cell").text);
    else if (changes == 1)
        stage_say(stage, "The move puts %c in %s.", digit_char(value), place.text);
    else
        stage_say(stage, "The move puts %c in %s, and changes %s.", digit_char(value), place.text,
                  describe_count(changes - 1, "other cell").text);
    return stage;
}

struct operation_stage *describe_costs(struct operation *operation)
{
    size_t before = operation->parent_cost;
    size_t after = operation->child_cost;
    struct operation_stage *stage = operation_add_stage(operation, "weigh", true);
    stage_add_number(stage, "cost before", before, "");
    stage_add_number(stage, "cost after", after, "")->stands_out = true;
    if (before == after)
        stage_say(stage, "The move leaves the cost at %zu.", before);
    else
        stage_say(stage, "The move %s the cost from %zu to %zu.",
                  after < before ? "lowers" : "raises", before, after);
    return stage;
}

/* Cooling multiplies the temperature, so its logarithm falls evenly. */
static double heat_of(const struct decision *decision)
{
    if (decision->temperature <= 0)
        return 0;
    if (decision->hot <= decision->cold)
        return 1;
    double heat = log(decision->temperature / decision->cold) / log(decision->hot / decision->cold);
    return CLAMP(heat, 0, 1);
}

void describe_decision(struct operation *operation, struct decision decision)
{
    operation->heat = heat_of(&decision);
    operation->temperature = decision.temperature;
    operation->accepted = decision.accepted;
    struct operation_stage *stage = operation_add_stage(operation, "decide", decision.accepted);
    if (decision.loss <= 0 || decision.temperature <= 0) {
        stage->title =
            name_printf("Change of %.3g at temperature %.2f", decision.loss, decision.temperature);
        stage_add_line(stage, LINE_SHARE, "chance", decision.accepted, "");
        stage_say(stage, "%s",
                  decision.accepted ? "The move is no loss, so it is accepted without a draw."
                                    : "The move is no gain, so without heat it is rejected.");
        return;
    }
    stage->title = name_printf("Chance = exp(-%.3g / %.2f)", decision.loss, decision.temperature);
    stage_add_line(stage, LINE_SHARE, "chance", exp(-decision.loss / decision.temperature), "");
    stage_add_line(stage, LINE_SHARE, "drawn", rng_real(&decision.draws), "")->stands_out = true;
    stage_say(stage, "%s",
              decision.accepted ? "A loss, but accepted: the draw fell below its chance."
                                : "A loss, and rejected: the draw fell above its chance.");
}

void describe_between(struct genome *genome, enum between between, size_t tries)
{
    static const struct {
        const char *name, *deed;
    } words[] = {
        [BETWEEN_NONE] = {"rest", "the board is left alone"},
        [BETWEEN_ANNEAL] = {"anneal", "annealing tries random changes"},
        [BETWEEN_CROSSOVER] = {"cross", "the board takes genes from another"},
        [BETWEEN_REPEL] = {"repel", "the board redraws genes that it shares with the best"},
        [BETWEEN_LOCAL] = {"polish", "local search works on the board"},
    };
    struct operation *operation = genome->run->operation;
    describe_child(genome, genome->genes);
    operation->child_cost = genome->cost;
    operation->accepted = true;
    size_t changes =
        operation_touch_changes(operation, operation->child, genome->puzzle->cell_count);

    struct operation_stage *stage = operation_add_stage(operation, words[between].name, true);
    stage->title = name_printf("Between generations");
    stage_add_number(stage, "tries", tries, "");
    stage_add_number(stage, "cells changed", changes, "");
    stage_add_number(stage, "cost before", operation->parent_cost, "");
    stage_add_number(stage, "cost after", operation->child_cost, "")->stands_out = true;
    stage_say(stage, "Between generations, %s.", words[between].deed);
}
