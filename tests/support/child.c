#include "support/child.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/list.h"
#include "base/text.h"
#include "support/test.h"

enum {
    SANITIZER_STATUS = 86,
    CANNOT_RUN_STATUS = 127,
};

extern char **environ;

static void set_variable(const char *name, const char *value)
{
    if (value)
        setenv(name, value, true);
    else
        unsetenv(name);
}

static void apply_setting(const char *setting)
{
    char *name = xstrdup(setting);
    char *value = strchr(name, '=');
    if (value)
        *value++ = '\0';
    set_variable(name, value);
    free(name);
}

static void set_sanitizer_options(struct scratch *home)
{
    static const char *const names[] = {"ASAN_OPTIONS", "UBSAN_OPTIONS", "TSAN_OPTIONS"};
    struct text options = {0};
    text_printf(&options, "halt_on_error=1:print_stacktrace=1:exitcode=%d:log_path='%s'",
                SANITIZER_STATUS, scratch_path(home, "sanitizer"));
    for (size_t i = 0; i < COUNT_OF(names); i++)
        set_variable(names[i], text_string(&options));
    text_free(&options);
}

static void set_environment(struct scratch *home, const char *term, const char *const *env)
{
    static char *empty[] = {NULL};
    const char *path = getenv("PATH");
    const char *terminfo = getenv("TERMINFO_DIRS");
    environ = empty;
    set_variable("PATH", path);
    set_variable("TERMINFO_DIRS", terminfo);
    set_variable("TERM", term);
    set_variable("LANG", "C.UTF-8");
    set_variable("HOME", scratch_path(home, ""));
    set_variable("XDG_CONFIG_HOME", scratch_path(home, "config"));
    set_variable("XDG_STATE_HOME", scratch_path(home, "state"));
    set_sanitizer_options(home);
    for (; env && *env; env++)
        apply_setting(*env);
}

/* An ignored signal stays ignored across exec(), and make or nohup may have ignored some. */
static void reset_signals(void)
{
    static const int numbers[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGPIPE,
                                  SIGTERM, SIGTSTP, SIGTTIN, SIGTTOU};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        signal(numbers[i], SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

void child_exec(struct scratch *home, const char *term, const char *const *args,
                const char *const *env)
{
    const char *name = getenv("GRIDWIT");
    char *program = name ? realpath(name, NULL) : NULL;
    if (program && chdir(scratch_path(home, "")) == 0) {
        LIST(char *) words = {0};
        LIST_PUSH(words, program);
        for (; args && *args; args++)
            LIST_PUSH(words, xstrdup(*args));
        LIST_PUSH(words, NULL);
        set_environment(home, term, env);
        reset_signals();
        execv(program, words.items);
    }
    fputs("cannot run $GRIDWIT, which `make check` sets to the program's path\n", stderr);
    _exit(CANNOT_RUN_STATUS);
}

int child_status(int wait_status)
{
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status)
                                  : CHILD_SIGNALLED + WTERMSIG(wait_status);
}

bool child_sanitizer_reported(struct scratch *home, int status)
{
    if (status != SANITIZER_STATUS)
        return false;
    glob_t logs = {0};
    glob(scratch_path(home, "sanitizer.*"), 0, NULL, &logs);
    for (size_t i = 0; i < logs.gl_pathc; i++) {
        char *report = file_contents(logs.gl_pathv[i]);
        fputs(report ? report : "", stderr);
        free(report);
    }
    globfree(&logs);
    return true;
}
