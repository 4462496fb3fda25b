#include "term/signals.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/wake.h"

enum {
    FATAL = SIGNAL_EVENT_COUNT,
    MOST_CRASH_BYTES = 256,
    CRASH_STACK_BYTES = 1 << 16,
};

static const struct {
    int number;
    int event; /* an enum signal_event, or FATAL */
} handled[] = {
    {SIGHUP, SIGNAL_END},
    {SIGINT, SIGNAL_END},
    {SIGTERM, SIGNAL_END},
    {SIGTSTP, SIGNAL_STOP},
    {SIGCONT, SIGNAL_CONTINUE},
    {SIGWINCH, SIGNAL_RESIZE},
    {SIGALRM, SIGNAL_STALL},
    {SIGABRT, FATAL},
    {SIGBUS, FATAL},
    {SIGFPE, FATAL},
    {SIGILL, FATAL},
    {SIGQUIT, FATAL},
    {SIGSEGV, FATAL},
};

static struct {
    volatile sig_atomic_t pending[SIGNAL_EVENT_COUNT];
    int wake_fd;
    struct sigaction earlier[COUNT_OF(handled)];
    bool can_restore;
    struct termios termios;
    char crash_output[MOST_CRASH_BYTES];
    char stack[CRASH_STACK_BYTES]; /* for when the crash is a stack overflow */
} state;

static size_t index_of(int number)
{
    size_t index = 0;
    while (index + 1 < COUNT_OF(handled) && handled[index].number != number)
        index++;
    return index;
}

static void restore_terminal(void)
{
    if (state.can_restore && tcsetattr(STDOUT_FILENO, TCSANOW, &state.termios) == 0)
        state.can_restore =
            write(STDOUT_FILENO, state.crash_output, strlen(state.crash_output)) < 0;
}

static void handle(int number, siginfo_t *info, void *context)
{
    (void)context;
    size_t index = index_of(number);
    if (handled[index].event == SIGNAL_STALL) {
        int cause = errno;
        tcflush(STDOUT_FILENO, TCOFLUSH);
        alarm(1); /* the rest of the frame may block again */
        errno = cause;
    }
    if (handled[index].event != FATAL) {
        state.pending[handled[index].event] = true;
        wake_send(state.wake_fd);
        return;
    }

    restore_terminal();
    sigaction(number, &state.earlier[index], NULL);
    /* A bad access happens again on return, where a debugger or a sanitizer can see its cause. */
    if (number != SIGSEGV || (info->si_code != SEGV_MAPERR && info->si_code != SEGV_ACCERR))
        raise(number);
}

static void provide_stack(void)
{
    stack_t stack;
    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = state.stack, .ss_size = sizeof state.stack}, NULL);
}

void signals_install(int wake_fd)
{
    state.wake_fd = wake_fd;
    state.can_restore = tcgetattr(STDOUT_FILENO, &state.termios) == 0;
    provide_stack();
    struct sigaction action = {.sa_sigaction = handle, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(handled); i++) {
        sigaction(handled[i].number, NULL, &state.earlier[i]);
        if (state.earlier[i].sa_handler != SIG_IGN || handled[i].event == SIGNAL_RESIZE)
            sigaction(handled[i].number, &action, NULL);
    }
}

void signals_uninstall(void)
{
    for (size_t i = 0; i < COUNT_OF(handled); i++)
        sigaction(handled[i].number, &state.earlier[i], NULL);
}

bool signals_take(enum signal_event event)
{
    if (!state.pending[event])
        return false;
    state.pending[event] = false;
    return true;
}

void signals_set_crash_output(const char *bytes)
{
    snprintf(state.crash_output, sizeof state.crash_output, "%s", bytes);
}

void signals_expect_output(unsigned seconds)
{
    alarm(seconds);
}

void signals_die_in(unsigned seconds)
{
    alarm(seconds);
    signal(SIGALRM, SIG_DFL);
}

void signals_stop(bool whole_job)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &state.earlier[index_of(SIGTSTP)], &ours);
    kill(whole_job ? 0 : getpid(), SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
}
