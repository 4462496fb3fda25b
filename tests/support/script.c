#include "support/script.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/child.h"
#include "support/test.h"

int script_run(struct scratch *home, const char *script)
{
    struct text whole = {0};
    text_printf(&whole,
                "set -e; unset XDG_CONFIG_HOME XDG_STATE_HOME; export HOME='%s'; cd; "
                "exec >/dev/null; PATH=${GRIDWIT%%/*}:$PATH\n%s",
                scratch_path(home, ""), script);
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", text_string(&whole), (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    text_free(&whole);
    return child_status(status);
}

void script_conclude(struct scratch *home, struct text *script)
{
    int status = script_run(home, text_string(script));
    text_free(script);
    scratch_remove(home);
    if (status == SCRIPT_SKIPPED)
        skip();
    assert_int_equal(status, 0);
}

char *script_source_file(const char *name)
{
    struct text path = {0};
    text_printf(&path, "%s/../%s", getenv("TESTS_DIR"), name);
    char *contents = file_contents(text_string(&path));
    text_free(&path);
    assert_non_null(contents);
    return contents;
}
