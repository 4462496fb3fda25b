#include "store/drafts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/name.h"
#include "base/rng.h"
#include "store/file.h"
#include "store/folder.h"
#include "store/statefile.h"

#define EXTENSION ".draft"

static const struct statefile_format format = {"draft", 1, 1 << 24};

/* For free(); NULL if the file is no draft that this version can read. */
static char *read_text(const char *path)
{
    struct statefile file;
    statefile_read(&format, path, &file, &(struct error){0});
    char *text = file.version && file.rest ? xstrdup(file.rest) : NULL;
    statefile_free(&file);
    return text;
}

static void add_draft(void *owner, const char *path)
{
    struct draft_list *list = owner;
    struct stat status;
    char *text = stat(path, &status) == 0 ? read_text(path) : NULL;
    if (text)
        LIST_PUSH(list->entries, (struct draft_entry){xstrdup(path), text, status.st_mtime});
}

static int newest_first(const void *a, const void *b)
{
    const struct draft_entry *first = a, *second = b;
    if (first->changed != second->changed)
        return first->changed > second->changed ? -1 : 1;
    return strcmp(first->path, second->path);
}

struct draft_list drafts_list(const struct store *store)
{
    struct draft_list list = {0};
    if (store->root)
        folder_visit(store->root, "", EXTENSION, add_draft, &list);
    if (list.entries.count)
        qsort(list.entries.items, list.entries.count, sizeof *list.entries.items, newest_first);
    return list;
}

void drafts_free(struct draft_list *list)
{
    LIST_EACH (entry, list->entries) {
        free(entry->path);
        free(entry->text);
    }
    free(list->entries.items);
    *list = (struct draft_list){0};
}

struct draft_file draft_file_resume(const struct draft_entry *entry)
{
    struct draft_file draft = {xstrdup(entry->path), file_hold(entry->path)};
    char *text = read_text(entry->path);
    if (draft.hold == NO_HOLD || !text || strcmp(text, entry->text) != 0)
        draft_file_close(&draft);
    free(text);
    return draft;
}

bool drafts_delete(const struct draft_entry *entry, struct error *error)
{
    struct draft_file draft = draft_file_resume(entry);
    if (!draft.path)
        return error_set(error, 0, "that draft is open in an editor, or has just changed");
    bool deleted = unlink(draft.path) == 0 || file_fail(draft.path, error);
    draft_file_close(&draft);
    return deleted;
}

bool draft_file_write(const struct store *store, struct draft_file *draft, const char *text,
                      struct error *error)
{
    if (draft->path && file_is_replaced(draft->hold, draft->path))
        draft_file_close(draft);
    if (!*text) {
        if (draft->path)
            unlink(draft->path);
        draft_file_close(draft);
        return true;
    }
    if (!draft->path) {
        struct name name = name_printf("%016" PRIx64 EXTENSION, rng_fresh_seed());
        *draft = (struct draft_file){store_path(store, name.text, error), NO_HOLD};
    }
    return draft->path && statefile_write(&format, draft->path, text, &draft->hold, error);
}

void draft_file_close(struct draft_file *draft)
{
    if (draft->path)
        file_release(draft->hold);
    free(draft->path);
    *draft = (struct draft_file){0};
}
