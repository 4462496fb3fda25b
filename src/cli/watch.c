/* `gridwit watch`. */
#include "cli/interactive.h"
#include "cli/pick.h"
#include "cli/search_options.h"

static enum exit_status run(const struct options *options)
{
    struct preferences preferences;
    struct text faults = {0}; /* the screen reports them, with the rest of the settings file */
    search_options_load(options->store, &preferences, &faults);
    text_free(&faults);

    struct lineup lineup;
    struct error error;
    if (!search_options_read(options, &preferences, &lineup, &error))
        return command_fail(NULL, &error);

    struct pick pick;
    enum exit_status status = pick_puzzle(options, false, &pick);
    struct app *app = status == STATUS_DONE ? interactive_open(options->store) : NULL;
    if (app)
        app_ask(app, (struct request){REQUEST_WATCH, .puzzle = pick.puzzle, .number = pick.number,
                                      .lineup = &lineup});
    pick_free(&pick);
    if (status != STATUS_DONE)
        return status;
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
