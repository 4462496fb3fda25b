#include "store/drills.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "learn/drill_set.h"
#include "store/file.h"
#include "store/library.h"

static struct puzzle *load_built_in(void *library, size_t number, struct error *error)
{
    return library_load(library, number, error);
}

static bool read_set(struct drill_set *set, enum kind kind, struct error *error)
{
    struct text path = {0};
    struct text contents = {0};
    text_printf(&path, "%s/drills/%s.txt", library_folder(), kinds[kind].name);
    const char *name = text_string(&path);
    bool read =
        file_read(name, SIZE_MAX, &contents)
            ? drill_set_read(set, name, text_string(&contents), error)
            : error_set(error, 0, "cannot read the drills in %s: %s", name, strerror(errno));
    text_free(&contents);
    text_free(&path);
    return read;
}

struct drill_set *drills_open(enum kind kind, struct error *error)
{
    struct drill_set *set = xcalloc(1, sizeof *set);
    set->kind = kind;
    set->load = load_built_in;
    set->context = xcalloc(1, sizeof(struct library));
    if (read_set(set, kind, error) && library_open(&no_store, set->context, kind, error))
        return set;
    struct error cause = *error;
    error_set(error, 0,
              "%s. Install gridwit again, or set GRIDWIT_PUZZLES to the folder of its puzzles",
              cause.message);
    drills_close(set);
    return NULL;
}

bool drills_check(enum kind kind, struct error *fault)
{
    struct error error;
    struct drill_set *set = drills_open(kind, &error);
    *fault = (struct error){0};
    if (!set)
        return error_set(fault, 0, "The course cannot be opened: %s.", error.message);
    drills_close(set);
    return true;
}

bool drills_spare(const struct library *library, size_t number)
{
    if (number >= library->entries.count || library->entries.items[number].level > LEVEL_MEDIUM)
        return false;
    const struct library_entry *entry = &library->entries.items[number];
    struct library_filter alike = {entry->width, entry->height, entry->level};
    size_t earlier = 0;
    for (size_t i = 0; i < number; i++)
        earlier += library_matches(&library->entries.items[i], alike);
    return earlier < PUZZLES_SPARED;
}

void drills_close(struct drill_set *set)
{
    if (!set)
        return;
    library_close(set->context);
    free(set->context);
    drill_set_free(set);
    free(set);
}
