#include "cli/interactive.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "screens/app.h"
#include "screens/routes.h"
#include "store/paths.h"
#include "term/term.h"

struct app *interactive_open(void)
{
    struct error error;
    if (!term_check(&error)) {
        command_fail(NULL, &error);
        return NULL;
    }

    /* A limit on the size of files is then a failure to save, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);

    struct app *app = app_new(routes, action_set_all());
    char *settings = paths_config_file();
    if (settings)
        app_load_settings(app, settings);
    free(settings);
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
    bool ran = term_run(app, &error);
    app_quit(app);
    print_warnings(app_warnings(app));
    app_free(app);
    return ran ? STATUS_DONE : command_fail(NULL, &error);
}
