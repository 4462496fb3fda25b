#include "cli/typesetter.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/alloc.h"
#include "store/file.h"
#include "store/paths.h"

#define TYPESETTER "gridwit-pdf"

static bool is_in(const char *folder, const char *below, struct text *path)
{
    text_clear(path);
    text_printf(path, "%s%s" TYPESETTER, folder, below);
    return access(text_string(path), X_OK) == 0;
}

/* In the build tree, or in an installed tree even if that has been moved. */
static bool is_beside(const char *program, struct text *path)
{
    char *own = paths_program_folder(program);
    bool found = own && (is_in(own, "", path) || is_in(own, "../libexec/gridwit/", path));
    free(own);
    return found;
}

bool typesetter_find(const char *program, struct text *path, struct error *error)
{
    return is_beside(program, path) || is_beside("/proc/self/exe", path) ||
           is_in(TYPESETTER_INSTALLED, "/", path) ||
           error_set(error, 0,
                     "printing needs %s, which is built only if configure finds cairo and Pango "
                     "(Debian package: libpango1.0-dev); gridwit convert --to svg works without it",
                     text_string(path));
}

/* In the child, which talks on `channel` and has no use for the parent's end. */
static void become(const char *path, int channel, int parents)
{
    close(parents);
    signal(SIGPIPE, SIG_DFL);
    if (dup2(channel, STDIN_FILENO) >= 0 && dup2(channel, STDOUT_FILENO) >= 0)
        execl(path, path, (char *)NULL);
    fprintf(stderr, "gridwit: cannot run %s: %s\n", path, strerror(errno));
    _exit(EXIT_FAILURE);
}

static bool exchange(int channel, const struct text *packed, struct text *pdf)
{
    return file_write_held(channel, packed) && shutdown(channel, SHUT_WR) == 0 &&
           file_read_held(channel, SIZE_MAX, pdf);
}

bool typesetter_run(const char *path, const struct text *packed, struct text *pdf,
                    struct error *error)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return error_set(error, 0, "cannot run %s: %s", path, strerror(errno));
    signal(SIGCHLD, SIG_DFL); /* if it came to us ignored, the child's status would be lost */
    pid_t child = fork();
    int cause = errno;
    if (child == 0)
        become(path, ends[1], ends[0]);
    close(ends[1]);
    bool exchanged = child > 0 && exchange(ends[0], packed, pdf);
    close(ends[0]);
    if (child < 0)
        return error_set(error, 0, "cannot run %s: %s", path, strerror(cause));

    int status = 0;
    bool ended = waitpid(child, &status, 0) == child;
    if (ended && WIFSIGNALED(status))
        return error_set(error, 0, TYPESETTER " was stopped: %s", strsignal(WTERMSIG(status)));
    return (ended && exchanged && WEXITSTATUS(status) == 0) ||
           error_set(error, 0, TYPESETTER " failed");
}
