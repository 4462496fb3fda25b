/* How the commands that take over the screen begin and end. */
#ifndef GRIDWIT_CLI_INTERACTIVE_H
#define GRIDWIT_CLI_INTERACTIVE_H

#include "cli/command.h"
#include "screens/app.h"
#include "term/term.h"

/* From now on, every app that this process opens has only these actions, and these limits. */
void interactive_restrict(struct action_set allowed, struct term_limits limits);

/* An app with the player's settings and no screens. NULL, after printing the reason, if there is no
 * terminal that will do. Pass it to interactive_run(), or else to app_free(). */
struct app *interactive_open(const struct store *store);

/* Runs the app, prints its warnings once the terminal is back to normal, and frees it. */
enum exit_status interactive_run(struct app *app);

#endif
