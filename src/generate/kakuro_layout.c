/* Anneals from an all-white grid, by flipping one or two cells along with their mirror images. */
#include "generate/kakuro_layout.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "generate/kakuro_anneal.h"
#include "puzzle/digits.h"

enum {
    STEPS_PER_CELL = 60,
    HOT = 12,
    COLD = 2,

    WHITE_PERCENT = 72,
    LEAST_WHITE_PERCENT = 68,
    MEAN_RUN_TENTHS = 32,
    LONG_RUN = 6,

    ENERGY_ILLEGAL_RUN = 24,
    ENERGY_BLOCK = 10, /* three by four white cells, or two by three black */
    ENERGY_OFF_TARGET = 5,
    ENERGY_LONG_RUN = 1,
};

struct layout_draft {
    struct kakuro_layout layout;
    int whites, runs;
    int pattern_energy; /* relative to the all-white grid */
};

static int line_count(const struct kakuro_layout *layout, enum kakuro_axis axis)
{
    return axis == KAKURO_ACROSS ? layout->height : layout->width;
}

static uint32_t full_line(const struct kakuro_layout *layout, enum kakuro_axis axis)
{
    return (1U << (axis == KAKURO_ACROSS ? layout->width : layout->height)) - 1;
}

static int count_bits(uint32_t bits)
{
    return digit_count(bits);
}

/* The places where this many set bits start. */
static inline uint32_t strips(uint32_t line, int length)
{
    uint32_t starts = line;
    for (int i = 1; i < length && starts; i++)
        starts &= line >> i;
    return starts;
}

static int illegal_runs(uint32_t line)
{
    return count_bits((line & ~(line << 1) & ~(line >> 1)) | strips(line, KAKURO_MAX_RUN + 1));
}

/* The energy of the patterns along this axis that touch one line. */
static int energy_around(const struct kakuro_layout *layout, enum kakuro_axis axis, int index)
{
    const uint32_t *lines = layout->lines[axis];
    int blocks = 0;
    for (int i = MAX(index - 2, 0); i <= index; i++)
        blocks += count_bits(strips(lines[i] & lines[i + 1] & lines[i + 2], 4));
    for (int i = MAX(index - 1, 0); i <= index && i + 1 < line_count(layout, axis); i++)
        blocks += count_bits(strips(full_line(layout, axis) & ~(lines[i] | lines[i + 1]), 3));
    return ENERGY_BLOCK * blocks + ENERGY_ILLEGAL_RUN * illegal_runs(lines[index]) +
           ENERGY_LONG_RUN * count_bits(strips(lines[index], LONG_RUN));
}

static void flip_in_line(struct layout_draft *draft, enum kakuro_axis axis, int index, int place)
{
    uint32_t *line = &draft->layout.lines[axis][index];
    draft->pattern_energy -= energy_around(&draft->layout, axis, index);
    draft->runs -= count_bits(*line & ~(*line << 1));
    *line ^= 1U << place;
    draft->runs += count_bits(*line & ~(*line << 1));
    draft->pattern_energy += energy_around(&draft->layout, axis, index);
}

static void flip(struct layout_draft *draft, int x, int y)
{
    draft->whites += kakuro_layout_is_white(&draft->layout, x, y) ? -1 : 1;
    flip_in_line(draft, KAKURO_ACROSS, y, x);
    flip_in_line(draft, KAKURO_DOWN, x, y);
}

static void flip_with_mirror(struct layout_draft *draft, int x, int y)
{
    if (x >= draft->layout.width || y >= draft->layout.height)
        return;
    int mirror_x = draft->layout.width - 1 - x;
    int mirror_y = draft->layout.height - 1 - y;
    flip(draft, x, y);
    if (mirror_x != x || mirror_y != y)
        flip(draft, mirror_x, mirror_y);
}

static int energy(const struct layout_draft *draft)
{
    int whites = (draft->layout.width * draft->layout.height * WHITE_PERCENT + 50) / 100;
    int runs = KAKURO_AXES * draft->whites * 10 / MEAN_RUN_TENTHS;
    return draft->pattern_energy +
           ENERGY_OFF_TARGET * (abs(draft->whites - whites) + abs(draft->runs - runs));
}

/* Whether the white cells are in one piece that touches every edge. The mirror image answers for
 * the last row and column. */
static bool spans_grid(const struct kakuro_layout *layout)
{
    const uint32_t *rows = layout->lines[KAKURO_ACROSS];
    if (!rows[0] || !layout->lines[KAKURO_DOWN][0])
        return false;
    uint32_t reached[KAKURO_MAX_SIZE] = {rows[0] & -rows[0]};
    bool whole = false;
    for (bool grew = true; grew && !whole;) {
        grew = false;
        whole = true;
        for (int y = 0; y < layout->height; y++) {
            uint32_t row = (reached[MAX(y - 1, 0)] | reached[y] | reached[y + 1]) & rows[y];
            for (uint32_t before = 0; row != before; row |= (row << 1 | row >> 1) & rows[y])
                before = row;
            grew |= row != reached[y];
            whole &= row == rows[y];
            reached[y] = row;
        }
    }
    return whole;
}

static void try_flip(struct layout_draft *draft, double temperature, struct rng *rng)
{
    struct layout_draft next = *draft;
    int x = (int)rng_below(rng, (size_t)next.layout.width);
    int y = (int)rng_below(rng, (size_t)next.layout.height);
    size_t partner = rng_below(rng, KAKURO_AXES + 1);
    flip_with_mirror(&next, x, y);
    if (partner != KAKURO_AXES)
        flip_with_mirror(&next, x + (partner == KAKURO_ACROSS), y + (partner == KAKURO_DOWN));
    if (kakuro_anneal_accepts(rng, energy(&next) - energy(draft), temperature) &&
        spans_grid(&next.layout))
        *draft = next;
}

bool kakuro_layout_make(struct kakuro_layout *layout, int width, int height, struct rng *rng)
{
    struct layout_draft draft = {{width, height, {{0}}}, width * height, width + height, 0};
    for (enum kakuro_axis axis = 0; axis < KAKURO_AXES; axis++) {
        for (int i = 0; i < line_count(&draft.layout, axis); i++)
            draft.layout.lines[axis][i] = full_line(&draft.layout, axis);
    }
    int steps = STEPS_PER_CELL * width * height;
    for (int step = 0; step < steps; step++)
        try_flip(&draft, HOT - (double)((HOT - COLD) * step) / steps, rng);

    *layout = draft.layout;
    for (enum kakuro_axis axis = 0; axis < KAKURO_AXES; axis++) {
        for (int i = 0; i < line_count(layout, axis); i++) {
            if (illegal_runs(layout->lines[axis][i]))
                return false;
        }
    }
    return 100 * draft.whites >= LEAST_WHITE_PERCENT * width * height;
}
