/* `gridwit watch`. */
#include <string.h>
#include <unistd.h>

#include "base/words.h"
#include "cli/interactive.h"
#include "cli/pick.h"
#include "cli/search_options.h"
#include "screens/playback.h"

/* Puzzles that a paper's method solves more often than not, and that its rules leave unfinished.
 * The first row that fits counts. The other presets solve the usual puzzles. */
static const struct match {
    const char *method; /* NULL for any */
    enum kind kind;
    int size;
    enum level level;
} paper_matches[] = {
    {"de", KIND_KAKURO, 6, LEVEL_EASY}, {"bwo", KIND_KENKEN, 4, LEVEL_HARD},
    {"sa", KIND_SUDOKU, 9, LEVEL_EASY}, {NULL, KIND_SUDOKU, 6, LEVEL_EASY},
    {NULL, KIND_KAKURO, 6, LEVEL_EASY}, {NULL, KIND_KENKEN, 4, LEVEL_EASY},
};

/* NULL if the puzzle has been chosen, beyond its kind, or if any will do. */
static const struct match *match_for(const struct options *options, const struct lineup *lineup)
{
    enum kind kind = KIND_COUNT;
    if (options->given & (OPTIONS_PICK & ~OPTION(TIME_LIMIT)) || options->operands.count > 1 ||
        (options->operands.count ? !kind_from_name(options->operands.items[0], &kind, NULL)
                                 : !isatty(STDIN_FILENO)))
        return NULL;
    for (size_t i = 0; i < lineup->count; i++) {
        const struct search_settings *racer = &lineup->racers[i];
        for (size_t row = 0; racer->preset == PRESET_PAPER && row < COUNT_OF(paper_matches);
             row++) {
            const struct match *match = &paper_matches[row];
            if ((!match->method || strcmp(match->method, racer->method->name) == 0) &&
                (kind == KIND_COUNT || kind == match->kind))
                return match;
        }
    }
    return NULL;
}

static enum exit_status pick_suitable(const struct options *options, const struct lineup *lineup,
                                      struct pick *pick)
{
    const struct match *match = match_for(options, lineup);
    if (!match)
        return pick_puzzle(options, false, pick);
    const char *kind = kinds[match->kind].name;
    struct options suited = *options;
    suited.operands.items = &kind;
    suited.operands.count = 1;
    suited.given |= OPTION(SIZE) | OPTION(LEVEL);
    suited.width = suited.height = match->size;
    suited.level = match->level;
    return pick_puzzle(&suited, false, pick);
}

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
    enum exit_status status = pick_suitable(options, &lineup, &pick);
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
        "verdict, 1/64, 1/16, 1/4, 1/2, 1x, 2x, 4x, 16x and full.",
    .example = "gridwit watch kenken --method bwo --seed 7",
    .options = OPTIONS_PICK | OPTIONS_SEARCH | OPTION(RACE) | OPTION(PAUSED) | OPTION(SPEED),
    .run = run,
    .more_help = search_options_help,
};
