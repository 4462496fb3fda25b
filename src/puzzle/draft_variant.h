/* A variant's regions and signs, as a setter sees and changes them. */
#ifndef GRIDWIT_PUZZLE_DRAFT_VARIANT_H
#define GRIDWIT_PUZZLE_DRAFT_VARIANT_H

#include "puzzle/draft.h"

/* It has regions, or else a size that cannot do without them. */
bool draft_is_jigsaw(const struct draft *draft);

/* Whether a jigsaw has cells in no region, or a region of the wrong size. `why` says which. */
bool draft_regions_are_unfinished(const struct draft *draft, struct error *why);

/* Numbers the regions from 1, unless each already has a number that one digit can show. */
void draft_number_regions(struct draft *draft);

/* The signs that newspapers print. They come in pairs, of which a wall has one at most. */
enum usual_sign {
    SIGN_WHITE,
    SIGN_BLACK,
    SIGN_LESS,
    SIGN_MORE,
    SIGN_TEN,
    SIGN_FIVE,
    SIGN_COUNT,
};

struct usual_sign_info {
    struct relation relation;
    bool reversed;            /* the relation starts from the wall's second cell */
    enum grid_rule all_given; /* the rule that puts it wherever it is true, or RULE_NONE */
};

extern const struct usual_sign_info usual_signs[SIGN_COUNT];

static inline enum usual_sign usual_sign_other(enum usual_sign sign)
{
    return sign % 2 ? sign - 1 : sign + 1;
}

/* Two cells side by side, in reading order. */
struct draft_wall {
    size_t cells[2];
};

bool usual_sign_holds(enum usual_sign sign, int first, int second);

/* Whether the draft has such a sign anywhere, or a rule that says it has all of them. */
bool draft_uses_sign(const struct draft *draft, enum usual_sign sign);
bool draft_has_sign(const struct draft *draft, struct draft_wall wall, enum usual_sign sign);

/* It takes the place of the other of its pair. */
void draft_put_sign(struct draft *draft, struct draft_wall wall, enum usual_sign sign);
void draft_remove_sign(struct draft *draft, struct draft_wall wall, enum usual_sign sign);

/* Removes every relation between the two cells. */
void draft_clear_wall(struct draft *draft, struct draft_wall wall);

#endif
