/* `gridwit play`, and plain `gridwit`. */
#include <unistd.h>

#include "cli/interactive.h"
#include "cli/pick.h"
#include "store/saves.h"
#include "ui/choose/chooser.h"
#include "ui/play/play.h"

static struct screen *last_game_or_chooser(struct app *app)
{
    struct text notice = {0};
    struct game *game = saves_continue(&notice);
    app_warn(app, "%s", text_string(&notice));
    text_free(&notice);
    return game ? play_screen_new(game) : chooser_first_screen_new();
}

static enum exit_status continue_playing(void)
{
    struct app *app = interactive_open();
    if (!app)
        return STATUS_BAD_INPUT;
    app_push(app, last_game_or_chooser(app));
    return interactive_run(app);
}

static enum exit_status play_picked(const struct options *options)
{
    struct pick pick;
    enum exit_status status = pick_puzzle(options, &pick);
    if (status != STATUS_DONE)
        return status;
    struct app *app = interactive_open();
    if (app) {
        struct game *game = saves_start(pick.puzzle, pick.solution, pick.number);
        if (pick.daily)
            game->daily = pick.daily;
        app_push(app, play_screen_new(game));
        pick.puzzle = NULL;
    }
    pick_free(&pick);
    return app ? interactive_run(app) : STATUS_BAD_INPUT;
}

static enum exit_status play_named_game(const char *path)
{
    struct error error;
    struct game *game = saves_import(path, &error);
    if (!game)
        return command_fail(path, &error);
    struct app *app = interactive_open();
    if (!app) {
        saves_close(game);
        return STATUS_BAD_INPUT;
    }
    app_push(app, play_screen_new(game));
    return interactive_run(app);
}

static enum exit_status run(const struct options *options)
{
    if (options->operands.count == 1 && saves_is_game(options->operands.items[0]))
        return play_named_game(options->operands.items[0]);

    /* With no terminal at all, saying so helps more than waiting for a puzzle on the input. */
    bool piped = !isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    bool asks_for_puzzle = options->operands.count || (options->given & ~OPTION(TIME_LIMIT));
    return asks_for_puzzle || piped ? play_picked(options) : continue_playing();
}

const struct command play_command = {
    .name = "play",
    .operands = "[KIND | PUZZLE]",
    .summary = "play a puzzle",
    .details = "With a KIND (kakuro, kenken, sudoku or killer), starts the first built-in puzzle "
               "that you have not played; --size, --level and --number narrow the choice, and a "
               "puzzle is made if none is built in. With a "
               "PUZZLE, plays that, and --number picks one from a file of many. With neither, "
               "continues your last unfinished game. Games are saved as you play, and opening the "
               "same puzzle again resumes it. Press ? in a game for the keys.",
    .example = "gridwit play kenken --level easy",
    .options = OPTIONS_PICK | OPTION(DAILY),
    .run = run,
};
