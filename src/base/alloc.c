#include "base/alloc.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory)
{
    if (!memory) {
        fputs("gridwit: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *xcalloc(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *xreallocarray(void *items, size_t count, size_t size)
{
    return checked(count > SIZE_MAX / size ? NULL : realloc(items, count ? count * size : 1));
}

void *xmemdup(const void *items, size_t count, size_t size)
{
    void *copy = xreallocarray(NULL, count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *xstrdup(const char *string)
{
    return xmemdup(string, strlen(string) + 1, 1);
}
