/* The current hint, or the answer to a question: sought on a worker, then shown in stages. A zeroed
 * one shows nothing; its owner calls active_hint_dismiss(). */
#ifndef GRIDWIT_SCREENS_PLAY_ACTIVE_HINT_H
#define GRIDWIT_SCREENS_PLAY_ACTIVE_HINT_H

#include "board/step_view.h"
#include "game/game.h"
#include "rules/hint.h"

enum question_type {
    QUESTION_HINT,
    QUESTION_ABOUT,   /* what can be said of a cell */
    QUESTION_WHY_NOT, /* why it cannot be a digit */
    QUESTION_MISTAKE, /* the same, to be told within the message of a check */
};

struct question {
    enum question_type type;
    size_t cell;
    int digit;
    enum hint_mode mode;
};

struct active_hint {
    struct question question;
    const char *heading; /* of a recalled one; otherwise NULL */
    struct note note;
    struct grid start;
    const uint8_t *solution;
    struct worker *worker; /* while there is one, only it may touch the steps */
    step_list steps;

    /* Short steps share a page, whose last step is the one in the view. */
    size_t first, last;
    struct step_view view;
};

/* Starts to look for the answer. The game may have mistakes only if the question's cell is filled.
 * It must outlive the hint, which must be dismissed when the position changes. */
void active_hint_start(struct active_hint *hint, const struct game *game, struct question question,
                       int wake_fd);

/* Shows, from their reasons on, steps that were found for an earlier position. It copies them. */
void active_hint_recall(struct active_hint *hint, const struct grid *grid, const step_list *steps,
                        const char *heading);

/* Returns true at the moment when the search ends. If that leaves no steps, dismiss the hint. */
bool active_hint_poll(struct active_hint *hint);

void active_hint_dismiss(struct active_hint *hint);

/* Whether a hint is being sought or shown, and whether it is being shown. */
bool active_hint_exists(const struct active_hint *hint);
bool active_hint_is_shown(const struct active_hint *hint);

/* The rest are for a hint that is being shown. */

/* A stage, a link or a page on, or back. Each returns false if there is none. */
bool active_hint_go_on(struct active_hint *hint);
bool active_hint_go_back(struct active_hint *hint);
void active_hint_conclude(struct active_hint *hint);

/* Whether the reasons take more than the page in view, so that going back is worth offering. */
bool active_hint_has_earlier_reason(const struct active_hint *hint);

/* What going on would bring, for a key bar; NULL after the conclusion. */
const char *active_hint_next_label(const struct active_hint *hint);

/* Rewrites the note to describe what is in view. */
void active_hint_write(struct active_hint *hint);
void active_hint_decorate(const struct active_hint *hint, struct cell_view *cells);

/* Adds what is left of the question's cell after the steps, as "2, 3 or 5". */
void active_hint_add_candidates(const struct active_hint *hint, struct text *out);

#endif
