/* Reads the lists of clues in a puzzle from f-puzzles: its cages, dots, thermometers and so on. */
#ifndef GRIDWIT_FORMAT_SUDOKU_FPUZZLES_CLUES_H
#define GRIDWIT_FORMAT_SUDOKU_FPUZZLES_CLUES_H

#include "format/json.h"
#include "puzzle/draft.h"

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
