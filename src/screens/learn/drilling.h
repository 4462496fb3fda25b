/* The drill screen's state. round.c keeps a drill's course, drilling.c takes the keys and the
 * mouse, and drilling_view.c draws. */
#ifndef GRIDWIT_SCREENS_LEARN_DRILLING_H
#define GRIDWIT_SCREENS_LEARN_DRILLING_H

#include "board/step_view.h"
#include "game/game.h"
#include "learn/drill_judge.h"
#include "learn/schedule.h"
#include "screens/screen.h"

enum drill_phase {
    PHASE_ASKING, /* with help in view, if the view has a stage */
    PHASE_JUDGED,
    PHASE_FAILED, /* no drill could be opened */
};

struct drilling {
    struct screen screen;
    enum kind kind;
    const struct chapter *chapter; /* NULL for mixed drills, and for a technique in no chapter */
    enum technique only; /* the one that was asked for, or NO_TECHNIQUE for mixed drills */
    struct drill_set *set;
    struct rng rng;
    size_t served;

    struct drill drill;
    struct game *game; /* holds the cursor, the mode and the marks; it borrows the drill's puzzle */
    enum drill_phase phase;
    struct drill_move move; /* the one that was judged */
    struct drill_answer answer;
    bool rated;     /* the next attempt moves the rating */
    bool recorded;  /* the first attempt is over */
    bool counted;   /* it was right */
    bool passed;    /* and that has passed the chapter, or its review */
    bool reviewing; /* the chapter was learnt before these drills */
    long rating_change;

    struct step_view view;
    struct note note, message;   /* the message covers the note until the next key */
    const struct layout *layout; /* the player's choice, or NULL */
    struct geometry geometry;    /* as last drawn */
    struct rect area;
};

static inline bool drilling_is_mixed(const struct drilling *drilling)
{
    return drilling->only == NO_TECHNIQUE;
}

static inline bool drilling_is_right(const struct drilling *drilling)
{
    return drilling->phase == PHASE_JUDGED && drilling->answer.verdict == DRILL_RIGHT;
}

/* round.c */
void round_start(struct drilling *drilling);
void round_end(struct drilling *drilling);
void round_ask(struct drilling *drilling); /* puts away help or a verdict */
void round_judge(struct drilling *drilling, struct drill_move move);
void round_help(struct drilling *drilling);
void round_write(struct drilling *drilling); /* the note, after the view has changed */
void round_skip(struct drilling *drilling);

/* drilling_view.c */
void drilling_draw(struct screen *screen, struct canvas *canvas);

#endif
