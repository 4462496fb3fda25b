#include "support/shell.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile sig_atomic_t job;

static void pass_on_hang_up(int number)
{
    int saved = errno;
    kill(job, number);
    kill(job, SIGCONT);
    errno = saved;
}

static void require(bool done)
{
    if (!done)
        _exit(EXIT_FAILURE);
}

static void report(int reports, int value)
{
    require(write(reports, &value, sizeof value) == sizeof value);
}

static _Noreturn void watch_job(int reports)
{
    struct sigaction action = {.sa_handler = pass_on_hang_up};
    sigaction(SIGHUP, &action, NULL);
    report(reports, job);
    for (;;) {
        int status;
        if (waitpid(job, &status, WUNTRACED) < 0) {
            require(errno == EINTR);
            continue;
        }
        report(reports, status);
        if (!WIFSTOPPED(status))
            _exit(EXIT_SUCCESS);
    }
}

void shell_start_job(int terminal, int reports)
{
    require(setsid() >= 0 && ioctl(terminal, TIOCSCTTY, 0) == 0);
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        require(dup2(terminal, stream) == stream);
    if (terminal > STDERR_FILENO)
        close(terminal);

    /* Both sides make the job the foreground, so that it is so before either goes on. */
    signal(SIGTTOU, SIG_IGN);
    job = fork();
    require(job >= 0);
    pid_t group = job ? job : getpid();
    setpgid(group, group);
    tcsetpgrp(STDOUT_FILENO, group);
    if (job)
        watch_job(reports);
    close(reports);
}
