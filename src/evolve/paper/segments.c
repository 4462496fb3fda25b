#include "evolve/paper/segments.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "puzzle/arrange.h"
#include "puzzle/names.h"

static bool fail_group(const struct puzzle *puzzle, const struct group *group, struct error *error)
{
    return error_set(error, group->line, "nothing can fill %s", name_of_group(puzzle, group).text);
}

static bool fit_clues(struct segments *segments, struct error *error)
{
    const struct puzzle *puzzle = segments->start.puzzle;
    FOR_EACH_GROUP (group, puzzle) {
        digit_set kept[MAX_GROUP_SIZE];
        if (!arrange_applies(group))
            continue;
        if (!arrange_filter(puzzle, group, segments->start.candidates, kept))
            return fail_group(puzzle, group, error);
        for (size_t i = 0; i < group->size; i++)
            segments->fitting[group->cells[i]] &= kept[i];
    }
    return true;
}

static bool list_open_cells(struct segments *segments, struct error *error)
{
    const struct grid *start = &segments->start;
    for (size_t cell = 0; cell < start->puzzle->cell_count; cell++) {
        if (start->values[cell])
            continue;
        if (!(segments->fitting[cell] & ~grid_excluded(start, cell)))
            return error_set(error, start->puzzle->line, "no value fits %s",
                             name_of_cell(start->puzzle, cell).text);
        LIST_PUSH(segments->open, cell);
    }
    return true;
}

/* Takes the open ones of the cells. Returns whether there are values enough for them. */
static bool add_segment(struct segments *segments, const size_t *cells, size_t count)
{
    struct genome_segment segment = {.first = segments->slots.count};
    digit_set placed = 0;
    for (size_t i = 0; i < count; i++) {
        placed |= digit_bit(segments->start.values[cells[i]]);
        if (segments->start.values[cells[i]])
            continue;
        segment.digits |= segments->fitting[cells[i]];
        segment.cells++;
        LIST_PUSH(segments->slots, ((struct slot){cells[i], segments->list.count}));
    }
    segment.digits &= ~placed;
    segment.slots = (size_t)digit_count(segment.digits);
    for (size_t i = segment.cells; i < segment.slots; i++)
        LIST_PUSH(segments->slots, ((struct slot){NO_CELL, segments->list.count}));
    for (size_t i = 0; segment.slots > 1 && i < segment.cells; i++)
        LIST_PUSH(segments->movable, segment.first + i);
    LIST_PUSH(segments->list, segment);
    return segment.slots >= segment.cells;
}

static bool is_all_boxes(const struct puzzle *puzzle)
{
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        if (!puzzle_group_of(puzzle, cell, ROLE_BOX))
            return false;
    return true;
}

static const struct group *home_of(const struct puzzle *puzzle, size_t cell, bool boxes)
{
    const struct group *home = boxes ? puzzle_group_of(puzzle, cell, ROLE_BOX) : NULL;
    if (!home)
        home = puzzle_group_of(puzzle, cell, ROLE_ROW);
    return home ? home : puzzle_group_of(puzzle, cell, ROLE_ACROSS);
}

static bool split(struct segments *segments, bool boxes, struct error *error)
{
    const struct puzzle *puzzle = segments->start.puzzle;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        const struct group *home = home_of(puzzle, cell, boxes);
        if (!home)
            add_segment(segments, &cell, 1);
        else if (home->cells[0] == cell && !add_segment(segments, home->cells, home->size))
            return fail_group(puzzle, home, error);
    }
    return true;
}

bool segments_init(struct segments *segments, const struct grid *start, bool boxes,
                   struct error *error)
{
    *segments = (struct segments){
        .start = grid_clone(start),
        .fitting = xmemdup(start->candidates, start->puzzle->cell_count, sizeof(digit_set)),
    };
    if (fit_clues(segments, error) && list_open_cells(segments, error) &&
        split(segments, boxes && is_all_boxes(start->puzzle), error))
        return true;
    segments_free(segments);
    return false;
}

void segments_free(struct segments *segments)
{
    grid_free(&segments->start);
    free(segments->fitting);
    free(segments->list.items);
    free(segments->slots.items);
    free(segments->open.items);
    free(segments->movable.items);
}

void segments_shuffle(const struct segments *segments, struct rng *rng, uint32_t *deal)
{
    LIST_EACH (segment, segments->list) {
        digit_set left = segment->digits;
        for (size_t slot = segment->first; left; slot++) {
            deal[slot] = random_digit(rng, left);
            left ^= digit_bit((int)deal[slot]);
        }
    }
}

void segments_rank(const struct segments *segments, const uint32_t *keys, uint8_t *values)
{
    memcpy(values, segments->start.values, segments->start.puzzle->cell_count);
    LIST_EACH (segment, segments->list) {
        const uint32_t *own = keys + segment->first;
        size_t order[MAX_DIGIT] = {0};
        for (size_t i = 0; i < segment->slots; i++) {
            size_t place = i;
            for (; place && own[i] < own[order[place - 1]]; place--)
                order[place] = order[place - 1];
            order[place] = i;
        }
        size_t rank = 0;
        FOR_EACH_DIGIT (digit, segment->digits) {
            size_t cell = segments->slots.items[segment->first + order[rank++]].cell;
            if (cell != NO_CELL)
                values[cell] = (uint8_t)digit;
        }
    }
}

void segments_decode(const struct segments *segments, const uint32_t *deal, uint8_t *values)
{
    memcpy(values, segments->start.values, segments->start.puzzle->cell_count);
    for (size_t slot = 0; slot < segments->slots.count; slot++)
        if (segments->slots.items[slot].cell != NO_CELL)
            values[segments->slots.items[slot].cell] = (uint8_t)deal[slot];
}

void segments_swap(const struct segments *segments, struct rng *rng, uint32_t *slots)
{
    if (!segments->movable.count)
        return;
    size_t one = segments->movable.items[rng_below(rng, segments->movable.count)];
    const struct genome_segment *segment = segments_holding(segments, one);
    size_t other = segment->first + rng_below(rng, segment->slots - 1);
    other += other >= one;
    uint32_t held = slots[one];
    slots[one] = slots[other];
    slots[other] = held;
}
