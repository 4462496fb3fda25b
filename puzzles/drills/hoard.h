/* The drills and whole puzzles that have been found for a kind, and the writing of them. */
#ifndef GRIDWIT_DRILLS_HOARD_H
#define GRIDWIT_DRILLS_HOARD_H

#include "base/text.h"
#include "rules/step.h"

enum {
    DRILLS_EACH = 50,
    WHOLES_EACH = 3,
};

struct origin {
    const struct puzzle *puzzle;
    const uint8_t *solution;
    size_t number; /* or NO_NUMBER */
    bool twin;     /* it is a symmetry of another drill's */
};

struct found_drill {
    struct puzzle *puzzle;
    uint8_t *solution;
    struct grid grid;
    size_t number;
    bool twin;
    int rating;
    char *source; /* the puzzle, as it is written */
};

struct found_whole {
    size_t flaws;
    char *puzzle;
    uint8_t *solution;
    size_t cell_count;
};

struct haul {
    struct found_drill drills[DRILLS_EACH];
    struct found_whole wholes[WHOLES_EACH]; /* by flaws, and then as found */
    size_t drill_count, whole_count;
};

struct hoard {
    enum kind kind;
    struct haul hauls[TECHNIQUE_COUNT];
};

void hoard_free(struct hoard *hoard);

/* Whether a built-in puzzle has given the technique a drill already. */
bool haul_has_number(const struct haul *haul, size_t number);

/* Rates and keeps a position, if the technique is the easiest there and its puzzle is new. */
bool hoard_add_drill(struct hoard *hoard, enum technique technique, struct origin origin,
                     const struct grid *grid);

/* Whether a drill or a whole puzzle is played on this grid, with any givens. */
bool hoard_has_grid(const struct hoard *hoard, struct origin origin);

/* Keeps the few with the least flaws. */
void hoard_add_whole(struct hoard *hoard, enum technique technique, struct origin origin,
                     size_t flaws);

/* In the form of learn/drill_set.h. */
void hoard_write(struct hoard *hoard, struct text *out);

#endif
