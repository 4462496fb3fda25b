#include "evolve/tuned/encode.h"

#include <stdlib.h>

#include "evolve/run.h"
#include "evolve/tuned/conflicts.h"
#include "puzzle/arrange.h"
#include "puzzle/names.h"

enum {
    TRIES_PER_ARRANGEMENT = 50, /* bounds the time spent on a cage that turns out too large */
};

struct slots {
    bool used; /* otherwise the group's cells do not cover any */
    struct cover_span of_digit[MAX_DIGIT + 1];
};

struct encoder {
    const struct puzzle *puzzle;
    struct grid grid;
    struct cover *cover;
    struct slots *slots; /* by group */
    bool *settled;       /* by cell: it is filled, or belongs to a gene */
    struct conflicts conflicts;
    size_t most_arrangements;
    struct budget *patience;
    struct error *error;
};

static bool fail_clue(const struct encoder *encoder, const struct group *group)
{
    return error_set(encoder->error, group->line, "nothing can fill %s",
                     name_of_group(encoder->puzzle, group).text);
}

static bool fail_cell(const struct encoder *encoder, size_t cell)
{
    return error_set(encoder->error, encoder->puzzle->line, "no value fits %s",
                     name_of_cell(encoder->puzzle, cell).text);
}

/* One pass, not repeated until nothing changes: solving is left to the search. */
static bool filter_candidates(struct encoder *encoder)
{
    const struct puzzle *puzzle = encoder->puzzle;
    struct grid *grid = &encoder->grid;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        encoder->settled[cell] = grid->values[cell] != 0;
        grid->candidates[cell] &= ~grid_excluded(grid, cell);
        if (!grid->candidates[cell])
            return fail_cell(encoder, cell);
    }
    FOR_EACH_GROUP (group, puzzle) {
        digit_set kept[MAX_GROUP_SIZE];
        if (!group->pairing && !(group_has_clue(group) && patience_lasts(encoder->patience)))
            continue;
        if (!arrange_filter(puzzle, group, grid->candidates, kept))
            return fail_clue(encoder, group);
        for (size_t i = 0; i < group->size; i++)
            grid->candidates[group->cells[i]] = kept[i];
    }
    return true;
}

static digit_set open_digits_of(const struct encoder *encoder, const struct group *group)
{
    digit_set digits = 0;
    FOR_EACH_CELL (cell, group)
        digits |= grid_open_digits(&encoder->grid, cell);
    return digits;
}

static struct combo placed_in(const struct encoder *encoder, const struct group *group)
{
    struct combo placed = {0};
    FOR_EACH_CELL (cell, group)
        if (encoder->grid.values[cell])
            placed = combo_with(placed, encoder->grid.values[cell]);
    return placed;
}

static uint32_t add_slots(struct encoder *encoder, const struct group *group, int digit,
                          uint32_t copies)
{
    struct slots *slots = &encoder->slots[group->index];
    slots->used = true;
    slots->of_digit[digit] = (struct cover_span){cover_add_items(encoder->cover, copies), copies};
    return slots->of_digit[digit].first;
}

/* In how many ways the cell can take the digit: 0 if one of its groups has no slot for it. */
static uint32_t copies_for(const struct encoder *encoder, size_t cell, int digit)
{
    uint32_t copies = 1;
    FOR_EACH_GROUP_OF (group, encoder->puzzle, cell) {
        const struct slots *slots = &encoder->slots[group->index];
        if (slots->used)
            copies *= slots->of_digit[digit].count;
    }
    return copies;
}

/* At most one of a cell's groups, its cage, has several copies. */
static void claim_slots(struct encoder *encoder, size_t cell, int digit, uint32_t copy)
{
    FOR_EACH_GROUP_OF (group, encoder->puzzle, cell) {
        struct cover_span slots = encoder->slots[group->index].of_digit[digit];
        if (slots.count)
            cover_claim(encoder->cover, slots.first + copy % slots.count);
        else if (group->pairing)
            conflicts_claim(&encoder->conflicts, encoder->cover, group, cell, digit);
    }
}

static void encode_house(struct encoder *encoder, const struct group *group)
{
    FOR_EACH_DIGIT (digit, encoder->puzzle->digits & ~placed_in(encoder, group).digits)
        add_slots(encoder, group, digit, 1);
}

static void encode_spare_slots(struct encoder *encoder, const struct group *group)
{
    FOR_EACH_DIGIT (digit, open_digits_of(encoder, group)) {
        uint32_t slot = add_slots(encoder, group, digit, 1);
        cover_add_gene(encoder->cover, NULL, 0);
        cover_add_option(encoder->cover, NULL);
        cover_add_option(encoder->cover, NULL);
        cover_claim(encoder->cover, slot);
    }
}

struct cage_options {
    const struct puzzle *puzzle;
    const struct group *cage;
    size_t size, count, most;
    LIST(uint8_t) values;
};

/* Of those between two of the cage's own cells. */
static bool breaks_a_relation(const struct puzzle *puzzle, const struct group *cage,
                              const uint8_t *values)
{
    for (size_t i = 0; i < cage->size; i++) {
        size_t cell = cage->cells[i];
        FOR_EACH_GROUP_OF (group, puzzle, cell)
            for (size_t j = 0; group->pairing && j < i; j++)
                if (cage->cells[j] == group_other_cell(group, cell) &&
                    !has_digit(group_partners(group, cell, digit_bit(values[i])), values[j]))
                    return true;
    }
    return false;
}

static bool keep_arrangement(const uint8_t *values, void *context)
{
    struct cage_options *kept = context;
    if (kept->puzzle->relation_count && breaks_a_relation(kept->puzzle, kept->cage, values))
        return true;
    for (size_t i = 0; i < kept->size; i++)
        LIST_PUSH(kept->values, values[i]);
    return ++kept->count <= kept->most;
}

static void add_cage_gene(struct encoder *encoder, const struct group *cage,
                          const struct cage_options *arrangements)
{
    cover_add_gene(encoder->cover, cage->cells, cage->size);
    for (size_t n = 0; n < arrangements->count; n++) {
        const uint8_t *values = arrangements->values.items + n * cage->size;
        cover_add_option(encoder->cover, values);
        for (size_t i = 0; i < cage->size; i++)
            if (!encoder->settled[cage->cells[i]])
                claim_slots(encoder, cage->cells[i], values[i], 0);
    }
    FOR_EACH_CELL (cell, cage)
        encoder->settled[cell] = true;
}

/* Returns false, having added nothing, unless the cage has some arrangements but few. */
static bool encode_arrangements(struct encoder *encoder, const struct group *cage)
{
    struct cage_options found = {.puzzle = encoder->puzzle,
                                 .cage = cage,
                                 .size = cage->size,
                                 .most = encoder->most_arrangements};
    bool few = arrange_each(encoder->puzzle, cage, encoder->grid.candidates,
                            (found.most + 1) * TRIES_PER_ARRANGEMENT, keep_arrangement, &found) &&
               found.count > 0 && found.count <= found.most;
    if (few)
        add_cage_gene(encoder, cage, &found);
    free(found.values.items);
    return few;
}

/* What the open cells would hold under each combination that they might take. Trying to arrange
 * every combination of a large cage would take too long, so that is left to the search. */
static size_t list_remainders(const struct encoder *encoder, const struct group *group,
                              struct combo *remainders)
{
    struct combo placed = placed_in(encoder, group);
    digit_set open = open_digits_of(encoder, group);
    bool arrange = group->distinct && patience_lasts(encoder->patience);
    size_t count = 0;
    for (size_t i = 0; i < group->combos.count; i++) {
        struct combo combo = group->combos.items[i];
        if (combo_subtract(combo, placed, &remainders[count]) &&
            !(remainders[count].digits & ~open) &&
            (!arrange ||
             arrange_combo_fits(encoder->puzzle, group, encoder->grid.candidates, combo)))
            count++;
    }
    return count;
}

static void add_combination_gene(struct encoder *encoder, const struct group *group,
                                 const struct combo *combos, size_t count)
{
    FOR_EACH_DIGIT (digit, encoder->puzzle->digits) {
        int copies = 0;
        for (size_t i = 0; i < count; i++)
            copies = MAX(copies, combo_count_of(combos[i], digit));
        add_slots(encoder, group, digit, (uint32_t)copies);
    }
    if (count == 1)
        return; /* it would omit nothing */

    cover_add_gene(encoder->cover, NULL, 0);
    for (size_t i = 0; i < count; i++) {
        cover_add_option(encoder->cover, NULL);
        FOR_EACH_DIGIT (digit, encoder->puzzle->digits) {
            struct cover_span slots = encoder->slots[group->index].of_digit[digit];
            for (uint32_t copy = (uint32_t)combo_count_of(combos[i], digit); copy < slots.count;
                 copy++)
                cover_claim(encoder->cover, slots.first + copy);
        }
    }
}

static bool encode_combinations(struct encoder *encoder, const struct group *group)
{
    struct combo *remainders = xcalloc(group->combos.count, sizeof *remainders);
    size_t count = list_remainders(encoder, group, remainders);
    if (count)
        add_combination_gene(encoder, group, remainders, count);
    free(remainders);
    return count || fail_clue(encoder, group);
}

static bool is_clued_cage(const struct group *group)
{
    return group->role == ROLE_CAGE && group_has_clue(group);
}

static bool encode_group(struct encoder *encoder, const struct group *group)
{
    if (group->pairing || !open_digits_of(encoder, group))
        return true;
    if (is_clued_cage(group) && patience_lasts(encoder->patience) &&
        encode_arrangements(encoder, group))
        return true;
    if (group->combos.listed)
        return encode_combinations(encoder, group);
    if (group->house)
        encode_house(encoder, group);
    else if (group->distinct)
        encode_spare_slots(encoder, group);
    return true;
}

static bool encode_cell(struct encoder *encoder, size_t cell)
{
    size_t options_before = encoder->cover->options.count;
    cover_add_gene(encoder->cover, &cell, 1);
    FOR_EACH_DIGIT (digit, encoder->grid.candidates[cell]) {
        for (uint32_t copy = 0; copy < copies_for(encoder, cell, digit); copy++) {
            cover_add_option(encoder->cover, &(uint8_t){(uint8_t)digit});
            claim_slots(encoder, cell, digit, copy);
        }
    }
    return encoder->cover->options.count > options_before || fail_cell(encoder, cell);
}

static bool check_slots(const struct encoder *encoder, const struct group *group)
{
    FOR_EACH_DIGIT (digit, encoder->puzzle->digits) {
        struct cover_span slots = encoder->slots[group->index].of_digit[digit];
        for (uint32_t copy = 0; copy < slots.count; copy++)
            if (!encoder->cover->coverers_of[slots.first + copy].count)
                return error_set(encoder->error, encoder->puzzle->line, "%s has no place for %c",
                                 name_of_group(encoder->puzzle, group).text, digit_char(digit));
    }
    return true;
}

static bool encode_all(struct encoder *encoder)
{
    const struct puzzle *puzzle = encoder->puzzle;
    if (!filter_candidates(encoder))
        return false;
    encoder->conflicts = conflicts_new(encoder->cover, &encoder->grid);
    /* A cage's gene claims the slots of the other groups, so those come first. */
    FOR_EACH_GROUP (group, puzzle)
        if (!is_clued_cage(group) && !encode_group(encoder, group))
            return false;
    FOR_EACH_GROUP (group, puzzle)
        if (is_clued_cage(group) && !encode_group(encoder, group))
            return false;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        if (!encoder->settled[cell] && !encode_cell(encoder, cell))
            return false;
    cover_finish(encoder->cover);
    FOR_EACH_GROUP (group, puzzle)
        if (!check_slots(encoder, group))
            return false;
    return true;
}

bool encode_grid(struct cover *cover, const struct grid *start, size_t most_arrangements,
                 struct budget *patience, struct error *error)
{
    const struct puzzle *puzzle = start->puzzle;
    *cover = cover_new(puzzle, start->values);
    struct encoder encoder = {
        .puzzle = puzzle,
        .grid = grid_clone(start),
        .cover = cover,
        .slots = xcalloc(puzzle->group_count, sizeof *encoder.slots),
        .settled = xcalloc(puzzle->cell_count, sizeof *encoder.settled),
        .most_arrangements = most_arrangements,
        .patience = patience,
        .error = error,
    };
    bool encoded = encode_all(&encoder);
    if (!encoded)
        cover_free(cover);
    grid_free(&encoder.grid);
    conflicts_free(&encoder.conflicts);
    free(encoder.slots);
    free(encoder.settled);
    return encoded;
}
