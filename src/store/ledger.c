#include "store/ledger.h"

#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "store/file.h"

enum {
    HEAD_BYTES = 64,
};

static char *path_in(const char *folder, const char *name)
{
    struct text path = {0};
    text_printf(&path, "%s/%s", folder, name);
    return path.bytes;
}

struct statefile ledger_head(const struct ledger *ledger)
{
    char head[HEAD_BYTES];
    ssize_t count = pread(ledger->hold, head, sizeof head, 0);
    return statefile_parse(ledger->format, head, (size_t)MAX(count, 0));
}

bool ledger_open(struct ledger *ledger, const struct statefile_format *format, const char *folder,
                 const char *name, struct error *error)
{
    *ledger = (struct ledger){format, path_in(folder, name), NO_HOLD};
    if (!file_make_parents(ledger->path, error))
        return false;
    ledger->hold = file_hold_to_append(ledger->path);
    if (ledger->hold == NO_HOLD)
        return file_fail(ledger->path, error);
    struct statefile head = ledger_head(ledger);
    bool known = statefile_check_version(&head, ledger->path, error);
    statefile_free(&head);
    return known;
}

bool ledger_add(const struct ledger *ledger, const char *lines, struct error *error)
{
    struct text last = {0}; /* all that appending needs to know of the contents */
    if (lseek(ledger->hold, -1, SEEK_END) >= 0)
        (void)file_read_held(ledger->hold, 1, &last);
    struct text addition = statefile_addition(ledger->format, &last, lines);
    bool added = file_append_unsynced(ledger->hold, &addition) || file_fail(ledger->path, error);
    text_free(&addition);
    text_free(&last);
    return added;
}

bool ledger_commit(const struct ledger *ledger, const char *lines, struct error *error)
{
    if (!ledger_add(ledger, lines, error))
        return false;
    (void)flock(ledger->hold, LOCK_UN);
    return fsync(ledger->hold) == 0 || file_fail(ledger->path, error);
}

void ledger_close(struct ledger *ledger)
{
    file_release(ledger->hold);
    free(ledger->path);
}

bool ledger_read(const struct statefile_format *format, const char *folder, const char *name,
                 struct statefile *file, struct error *error)
{
    char *path = path_in(folder, name);
    bool read = statefile_read_known(format, path, file, error);
    free(path);
    return read;
}

uint64_t ledger_stamp(const char *folder, const char *name)
{
    char *path = path_in(folder, name);
    struct stat status;
    bool found = stat(path, &status) == 0;
    free(path);
    return found ? (uint64_t)status.st_size + ((uint64_t)status.st_ino << 32) +
                       ((uint64_t)status.st_mtime << 16)
                 : 0;
}

char *ledger_next_line(struct statefile *file)
{
    for (char *line; (line = statefile_next_line(file));) {
        char *end = strstr(line, " ;");
        if (end) {
            *end = '\0';
            return line;
        }
    }
    return NULL;
}
