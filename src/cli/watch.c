/* `gridwit watch`. */
#include "ui/watch/watch.h"

#include "cli/interactive.h"
#include "cli/pick.h"
#include "cli/search_options.h"
#include "ui/widgets.h"

static struct screen *screen_for(const struct pick *pick, const struct lineup *lineup)
{
    struct text title = {0};
    widget_add_title(&title, pick->puzzle, pick->number, "");
    struct screen *screen = watch_screen(pick->puzzle, text_string(&title), lineup);
    text_free(&title);
    return screen;
}

static enum exit_status run(const struct options *options)
{
    struct preferences preferences;
    struct text faults = {0}; /* the screen reports them, with the rest of the settings file */
    search_options_load(&preferences, &faults);
    text_free(&faults);

    struct lineup lineup;
    struct error error;
    if (!search_options_read(options, &preferences, &lineup, &error))
        return command_fail(NULL, &error);

    struct pick pick;
    enum exit_status status = pick_puzzle(options, &pick);
    if (status != STATUS_DONE)
        return status;
    struct app *app = interactive_open();
    if (app)
        app_push(app, screen_for(&pick, &lineup));
    pick_free(&pick);
    return app ? interactive_run(app) : STATUS_BAD_INPUT;
}

const struct command watch_command = {
    .name = "watch",
    .operands = "[KIND | PUZZLE]",
    .summary = "watch a metaheuristic solve a puzzle",
    .details =
        "Shows the best grid so far, a chart of its cost, and the search's counters. The "
        "search is slowed to last about 15 seconds; with the same seed it is the very run "
        "that `gridwit evolve` makes. Space pauses, . steps, + and - change the speed, Tab "
        "changes the method, o edits its parameters, r starts a race, and ? lists the other keys.",
    .example = "gridwit watch kenken --method bwo --seed 7",
    .options = OPTIONS_PICK | OPTIONS_SEARCH | OPTION(RACE),
    .run = run,
    .more_help = search_options_help,
};
