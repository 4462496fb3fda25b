#include "evolve/pure/decoder.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "puzzle/names.h"

enum {
    BUCKETS = 256,          /* keys closer than this tells apart go in reading order */
    MAX_GROUPS_OF_CELL = 4, /* that keep a set of their values; any more go by bars */
    MAX_CLUES_OF_CELL = 2,
};

/* A cell and a value, with all that placing it reads laid side by side. */
struct pair {
    uint16_t cell, own; /* `own` is the cell's place in `barred` */
    uint8_t digit, clue_count;
    uint16_t groups[MAX_GROUPS_OF_CELL]; /* in `barred`: those with a set, then the cell itself */
    uint16_t bar_count;
    uint32_t first_bar;
    struct pair_clue {
        const uint64_t *ways; /* NULL if the clue lists none */
        uint16_t group, words;
        uint32_t first_word;
    } clues[MAX_CLUES_OF_CELL];
};

static size_t count_barred(const struct puzzle *puzzle)
{
    return puzzle->group_count + puzzle->cell_count;
}

static void add_bar(struct decoder *decoder, struct pair *pair, size_t cell, digit_set digits)
{
    digits &= grid_open_digits(&decoder->start, cell);
    if (!digits || cell == pair->cell)
        return;
    uint32_t place = (uint32_t)(decoder->start.puzzle->group_count + cell);
    for (size_t i = pair->first_bar; i < decoder->bars.count; i++) {
        if (decoder->bars.items[i].place == place) {
            decoder->bars.items[i].digits |= digits;
            return;
        }
    }
    LIST_PUSH(decoder->bars, ((struct decoder_bar){place, digits}));
    pair->bar_count++;
}

static void add_bars(struct decoder *decoder, struct pair *pair, const struct group *group)
{
    digit_set digit = digit_bit(pair->digit);
    digit_set denied = group->pairing ? ~group_partners(group, pair->cell, digit) : digit;
    FOR_EACH_CELL (other, group)
        add_bar(decoder, pair, other, denied);
}

static struct pair pair_of(struct decoder *decoder, size_t cell, int digit)
{
    const struct puzzle *puzzle = decoder->start.puzzle;
    struct pair pair = {.cell = (uint16_t)cell,
                        .own = (uint16_t)(puzzle->group_count + cell),
                        .digit = (uint8_t)digit,
                        .first_bar = (uint32_t)decoder->bars.count};
    size_t count = 0;
    FOR_EACH_GROUP_OF (group, puzzle, cell) {
        if (decoder->has_set[group->index])
            pair.groups[count++] = (uint16_t)group->index;
        else if (group->distinct || group->pairing)
            add_bars(decoder, &pair, group);
        if (!group_has_clue(group))
            continue;
        const struct decoder_clue *clue = &decoder->clues[group->index];
        assert(pair.clue_count < MAX_CLUES_OF_CELL);
        pair.clues[pair.clue_count++] = (struct pair_clue){
            .ways = clue->listed ? clue_ways_with(clue, cell, digit) : NULL,
            .group = (uint16_t)group->index,
            .words = (uint16_t)clue->words,
            .first_word = (uint32_t)decoder->first_word[group->index],
        };
    }
    while (count < MAX_GROUPS_OF_CELL)
        pair.groups[count++] = pair.own;
    return pair;
}

static inline bool clue_allows(const struct decoder *decoder, const struct pair *pair,
                               const struct pair_clue *clue, const struct grid *board)
{
    if (!clue->ways)
        return clue_is_reachable(&board->puzzle->groups[clue->group], board, pair->cell,
                                 pair->digit);
    uint64_t left = 0;
    for (size_t i = 0; i < clue->words; i++)
        left |= decoder->alive[clue->first_word + i] & clue->ways[i];
    return left != 0;
}

/* The first test has one branch for all its reasons, since none of them can be predicted. */
static inline bool is_allowed(const struct decoder *decoder, const struct pair *pair,
                              const struct grid *board)
{
    digit_set barred = decoder->barred[pair->own];
    for (size_t i = 0; i < MAX_GROUPS_OF_CELL; i++)
        barred |= decoder->barred[pair->groups[i]];
    if (has_digit(barred, pair->digit))
        return false;
    for (size_t i = 0; i < pair->clue_count; i++)
        if (!clue_allows(decoder, pair, &pair->clues[i], board))
            return false;
    return true;
}

static inline void place(struct decoder *decoder, const struct pair *pair, struct grid *board)
{
    for (size_t i = 0; i < MAX_GROUPS_OF_CELL; i++)
        decoder->barred[pair->groups[i]] |= digit_bit(pair->digit);
    decoder->barred[pair->own] = digits_up_to(MAX_DIGIT);
    for (size_t i = 0; i < pair->bar_count; i++) {
        struct decoder_bar bar = decoder->bars.items[pair->first_bar + i];
        decoder->barred[bar.place] |= bar.digits;
    }
    for (const struct pair_clue *clue = pair->clues; clue < pair->clues + pair->clue_count; clue++)
        for (size_t i = 0; i < clue->words; i++)
            decoder->alive[clue->first_word + i] &= clue->ways[i];
    board->values[pair->cell] = pair->digit;
}

/* A set is quicker than bars, but each of the group's cells needs room for it. */
static void allot_sets(struct decoder *decoder)
{
    const struct puzzle *puzzle = decoder->start.puzzle;
    uint8_t *sets_of_cell = xcalloc(puzzle->cell_count, sizeof *sets_of_cell);
    FOR_EACH_GROUP (group, puzzle) {
        bool fits = group->distinct && !group->pairing;
        FOR_EACH_CELL (cell, group)
            fits = fits && sets_of_cell[cell] < MAX_GROUPS_OF_CELL;
        FOR_EACH_CELL (cell, group)
            sets_of_cell[cell] += fits;
        decoder->has_set[group->index] = fits;
    }
    free(sets_of_cell);
}

static void list_clues(struct decoder *decoder, struct budget *patience)
{
    const struct puzzle *puzzle = decoder->start.puzzle;
    size_t words = 0;
    FOR_EACH_GROUP (group, puzzle) {
        if (group_has_clue(group))
            decoder->clues[group->index] = clue_new(&decoder->start, group, patience);
        words += decoder->clues[group->index].words;
        decoder->first_word[group->index + 1] = words;
    }
    decoder->alive = xcalloc(words, sizeof *decoder->alive);
    memset(decoder->alive, UINT8_MAX, words * sizeof *decoder->alive);
}

static void place_start(struct decoder *decoder)
{
    struct grid *start = &decoder->start;
    const struct puzzle *puzzle = start->puzzle;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (!start->values[cell])
            continue;
        struct pair pair = pair_of(decoder, cell, start->values[cell]);
        place(decoder, &pair, start);
    }
    decoder->barred_at_start = xmemdup(decoder->barred, count_barred(puzzle), sizeof(digit_set));
    decoder->alive_at_start =
        xmemdup(decoder->alive, decoder->first_word[puzzle->group_count], sizeof(uint64_t));
}

/* The values with which each of the cell's relations can be met. */
static digit_set partnered_digits(const struct grid *start, size_t cell)
{
    digit_set digits = start->puzzle->digits;
    FOR_EACH_GROUP_OF (group, start->puzzle, cell) {
        if (!group->pairing)
            continue;
        size_t other = group_other_cell(group, cell);
        digits &= group_partners(group, other, start->candidates[other]);
    }
    return digits;
}

/* A value that no decoding could place gets no key. Returns whether the cell has any. */
static bool list_pairs(struct decoder *decoder, size_t cell)
{
    struct grid *start = &decoder->start;
    start->candidates[cell] &= partnered_digits(start, cell);
    FOR_EACH_DIGIT (digit, grid_open_digits(start, cell)) {
        struct pair pair = pair_of(decoder, cell, digit);
        if (is_allowed(decoder, &pair, start))
            decoder->pairs[decoder->key_count++] = pair;
        else
            start->candidates[cell] &= ~digit_bit(digit);
    }
    decoder->first_key[cell + 1] = decoder->key_count;
    return start->values[cell] || start->candidates[cell];
}

bool decoder_init(struct decoder *decoder, const struct grid *start, struct budget *patience,
                  struct error *error)
{
    const struct puzzle *puzzle = start->puzzle;
    size_t most_keys = puzzle->cell_count * (size_t)puzzle->max_digit;
    assert(count_barred(puzzle) <= UINT16_MAX);
    *decoder = (struct decoder){
        .start = grid_clone(start),
        .first_key = xcalloc(puzzle->cell_count + 1, sizeof *decoder->first_key),
        .pairs = xcalloc(most_keys, sizeof *decoder->pairs),
        .clues = xcalloc(puzzle->group_count, sizeof *decoder->clues),
        .has_set = xcalloc(puzzle->group_count, sizeof *decoder->has_set),
        .order = xcalloc(most_keys, sizeof *decoder->order),
        .barred = xcalloc(count_barred(puzzle), sizeof *decoder->barred),
        .first_word = xcalloc(puzzle->group_count + 1, sizeof *decoder->first_word),
    };
    allot_sets(decoder);
    list_clues(decoder, patience);
    place_start(decoder);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (!list_pairs(decoder, cell)) {
            decoder_free(decoder);
            return error_set(error, puzzle->line, "no value fits %s",
                             name_of_cell(puzzle, cell).text);
        }
    }
    return true;
}

void decoder_free(struct decoder *decoder)
{
    FOR_EACH_GROUP (group, decoder->start.puzzle)
        clue_free(&decoder->clues[group->index]);
    grid_free(&decoder->start);
    free(decoder->first_key);
    free(decoder->pairs);
    free(decoder->clues);
    free(decoder->has_set);
    free(decoder->bars.items);
    free(decoder->order);
    free(decoder->barred);
    free(decoder->barred_at_start);
    free(decoder->alive);
    free(decoder->alive_at_start);
    free(decoder->first_word);
}

static int bucket_of(float key)
{
    return BUCKETS - 1 - (int)(key * BUCKETS);
}

static void sort_keys(const float *keys, size_t count, uint32_t *order)
{
    uint32_t next[BUCKETS] = {0};
    for (size_t key = 0; key < count; key++)
        next[bucket_of(keys[key])]++;
    uint32_t before = 0;
    for (size_t bucket = 0; bucket < BUCKETS; bucket++) {
        uint32_t size = next[bucket];
        next[bucket] = before;
        before += size;
    }
    for (size_t key = 0; key < count; key++)
        order[next[bucket_of(keys[key])]++] = (uint32_t)key;
}

void decoder_decode(struct decoder *decoder, const float *keys, uint8_t *values)
{
    const struct puzzle *puzzle = decoder->start.puzzle;
    struct grid board = {puzzle, values, decoder->start.candidates};
    memcpy(values, decoder->start.values, puzzle->cell_count);
    memcpy(decoder->barred, decoder->barred_at_start, count_barred(puzzle) * sizeof(digit_set));
    memcpy(decoder->alive, decoder->alive_at_start,
           decoder->first_word[puzzle->group_count] * sizeof(uint64_t));
    sort_keys(keys, decoder->key_count, decoder->order);
    for (size_t i = 0; i < decoder->key_count; i++) {
        const struct pair *pair = &decoder->pairs[decoder->order[i]];
        if (is_allowed(decoder, pair, &board))
            place(decoder, pair, &board);
    }
}

static size_t highest_key(const struct decoder *decoder, const float *keys, size_t cell)
{
    size_t highest = decoder->first_key[cell];
    FOR_EACH_KEY (key, decoder, cell)
        highest = keys[key] > keys[highest] ? key : highest;
    return highest;
}

int decoder_favourite(const struct decoder *decoder, const float *keys, size_t cell)
{
    return decoder->pairs[highest_key(decoder, keys, cell)].digit;
}

void decoder_remember(const struct decoder *decoder, float *keys, const uint8_t *values)
{
    for (size_t cell = 0; cell < decoder->start.puzzle->cell_count; cell++) {
        if (!values[cell] || decoder->start.values[cell])
            continue;
        size_t placed = decoder_key_of(decoder, cell, values[cell]);
        size_t highest = highest_key(decoder, keys, cell);
        float held = keys[placed];
        keys[placed] = keys[highest];
        keys[highest] = held;
    }
}
