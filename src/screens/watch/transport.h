/* Plays runners at a pace, and winds them forward and back. It knows nothing of threads.
 *
 * A search cannot be undone, so going back replays it from the seed, in a second set that takes
 * the place of the first once it has arrived. */
#ifndef GRIDWIT_SCREENS_WATCH_TRANSPORT_H
#define GRIDWIT_SCREENS_WATCH_TRANSPORT_H

#include "screens/watch/lockstep.h"
#include "screens/watch/orders.h"
#include "screens/watch/pace.h"

#define FRAME_SECONDS (1.0 / 12)

struct transport {
    struct racecourse *course; /* borrowed */
    struct lockstep lockstep;
    struct pace pace;
    double carry;         /* the fraction of a step that the last frame left */
    double shown_for;     /* seconds, of the stage in view */
    LIST(uint64_t) trail; /* the lead's steps before each MOVE_STEP of an unbroken series */

    /* Asked once a frame during a long move; false calls the move off. */
    bool (*goes_on)(void *owner);
    void *owner;
};

/* Runs the same seed unseen, for a moment, to learn where it gains and how long it is. */
void transport_learn_pace(struct transport *transport);

/* Frees the runners too. */
void transport_free(struct transport *transport);

/* Whether playing on would change nothing. */
bool transport_has_ended(const struct transport *transport);

/* Plays for one frame. */
void transport_play(struct transport *transport, struct live_orders orders);

void transport_move(struct transport *transport, enum live_move move, struct live_orders orders);
void transport_jump(struct transport *transport, struct goal goal, struct live_orders orders);

#endif
