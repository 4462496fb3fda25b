#include "store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum file_type folder_type_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return lstat(path, &status) == 0 ? FILE_SPECIAL : FILE_MISSING;
    if (S_ISDIR(status.st_mode))
        return FILE_FOLDER;
    return S_ISREG(status.st_mode) ? FILE_REGULAR : FILE_SPECIAL;
}

static void add_within(struct text *out, const char *folder, const char *name)
{
    text_printf(out, "%s/%s", strcmp(folder, "/") == 0 ? "" : folder, name);
}

void folder_visit(const char *path, const char *prefix, const char *extension,
                  folder_visitor *visit, void *owner)
{
    DIR *listing = opendir(path);
    if (!listing)
        return;
    struct text file_path = {0};
    for (const struct dirent *file; (file = readdir(listing));) {
        const char *dot = strrchr(file->d_name, '.');
        if (!dot || strcmp(dot, extension) != 0 ||
            strncmp(file->d_name, prefix, strlen(prefix)) != 0)
            continue;
        text_clear(&file_path);
        add_within(&file_path, path, file->d_name);
        visit(owner, text_string(&file_path));
    }
    text_free(&file_path);
    closedir(listing);
}

void folder_add_path(struct text *out, const struct folder *folder, const char *name)
{
    const char *home = getenv("HOME");
    if (home && name[0] == '~' && (name[1] == '/' || !name[1]))
        text_printf(out, "%s%s", home, name + 1);
    else if (name[0] == '/' || !folder->path)
        text_add(out, name);
    else
        add_within(out, folder->path, name);
}

static void add_entry(struct folder *folder, const char *name)
{
    struct text path = {0};
    add_within(&path, folder->path, name);
    enum file_type type = folder_type_of(text_string(&path));
    if (type == FILE_FOLDER || type == FILE_REGULAR)
        LIST_PUSH(folder->entries, (struct folder_entry){xstrdup(name), type});
    text_free(&path);
}

static int folders_first(const void *a, const void *b)
{
    const struct folder_entry *first = a;
    const struct folder_entry *second = b;
    int by_type = (int)first->type - (int)second->type;
    return by_type ? by_type : strcmp(first->name, second->name);
}

bool folder_enter(struct folder *folder, const char *path, struct error *error)
{
    char *absolute = realpath(path, NULL);
    DIR *listing = absolute ? opendir(absolute) : NULL;
    if (!listing) {
        error_set(error, 0, "cannot list %s: %s", path, strerror(errno));
        free(absolute);
        return false;
    }
    struct folder entered = {.path = absolute};
    for (const struct dirent *file; (file = readdir(listing));) {
        if (file->d_name[0] != '.' || strcmp(file->d_name, "..") == 0)
            add_entry(&entered, file->d_name);
    }
    closedir(listing);
    if (entered.entries.items)
        qsort(entered.entries.items, entered.entries.count, sizeof *entered.entries.items,
              folders_first);
    folder_free(folder);
    *folder = entered;
    return true;
}

void folder_free(struct folder *folder)
{
    LIST_EACH (entry, folder->entries)
        free(entry->name);
    free(folder->entries.items);
    free(folder->path);
    *folder = (struct folder){0};
}
