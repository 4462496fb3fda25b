/* One use of a method's operators, as data: who took part, on which cells, with which numbers, and
 * how it ended. A solver reports each to the run's observer, and one view draws them all. Being
 * observed never changes a run, and a run with no observer builds no report. */
#ifndef GRIDWIT_EVOLVE_OPERATION_H
#define GRIDWIT_EVOLVE_OPERATION_H

#include "base/name.h"
#include "puzzle/puzzle.h"

enum {
    MAX_STAGES = 7,
    MAX_STAGE_LINES = 7,
    MAX_ROLES = 6,
    MAX_MEMBERS_SHOWN = 64,
    SENTENCE_SIZE = 160,
};

enum line_type {
    LINE_WORDS,  /* the label and the remark alone */
    LINE_KEYS,   /* numbers[d - 1] is how much the cell in hand wants d, from 0 to 1 */
    LINE_NUMBER, /* numbers[0] is a cost, or a digit */
    LINE_SHARE,  /* numbers[0] is a chance or a draw, from 0 to 1 */
};

/* One fact of a stage, such as "b  member 12" with that member's keys. */
struct stage_line {
    enum line_type type;
    struct name label, remark;
    double numbers[MAX_DIGIT];
    bool stands_out;
};

/* A part of an operation that can be shown by itself, such as DE's "mutate". */
struct operation_stage {
    const char *name;  /* one static word */
    struct name title; /* above the lines; may be empty */
    size_t line_count;
    struct stage_line lines[MAX_STAGE_LINES];
    bool shows_child;                  /* on the board; otherwise the parent is */
    bool before_splice, before_polish; /* the child as it then was; see operation_board() */
    char sentence[SENTENCE_SIZE];      /* what has just happened, in plain words */
};

struct operation_role {
    uint32_t mark;       /* the character under the member's bar, such as 'a' */
    size_t member, cost; /* it may be beyond those in `member_costs` */
};

/* A plain value, which may be copied to another thread. */
struct operation {
    size_t stage_count;
    struct operation_stage stages[MAX_STAGES];
    size_t role_count;
    struct operation_role roles[MAX_ROLES];
    size_t member_count; /* 0 for a method with one board */
    size_t member_costs[MAX_MEMBERS_SHOWN];
    double heat;        /* of annealing, from 0 for cold to 1 for hot; negative for other methods */
    double temperature; /* at which annealing decided */

    size_t cell; /* the one in hand, or NO_CELL */
    uint8_t parent[MAX_GRID_CELLS], child[MAX_GRID_CELLS];
    uint8_t unspliced[MAX_GRID_CELLS]; /* the child before a splice, for a stage that shows it */
    uint8_t bred[MAX_GRID_CELLS];      /* and before local search */
    bool touched[MAX_GRID_CELLS];      /* the patch, or the cells of the move */
    size_t parent_cost, bred_cost, child_cost;
    bool accepted; /* the child lives, as far as that is decided yet */
};

/* `notice` is called from within the step that ends an operation, and at most once in a step. The
 * operation is lent for that call only. */
struct observer {
    void (*notice)(void *owner, const struct operation *operation);
    void *owner;
};

/* The values to show during that stage: the parent's, or the child's as it then was. */
const uint8_t *operation_board(const struct operation *operation, size_t stage);

/* The rest is for a solver, which gets its operation from run_begin_operation(). */

struct operation_stage *operation_add_stage(struct operation *operation, const char *name,
                                            bool shows_child);

void operation_add_role(struct operation *operation, uint32_t mark, size_t member, size_t cost);

/* Marks as touched the cells in which `values` differ from the parent, and returns how many do.
 * The first of them becomes the cell in hand, unless there is one. */
size_t operation_touch_changes(struct operation *operation, const uint8_t *values,
                               size_t cell_count);

void stage_say(struct operation_stage *stage, const char *format, ...) PRINTF_LIKE(2, 3);

/* Each adds a line, and returns it. `number` becomes its first. */
struct stage_line *stage_add_line(struct operation_stage *stage, enum line_type type,
                                  const char *label, double number, const char *remark);
struct stage_line *stage_add_words(struct operation_stage *stage, const char *label,
                                   const char *remark);
struct stage_line *stage_add_number(struct operation_stage *stage, const char *label, size_t number,
                                    const char *remark);

#endif
