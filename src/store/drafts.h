/* Text left in the editor: a file for each draft, in the store's root. A draft that is open is
 * held, so that no other running copy of the program writes to it. */
#ifndef GRIDWIT_STORE_DRAFTS_H
#define GRIDWIT_STORE_DRAFTS_H

#include <time.h>

#include "base/list.h"
#include "base/text.h"
#include "store/store.h"

/* A zeroed draft has no file yet. Its owner calls draft_file_close(). */
struct draft_file {
    char *path;
    int hold; /* see file_hold(); meaningless while `path` is NULL */
};

struct draft_entry {
    char *path;
    char *text;
    time_t changed;
};

struct draft_list {
    LIST(struct draft_entry) entries;
};

/* The drafts that this version can read, newest first. The caller calls drafts_free(). */
struct draft_list drafts_list(const struct store *store);
void drafts_free(struct draft_list *list);

/* Reopens a listed draft. If its file is held or has changed since, it is written to a new one. */
struct draft_file draft_file_resume(const struct draft_entry *entry);

/* Refuses a draft that is held, or has changed since it was listed. */
bool drafts_delete(const struct draft_entry *entry, struct error *error);

/* Writes atomically. Empty text removes the file. */
bool draft_file_write(const struct store *store, struct draft_file *draft, const char *text,
                      struct error *error);
void draft_file_close(struct draft_file *draft);

#endif
