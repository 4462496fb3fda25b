/* A KenKen or killer as it is read. Its size and kind may be known only at the end, and reading
 * goes on past a fault, so that the rest of a broken puzzle is not taken for the start of another.
 */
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
    bool bare; /* the target has no sign */
    char target[MAX_TARGET_DIGITS + 1];
    size_t line; /* of the clue; 0 until it has one */
};

enum draft_kind {
    DRAFT_EITHER, /* the clues tell */
    DRAFT_KENKEN,
    DRAFT_KILLER,
};

struct kenken_draft {
    struct lines *lines;
    struct error *error; /* the first fault */
    bool faulty;
    size_t line; /* where the puzzle starts */
    int size;
    enum draft_kind kind; /* if the input names it */
    bool hints_killer;    /* as a title may, if the clues allow it */
    uint8_t givens[MAX_DIGIT][MAX_DIGIT];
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

/* The size in a header such as "6", "6x6", "size=6", or "6 14" with the number of cages; else 0. */
int draft_size_in(const char *line);

/* The size whose grid has nearest to this many cells. */
int draft_size_for(size_t cell_count);

/* A size that neither kind has is a fault, and is not kept. */
bool draft_set_size(struct kenken_draft *draft, int size);

/* NULL, and a fault, if there are more cages than any grid has cells. */
struct draft_cage *draft_add_cage(struct kenken_draft *draft);

/* Gives the cage a clue from the current line. */
void draft_set_clue(struct kenken_draft *draft, struct draft_cage *cage, const struct clue *clue);

/* "B3", as the finished puzzle will call it. */
struct name draft_cell_name(int x, int y);

/* Puts a cell in a cage. It is a fault if the cell is outside the grid or already in one. The
 * message counts rows and columns from `origin`, as the input does. */
bool draft_place(struct kenken_draft *draft, struct draft_cage *cage, int x, int y, int origin);

/* Whether it has been named a killer, or has only bare targets that add up as a killer's do. */
bool draft_is_killer(const struct kenken_draft *draft);

/* Whether every cage can still make its sum with these givens. */
bool draft_givens_fit(const struct kenken_draft *draft);

/* Returns a puzzle for puzzle_free(), or NULL if there was a fault. */
struct puzzle *draft_finish(struct kenken_draft *draft);

#endif
