#include "evolve/pure/clue.h"

#include <stdlib.h>

#include "base/list.h"
#include "evolve/run.h"
#include "puzzle/arrange.h"

enum {
    WORD_BITS = 64,
    MOST_ARRANGEMENTS = 4096,
    MOST_TRIES = 100000,
};

struct arrangements {
    size_t size, count;
    LIST(uint8_t) values;
};

static bool add_arrangement(const uint8_t *values, void *context)
{
    struct arrangements *found = context;
    for (size_t i = 0; i < found->size; i++)
        LIST_PUSH(found->values, values[i]);
    return ++found->count <= MOST_ARRANGEMENTS;
}

static void make_room(struct decoder_clue *clue, size_t ways, size_t places)
{
    clue->listed = true;
    clue->words = (ways + WORD_BITS - 1) / WORD_BITS;
    clue->ways = xcalloc(places * MAX_DIGIT * clue->words, sizeof *clue->ways);
}

static uint64_t *ways_at(const struct decoder_clue *clue, size_t place, int digit)
{
    return clue->ways + (place * MAX_DIGIT + (size_t)digit - 1) * clue->words;
}

static void allow(struct decoder_clue *clue, size_t way, size_t place, int digit)
{
    ways_at(clue, place, digit)[way / WORD_BITS] |= (uint64_t)1 << way % WORD_BITS;
}

/* A combination allows its values in any cell, so one place serves for all. */
static void list_combinations(struct decoder_clue *clue)
{
    const struct combo_list *combos = &clue->group->combos;
    make_room(clue, combos->count, 1);
    for (size_t way = 0; way < combos->count; way++)
        FOR_EACH_DIGIT (digit, combos->items[way].digits)
            allow(clue, way, 0, digit);
}

static void list_arrangements(struct decoder_clue *clue, const struct grid *start)
{
    struct arrangements found = {.size = clue->group->size};
    if (arrange_each(start->puzzle, clue->group, start->candidates, MOST_TRIES, add_arrangement,
                     &found) &&
        found.count <= MOST_ARRANGEMENTS) {
        make_room(clue, found.count, found.size);
        for (size_t i = 0; i < found.values.count; i++)
            allow(clue, i / found.size, i % found.size, found.values.items[i]);
    }
    free(found.values.items);
}

struct decoder_clue clue_new(const struct grid *start, const struct group *group,
                             struct budget *patience)
{
    struct decoder_clue clue = {.group = group};
    if (group->distinct && group->combos.listed)
        list_combinations(&clue);
    else if (!group->distinct && patience_lasts(patience))
        list_arrangements(&clue, start);
    return clue;
}

void clue_free(struct decoder_clue *clue)
{
    free(clue->ways);
}

const uint64_t *clue_ways_with(const struct decoder_clue *clue, size_t cell, int digit)
{
    size_t place = 0;
    while (!clue->group->distinct && clue->group->cells[place] != cell)
        place++;
    return ways_at(clue, place, digit);
}

bool clue_is_reachable(const struct group *group, const struct grid *board, size_t cell, int digit)
{
    uint8_t placed[MAX_GROUP_SIZE];
    size_t count = 0;
    struct tally so_far = EMPTY_TALLY;
    struct tally least = EMPTY_TALLY;
    struct tally most = EMPTY_TALLY;
    FOR_EACH_CELL (other, group) {
        uint8_t value = other == cell ? (uint8_t)digit : board->values[other];
        if (value) {
            placed[count++] = value;
            so_far = tally_with(so_far, value);
        } else {
            least = tally_with(least, lowest_digit(board->candidates[other]));
            most = tally_with(most, highest_digit(board->candidates[other]));
        }
    }
    return count == group->size
               ? target_is_met(&group->target, group->op, placed, count)
               : target_is_reachable(&group->target, group->op, so_far, least, most);
}
