/* The search behind sets and fish: n of some masks that between them have only n bits. */
#ifndef GRIDWIT_RULES_FIND_COVERS_H
#define GRIDWIT_RULES_FIND_COVERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* `chosen` has a bit for each mask taken, and `covered` is their union. True stops the search. */
typedef bool cover_visitor(uint32_t chosen, uint32_t covered, void *context);

/* Visits each choice of `size` masks, none empty, whose union has at most `most_bits` bits. */
bool covers_each(const uint32_t *masks, size_t count, int size, int most_bits, cover_visitor *visit,
                 void *context);

#endif
