/* The manual's recipes for GNU parallel, with this machine (":") for every host. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "support/scratch.h"
#include "support/test.h"

/* Adds the manual's display that starts with these words. */
static void add_recipe(struct text *script, const char *start)
{
    struct text path = {0};
    text_printf(&path, "%s/../man/gridwit.6", getenv("TESTS_DIR"));
    char *manual = file_contents(text_string(&path));
    const char *recipe = manual ? strstr(manual, start) : NULL;
    assert_non_null(recipe);
    for (const char *next = recipe; next && strncmp(next, ".Ed\n", 4) != 0; next++) {
        text_add_char(script, *next);
        next += strncmp(next, "\\e", 2) == 0; /* how a manual writes a backslash */
    }
    free(manual);
    text_free(&path);
}

TEST(spreading_the_work_does_not_change_the_results)
{
    struct scratch *home = scratch_new();
    struct text script = {0};
    text_printf(&script, "set -e; export HOME='%s'; cd; PATH=${GRIDWIT%%/*}:$PATH hosts=:\n",
                scratch_path(home, ""));
    text_add(&script, "command -v parallel >/dev/null || exit 77\n");
    add_recipe(&script, "seq 4 | parallel");
    add_recipe(&script, "parallel -k --pipe");
    text_add(&script, "for seed in 1 2 3 4; do gridwit generate kenken --seed $seed --count 25; "
                      "done | cmp - puzzles.txt\n"
                      "gridwit rate --format line puzzles.txt | cmp - levels.txt\n"
                      "[ $(wc -l < levels.txt) = 100 ]\n");
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", text_string(&script), (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = -1;
    waitpid(child, &status, 0);
    text_free(&script);
    scratch_remove(home);
    if (WEXITSTATUS(status) == 77)
        skip();
    assert_int_equal(status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spreading_the_work_does_not_change_the_results),
    };
    return RUN_TESTS(tests);
}
