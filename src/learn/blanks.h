/* Fills the blanks in a script's sentence from an example, so that it says only what is there.
 *
 * A blank is {subject}, which gives its name, {verb subject} or {verb}. subject.h lists the
 * subjects, and the verbs are in the table in blanks.c. */
#ifndef GRIDWIT_LEARN_BLANKS_H
#define GRIDWIT_LEARN_BLANKS_H

#include "learn/drill.h"
#include "learn/frame.h"

/* Adds to the frame's words, and to what it names. False if the example lacks something that the
 * sentence speaks of. */
bool blanks_fill(struct lesson_frame *frame, const struct drill *example, const char *sentence);

/* Adds the groups and cells whose names are in the frame's words to what it names. */
void blanks_find_names(struct lesson_frame *frame, const struct drill *example);

#endif
