/* The play screen's state, and what its files offer one another. They are listed from the bottom
 * up: a file calls only those listed before it, and play.c, the screen itself, comes last. */
#ifndef GRIDWIT_SCREENS_PLAY_STATE_H
#define GRIDWIT_SCREENS_PLAY_STATE_H

#include "board/combos.h"
#include "game/game.h"
#include "learn/learner.h"
#include "learn/quest.h"
#include "learn/review.h"
#include "rules/rate.h"
#include "screens/digits.h"
#include "screens/play/active_hint.h"
#include "screens/screen.h"
#include "store/calendar.h"

/* How long a band of light takes to cross a board that has just been solved, in seconds. */
#define SWEEP_SECONDS 0.8

/* What may lie between a key and its command, from the top of the stack down. Each has a fixed
 * depth, so a key does the same whatever the order in which they were opened. */
enum overlay {
    OVERLAY_PAUSE,
    OVERLAY_SOLUTION,        /* asks whether to show the solution */
    OVERLAY_MESSAGE,         /* always open, though the message may be empty */
    OVERLAY_AZERTY_OFFER,    /* asks whether to read the top row as digits */
    OVERLAY_AZERTY_DETECTOR, /* unseen; open until an accented letter brings that offer */
    OVERLAY_HIGHLIGHT,       /* asks for the digit to highlight */
    OVERLAY_WHY_NOT,         /* asks for the digit that a question is about */
    OVERLAY_MARK,            /* asks for a candidate to colour */
    OVERLAY_MARK_COLOUR,     /* and then for its colour */
    OVERLAY_STRIKE,          /* asks for the letters of combinations in the pop-up */
    OVERLAY_COPY,            /* offers to copy the position in the other form */
    OVERLAY_POPUP,
    OVERLAY_REWIND, /* offers to go back to before the first mistake */
    OVERLAY_COUNT,
};

struct popup {
    const struct group *group; /* NULL to follow the cursor's clues */
    int scroll;                /* the first line in view */
    int page;                  /* how many lines were in view when last drawn; 0 if all were */
};

struct selecting {
    bool held; /* the selection outlasts moves of the cursor */
    /* The group that was just added, or NULL; from which cell; and to how many selected cells. */
    const struct group *group;
    size_t from, count_before;
};

/* The last press of a mouse button, which may turn out to begin a drag. */
struct press {
    bool on_nothing;  /* such as a line between cells */
    bool on_cell;     /* with the left button */
    size_t mark_move; /* the move that it made by switching a candidate, or 0 */
};

/* Zeroed while the grid is unsolved. */
struct ending {
    bool begun;
    bool placed; /* the time was offered to the best times just now */
    struct placing placing;
    size_t streak;         /* if this daily puzzle kept it */
    struct worker *worker; /* while there is one, only it may touch the review */
    struct review review;
    const struct review_moment *shown; /* as the hint; or NULL */
    bool covers, hidden; /* the summary lay over the board when last drawn; it was put away */
};

struct practice {
    enum technique technique;  /* NO_TECHNIQUE unless the game is for the course */
    struct puzzle_quest quest; /* the rater makes it */
    bool found, recorded;
};

struct play {
    struct screen screen;
    struct game *game;
    double now; /* of the last event */
    bool open[OVERLAY_COUNT];
    bool begun; /* the screen has had its first event */
    bool solved;
    double sweep_ends;
    struct ending ending;

    const struct layout *chosen_layout; /* the player's choice, or NULL */
    struct geometry geometry;           /* as last drawn; zeroed before that */
    struct rect area;                   /* what the board and the panel then shared */
    bool has_keypad;                    /* and whether a click is then likely to be a finger's */

    bool other_hint_mode; /* the player has switched from the mode in the settings */
    struct active_hint hint;
    bool asked[TECHNIQUE_COUNT]; /* the learner's record has been told of a hint that used it */
    struct note message;         /* covers the hint until the next key */
    bool *flagged;               /* for each cell, whether a check has shown it to be a mistake */
    uint8_t *possibilities;      /* for each cell while shading is on, or NULL */
    int highlighted;             /* a digit, or 0 */
    struct popup popup;
    struct selecting selecting;
    struct press press;
    int mark_to_colour;
    bool told_of_filter; /* that a value leaves its digit in the marks around it */

    struct worker *rater; /* while there is one, only it may touch `rating` and `rated` */
    struct rating rating;
    bool rated;
    struct practice practice;

    double save_due;                    /* INFINITY when there is nothing new to save */
    struct trouble unsaved, unrecorded; /* the game, and its time */
    double active_at; /* when the player last did something, or came back to the game */
    bool timed;       /* the game has been offered to the best times */
};

/* The note in view, which may be empty. */
static inline struct note *play_note(struct play *play)
{
    return note_is_empty(&play->message) ? &play->hint.note : &play->message;
}

static inline const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

/* Gives a key to an open overlay. Returns whether that used it up. */
typedef bool overlay_handler(struct play *play, const struct event *event);

/* state.c */
void play_say(struct play *play, const char *format, ...) PRINTF_LIKE(2, 3);
const char *play_key(const struct play *play, enum action action);
void play_save_soon(struct play *play);
const struct play_config *play_settings(const struct play *play);
enum fill play_fill(const struct play *play);
/* Whether the cursor is on a given. If so it says "A1 is given", and the rest. */
bool play_refuse_given(struct play *play, const char *rest);

/* Takes up a mode and returns true, or goes back from it to the pen. */
bool play_toggle_mode(struct play *play, enum seat_mode mode);
/* What the panel and the pop-up list. It borrows the grid. */
struct combos_view play_combos(const struct play *play, const struct grid *grid);

/* select.c */
void select_none(struct play *play);
void select_after_moving(struct play *play);
void select_stretch(struct play *play, size_t cell);         /* from the cursor, which goes there */
bool select_by_arrow(struct play *play, enum action action); /* false for any other action */
void select_toggle(struct play *play);
void select_group(struct play *play);

/* saving.c */
void saving_write(struct play *play);
void saving_write_routinely(struct play *play);
void saving_ask_for_path(struct play *play);
bool saving_write_copy(struct screen *owner, const char *path, struct error *error);
/* Records a solved game's time, once. Returns whether it did so now. */
bool saving_record_time(struct play *play, struct placing *placing);

/* ending.c. Once the grid is solved, ending_poll() begins; any move calls for ending_forget(). */
void ending_poll(struct play *play);
void ending_forget(struct play *play);
const char *ending_title(const struct play *play, const struct review_moment *moment);
/* The pause, the hardest step, and then NULL for the summary. */
const struct review_moment *ending_next_moment(const struct play *play);
void ending_show_next(struct play *play);
enum technique ending_practice(const struct play *play); /* or NO_TECHNIQUE */
void ending_practise(struct play *play);

/* Whether the player has solved a daily puzzle in this game. */
bool ending_is_daily(const struct play *play);
void ending_share(struct play *play);

/* summary.c: draws in the panel if that has room, and otherwise over the board, returning true. */
bool summary_draw(const struct play *play, struct canvas *canvas);

/* practice.c. practice_follow() is for a move in the cursor's cell. */
void practice_introduce(struct play *play);
void practice_follow(struct play *play, digit_set marks_before, bool hinted);
void practice_finish(struct play *play);

/* moves.c. Every attempt at a move goes through moves_follow_up(), which returns `moved`. */
bool moves_follow_up(struct play *play, bool moved);
bool moves_refuse_digit(struct play *play, int digit); /* if it is too high, saying so */
void moves_write_value(struct play *play, int digit);
void moves_enter_digit(struct play *play, int digit);
void moves_erase(struct play *play);
void moves_toggle_pencil(struct play *play);
void moves_toggle_notes(struct play *play);
void moves_undo(struct play *play);
void moves_redo(struct play *play);
void moves_restart(struct play *play);
void moves_set_bookmark(struct play *play);
void moves_return_to_bookmark(struct play *play);
void moves_offer_solution(struct play *play);
overlay_handler moves_answer_solution;

/* marks.c */
void marks_fill(struct play *play);
void marks_fill_here(struct play *play);
void marks_filter(struct play *play);
void marks_filter_here(struct play *play);
void marks_accept(struct play *play);
void marks_accept_all(struct play *play);
void marks_clear(struct play *play);
void marks_strike(struct play *play, struct spot spot); /* if it is a combination's */
void marks_offer_strike(struct play *play);
overlay_handler marks_answer_strike;

/* colours.c */
void colours_toggle_mode(struct play *play);
void colours_paint(struct play *play, int colour);
void colours_erase(struct play *play);
void colours_clear(struct play *play);
void colours_ask_for_mark(struct play *play);
overlay_handler colours_answer_mark, colours_answer_colour;

/* trials.c */
void trials_start(struct play *play);
void trials_keep(struct play *play);
void trials_drop(struct play *play);
void trials_next_branch(struct play *play);

/* mistakes.c. mistakes_show() flags and names them, and returns whether there are any. */
bool mistakes_show(struct play *play);
void mistakes_check(struct play *play);
void mistakes_tell_why(struct play *play); /* once the search that it began has ended */
void mistakes_admit_reveal(struct play *play);
overlay_handler mistakes_answer_rewind;

/* hints.c */
void hints_poll(struct play *play);
void hints_next(struct play *play);
void hints_find_value(struct play *play);
void hints_back(struct play *play);
void hints_skip(struct play *play);
void hints_explain(struct play *play);
void hints_switch_mode(struct play *play);
void hints_ask(struct play *play);
void hints_ask_why_not(struct play *play);
bool hints_can_apply(const struct play *play);   /* the one that is being shown */
bool hints_only_remove(const struct play *play); /* likewise, where another might fill a cell */
overlay_handler hints_answer_why_not;

/* aids.c */
void aids_shade(struct play *play);
void aids_highlight(struct play *play);
void aids_dismiss(struct play *play);
void aids_next_layout(struct play *play);
void aids_copy(struct play *play);
void aids_copy_position(struct play *play);
void aids_toggle_clock(struct play *play);
void aids_decorate(const struct play *play, struct cell_view *cells);
overlay_handler aids_answer_highlight, aids_answer_copy;

/* azerty.c */
overlay_handler azerty_detect, azerty_answer_offer;

/* popup.c. It opens on a clue, or on the cursor's for NULL, and closes if it shows that already. */
void popup_toggle(struct play *play, const struct group *group);
void popup_draw(struct play *play, struct canvas *canvas, const struct board *board,
                const struct grid *grid);
overlay_handler popup_handle_key;

/* commands.c */
void commands_run(struct play *play, const struct event *event);

/* input.c */
void play_handle_key(struct play *play, struct event event);

/* mouse.c */
void play_handle_mouse(struct play *play, const struct event *event);

/* view.c */
void play_draw(struct screen *screen, struct canvas *canvas);

#endif
