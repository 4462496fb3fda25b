/* What a folder holds: everything, for the file picker, or the files whose names match. */
#ifndef GRIDWIT_STORE_FOLDER_H
#define GRIDWIT_STORE_FOLDER_H

#include "base/list.h"
#include "base/text.h"

enum file_type {
    FILE_MISSING,
    FILE_FOLDER,
    FILE_REGULAR,
    FILE_SPECIAL, /* a device, a pipe or a broken link */
};

struct folder_entry {
    char *name;
    enum file_type type;
};

struct folder {
    char *path;                        /* absolute */
    LIST(struct folder_entry) entries; /* "..", folders, then files; nothing hidden or special */
};

/* The path lasts only for the call. */
typedef void folder_visitor(void *owner, const char *path);

/* Visits, in no order, each name that starts with `prefix` and ends in `extension`, such as
 * ".game". A folder that cannot be listed counts as empty. */
void folder_visit(const char *path, const char *prefix, const char *extension,
                  folder_visitor *visit, void *owner);

enum file_type folder_type_of(const char *path);

/* Lists another folder, or fails and leaves `folder` as it was. A zeroed one may be given. The
 * caller calls folder_free(). */
bool folder_enter(struct folder *folder, const char *path, struct error *error);
void folder_free(struct folder *folder);

/* Adds the path of a name typed in the folder, which may start with "/" or "~/". */
void folder_add_path(struct text *out, const struct folder *folder, const char *name);

#endif
