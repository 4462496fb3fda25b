/* `gridwit play`, and plain `gridwit`. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/utf8.h"
#include "cli/interactive.h"
#include "cli/pick.h"
#include "format/lines.h"
#include "screens/config_file.h"
#include "store/file.h"
#include "store/saves.h"
#include "term/term.h"

/* A saved game has its puzzle and solution, which leaves the options nothing to do. Returns NULL
 * as interactive_open() does. */
static struct app *open_for_saved_game(const struct options *options, const char *which)
{
    static const struct {
        option_set option;
        const char *name;
    } all[] = {
        {OPTION(FROM), "--from"},       {OPTION(SIZE), "--size"},
        {OPTION(LEVEL), "--level"},     {OPTION(NUMBER), "--number"},
        {OPTION(DAILY), "--daily"},     {OPTION(TIME_LIMIT), "--time-limit"},
        {OPTION(VARIANT), "--variant"},
    };
    struct app *app = interactive_open(options->store);
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (!(options->given & all[i].option))
            continue;
        struct error idle;
        error_set(&idle, 0, "%s has no effect %s", all[i].name, which);
        if (app)
            app_warn(app, "%s", idle.message);
        else
            command_fail(NULL, &idle);
    }
    return app;
}

static enum exit_status continue_playing(const struct options *options)
{
    struct app *app = open_for_saved_game(options, "without a kind or a puzzle");
    if (!app)
        return STATUS_BAD_INPUT;
    app_ask(app, (struct request){.type = REQUEST_RESUME});
    return interactive_run(app);
}

/* The settings' own faults are reported later, when the screen opens. */
static double usual_time_limit(const struct store *store)
{
    struct config config;
    struct text ignored = {0};
    config_init(&config);
    if (store->settings)
        config_load(&config, store->settings, &ignored);
    text_free(&ignored);
    return config.time_limit;
}

/* Reads the operand if it is a file that the editor can hold, and there is a terminal for that. */
static bool read_for_editor(const struct options *options, struct text *contents)
{
    const char *path = options->operands.count ? options->operands.items[0] : "-";
    struct stat status;
    return !options->from && strcmp(path, "-") != 0 && stat(path, &status) == 0 &&
           S_ISREG(status.st_mode) && status.st_size <= MAX_PUZZLE_BYTES &&
           term_check(&(struct error){0}) && file_read(path, MAX_PUZZLE_BYTES, contents) &&
           strlen(text_string(contents)) == contents->length;
}

/* Unless the player goes on to a game, the fault is reported as if there were no editor. */
static enum exit_status mend(const struct options *options, const char *text,
                             const struct error *fault, enum exit_status status)
{
    const char *path = options->operands.items[0];
    bool played = false;
    struct app *app = interactive_open(options->store);
    if (app) {
        app_ask(app, (struct request){REQUEST_EDIT_TEXT, .text = text, .path = path, .fault = fault,
                                      .played = &played});
        enum exit_status outcome = interactive_run(app);
        if (played)
            return outcome;
    }
    char *name = xstrdup(path);
    utf8_make_printable(name);
    command_fail(name, fault);
    free(name);
    return status;
}

/* On any status but STATUS_DONE, and after the editor, it leaves no puzzle to play. */
static enum exit_status pick_or_mend(struct options options, struct pick *pick)
{
    struct text contents = {0};
    if (!(options.given & OPTION(TIME_LIMIT)))
        options.time_limit = usual_time_limit(options.store);
    enum exit_status status = pick_puzzle(&options, read_for_editor(&options, &contents), pick);
    if (status != STATUS_DONE) {
        if (pick->fault.line)
            status = mend(&options, text_string(&contents), &pick->fault, status);
        pick_free(pick);
    }
    text_free(&contents);
    return status;
}

static enum exit_status play_picked(const struct options *options)
{
    struct pick pick;
    enum exit_status status = pick_or_mend(*options, &pick);
    if (!pick.puzzle)
        return status;
    struct app *app = interactive_open(options->store);
    if (app) {
        struct game *game = saves_start(options->store, pick.puzzle, pick.solution, pick.number);
        if (pick.daily)
            game->daily = pick.daily;
        app_ask(app, (struct request){REQUEST_PLAY, .game = game});
        pick.puzzle = NULL;
    }
    pick_free(&pick);
    return app ? interactive_run(app) : STATUS_BAD_INPUT;
}

static enum exit_status play_named_game(const struct options *options, const char *path)
{
    struct error error;
    struct game *game = saves_import(options->store, path, &error);
    if (!game)
        return command_fail(path, &error);
    struct app *app = open_for_saved_game(options, "on a saved game");
    if (!app) {
        saves_close(game);
        return STATUS_BAD_INPUT;
    }
    app_ask(app, (struct request){REQUEST_PLAY, .game = game});
    return interactive_run(app);
}

static enum exit_status run(const struct options *options)
{
    if (options->operands.count == 1 && saves_is_game(options->operands.items[0]))
        return play_named_game(options, options->operands.items[0]);

    /* With no terminal at all, saying so helps more than waiting for a puzzle on the input. */
    bool piped = !isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    bool asks_for_puzzle = options->operands.count || (options->given & ~OPTION(TIME_LIMIT));
    return asks_for_puzzle || piped ? play_picked(options) : continue_playing(options);
}

const struct command play_command = {
    .name = "play",
    .operands = "[KIND | PUZZLE]",
    .summary = "play a puzzle",
    .details = "With a KIND (" KIND_NAMES "), starts the first built-in puzzle "
               "that you have not played; --size, --level and --number narrow the choice, and a "
               "puzzle is made if none is built in, as it is for a --variant. With a "
               "PUZZLE, plays that, and --number picks one from a file of many. With neither, "
               "continues your last unfinished game. Games are saved as you play, and opening the "
               "same puzzle again resumes it. Press ? in a game for the keys.",
    .example = "gridwit play kenken --level easy",
    .options = OPTIONS_PICK | OPTION(DAILY),
    .run = run,
};
