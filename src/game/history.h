/* Every move ever made in a game, as a tree: a move after an undo starts a branch, and the moves
 * that were undone stay. */
#ifndef GRIDWIT_GAME_HISTORY_H
#define GRIDWIT_GAME_HISTORY_H

#include "base/list.h"
#include "game/position.h"

struct change {
    struct position_field field;
    uint32_t before, after;
};

/* The help that led to a move, from least to most. */
enum aid {
    AID_NONE,
    AID_CHECK,    /* the grid was checked just before */
    AID_HINT,     /* a hint was asked for just before */
    AID_STEP,     /* the move is a hint's step */
    AID_WALK,     /* a walk through the solution was opened just before */
    AID_SOLVER,   /* a solver was watched just before */
    AID_SOLUTION, /* the move shows the solution */
    AID_COUNT,
};

/* What one undo takes back: `count` changes, from `first` in the history's list. */
struct move {
    size_t first, count;
    size_t parent;  /* the move that it followed, which is always an earlier one */
    size_t depth;   /* how many moves lead here, this one included */
    double seconds; /* on the game's clock */
    enum aid aid;
};

struct game_history {
    LIST(struct change) changes;
    LIST(struct move) moves; /* in the order made; move 0 is the start, and changes nothing */
    size_t at;               /* the last move that stands */
    size_t tip;              /* where redoing ends */
    size_t pending;          /* changes, at the end of the list, of the move being made */
};

/* A line of play, from the start to a move that none follows. */
struct history_branch {
    size_t tip;    /* that move */
    size_t shared; /* how many of its moves stand now */
    bool current;  /* undo and redo go along it */
};

/* The caller calls history_free(). */
struct game_history history_new(void);
void history_free(struct game_history *history);

static inline const struct move *history_last(const struct game_history *history)
{
    return &history->moves.items[history->at];
}

/* Whether no move was ever made. */
static inline bool history_is_empty(const struct game_history *history)
{
    return history->moves.count == 1;
}

/* Adds a change to the move being made, unless it is not allowed or would change nothing. */
void history_write(struct game_history *history, struct position *position,
                   struct position_field field, uint32_t content);

/* Returns false, and adds no move, if nothing was written. */
bool history_end_move(struct game_history *history, double seconds, enum aid aid);

/* The move that a redo would make, or 0. */
size_t history_next(const struct game_history *history);

/* Undoes and redoes until `move` is the last that stands. It leaves `tip` alone. */
void history_go_to(struct game_history *history, struct position *position, size_t move);

/* Whether `move` is `later`, or among those that lead to it. */
bool history_leads_to(const struct game_history *history, size_t move, size_t later);

/* Every branch, the oldest first, for free(). A game without moves has none. */
struct history_branch *history_branches(const struct game_history *history, size_t *count);

#endif
