#include "cli/interactive.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "screens/app.h"
#include "screens/routes.h"

static struct {
    bool applies;
    struct action_set allowed;
    struct term_limits limits;
} restriction;

void interactive_restrict(struct action_set allowed, struct term_limits limits)
{
    restriction.applies = true;
    restriction.allowed = allowed;
    restriction.limits = limits;
}

struct app *interactive_open(const struct store *store)
{
    struct error error;
    if (!term_check(&error)) {
        command_fail(NULL, &error);
        return NULL;
    }

    /* A limit on the size of files is then a failure to save, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);

    struct app *app =
        app_new(routes, restriction.applies ? restriction.allowed : action_set_all(), store);
    if (restriction.applies && !store->root)
        app_warn(app, "You are a guest: nothing will be kept. Use an SSH key to keep your games.");
    return app;
}

static void print_warnings(const char *warnings)
{
    for (const char *end; (end = strchr(warnings, '\n')); warnings = end + 1)
        fprintf(stderr, "gridwit: %.*s\n", (int)(end - warnings), warnings);
}

enum exit_status interactive_run(struct app *app)
{
    struct error error;
    bool ran = term_run(app, restriction.limits, &error);
    app_quit(app);
    print_warnings(app_warnings(app));
    app_free(app);
    return ran ? STATUS_DONE : command_fail(NULL, &error);
}
