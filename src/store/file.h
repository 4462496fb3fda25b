/* Whole files: reading one, and holding one so that no other process replaces it. Every failure
 * leaves its cause in errno. */
#ifndef GRIDWIT_STORE_FILE_H
#define GRIDWIT_STORE_FILE_H

#include <stdbool.h>

#include "base/text.h"

/* What the name of a file gains for a copy of it in another format. */
#define FILE_EDITED_SUFFIX ".edited.txt"

enum {
    NO_HOLD = -1,
};

/* Adds the file's contents, up to `limit` bytes. */
bool file_read(const char *path, size_t limit, struct text *contents);

/* A hold is an open descriptor with a lock on it.
 *
 * This gives a hold on an existing file, or NO_HOLD if somebody else has one. It ends with
 * file_release() or with the process, however that ends.
 *
 * On a file system without usable locks everybody gets a hold, and the first to replace the file
 * keeps it. So ask file_is_replaced() before replacing or removing a file held for long. */
int file_hold(const char *path);
void file_release(int hold);

/* Whether the path now leads to another file than the one held. */
bool file_is_replaced(int hold, const char *path);

/* These go on from where a hold, or any other descriptor, stands. */
bool file_read_held(int hold, size_t limit, struct text *contents);
bool file_write_held(int hold, const struct text *contents);

/* Puts errno and the path in `error`, and returns false. */
bool file_fail(const char *path, struct error *error);

/* Creates or replaces the file in one step, once the contents are on the disk. `hold` passes to the
 * new file without a gap. After a failure the old file and hold are as they were. `hold` is NULL
 * for a file that is not to be held. */
bool file_replace(const char *path, const struct text *contents, int *hold);

/* The same for a file that the player named: it keeps its permissions, and a link is followed. */
bool file_export(const char *path, const struct text *contents);

/* Waits for a hold on a file that only ever grows, creating it if need be. An addition that fails
 * is taken back. */
int file_hold_to_append(const char *path);
bool file_append(int hold, const char *path, const struct text *contents);
bool file_append_unsynced(int hold, const struct text *contents);

/* Creates the folders on the way to a file, for the user alone. */
bool file_make_parents(const char *path, struct error *error);

#endif
