#include "support/scratch.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/list.h"
#include "base/text.h"
#include "support/test.h"

enum {
    MOST_OPEN_FOLDERS = 128,
};

struct scratch {
    struct text root;
    struct store store;
    LIST(char *) strings;
};

struct scratch *scratch_new(void)
{
    struct scratch *scratch = xcalloc(1, sizeof *scratch);
    const char *parent = getenv("TMPDIR");
    text_printf(&scratch->root, "%s/gridwit-XXXXXX", parent && *parent ? parent : "/tmp");
    assert_non_null(mkdtemp(scratch->root.bytes));
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

void scratch_remove(struct scratch *scratch)
{
    int result = nftw(scratch->root.bytes, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    LIST_EACH (string, scratch->strings)
        free(*string);
    free(scratch->strings.items);
    text_free(&scratch->root);
    free(scratch);
    assert_int_equal(result, 0);
}

static char *kept_path(struct scratch *scratch, const char *name)
{
    struct text path = {0};
    text_printf(&path, "%s%s%s", scratch->root.bytes, *name ? "/" : "", name);
    LIST_PUSH(scratch->strings, path.bytes);
    return path.bytes;
}

const char *scratch_path(struct scratch *scratch, const char *name)
{
    return kept_path(scratch, name);
}

const struct store *scratch_store(struct scratch *scratch)
{
    if (!scratch->store.root)
        scratch->store = (struct store){.root = kept_path(scratch, "gridwit"),
                                        .settings = kept_path(scratch, "config.ini")};
    return &scratch->store;
}

const char *scratch_write(struct scratch *scratch, const char *name, const char *contents)
{
    char *path = kept_path(scratch, name);
    for (char *slash = path + scratch->root.length; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        assert_true(mkdir(path, S_IRWXU) == 0 || errno == EEXIST);
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_true(fputs(contents, file) >= 0);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_read(struct scratch *scratch, const char *name)
{
    char *contents = file_contents(scratch_path(scratch, name));
    LIST_PUSH(scratch->strings, contents);
    return contents;
}

char *file_contents(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file)
        return NULL;
    struct text contents = {0};
    char block[BUFSIZ];
    size_t count;
    do {
        count = fread(block, 1, sizeof block, file);
        text_add_bytes(&contents, block, count);
    } while (count == sizeof block);
    fclose(file);
    return contents.bytes;
}
