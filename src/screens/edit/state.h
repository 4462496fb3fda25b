/* The editor's state, shared by the files that make up the screen. */
#ifndef GRIDWIT_SCREENS_EDIT_STATE_H
#define GRIDWIT_SCREENS_EDIT_STATE_H

#include "screens/edit/checkup.h"
#include "screens/edit/filling.h"
#include "screens/edit/grading.h"
#include "screens/edit/reading.h"
#include "screens/edit/tools.h"
#include "screens/screen.h"
#include "store/drafts.h"
#include "tui/listbox.h"
#include "tui/widgets.h"

/* The `digit` of the spot of a block or a wall, on the grid. */
enum {
    SPOT_OF_ACROSS = 1,
    SPOT_OF_DOWN,
};

/* The view in which the puzzle is changed on its grid. */
struct easel {
    const struct tool *tool; /* NULL until the grid is first shown */
    struct tool_hand hand;
    size_t revision_before_typing; /* of the buffer */
    bool moved_on;                 /* the last key ended a clue, so Enter has nothing to add */
    bool pressed;                  /* the left button went down on a square */
    struct note step_note;         /* empty unless the hardest step takes the grid's place */
    bool choosing_variant;
    struct listbox variants;

    enum kind kind; /* and highest digit, that the tool and layout were chosen for */
    int max_digit;
    const struct layout *layout; /* the player's choice, or NULL */
    struct rect area;            /* as last drawn, as are the next two */
    struct geometry geometry;
    size_t drawn_revision;
};

struct editor {
    struct screen screen;
    char *source; /* the file that the text came from or went to, or NULL */
    bool is_copy; /* the grid has changed the format, so the text is not offered to that file */
    struct buffer buffer;
    bool typing_over;   /* fields of one character are replaced, as suits a template */
    size_t typed_to;    /* the cursor after the last key, if that typed within a word; or 0 */
    size_t goal_column; /* what moving up and down aims for */

    struct reading reading;
    struct proof proof;
    struct grading grading; /* only for the grid, as are the next two */
    struct checkup checkup;
    struct shape_filling filling;
    bool proof_wanted;
    bool play_wanted; /* as soon as the proof allows */
    bool gone_to_play;
    bool *played;        /* the caller's, or NULL */
    struct text message; /* covers the fault or verdict until the next key */

    struct draft_file draft;
    size_t kept_revision; /* of the buffer, when it was last known to be on the disk */
    double keep_due;      /* INFINITY when there is nothing new to keep */
    struct trouble unkept;

    size_t top, left; /* how many lines and columns are scrolled out of view */
    int page;         /* how many lines were in view when last drawn */
    struct geometry geometry;

    struct easel easel;
};

/* edit.c. editor_read() catches up with the buffer. */
void editor_read(struct editor *editor);
void editor_show_grid(struct editor *editor);

/* The grid changes the text only through these: see rewrite_puzzle() and rewrite_add(). */
void editor_put_draft(struct editor *editor, const struct draft *draft, bool joined);
void editor_add_text(struct editor *editor, const char *text);

/* typing.c. The first two return whether the event was one of their own. */
bool editor_move(struct editor *editor, const struct event *event);
bool editor_type(struct editor *editor, const struct event *event);
void editor_paste(struct editor *editor, const char *text);

/* Whether so much more text fits. If not, the message says so. */
bool editor_has_room(struct editor *editor, const char *text);

/* view.c */
void editor_draw(struct screen *screen, struct canvas *canvas);

/* easel_input.c. easel_handle() returns whether the event is used up, and easel_settle() suits the
 * tool and the cursor to a draft that may be another. */
bool easel_handle(struct editor *editor, struct event event);
void easel_paste(struct editor *editor, const char *text);
void easel_take_up(struct editor *editor, const struct tool *tool);
void easel_settle(struct editor *editor);

/* easel_commands.c. `draft` is a copy, and the caller writes it back. */
void easel_command(struct editor *editor, struct draft *draft, enum action action);

/* variants.c. While the list is open, variants_act() gets every action. */
void variants_open(struct editor *editor, struct draft *draft);
void variants_act(struct editor *editor, struct draft *draft, enum action action);
void variants_draw(struct editor *editor, struct canvas *canvas);

/* easel_board.c */
void easel_draw_board(struct editor *editor, struct canvas *canvas);

/* easel_view.c */
void easel_draw(struct screen *screen, struct canvas *canvas);

/* findings.c: a few words, then sentences, for which it returns the ink of those words. */
struct name findings_summary(const struct editor *editor);
enum ink findings_describe(const struct editor *editor, struct text *out);

/* `cells` are those of the outline, and hold their values. */
void findings_decorate(const struct editor *editor, struct cell_view *cells);

/* Sees each key on the grid first, and returns whether it used the key up. */
bool findings_handle(struct editor *editor, const struct event *event);
bool findings_show_step(const struct editor *editor);

/* Starts a checkup, if the draft needs one and has had none. */
void findings_examine(struct editor *editor);

/* offers.c. offers_handle() returns whether it used the key up, and offers_add_keys() is for when
 * an offer is on show. */
bool offers_handle(struct editor *editor, const struct event *event);
void offers_follow_filling(struct editor *editor);
void offers_draw_question(const struct editor *editor, struct canvas *canvas);
void offers_add_keys(const struct editor *editor, struct key_bar *bar);

#endif
