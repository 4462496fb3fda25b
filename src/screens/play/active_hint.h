/* The current hint: sought on a worker, then shown in stages. A zeroed one shows
 * nothing; its owner calls active_hint_dismiss(). */
#ifndef GRIDWIT_SCREENS_PLAY_ACTIVE_HINT_H
#define GRIDWIT_SCREENS_PLAY_ACTIVE_HINT_H

#include "board/step_view.h"
#include "game/game.h"
#include "rules/hint.h"

struct active_hint {
    struct note note;
    struct step_view view;
    struct worker *worker; /* while there is one, only it may touch the step and the fields below */
    const uint8_t *solution;
    enum hint_mode mode;
    bool found;
};

/* Starts to look for a hint in a game without mistakes. The game must outlive the hint, which
 * must be dismissed when the position changes. */
void active_hint_start(struct active_hint *hint, const struct game *game, enum hint_mode mode,
                       int wake_fd);

/* Collects the worker's result. Returns true at the moment when the hint can first be shown. */
bool active_hint_poll(struct active_hint *hint);

void active_hint_dismiss(struct active_hint *hint);

/* Whether a hint is being sought or shown, and whether it is being shown. */
bool active_hint_exists(const struct active_hint *hint);
bool active_hint_is_shown(const struct active_hint *hint);

#endif
