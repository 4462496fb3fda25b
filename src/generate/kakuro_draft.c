#include "generate/kakuro_draft.h"

#include "puzzle/draft.h"

static void set_digit(struct kakuro_draft *draft, size_t cell, int digit)
{
    for (enum kakuro_axis axis = 0; axis < KAKURO_AXES; axis++) {
        uint8_t *sum = &draft->fill.sums[draft->cells[cell].runs[axis]];
        *sum = (uint8_t)(*sum + digit - draft->fill.digits[cell]);
    }
    draft->fill.digits[cell] = (uint8_t)digit;
}

/* The cell with this digit in one of a cell's runs, or NO_CELL. */
static size_t holder(const struct kakuro_draft *draft, size_t cell, enum kakuro_axis axis,
                     int digit)
{
    const struct kakuro_run *run = &draft->runs[draft->cells[cell].runs[axis]];
    for (size_t i = 0; i < run->size; i++) {
        if (draft->fill.digits[run->cells[i]] == digit)
            return run->cells[i];
    }
    return NO_CELL;
}

static bool fill_cell(struct kakuro_draft *draft, size_t cell, struct rng *rng)
{
    int choices[KAKURO_DIGITS];
    size_t count = 0;
    for (int digit = 1; digit <= KAKURO_DIGITS; digit++) {
        if (holder(draft, cell, KAKURO_ACROSS, digit) == NO_CELL &&
            holder(draft, cell, KAKURO_DOWN, digit) == NO_CELL)
            choices[count++] = digit;
    }
    if (count > 0)
        set_digit(draft, cell, choices[rng_below(rng, count)]);
    return count > 0;
}

static size_t add_cell(struct kakuro_draft *draft, struct kakuro_cell cell)
{
    for (enum kakuro_axis axis = 0; axis < KAKURO_AXES; axis++) {
        struct kakuro_run *run = &draft->runs[cell.runs[axis]];
        run->cells[run->size++] = (uint16_t)draft->cell_count;
    }
    draft->cells[draft->cell_count] = cell;
    return draft->cell_count++;
}

bool kakuro_draft_start(struct kakuro_draft *draft, const struct kakuro_layout *layout,
                        struct rng *rng)
{
    draft->width = layout->width;
    draft->height = layout->height;
    uint16_t across = 0;
    uint16_t down[KAKURO_MAX_SIZE] = {0};
    for (int y = 0; y < layout->height; y++) {
        for (int x = 0; x < layout->width; x++) {
            if (!kakuro_layout_is_white(layout, x, y))
                continue;
            if (!kakuro_layout_is_white(layout, x - 1, y))
                across = (uint16_t)draft->run_count++;
            if (!kakuro_layout_is_white(layout, x, y - 1))
                down[x] = (uint16_t)draft->run_count++;
            size_t cell = add_cell(draft, (struct kakuro_cell){x, y, {across, down[x]}});
            if (!fill_cell(draft, cell, rng))
                return false;
        }
    }
    return true;
}

bool kakuro_draft_change(struct kakuro_draft *draft, size_t cell, int digit)
{
    int old = draft->fill.digits[cell];
    size_t across = holder(draft, cell, KAKURO_ACROSS, digit);
    size_t down = holder(draft, cell, KAKURO_DOWN, digit);
    if (digit == old || (across != NO_CELL && holder(draft, across, KAKURO_DOWN, old) != NO_CELL) ||
        (down != NO_CELL && holder(draft, down, KAKURO_ACROSS, old) != NO_CELL))
        return false;
    set_digit(draft, cell, digit);
    if (across != NO_CELL)
        set_digit(draft, across, old);
    if (down != NO_CELL)
        set_digit(draft, down, old);
    return true;
}

struct puzzle *kakuro_draft_build(const struct kakuro_draft *draft)
{
    uint8_t clues[KAKURO_MAX_SIZE][KAKURO_MAX_SIZE][KAKURO_AXES] = {{{0}}};
    struct draft *parts = draft_new(KIND_KAKURO, draft->width + 1, draft->height + 1, 0);
    for (size_t i = 0; i < draft->cell_count; i++) {
        const struct kakuro_cell *cell = &draft->cells[i];
        draft_set_cell(parts, cell->x + 1, cell->y + 1, 0);
        for (enum kakuro_axis axis = 0; axis < KAKURO_AXES; axis++) {
            if (draft->runs[cell->runs[axis]].cells[0] == i)
                clues[cell->y + (axis == KAKURO_ACROSS)][cell->x + (axis == KAKURO_DOWN)][axis] =
                    draft->fill.sums[cell->runs[axis]];
        }
    }
    for (int y = 0; y <= draft->height; y++) {
        for (int x = 0; x <= draft->width; x++) {
            const uint8_t *sums = clues[y][x];
            if (sums[KAKURO_DOWN] || sums[KAKURO_ACROSS])
                draft_set_sums(parts, x, y, sums[KAKURO_DOWN], sums[KAKURO_ACROSS], 0);
        }
    }
    return draft_finish(parts, &(struct error){0});
}
