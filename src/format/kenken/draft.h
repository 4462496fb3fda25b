/* A KenKen as it is read. Its size may be known only at the end, and reading goes on past a fault,
 * so that the rest of a broken puzzle is not taken for the start of another. */
#ifndef GRIDWIT_FORMAT_KENKEN_DRAFT_H
#define GRIDWIT_FORMAT_KENKEN_DRAFT_H

#include "format/clue.h"
#include "format/lines.h"
#include "puzzle/names.h"

enum {
    DRAFT_MAX_CAGES = MAX_DIGIT * MAX_DIGIT,
};

/* What may stand between fields. */
#define DRAFT_GAPS " \t,;|\""

struct draft_cage {
    enum operator_sign op;
    char target[MAX_TARGET_DIGITS + 1];
    size_t line; /* of the clue; 0 until it has one */
};

struct kenken_draft {
    struct lines *lines;
    struct error *error; /* the first fault */
    bool faulty;
    size_t line; /* where the puzzle starts */
    int size;
    struct name name;
    size_t cage_count;
    struct draft_cage cages[DRAFT_MAX_CAGES];
    struct draft_cage *cage_at[MAX_DIGIT][MAX_DIGIT]; /* by row, then column */
};

/* Starts a puzzle at the next line. */
void draft_begin(struct kenken_draft *draft, struct lines *lines, struct error *error);

/* Keeps the fault if it is the first. Always returns false. */
bool draft_fault(struct kenken_draft *draft, size_t line, const char *format, ...)
    PRINTF_LIKE(3, 4);
#define DRAFT_FAULT(draft, ...) draft_fault(draft, (draft)->lines->number, __VA_ARGS__)

/* Passes blank lines and comments, and peeks at the line after them. */
const char *draft_peek(struct kenken_draft *draft);

/* A size that no KenKen has is a fault, and is not kept. */
bool draft_set_size(struct kenken_draft *draft, int size);

/* NULL, and a fault, if there are more cages than any grid has cells. */
struct draft_cage *draft_add_cage(struct kenken_draft *draft);

/* Gives the cage a clue from the current line. */
void draft_set_clue(struct kenken_draft *draft, struct draft_cage *cage, const struct clue *clue);

/* "B3", as the finished puzzle will call it. */
struct name draft_cell_name(int x, int y);

/* Returns a puzzle for puzzle_free(), or NULL if there was a fault. */
struct puzzle *draft_finish(struct kenken_draft *draft);

#endif
