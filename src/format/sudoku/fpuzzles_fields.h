/* What the reader and the writer of f-puzzles share, and the reading of its lists of clues. */
#ifndef GRIDWIT_FORMAT_SUDOKU_FPUZZLES_FIELDS_H
#define GRIDWIT_FORMAT_SUDOKU_FPUZZLES_FIELDS_H

#include "format/json.h"
#include "puzzle/draft.h"

struct fpuzzles_rule {
    const char *name; /* of a field that is true; NULL if the rule has none */
    bool negative;    /* the name is instead an item of the list `negative` */
};

extern const struct fpuzzles_rule fpuzzles_rules[RULE_COUNT];

/* The box that a cell is in unless it says otherwise. At a prime size, that is its row. */
int fpuzzles_usual_box(int size, int x, int y);

struct fpuzzle {
    const struct json *top;
    struct draft *draft;
    int size;
    size_t line;
    struct error *error;
    struct text unread; /* sentences on what is drawn, and may stand for a rule in the text */
};

bool fpuzzles_is_clue_list(const char *key);
bool fpuzzles_read_clues(struct fpuzzle *setting);

#endif
