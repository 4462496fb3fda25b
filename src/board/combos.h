/* What is left of a run or cage, and the combinations that it still allows. */
#ifndef GRIDWIT_BOARD_COMBOS_H
#define GRIDWIT_BOARD_COMBOS_H

#include "puzzle/grid.h"
#include "tui/flow.h"

enum {
    MAX_CELL_CLUES = 3,
};

/* Whether the player has struck out group->combos.items[index]. */
typedef bool struck_test(const void *context, const struct group *group, size_t index);

struct combos_view {
    const struct grid *grid;
    struck_test *is_struck; /* NULL if none can be */
    const void *context;
    bool keyed;     /* each combination shows the letter that strikes it */
    bool ruled_out; /* those that the candidates rule out are listed too, in brackets */
    bool spelt;     /* always "1+4+9", and never "149" to save room */
};

/* The groups with a clue that a cell is in. Returns how many. */
size_t combos_clues_of(const struct puzzle *puzzle, size_t cell,
                       const struct group *clues[MAX_CELL_CLUES]);

/* A heading, what is left, and the combinations of clues[which], as far as `last_line`. Each is a
 * SPOT_COMBINATION. Their letters run on from one of the clues to the next. */
void combos_draw(struct flow *flow, const struct combos_view *view,
                 const struct group *const *clues, size_t which, int last_line);

/* The SPOT_COMBINATION that a letter stands for among these clues, or a SPOT_NONE. */
struct spot combos_spot_of_key(const struct grid *grid, const struct group *const *clues,
                               size_t count, uint32_t key);

/* The values that the clue's combinations, less those struck out, leave for its empty cells. */
digit_set combos_allowed(const struct combos_view *view, const struct group *group);

#endif
