#include "store/store.h"

#include <stdlib.h>

#include "store/file.h"

const struct store no_store = {0};

char *store_path(const struct store *store, const char *name, struct error *error)
{
    if (!store->root) {
        error_set(error, 0, "%s",
                  store->tables ? "nothing is kept for a guest"
                                : "there is no home directory; set HOME or XDG_STATE_HOME");
        return NULL;
    }
    struct text path = {0};
    text_printf(&path, "%s/%s", store->root, name);
    if (!file_make_parents(path.bytes, error))
        text_free(&path);
    return path.bytes;
}

void store_free(struct store *store)
{
    free(store->root);
    free(store->settings);
    free(store->tables);
    free(store->players);
    free(store->player);
}
