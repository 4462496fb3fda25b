#include "store/quota.h"

#include <errno.h>
#include <ftw.h>
#include <stdint.h>
#include <string.h>

#include "base/alloc.h"

enum {
    KILOBYTE = 1024,
    BLOCK = 4096,
    MEASURES_TO_FILL = 32,
    OPEN_FOLDERS = 4,
};

static struct {
    const char *folder;
    uint64_t limit, at_start;
    _Atomic uint64_t used, written_since; /* a worker may be saving */
} state;

static _Thread_local uint64_t counted;

/* A small file costs a whole block. */
static uint64_t in_blocks(uint64_t bytes)
{
    return (bytes / BLOCK + 1) * BLOCK;
}

/* The file that file_replace() is filling would count twice. */
static bool is_temporary(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && strlen(dot) == strlen(TEMPORARY_MARK "XXXXXX") &&
           strncmp(dot, TEMPORARY_MARK, strlen(TEMPORARY_MARK)) == 0;
}

static int add_file(const char *path, const struct stat *status, int type, struct FTW *place)
{
    if (type == FTW_F && !is_temporary(path + place->base))
        counted += in_blocks((uint64_t)status->st_size);
    return 0;
}

static void measure(void)
{
    state.written_since = counted = 0;
    nftw(state.folder, add_file, OPEN_FOLDERS, FTW_PHYS);
    state.used = counted;
}

void quota_set(const char *folder, unsigned kilobytes)
{
    state.folder = folder;
    state.limit = (uint64_t)kilobytes * KILOBYTE;
    if (state.limit)
        measure();
    state.at_start = state.used;
}

struct quota quota_now(void)
{
    if (!state.limit)
        return (struct quota){0};
    if (state.written_since >= state.limit / MEASURES_TO_FILL)
        measure();
    return (struct quota){(unsigned)(state.limit / KILOBYTE),
                          (double)state.used / (double)state.limit,
                          state.used > MAX(state.limit, state.at_start)};
}

bool quota_allows(void)
{
    if (state.limit && quota_now().share_used >= 2) {
        measure(); /* the player may have made room */
        errno = EDQUOT;
        return state.used < 2 * state.limit;
    }
    return true;
}

void quota_note(size_t bytes)
{
    state.written_since += in_blocks(bytes);
}
