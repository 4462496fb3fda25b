#include "evolve/tuned/conflicts.h"

#include <stdlib.h>

static bool share_a_house(const struct puzzle *puzzle, const struct group *relation)
{
    const struct group *shared =
        puzzle_shared_group(puzzle, relation->cells[0], relation->cells[1]);
    return shared && shared->house;
}

/* Values of the first cell that deny the second the same ones share a conflict. */
static void add_denial(struct conflicts *conflicts, struct cover *cover, struct cover_span *span,
                       int digit, digit_set denied)
{
    uint32_t item = span->first;
    while (item < conflicts->of_item.count && conflicts->of_item.items[item].digits[1] != denied)
        item++;
    if (item == conflicts->of_item.count) {
        cover_add_optional(cover);
        LIST_PUSH(conflicts->of_item, ((struct conflict){{0, denied}}));
        span->count++;
    }
    conflicts->of_item.items[item].digits[0] |= digit_bit(digit);
}

static void add_relation(struct conflicts *conflicts, struct cover *cover, const struct grid *grid,
                         const struct group *relation)
{
    struct cover_span *span = &conflicts->of_relation[relation->number];
    span->first = cover->item_count;
    bool housed = share_a_house(grid->puzzle, relation); /* whose slots keep equal values apart */
    FOR_EACH_DIGIT (digit, grid_open_digits(grid, relation->cells[0])) {
        digit_set denied = grid_open_digits(grid, relation->cells[1]) &
                           ~relation->pairing->partners[0][digit] &
                           ~(housed ? digit_bit(digit) : 0);
        if (denied)
            add_denial(conflicts, cover, span, digit, denied);
    }
}

struct conflicts conflicts_new(struct cover *cover, const struct grid *grid)
{
    struct conflicts conflicts = {
        .of_relation = xcalloc(grid->puzzle->relation_count, sizeof *conflicts.of_relation)};
    FOR_EACH_RELATION (relation, grid->puzzle)
        add_relation(&conflicts, cover, grid, relation);
    return conflicts;
}

void conflicts_free(struct conflicts *conflicts)
{
    free(conflicts->of_item.items);
    free(conflicts->of_relation);
}

void conflicts_claim(const struct conflicts *conflicts, struct cover *cover,
                     const struct group *relation, size_t cell, int digit)
{
    struct cover_span span = conflicts->of_relation[relation->number];
    for (uint32_t item = span.first; item < span.first + span.count; item++)
        if (has_digit(conflicts->of_item.items[item].digits[group_side_of(relation, cell)], digit))
            cover_claim(cover, item);
}
