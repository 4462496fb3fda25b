/* Growing arrays of any type. A zeroed list is empty; its owner calls free() on `items`. */
#ifndef GRIDWIT_BASE_LIST_H
#define GRIDWIT_BASE_LIST_H

#include <stddef.h>

#include "base/alloc.h"

#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* Appends a value. The list is evaluated more than once, and pointers into it become stale. */
#define LIST_PUSH(list, ...)                                                                       \
    do {                                                                                           \
        (list).items =                                                                             \
            list_make_room((list).items, (list).count, &(list).capacity, sizeof *(list).items);    \
        (list).items[(list).count] = (__VA_ARGS__);                                                \
        (list).count++;                                                                            \
    } while (0)

/* Makes one list hold the same as another. */
#define LIST_COPY(to, from)                                                                        \
    do {                                                                                           \
        (to).count = 0;                                                                            \
        for (size_t list_index = 0; list_index < (from).count; list_index++)                       \
            LIST_PUSH(to, (from).items[list_index]);                                               \
    } while (0)

/* Declares `item`, a pointer to each element in turn. */
#define LIST_EACH(item, list)                                                                      \
    for (__typeof__(&*(list).items) item = (list).items;                                           \
         item && item < (list).items + (list).count; item++)

static inline void *list_make_room(void *items, size_t count, size_t *capacity, size_t size)
{
    if (items && count < *capacity)
        return items;
    *capacity = count ? 2 * count : 8;
    return xreallocarray(items, *capacity, size);
}

#endif
