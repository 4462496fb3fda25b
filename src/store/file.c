#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"

static void close_keeping_errno(int descriptor)
{
    int cause = errno;
    close(descriptor);
    errno = cause;
}

bool file_read(const char *path, size_t limit, struct text *contents)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); /* never waits for a pipe */
    if (descriptor < 0)
        return false;
    char block[BUFSIZ];
    ssize_t count;
    while ((count = read(descriptor, block, MIN(limit, sizeof block))) > 0) {
        text_add_bytes(contents, block, (size_t)count);
        limit -= (size_t)count;
    }
    close_keeping_errno(descriptor);
    return count == 0;
}

static bool is_at(int descriptor, const char *path)
{
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 && stat(path, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

int file_hold(const char *path)
{
    int hold = open(path, O_RDWR | O_CLOEXEC);
    if (hold < 0)
        return NO_HOLD;
    /* Its holder may have replaced the file between the opening and the locking. */
    if (flock(hold, LOCK_EX | LOCK_NB) == 0 && is_at(hold, path))
        return hold;
    close_keeping_errno(hold);
    return NO_HOLD;
}

void file_release(int hold)
{
    if (hold != NO_HOLD)
        close(hold);
}

static bool write_all(int descriptor, const struct text *contents)
{
    for (size_t done = 0; done < contents->length;) {
        ssize_t count = write(descriptor, contents->bytes + done, contents->length - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += (size_t)MAX(count, 0);
    }
    return fsync(descriptor) == 0;
}

void file_sync_name(const char *path)
{
    struct text folder = {0};
    const char *slash = strrchr(path, '/');
    text_printf(&folder, "%.*s.", slash ? (int)(slash + 1 - path) : 0, path);
    int descriptor = open(text_string(&folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        (void)fsync(descriptor); /* some file systems cannot */
        close(descriptor);
    }
    text_free(&folder);
}

int file_hold_to_append(const char *path)
{
    int hold = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (hold < 0)
        return NO_HOLD;
    (void)flock(hold, LOCK_EX); /* without locks, appending still loses nothing */
    return hold;
}

bool file_append(int hold, const char *path, const struct text *contents)
{
    off_t length = lseek(hold, 0, SEEK_END);
    if (write_all(hold, contents)) {
        file_sync_name(path);
        return true;
    }
    int cause = errno;
    if (ftruncate(hold, length) == 0)
        errno = cause;
    return false;
}

static bool replace_through(char *temporary, const char *path, const struct text *contents,
                            int *hold)
{
    int descriptor = mkstemp(temporary);
    if (descriptor < 0)
        return false;
    /* Where locks do not work nobody else gets a hold either, so the file is still safe. */
    (void)flock(descriptor, LOCK_EX | LOCK_NB);
    if (!write_all(descriptor, contents) || rename(temporary, path) != 0) {
        int cause = errno;
        unlink(temporary);
        close(descriptor);
        errno = cause;
        return false;
    }
    file_sync_name(path);
    file_release(*hold);
    *hold = descriptor;
    return true;
}

bool file_replace(const char *path, const struct text *contents, int *hold)
{
    struct text temporary = {0};
    text_printf(&temporary, "%s.XXXXXX", path);
    bool replaced = replace_through(temporary.bytes, path, contents, hold);
    text_free(&temporary);
    return replaced;
}

bool file_export(const char *path, const struct text *contents)
{
    struct stat status;
    bool existed = stat(path, &status) == 0;
    if (existed && !S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
        return false;
    }
    /* Opening it refuses a read-only file, and gives a new one the usual permissions. */
    int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK, DEFFILEMODE);
    if (descriptor < 0)
        return false;
    char *target = fstat(descriptor, &status) == 0 ? realpath(path, NULL) : NULL;
    close_keeping_errno(descriptor);

    int hold = NO_HOLD;
    bool written = target && file_replace(target, contents, &hold);
    if (!written && target && !existed) {
        int cause = errno;
        unlink(target);
        errno = cause;
    }
    if (written)
        (void)fchmod(hold, status.st_mode & ACCESSPERMS);
    file_release(hold);
    free(target);
    return written;
}
