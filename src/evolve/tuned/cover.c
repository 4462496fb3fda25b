#include "evolve/tuned/cover.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct cover cover_new(const struct puzzle *puzzle, const uint8_t *fixed)
{
    return (struct cover){.puzzle = puzzle,
                          .fixed = xmemdup(fixed, puzzle->cell_count, sizeof *fixed)};
}

void cover_free(struct cover *cover)
{
    free(cover->fixed);
    free(cover->genes.items);
    free(cover->options.items);
    free(cover->items.items);
    free(cover->cells.items);
    free(cover->values.items);
    free(cover->coverers_of);
    free(cover->coverers);
}

uint32_t cover_add_items(struct cover *cover, uint32_t count)
{
    cover->item_count += count;
    return cover->item_count - count;
}

uint32_t cover_add_optional(struct cover *cover)
{
    assert(cover->item_count == cover->optional_count);
    cover->optional_count++;
    return cover_add_items(cover, 1);
}

void cover_add_gene(struct cover *cover, const size_t *cells, size_t cell_count)
{
    struct gene gene = {
        .item = cover_add_items(cover, 1),
        .options = {(uint32_t)cover->options.count, 0},
        .cells = {(uint32_t)cover->cells.count, (uint32_t)cell_count},
    };
    LIST_PUSH(cover->genes, gene);
    for (size_t i = 0; i < cell_count; i++)
        LIST_PUSH(cover->cells, cells[i]);
}

void cover_add_option(struct cover *cover, const uint8_t *values)
{
    struct cover_option option = {
        .gene = (uint32_t)cover->genes.count - 1,
        .values = (uint32_t)cover->values.count,
        .items = {(uint32_t)cover->items.count, 0},
    };
    LIST_PUSH(cover->options, option);

    struct gene *gene = &cover->genes.items[option.gene];
    gene->options.count++;
    for (size_t i = 0; i < gene->cells.count; i++)
        LIST_PUSH(cover->values, values[i]);
    cover_claim(cover, gene->item);
}

void cover_claim(struct cover *cover, uint32_t item)
{
    LIST_PUSH(cover->items, item);
    cover->options.items[cover->options.count - 1].items.count++;
}

void cover_finish(struct cover *cover)
{
    struct cover_span *spans = xcalloc(cover->item_count, sizeof *spans);
    LIST_EACH (item, cover->items)
        spans[*item].count++;

    uint32_t first = 0;
    for (uint32_t item = 0; item < cover->item_count; item++) {
        uint32_t count = spans[item].count;
        spans[item] = (struct cover_span){first, 0};
        first += count;
    }

    cover->coverers_of = spans;
    cover->coverers = xcalloc(cover->items.count, sizeof *cover->coverers);
    for (uint32_t option = 0; option < cover->options.count; option++) {
        struct cover_span items = cover->options.items[option].items;
        for (uint32_t i = 0; i < items.count; i++) {
            struct cover_span *span = &spans[cover->items.items[items.first + i]];
            cover->coverers[span->first + span->count++] = option;
        }
    }
}

void cover_decode(const struct cover *cover, const uint32_t *choices, uint8_t *values)
{
    memcpy(values, cover->fixed, cover->puzzle->cell_count);
    for (size_t gene = 0; gene < cover->genes.count; gene++) {
        if (choices[gene] == NO_OPTION)
            continue;
        struct cover_span cells = cover->genes.items[gene].cells;
        uint32_t first_value = cover->options.items[choices[gene]].values;
        for (uint32_t i = 0; i < cells.count; i++)
            values[cover->cells.items[cells.first + i]] = cover->values.items[first_value + i];
    }
}
