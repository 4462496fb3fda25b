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
    set->load = load_built_in;
    set->context = xcalloc(1, sizeof(struct library));
    if (read_set(set, kind, error) && library_open(&no_store, set->context, kind, error))
        return set;
    drills_close(set);
    return NULL;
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
