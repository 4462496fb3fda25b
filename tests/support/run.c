#include "support/run.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

enum {
    HANG_SECONDS = 120,
};

static void redirect(int stream, const char *path, int mode)
{
    int file = open(path, mode);
    if (file < 0 || dup2(file, stream) < 0)
        _exit(EXIT_FAILURE);
    if (file != stream)
        close(file);
}

struct run run_gridwit(struct run_options options)
{
    struct scratch *streams = scratch_new();
    struct scratch *home = options.home ? options.home : streams;
    const char *in = scratch_write(streams, "stdin", options.input ? options.input : "");
    const char *out = scratch_write(streams, "stdout", "");
    const char *err = scratch_write(streams, "stderr", "");

    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        setsid(); /* or /dev/tty would be the terminal of whoever runs the tests */
        redirect(STDIN_FILENO, in, O_RDONLY);
        redirect(STDOUT_FILENO, out, O_WRONLY);
        redirect(STDERR_FILENO, err, O_WRONLY);
        alarm(options.seconds ? options.seconds : HANG_SECONDS);
        child_exec(home, "xterm-256color", options.args, options.env);
    }
    int wait_status = 0;
    assert_int_equal(waitpid(child, &wait_status, 0), child);

    struct run run = {child_status(wait_status), file_contents(out), file_contents(err)};
    bool reported = child_sanitizer_reported(home, run.status);
    scratch_remove(streams);
    if (reported || run.status == CHILD_SIGNALLED + SIGALRM) {
        fputs(run.err, stderr);
        fail_msg("%s", reported ? "a sanitizer found a fault in gridwit" : "gridwit hung");
    }
    return run;
}

void run_free(struct run *run)
{
    free(run->out);
    free(run->err);
    *run = (struct run){0};
}
