/* One sentence of a lesson, and what is shown with it. */
#ifndef GRIDWIT_LEARN_FRAME_H
#define GRIDWIT_LEARN_FRAME_H

#include "base/text.h"
#include "rules/step.h"

/* What a sentence is for. */
enum lesson_part {
    LESSON_IDEA, /* a rule of the puzzle, or the meaning of a word */
    LESSON_SPOT,
    LESSON_WHY,
    LESSON_MOVE,
    LESSON_RECAP,
    LESSON_KEYS,
};

/* What stands on the board. */
enum lesson_scene {
    SCENE_VALUES,    /* the example, without candidates */
    SCENE_MARKS,     /* with them all */
    SCENE_ONE_DIGIT, /* with only those of the step's digits */
    SCENE_START,     /* its puzzle before any move */
    SCENE_SOLVED,
    SCENE_AFTER, /* the example, once the step is made */
};

/* How much of the example's step is drawn over it. */
enum lesson_picture {
    PICTURE_NONE,
    PICTURE_LINK,
    PICTURE_REASON, /* all but what changes */
    PICTURE_MOVE,
};

struct lesson_frame {
    size_t example;
    enum lesson_part part;
    enum lesson_scene scene;
    enum lesson_picture picture;
    size_t link;       /* for PICTURE_LINK */
    struct text words; /* "[erase]" stands for the key of the action with that name */
    struct step named; /* the groups that the words speak of, and their cells as its reasons */
};

#endif
