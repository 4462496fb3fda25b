#include "evolve/pure/decoder.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "puzzle/names.h"

enum {
    BUCKETS = 256,          /* keys closer than this tells apart go in reading order */
    MAX_GROUPS_OF_CELL = 4, /* as in a classic puzzle; any more are left to the cost */
    MAX_CLUES_OF_CELL = 2,
};

/* A cell and a value, with all that placing it reads laid side by side. */
struct pair {
    uint16_t cell;
    uint8_t digit, clue_count;
    uint16_t groups[MAX_GROUPS_OF_CELL]; /* in `barred`: the distinct ones, then the cell itself */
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

static struct pair pair_of(const struct decoder *decoder, size_t cell, int digit)
{
    const struct puzzle *puzzle = decoder->start.puzzle;
    struct pair pair = {.cell = (uint16_t)cell, .digit = (uint8_t)digit};
    size_t count = 0;
    FOR_EACH_GROUP_OF (group, puzzle, cell) {
        if (group->distinct && count < MAX_GROUPS_OF_CELL)
            pair.groups[count++] = (uint16_t)group->index;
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
        pair.groups[count++] = (uint16_t)(puzzle->group_count + cell);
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
    digit_set barred = decoder->barred[board->puzzle->group_count + pair->cell];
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
    decoder->barred[board->puzzle->group_count + pair->cell] = board->puzzle->digits;
    for (const struct pair_clue *clue = pair->clues; clue < pair->clues + pair->clue_count; clue++)
        for (size_t i = 0; i < clue->words; i++)
            decoder->alive[clue->first_word + i] &= clue->ways[i];
    board->values[pair->cell] = pair->digit;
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

/* A value that no decoding could place gets no key. Returns whether the cell has any. */
static bool list_pairs(struct decoder *decoder, size_t cell)
{
    struct grid *start = &decoder->start;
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
        .order = xcalloc(most_keys, sizeof *decoder->order),
        .barred = xcalloc(count_barred(puzzle), sizeof *decoder->barred),
        .first_word = xcalloc(puzzle->group_count + 1, sizeof *decoder->first_word),
    };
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
