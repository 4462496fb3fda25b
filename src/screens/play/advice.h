/* A hint as the player meets it: found on a worker, then told in stages. A zeroed advice shows
 * nothing; its owner calls advice_dismiss(). */
#ifndef GRIDWIT_SCREENS_PLAY_ADVICE_H
#define GRIDWIT_SCREENS_PLAY_ADVICE_H

#include "game/game.h"
#include "rules/hint.h"
#include "screens/play/telling.h"

struct advice {
    struct note note;
    struct telling telling;
    struct worker *worker; /* while there is one, the step and the fields below are its own */
    const uint8_t *solution;
    enum hint_mode mode;
    bool found;
};

/* Starts to look for a hint in a game without mistakes. The game must outlive the advice, which
 * must be dismissed when the position changes. */
void advice_start(struct advice *advice, const struct game *game, enum hint_mode mode, int wake_fd);

/* Collects the worker's result. Returns true at the moment when the hint can first be shown. */
bool advice_poll(struct advice *advice);

void advice_dismiss(struct advice *advice);

/* Whether a hint is being sought or shown, and whether it is being shown. */
bool advice_is_active(const struct advice *advice);
bool advice_is_shown(const struct advice *advice);

/* Brings the note up to date with the telling of a hint on show. */
void advice_write(struct advice *advice);

#endif
