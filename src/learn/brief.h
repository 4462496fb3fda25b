/* A technique in a few words, which speak only of what the kind of puzzle has. */
#ifndef GRIDWIT_LEARN_BRIEF_H
#define GRIDWIT_LEARN_BRIEF_H

#include "base/text.h"
#include "puzzle/kind.h"
#include "rules/technique.h"

/* How it works, in a paragraph. */
void brief_add(struct text *out, enum kind kind, enum technique technique);

/* What to look for, in a sentence. */
void brief_add_task(struct text *out, enum kind kind, enum technique technique);

#endif
