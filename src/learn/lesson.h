/* A chapter's lesson: a sentence a frame, about positions that are taken from the drills. */
#ifndef GRIDWIT_LEARN_LESSON_H
#define GRIDWIT_LEARN_LESSON_H

#include "learn/course.h"
#include "learn/drill.h"
#include "learn/frame.h"

/* A zeroed lesson is empty. Its owner calls lesson_free(). */
struct lesson {
    LIST(struct drill) examples; /* one for each of the chapter's techniques that has drills */
    LIST(struct lesson_frame) frames;
};

/* Fills an empty lesson. The same drills always give the same one. */
bool lesson_open(struct lesson *lesson, const struct drill_set *set, enum kind kind,
                 const struct chapter *chapter, struct error *error);
void lesson_free(struct lesson *lesson);

/* The position that a frame shows, for grid_free(). */
struct grid lesson_grid(const struct lesson *lesson, const struct lesson_frame *frame);

#endif
