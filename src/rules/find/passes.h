/* Lets a search offer its finds smallest first without storing them. Each pass offers those of one
 * size and notes the next size that there is; the first pass only notes. */
#ifndef GRIDWIT_RULES_FIND_PASSES_H
#define GRIDWIT_RULES_FIND_PASSES_H

#include <stdbool.h>

/* Start from a zeroed one. */
struct passes {
    int size, next;
};

/* Whether a find of this size would matter to this pass. */
static inline bool passes_want(const struct passes *passes, int size)
{
    return size >= passes->size && (passes->next == 0 || size < passes->next);
}

/* Notes a find that was wanted, and returns whether to offer it now. */
static inline bool passes_admit(struct passes *passes, int size)
{
    if (size > passes->size)
        passes->next = size;
    return size == passes->size;
}

/* Moves to the next pass; false if there is none. */
static inline bool passes_advance(struct passes *passes)
{
    *passes = (struct passes){passes->next, 0};
    return passes->size > 0;
}

#endif
