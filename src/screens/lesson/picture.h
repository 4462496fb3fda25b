/* What a lesson's frame shows on the board, and beside it. */
#ifndef GRIDWIT_SCREENS_LESSON_PICTURE_H
#define GRIDWIT_SCREENS_LESSON_PICTURE_H

#include "board/note.h"
#include "learn/lesson.h"
#include "tui/controls.h"

/* A view of each cell of the frame's puzzle, for free(). */
struct cell_view *picture_cells(const struct lesson *lesson, const struct lesson_frame *frame);

/* The cell to bring into view. `single` is set if the frame speaks of that cell above all. */
size_t picture_focus(const struct lesson *lesson, const struct lesson_frame *frame, bool *single);

/* Rewrites a note with the frame's words, naming keys as they are bound now. */
void picture_write(const struct lesson *lesson, const struct lesson_frame *frame,
                   struct controls controls, struct note *note);

#endif
