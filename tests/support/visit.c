#include "support/visit.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>

#include "support/test.h"

struct pty *visit_puzzle(struct scratch *home)
{
    const char *path = scratch_write(home, "small.txt", VISIT_PUZZLE);
    struct pty *pty = PTY_START(.args = ARGS("play", path), .home = home);
    pty_wait_for(pty, "/16");
    return pty;
}

struct pty *visit_plain(struct scratch *home, const char *text)
{
    struct pty *pty = PTY_START(.home = home);
    pty_wait_for(pty, text);
    return pty;
}

void visit_type(struct pty *pty, const char *keys, const char *text)
{
    pty_send(pty, keys);
    pty_wait_for(pty, text);
}

void visit_quit(struct pty *pty)
{
    pty_send(pty, PTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_close(pty);
}

void visit_kill(struct pty *pty)
{
    pty_signal(pty, SIGKILL);
    assert_int_equal(pty_wait_exit(pty), CHILD_SIGNALLED + SIGKILL);
    pty_close(pty);
}

size_t visit_count_saves(struct scratch *home, const char *text)
{
    glob_t found = {0};
    size_t count = 0;
    glob(scratch_path(home, "state/gridwit/games/*.game"), 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char *contents = file_contents(found.gl_pathv[i]);
        count += contents && strstr(contents, text);
        free(contents);
    }
    globfree(&found);
    return count;
}

struct search {
    struct scratch *home;
    const char *text;
};

static bool is_saved(struct pty *pty, const void *context)
{
    (void)pty;
    const struct search *search = context;
    return visit_count_saves(search->home, search->text) > 0;
}

void visit_wait_for_save(struct pty *pty, struct scratch *home, const char *text)
{
    pty_wait_until(pty, is_saved, &(struct search){home, text}, text);
}
