#include "board/layout.h"

#include "base/alloc.h"

#define DIGITS(low, high) .min_digit = (low), .max_digit = (high)
#define CELL(width, height) .cell_width = (width), .cell_height = (height)
#define RULED(columns, rows) .column_ruling = RULING_##columns, .row_ruling = RULING_##rows
#define SLOTS(to_a_line, step) .slots = (to_a_line), .slot_step = (step)

static const struct layout layouts[] = {
    {"large", FAMILY_BOXES, DIGITS(10, 16), CELL(9, 4), RULED(CELLS, CELLS), SLOTS(4, 2)},
    {"medium", FAMILY_BOXES, DIGITS(10, 16), CELL(8, 2), RULED(CELLS, CELLS), SLOTS(8, 1)},
    {"huge", FAMILY_BOXES, DIGITS(1, 9), CELL(11, 5), RULED(CELLS, CELLS), SLOTS(3, 3),
     .block_digits = true},
    {"large", FAMILY_BOXES, DIGITS(1, 9), CELL(7, 3), RULED(CELLS, CELLS), SLOTS(3, 2)},
    {"medium", FAMILY_BOXES, DIGITS(1, 6), CELL(7, 2), RULED(CELLS, CELLS), SLOTS(3, 2)},
    {"medium", FAMILY_BOXES, DIGITS(7, 9), CELL(7, 2), RULED(CELLS, CELLS), SLOTS(5, 1)},
    {"wide", FAMILY_BOXES, DIGITS(1, 16), CELL(7, 1), RULED(CELLS, CELLS), .packed = 7,
     .audience = FOR_SIGNS, .labels_in_rule = true, .scrolls = true},
    {"ruled", FAMILY_BOXES, DIGITS(1, 9), CELL(5, 1), RULED(CELLS, CELLS), .packed = 5,
     .scrolls = true},
    {"ruled", FAMILY_BOXES, DIGITS(10, 16), CELL(5, 1), RULED(CELLS, CELLS), .packed = 5,
     .audience = FOR_CLASSICS},
    {"ruled", FAMILY_BOXES, DIGITS(10, 16), CELL(5, 1), RULED(CELLS, CELLS), .packed = 5,
     .audience = FOR_VARIANTS, .scrolls = true},
    {"wide", FAMILY_BOXES, DIGITS(7, 16), CELL(7, 1), RULED(CELLS, CELLS), .packed = 7,
     .audience = FOR_SHAPES, .labels_in_rule = true, .optional = true, .scrolls = true},
    {"slots", FAMILY_BOXES, DIGITS(7, 10), CELL(5, 2), RULED(CELLS, BOXES), SLOTS(5, 1),
     .labels_in_rule = true, .optional = true, .scrolls = true},
    {"slots", FAMILY_BOXES, DIGITS(11, 16), CELL(8, 2), RULED(CELLS, BOXES), SLOTS(8, 1),
     .optional = true, .scrolls = true},
    {"compact", FAMILY_BOXES, DIGITS(10, 16), CELL(5, 1), RULED(CELLS, BOXES), .packed = 5},
    {"small", FAMILY_BOXES, DIGITS(10, 16), CELL(3, 1), RULED(BOXES, BOXES), .packed = 3,
     .scrolls = true},
    {"tall", FAMILY_BOXES, DIGITS(7, 9), CELL(4, 2), RULED(BOXES, BOXES), .packed = 4,
     .labels_in_rule = true, .last_resort = true},
    {"narrow", FAMILY_BOXES, DIGITS(7, 9), CELL(4, 1), RULED(BOXES, BOXES), .packed = 3,
     .labels_in_rule = true, .last_resort = true},
    {"tall", FAMILY_BOXES, DIGITS(7, 9), CELL(4, 2), RULED(BOXES, BOXES), .packed = 4,
     .labels_in_rule = true, .last_resort = true, .stands_in = true},
    {"small", FAMILY_BOXES, DIGITS(1, 9), CELL(3, 1), RULED(BOXES, BOXES), .packed = 3,
     .labels_in_rule = true, .last_resort = true},
    {"small", FAMILY_BOXES, DIGITS(1, 16), CELL(3, 1), RULED(CELLS, CELLS), .packed = 3,
     .audience = FOR_VARIANTS, .labels_in_rule = true, .last_resort = true, .scrolls = true},
    {"low", FAMILY_BOXES, DIGITS(1, 16), CELL(3, 1), RULED(CELLS, BOXES), .packed = 3,
     .open_cages = true, .underlined_walls = true, .labels_in_rule = true, .last_resort = true},

    {"large", FAMILY_CAGES, DIGITS(10, 16), CELL(9, 4), RULED(CELLS, CELLS), SLOTS(4, 2)},
    {"medium", FAMILY_CAGES, DIGITS(10, 16), CELL(8, 2), RULED(CELLS, CELLS), SLOTS(8, 1)},
    {"huge", FAMILY_CAGES, DIGITS(1, 9), CELL(11, 5), RULED(CELLS, CELLS), SLOTS(3, 3),
     .block_digits = true},
    {"large", FAMILY_CAGES, DIGITS(1, 9), CELL(7, 3), RULED(CELLS, CELLS), SLOTS(3, 2)},
    {"medium", FAMILY_CAGES, DIGITS(7, 9), CELL(7, 2), RULED(CELLS, CELLS), SLOTS(5, 1)},
    {"medium", FAMILY_CAGES, DIGITS(1, 6), CELL(7, 2), RULED(CELLS, CELLS), SLOTS(3, 2)},
    {"tall", FAMILY_CAGES, DIGITS(1, 6), CELL(5, 2), RULED(CELLS, CELLS), SLOTS(3, 1)},
    {"slots", FAMILY_CAGES, DIGITS(10, 16), CELL(8, 2), RULED(CELLS, CELLS), SLOTS(8, 1),
     .open_cages = true, .optional = true, .scrolls = true},
    {"slots", FAMILY_CAGES, DIGITS(9, 9), CELL(9, 1), RULED(CELLS, CELLS), SLOTS(9, 1),
     .open_cages = true},
    {"slots", FAMILY_CAGES, DIGITS(8, 8), CELL(8, 1), RULED(CELLS, CELLS), SLOTS(8, 1),
     .open_cages = true},
    {"slots", FAMILY_CAGES, DIGITS(1, 7), CELL(7, 1), RULED(CELLS, CELLS), SLOTS(7, 1),
     .open_cages = true},
    {"packed", FAMILY_CAGES, DIGITS(8, 16), CELL(7, 1), RULED(CELLS, CELLS), .packed = 7,
     .audience = FOR_CLASSICS, .open_cages = true},
    {"packed", FAMILY_CAGES, DIGITS(1, 16), CELL(7, 1), RULED(CELLS, CELLS), .packed = 7,
     .audience = FOR_VARIANTS, .open_cages = true, .scrolls = true},
    {"compact", FAMILY_CAGES, DIGITS(1, 16), CELL(5, 1), RULED(CELLS, CELLS), .packed = 5,
     .open_cages = true, .scrolls = true},
    {"narrow", FAMILY_CAGES, DIGITS(7, 9), CELL(4, 1), RULED(CELLS, CELLS), .packed = 4,
     .open_cages = true, .last_resort = true},
    {"small", FAMILY_CAGES, DIGITS(7, 9), CELL(3, 1), RULED(CELLS, CELLS), .packed = 3,
     .audience = FOR_CLASSICS, .open_cages = true, .last_resort = true},
    {"small", FAMILY_CAGES, DIGITS(1, 16), CELL(3, 1), RULED(CELLS, CELLS), .packed = 3,
     .audience = FOR_VARIANTS, .open_cages = true, .last_resort = true, .scrolls = true},
    {"low", FAMILY_CAGES, DIGITS(1, 9), CELL(3, 1), RULED(CELLS, BOXES), .packed = 3,
     .open_cages = true, .inset_clues = true, .underlined_walls = true, .labels_in_rule = true,
     .last_resort = true},

    {"huge", FAMILY_RUNS, DIGITS(1, 9), CELL(7, 3), RULED(CELLS, CELLS), SLOTS(3, 2)},
    {"large", FAMILY_RUNS, DIGITS(1, 9), CELL(8, 3), RULED(NONE, NONE), SLOTS(3, 2)},
    {"slots", FAMILY_RUNS, DIGITS(1, 9), CELL(6, 2), RULED(NONE, NONE), SLOTS(5, 1),
     .scrolls = true},
    {"overview", FAMILY_RUNS, DIGITS(1, 9), CELL(5, 1), RULED(NONE, NONE), .packed = 4,
     .optional = true, .scrolls = true},
};

static enum layout_family family_of(const struct puzzle *puzzle)
{
    const struct kind_info *kind = &kinds[puzzle->kind];
    if (kind->has_cages)
        return FAMILY_CAGES;
    return kind->has_boxes ? FAMILY_BOXES : FAMILY_RUNS;
}

const struct layout *layout_next(const struct puzzle *puzzle, const struct layout *previous)
{
    struct needs needs = needs_of(puzzle);
    for (const struct layout *layout = previous ? previous + 1 : layouts;
         layout < layouts + COUNT_OF(layouts); layout++) {
        if (layout->stands_in || (layout->inset_clues && !kinds[puzzle->kind].has_boxes))
            continue;
        if (layout->family == family_of(puzzle) && layout->min_digit <= puzzle->max_digit &&
            puzzle->max_digit <= layout->max_digit && needs_are_met(&needs, layout))
            return layout;
    }
    return NULL;
}

const struct layout *layout_stand_in(const struct layout *layout)
{
    return layout + 1 < layouts + COUNT_OF(layouts) && layout[1].stands_in ? layout + 1 : NULL;
}
