/* A game in play: a puzzle, its solution, and a list of moves. Undo, redo, restart, rewind and
 * saving all follow from that list.
 *
 * Read the fields freely. Callers may write only `daily`, `practice`, and those from `cursor` to
 * `watched`. */
#ifndef GRIDWIT_GAME_GAME_H
#define GRIDWIT_GAME_GAME_H

#include "base/list.h"
#include "base/text.h"
#include "puzzle/grid.h"
#include "puzzle/names.h"
#include "rules/step.h"

struct change {
    size_t cell;
    struct entry before, after;
};

/* What one undo takes back: `count` changes, from `first` in the game's list. */
struct move {
    size_t first, count;
    bool shows_solution;
};

struct game {
    struct puzzle *puzzle;
    uint8_t *solution;
    size_t number;  /* among the built-in puzzles of its kind, or NO_NUMBER */
    uint64_t daily; /* the date, as YYYYMMDD, on which it was opened as today's puzzle; or 0 */
    bool practice;  /* it began where a technique is needed, and sets no time */

    uint8_t *values;  /* givens included */
    digit_set *marks; /* 0 in an unmarked cell; to be ignored in a filled one */
    LIST(struct change) changes;
    LIST(struct move) moves;
    size_t moves_made; /* the moves after these can be redone */
    size_t pending;    /* changes, at the end of the list, of the move being made */

    size_t cursor; /* a cell */
    bool pencil;
    bool starts_marked; /* a restart pencils in the candidates */
    bool removes_marks; /* setting a value takes it from its peers' marks, in the same move */

    /* Help that the player has had. Neither undo nor a restart takes it back. */
    size_t hints;  /* how many were asked for */
    bool revealed; /* the solution has been shown */
    bool walked;   /* a walk through the solution was opened before the game was solved */
    bool watched;  /* a solver was watched before then, which may show the answer */

    struct entry *bookmark; /* each cell as it was when the bookmark was set; or NULL */

    double seconds; /* of play, up to the last game_clock() */
    double clock_read_at;
    bool clock_running;

    struct text unrecorded; /* a line still to be written to the best times (see store/times.h) */
    struct text unknown_head, unknown_body; /* lines of its file that only later versions read */
    struct save *save;                      /* where it is kept (see store/saves.h), or NULL */
};

/* Takes over the puzzle, and copies the solution. The cursor starts on the first empty cell. */
struct game *game_new(struct puzzle *puzzle, const uint8_t *solution, size_t number);
void game_free(struct game *game);

/* Brings `seconds` up to `now`, and says whether time counts from now on. The clock of a new or
 * resumed game waits for the first call, and that of a solved game does not run. */
void game_clock(struct game *game, double now, bool running);

/* Each of these is one move, and drops what could be redone. One that would change nothing, or a
 * given, or that names a digit which the puzzle lacks, is no move and returns false. */
bool game_set_value(struct game *game, size_t cell, int digit);
bool game_toggle_mark(struct game *game, size_t cell, int digit); /* in an empty cell */
bool game_erase(struct game *game, size_t cell);                  /* the value, or else the marks */
bool game_fill_marks(struct game *game);   /* gives unmarked cells their candidates */
bool game_copy_entries(struct game *game); /* the player's entries in the puzzle's file */
bool game_restart(struct game *game);
bool game_show_solution(struct game *game);
bool game_return_to_bookmark(struct game *game);

/* Remembers the position. The bookmark stays, whatever is undone, until it is set again. */
void game_set_bookmark(struct game *game);

/* Simple Filter, until it finds no more: each value, and each mark that is alone in its cell, goes
 * from the marks of its peers. It never takes a cell's last mark, and places nothing. */
bool game_filter(struct game *game);

/* Makes a step's changes, so that game_grid() shows them all. */
bool game_apply_step(struct game *game, const struct step *step);

/* Both move the cursor to a cell that changed, if it is not on one. */
bool game_undo(struct game *game);
bool game_redo(struct game *game);

/* Undoes moves until there is no mistake, and returns how many. They can be redone. */
size_t game_rewind(struct game *game);

/* The position as the rule engine sees it. The caller calls grid_free(). */
struct grid game_grid(const struct game *game);

/* For each cell, how many of its candidates fit each of its clues, taken one by one. */
void game_count_possibilities(const struct game *game, uint8_t *counts);

/* Whether some value breaks a rule. A position without a clash may still have mistakes. */
bool game_has_clash(const struct game *game);

/* A mistake is a wrong value, or marks that lack the right one. */
bool game_is_mistake(const struct game *game, size_t cell);
size_t game_mistake_count(const struct game *game);

/* Cells with a value, givens included. */
size_t game_filled_count(const struct game *game);

/* Whether every value is right, however that came about. */
bool game_is_solved(const struct game *game);

/* Whether the grid is the solution as shown, with the player's own position one undo away. */
bool game_shows_solution(const struct game *game);

/* Whether the player has filled in the grid. It counts as solved only if not `revealed`. */
bool game_is_finished(const struct game *game);

/* Whether the player has had no hint, walk, solver or sight of the solution. */
bool game_is_unaided(const struct game *game);

/* To build a move, write any cells but givens and then end it. Ending the move returns whether
 * anything changed. */
void game_write(struct game *game, size_t cell, struct entry entry);
bool game_end_move(struct game *game);

#endif
