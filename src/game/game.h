/* A game in play: a puzzle and its solution, a position, the history that led to it, and the
 * player's seat.
 *
 * Read the fields freely. Callers may write only `daily`, `practice` and `seat`. */
#ifndef GRIDWIT_GAME_GAME_H
#define GRIDWIT_GAME_GAME_H

#include "base/text.h"
#include "game/candidates.h"
#include "game/history.h"
#include "game/seat.h"
#include "puzzle/names.h"
#include "rules/step.h"

struct game {
    struct puzzle *puzzle;
    uint8_t *solution;
    size_t number;  /* among the built-in puzzles of its kind, or NO_NUMBER */
    uint64_t daily; /* the date, as YYYYMMDD, on which it was opened as today's puzzle; or 0 */
    bool saved;     /* it came from store/saves.h, which keeps it in a file */
    bool practice;  /* it is for practising a technique, and sets no time */

    struct position position;
    struct game_history history;
    struct seat seat;
    struct position *bookmark; /* or NULL */

    /* Help that the player has had. Neither undo nor a restart takes it back. */
    size_t hints;  /* how many were asked for */
    bool revealed; /* the solution has been shown */
    bool walked;   /* a walk through the solution was opened before the game was solved */
    bool watched;  /* a solver was watched before then, which may show the answer */
    enum aid aid;  /* the most since the last move */

    double seconds; /* of play, up to the last game_clock() */
    double clock_read_at;
    bool clock_running;

    struct text unrecorded; /* a line still to be written to the best times (see store/times.h) */
    struct text unknown_head, unknown_body; /* lines of its file that only later versions read */
};

/* Takes over the puzzle, and copies the solution. */
struct game *game_new(struct puzzle *puzzle, const uint8_t *solution, size_t number);
void game_free(struct game *game);

/* Brings `seconds` up to `now`, and says whether time counts from now on. The clock of a new or
 * resumed game waits for the first call, and that of a solved game does not run. */
void game_clock(struct game *game, double now, bool running);

/* Counts a check, a hint, a walk or a solver as help that was had. The next move records it. */
void game_take_aid(struct game *game, enum aid aid);

/* ---- Moves. Each function makes one. If it would change nothing, it makes none and returns false.
 * Givens, and digits or colours that the puzzle lacks, are passed over. ---- */

/* With `tidy`, the value also goes from its peers' marks and notes. */
bool game_set_value(struct game *game, size_t cell, int digit, bool tidy);

/* Each adds the digit to the empty cells or, if they all have it, takes it from them. */
bool game_toggle_mark(struct game *game, struct cell_span span, int digit);
bool game_toggle_note(struct game *game, struct cell_span span, int digit);

/* Each gives the colour or, if all have it already, takes it away; colour 0 is none. The second
 * colours the digit where it is a mark or a note. */
bool game_colour_cells(struct game *game, struct cell_span span, int colour);
bool game_colour_marks(struct game *game, struct cell_span span, int digit, int colour);

/* Takes the first of these that any of the cells has: values; marks and notes; colours. */
bool game_erase(struct game *game, struct cell_span span);
bool game_clear_marks(struct game *game, struct cell_span span);   /* and notes */
bool game_clear_colours(struct game *game, struct cell_span span); /* of cells and of marks */

/* Gives the unmarked cells their candidates or, if there is none, completes unfinished marks. */
bool game_fill_marks(struct game *game, struct cell_span span, enum fill fill);

/* Takes from the cells' marks, until it finds no more, each peer's value and each complete mark
 * that is alone in a peer; with FILL_BY_CLUES, also what fits no unstruck combination of a clue.
 * It never takes the last of complete marks, and places nothing. */
bool game_filter(struct game *game, struct cell_span span, enum fill fill);

/* Writes as its value each cell's lone mark, if that is complete. */
bool game_accept_lone_marks(struct game *game, struct cell_span span, bool tidy);

/* Strikes out one of `group->combos`, or restores it. With `tidy`, the marks that only it allowed
 * go with it, or come back. */
bool game_toggle_combo(struct game *game, const struct group *group, size_t combo, bool tidy);

/* What if. Keeping or dropping ends the innermost trial; dropping puts back the position at its
 * start. */
bool game_start_trial(struct game *game);
bool game_keep_trial(struct game *game);
bool game_drop_trial(struct game *game);

bool game_copy_entries(struct game *game); /* the player's entries in the puzzle's file */
bool game_copy_grid(struct game *game, const struct grid *grid); /* candidates as complete marks */
bool game_restart(struct game *game, enum fill fill);
bool game_show_solution(struct game *game);
bool game_return_to_bookmark(struct game *game);

/* Makes a step's changes, so that game_grid() shows them all. */
bool game_apply_step(struct game *game, const struct step *step);

/* ---- Going back and forth ---- */

/* Remembers the position. The bookmark stays, whatever is undone, until it is set again. */
void game_set_bookmark(struct game *game);

/* Both move the cursor to a cell that changed, if it is not on one. */
bool game_undo(struct game *game);
bool game_redo(struct game *game);

/* Goes to the end of one of history_branches(); false if the game is there already. */
bool game_go_to_branch(struct game *game, size_t tip);

/* The same for the branch after the current one, or the first after the last; false if there is no
 * other. */
bool game_next_branch(struct game *game);

/* Undoes moves until there is no mistake and no wrong strike, and returns how many. They can be
 * redone. */
size_t game_rewind(struct game *game);

/* ---- Questions ---- */

/* How many moves stand. */
size_t game_moves_made(const struct game *game);

/* The position as the rule engine sees it, without unfinished marks. The caller calls grid_free().
 */
struct grid game_grid(const struct game *game);

/* How many empty cells have complete marks. */
size_t game_marked_count(const struct game *game);

/* For each cell, how many of its candidates fit each of its clues, taken one by one. */
void game_count_possibilities(const struct game *game, uint8_t *counts);

/* Whether the cell's value was written in a trial that is still open, in an unsolved game. */
bool game_is_tentative(const struct game *game, size_t cell);

/* Whether some value breaks a rule. A position without a clash may still have mistakes. */
bool game_has_clash(const struct game *game);

/* Adds a sentence on the rule that the cell's value breaks; false if it breaks none. */
bool game_describe_clash(const struct game *game, size_t cell, struct text *out);

/* A mistake is a wrong value, or complete marks from which the right one was struck. */
bool game_is_mistake(const struct game *game, size_t cell);
size_t game_mistake_count(const struct game *game);

/* The first run or cage whose right combination is struck out, or NULL. */
const struct group *game_wrong_strike(const struct game *game);

/* Each adds a sentence and a space: on a cell that is a mistake, or on the wrong strike, if there
 * is one. */
void game_describe_mistake(const struct game *game, size_t cell, struct text *out);
bool game_describe_wrong_strike(const struct game *game, struct text *out);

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

/* Adds the position as lines that gridwit reads back, with its values, marks and notes. */
void game_write_position(const struct game *game, struct text *out);

/* Adds a Sudoku as the grid of candidates that forums read. Returns false for other kinds, and for
 * sizes over 9. */
bool game_write_for_forums(const struct game *game, struct text *out);

#endif
