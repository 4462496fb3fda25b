/* `gridwit watch`. */
#include "base/words.h"
#include "cli/interactive.h"
#include "cli/pick.h"
#include "cli/search_options.h"
#include "screens/playback.h"

static enum exit_status run(const struct options *options)
{
    struct preferences preferences;
    struct text faults = {0}; /* the screen reports them, with the rest of the settings file */
    search_options_load(options->store, &preferences, &faults);
    text_free(&faults);

    struct lineup lineup;
    struct error error;
    struct playback playback = {.paused = options->given & OPTION(PAUSED), .speed = SPEED_NORMAL};
    if (!search_options_read(options, &preferences, &lineup, &error) ||
        (options->speed && !words_choose(WORDS_IN(speeds, COUNT_OF(speeds), name), "speed",
                                         options->speed, &playback.speed, &error)))
        return command_fail(NULL, &error);

    struct pick pick;
    enum exit_status status = pick_suitable(options, lineup.racers, lineup.count, &pick);
    struct app *app = status == STATUS_DONE ? interactive_open(options->store) : NULL;
    if (app)
        app_ask(app, (struct request){REQUEST_WATCH, .puzzle = pick.puzzle, .number = pick.number,
                                      .lineup = &lineup, .playback = &playback});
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
        "Shows a few operators stage by stage, and then the population, the best grid and a "
        "chart of its cost, in about 30 seconds. The preset is pure unless you choose another; "
        "with the same seed and preset it is the very run that `gridwit evolve` makes. Space "
        "pauses, . and , step, + and - change the speed, Tab changes the method, o edits its "
        "parameters, r starts a race, and ? lists the other keys. The speeds are stage, operator, "
        "verdict, 1/64, 1/16, 1/4, 1/2, 1x, 2x, 4x, 16x and full. See man gridwit-solvers.",
    .example = "gridwit watch kenken --method bwo --seed 7",
    .options = OPTIONS_PICK | OPTIONS_SEARCH | OPTION(RACE) | OPTION(PAUSED) | OPTION(SPEED),
    .run = run,
    .more_help = search_options_help,
};
