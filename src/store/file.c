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
#include "store/folder.h"
#include "store/quota.h"

enum {
    READ_AND_WRITE_FOR_ALL = S_IRUSR | S_IWUSR | S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH,
    PERMISSIONS = S_IRWXU | S_IRWXG | S_IRWXO,
};

static void close_keeping_errno(int descriptor)
{
    int cause = errno;
    close(descriptor);
    errno = cause;
}

bool file_read_held(int hold, size_t limit, struct text *contents)
{
    char block[BUFSIZ];
    ssize_t count;
    while ((count = read(hold, block, MIN(limit, sizeof block))) > 0) {
        text_add_bytes(contents, block, (size_t)count);
        limit -= (size_t)count;
    }
    return count == 0;
}

bool file_read(const char *path, size_t limit, struct text *contents)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); /* never waits for a pipe */
    if (descriptor < 0)
        return false;
    bool whole = file_read_held(descriptor, limit, contents);
    close_keeping_errno(descriptor);
    return whole;
}

bool file_is_replaced(int hold, const char *path)
{
    struct stat opened;
    struct stat named;
    return hold != NO_HOLD && stat(path, &named) == 0 &&
           (fstat(hold, &opened) != 0 || opened.st_dev != named.st_dev ||
            opened.st_ino != named.st_ino);
}

/* Fails only if somebody else has the lock. NFS may have no locks at all. On SMB a lock keeps out
 * every reader, our own lists too, so there it is given up again. */
static bool lock_if_possible(int descriptor, const char *path)
{
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0)
        return errno != EWOULDBLOCK && errno != EACCES;
    struct text start = {0};
    if (folder_type_of(path) == FILE_REGULAR && !file_read(path, 1, &start) && errno == EACCES)
        (void)flock(descriptor, LOCK_UN);
    text_free(&start);
    return true;
}

int file_hold(const char *path)
{
    int hold = open(path, O_RDWR | O_CLOEXEC);
    if (hold < 0)
        return NO_HOLD;
    /* Its holder may have replaced the file between the opening and the locking. */
    if (lock_if_possible(hold, path) && !file_is_replaced(hold, path))
        return hold;
    close(hold);
    errno = EWOULDBLOCK;
    return NO_HOLD;
}

void file_release(int hold)
{
    if (hold != NO_HOLD)
        close(hold);
}

bool file_write_held(int hold, const struct text *contents)
{
    if (!quota_allows())
        return false;
    for (size_t done = 0; done < contents->length;) {
        ssize_t count = write(hold, contents->bytes + done, contents->length - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += (size_t)MAX(count, 0);
    }
    return true;
}

/* Makes the name of a new file or folder survive a loss of power. */
static void sync_name(const char *path)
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

static bool make_directory(const char *path, struct error *error)
{
    if (mkdir(path, S_IRWXU) == 0) {
        sync_name(path);
        return true;
    }
    int cause = errno == EEXIST ? ENOTDIR : errno;
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return true;
    return error_set(error, 0, "cannot create the directory %s: %s", path, strerror(cause));
}

bool file_make_parents(const char *path, struct error *error)
{
    char *copy = xstrdup(path);
    bool made = true;
    for (char *slash = strchr(copy + 1, '/'); slash && made; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = make_directory(copy, error);
        *slash = '/';
    }
    free(copy);
    return made;
}

bool file_fail(const char *path, struct error *error)
{
    return error_set(error, 0, "%s (%s)", strerror(errno), path);
}

int file_hold_to_append(const char *path)
{
    for (;;) {
        int hold = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR);
        if (hold < 0)
            return NO_HOLD;
        /* If the file system has no locks, go on without one: appending is still safe. */
        if (flock(hold, LOCK_EX) != 0 || !file_is_replaced(hold, path))
            return hold;
        close(hold);
    }
}

static bool take_back(int hold, off_t length)
{
    int cause = errno;
    if (ftruncate(hold, length) == 0)
        errno = cause;
    return false;
}

bool file_append(int hold, const char *path, const struct text *contents)
{
    off_t length = lseek(hold, 0, SEEK_END);
    if (!file_write_held(hold, contents) || fsync(hold) != 0)
        return take_back(hold, length);
    quota_note(contents->length);
    sync_name(path);
    return true;
}

bool file_append_unsynced(int hold, const struct text *contents)
{
    off_t length = lseek(hold, 0, SEEK_END);
    return file_write_held(hold, contents) || take_back(hold, length);
}

static bool replace_through(char *temporary, const char *path, const struct text *contents,
                            int *hold)
{
    int descriptor = mkstemp(temporary);
    if (descriptor < 0)
        return false;
    if (!file_write_held(descriptor, contents) || fsync(descriptor) != 0 ||
        !lock_if_possible(descriptor, temporary) || rename(temporary, path) != 0) {
        int cause = errno;
        unlink(temporary);
        close(descriptor);
        errno = cause;
        return false;
    }
    quota_note(contents->length);
    sync_name(path);
    file_release(hold ? *hold : descriptor);
    if (hold)
        *hold = descriptor;
    return true;
}

bool file_replace(const char *path, const struct text *contents, int *hold)
{
    struct text temporary = {0};
    text_printf(&temporary, "%s" TEMPORARY_MARK "XXXXXX", path);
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
    int descriptor =
        open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK, READ_AND_WRITE_FOR_ALL);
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
        (void)fchmod(hold, status.st_mode & PERMISSIONS);
    file_release(hold);
    free(target);
    return written;
}
