#include "rules/region.h"

#include <stdlib.h>

enum {
    MOST_BOXES = 3,
};

void region_add_house(struct region *region, const struct puzzle *puzzle, const struct group *house)
{
    region->houses[region->house_count++] = house;
    FOR_EACH_CELL (cell, house) {
        const struct group *cage = puzzle_group_of(puzzle, cell, ROLE_CAGE);
        cells_add(&region->cells, cell);
        if (!cage || !group_has_clue(cage)) {
            cells_add(&region->loose, cell);
            continue;
        }
        size_t place = 0;
        while (place < region->cage_count && region->cages[place] != cage)
            place++;
        if (place == region->cage_count)
            region->cages[region->cage_count++] = cage;
    }
}

/* A house that is no line stands alone. */
static void list_lines(struct region_list *list, const struct puzzle *puzzle,
                       const struct group *first)
{
    struct region region = {0};
    int most = first->role < ROLE_BOX ? MIN(REGION_MOST_HOUSES, puzzle->width - first->number) : 1;
    for (int i = 0; i < most; i++) {
        region_add_house(&region, puzzle, first + i);
        LIST_PUSH(list->all, region);
    }
}

static bool boxes_touch(const struct puzzle *puzzle, const struct group *a, const struct group *b)
{
    if (puzzle->box_width) {
        int across = puzzle->width / puzzle->box_width;
        return abs(a->number / across - b->number / across) +
                   abs(a->number % across - b->number % across) ==
               1;
    }
    FOR_EACH_CELL (first, a) {
        FOR_EACH_CELL (second, b) {
            const struct cell *one = &puzzle->cells[first];
            const struct cell *other = &puzzle->cells[second];
            if (abs(one->x - other->x) + abs(one->y - other->y) == 1)
                return true;
        }
    }
    return false;
}

static bool boxes_are_joined(const struct puzzle *puzzle, const struct region *region)
{
    size_t joints = 0;
    for (size_t i = 0; i < region->house_count; i++) {
        for (size_t j = 0; j < i; j++)
            joints += boxes_touch(puzzle, region->houses[i], region->houses[j]);
    }
    return joints + 1 >= region->house_count;
}

/* Lists some boxes with one more, and then with each later one as well. */
static void list_boxes(struct region_list *list, const struct puzzle *puzzle,
                       const struct region *boxes, const struct group *box)
{
    struct region region = *boxes;
    region_add_house(&region, puzzle, box);
    if (boxes_are_joined(puzzle, &region))
        LIST_PUSH(list->all, region);
    const struct group *end = puzzle->groups + puzzle->house_count;
    while (region.house_count < MOST_BOXES && ++box < end && box->role == ROLE_BOX)
        list_boxes(list, puzzle, &region, box);
}

struct region_list *regions_new(const struct puzzle *puzzle)
{
    struct region_list *list = xcalloc(1, sizeof *list);
    FOR_EACH_GROUP (house, puzzle) {
        if (!house->house)
            break;
        if (house->role == ROLE_BOX)
            list_boxes(list, puzzle, &(struct region){0}, house);
        else
            list_lines(list, puzzle, house);
    }
    return list;
}

void regions_free(struct region_list *list)
{
    if (list)
        free(list->all.items);
    free(list);
}

int region_total(const struct region *region, int measure)
{
    int total = 0;
    for (int digit = 1; digit <= (int)region->houses[0]->size; digit++)
        total += measure_of(measure, digit);
    return total * (int)region->house_count;
}

int region_loose_total(const struct region *region, const struct grid *grid, int measure)
{
    int total = 0;
    FOR_EACH_MEMBER (cell, region->loose)
        total += grid->values[cell] ? measure_of(measure, grid->values[cell]) : 0;
    return total;
}

int region_placed_sum(const struct region *region, const struct grid *grid,
                      const struct group *cage, bool inside)
{
    int sum = 0;
    FOR_EACH_CELL (cell, cage)
        sum += cells_have(region->cells, cell) == inside ? grid->values[cell] : 0;
    return sum;
}

static struct total_range range_of_side(const struct region *region, const struct grid *grid,
                                        const struct group *cage, int measure, bool inside)
{
    struct total_range range = {0, 0};
    FOR_EACH_CELL (cell, cage) {
        if (cells_have(region->cells, cell) != inside)
            continue;
        struct total_range own = {MAX_DIGIT, 0};
        FOR_EACH_DIGIT (digit, grid->candidates[cell]) {
            own.least = MIN(own.least, measure_of(measure, digit));
            own.most = MAX(own.most, measure_of(measure, digit));
        }
        range.least += own.least;
        range.most += own.most;
    }
    return range;
}

/* Every total between the bounds that the candidates and the clue set. */
static struct share share_by_bounds(const struct region *region, const struct grid *grid,
                                    const struct group *cage, int measure)
{
    struct total_range range = range_of_side(region, grid, cage, measure, true);
    if (cage->op == (measure == MEASURE_SUM ? OP_SUM : OP_PRODUCT)) {
        int whole = target_total(&cage->target, measure);
        struct total_range outside = range_of_side(region, grid, cage, measure, false);
        range.least = MAX(range.least, whole - outside.most);
        range.most = MIN(range.most, whole - outside.least);
    }
    if (range.most < range.least || range.most - range.least >= SHARE_SPAN)
        return (struct share){0};
    return (struct share){range.least, UINT64_MAX >> (SHARE_SPAN - 1 - (range.most - range.least))};
}

static struct share share_by_list(const struct fillings *fillings, uint32_t places, int measure)
{
    struct share share = {filling_total(fillings->all.items, places, measure), 1};
    if (fillings->cage->op == (measure == MEASURE_SUM ? OP_SUM : OP_PRODUCT) &&
        (size_t)digit_count(places) == fillings->cage->size)
        return share;
    LIST_EACH (filling, fillings->all) {
        int above = filling_total(filling, places, measure) - share.least;
        if (above >= SHARE_SPAN || -above > __builtin_clzll(share.totals))
            return (struct share){0};
        if (above < 0)
            share = (struct share){share.least + above, share.totals << -above | 1};
        else
            share.totals |= UINT64_C(1) << above;
    }
    return share;
}

struct share region_share(const struct region *region, const struct grid *grid,
                          const struct fillings *fillings, int measure)
{
    if (fillings->all.count == 0)
        return share_by_bounds(region, grid, fillings->cage, measure);

    struct fillings_note *note =
        fillings_note(fillings, cells_places(fillings->cage, region->cells));
    if (!note->totals || note->measure != measure) {
        struct share share = share_by_list(fillings, note->places, measure);
        note->measure = measure;
        note->least = share.least;
        note->totals = share.totals;
    }
    return (struct share){note->least, note->totals};
}
