/* The pattern of a Kakuro's white cells, inside its clue border. */
#ifndef GRIDWIT_GENERATE_KAKURO_LAYOUT_H
#define GRIDWIT_GENERATE_KAKURO_LAYOUT_H

#include "base/rng.h"

enum {
    KAKURO_MAX_SIZE = 32,
    KAKURO_MAX_RUN = 9,
};

enum kakuro_axis {
    KAKURO_ACROSS,
    KAKURO_DOWN,
    KAKURO_AXES,
};

struct kakuro_layout {
    int width, height; /* without the border */
    /* The rows and the columns, with a bit for each white cell. Those past the last are empty. */
    uint32_t lines[KAKURO_AXES][KAKURO_MAX_SIZE + 1];
};

static inline bool kakuro_layout_is_white(const struct kakuro_layout *layout, int x, int y)
{
    return x >= 0 && y >= 0 && layout->lines[KAKURO_ACROSS][y] >> x & 1;
}

/* One try at a layout that looks published: mostly white, connected, the same after a half turn,
 * reaching every edge, and with runs of two to nine cells. */
bool kakuro_layout_make(struct kakuro_layout *layout, int width, int height, struct rng *rng);

#endif
