#include "screens/routes.h"

#include <stdlib.h>

#include "learn/course.h"
#include "screens/record.h"
#include "store/daily.h"
#include "store/drills.h"
#include "store/savefile.h"
#include "store/saves.h"

static struct screen *play_puzzle(const struct request *request)
{
    struct game *game =
        saves_start(app_store(request->app), request->puzzle, request->solution, NO_NUMBER);
    free(request->solution);
    return play_screen_new(&(struct request){REQUEST_PLAY, request->app, .game = game});
}

/* With no game to play, the player chooses a new one. */
static struct screen *play_or_choose(struct app *app, struct game *game)
{
    return game ? play_screen_new(&(struct request){REQUEST_PLAY, app, .game = game})
                : chooser_screen_new(&(struct request){.type = REQUEST_NEW_GAME, app});
}

static struct screen *play_daily(const struct request *request)
{
    const struct store *store = app_store(request->app);
    struct library library;
    struct error error;
    struct game *game = NULL;
    if (library_open(store, &library, request->kind, &error))
        game = library_start(store, &library, daily_number(&library, request->day), &error);
    library_close(&library);
    if (game)
        game->daily = request->day;
    else
        app_warn(request->app, "The puzzle of %s cannot be played: %s.",
                 daily_name(request->day).text, error.message);
    return play_or_choose(request->app, game);
}

/* Until it is solved the puzzle stays the same, so that a game left unfinished goes on. */
static struct screen *play_chapter(const struct request *request)
{
    struct app *app = request->app;
    enum kind kind = request->kind;
    enum technique technique = request->technique;
    size_t solved =
        learner_chapter(record_of(app, kind), course_chapter_of(kind, technique)->id).puzzles;
    struct error error;
    struct drill_set *set = drills_open(kind, &error);
    struct puzzle *puzzle = set ? drill_whole_puzzle(set, technique, solved, &error) : NULL;
    drills_close(set);
    if (puzzle)
        puzzle_set_name(puzzle, name_printf(PRACTICE_NAME "%s", techniques[technique].title).text);
    struct game *game =
        puzzle ? library_start_puzzle(app_store(app), puzzle, NO_NUMBER, &error) : NULL;
    if (game)
        return play_screen_new(
            &(struct request){REQUEST_PRACTISE, app, .game = game, .technique = technique});
    app_warn(app, "the chapter's puzzle cannot be played: %s", error.message);
    return contents_screen_new(&(struct request){REQUEST_LEARN, app, .kind = kind});
}

static struct screen *resume(const struct request *request)
{
    const struct store *store = app_store(request->app);
    struct text notice = {0};
    struct game *game = request->save ? saves_resume(store, request->save, &notice)
                                      : saves_continue(store, &notice);
    app_warn(request->app, "%s", text_string(&notice));
    text_free(&notice);
    free(request->save);
    return play_or_choose(request->app, game);
}

const struct route routes[REQUEST_COUNT] = {
    [REQUEST_HELP] = {help_screen_new, ACTION_HELP},
    [REQUEST_SETTINGS] = {settings_screen_new, ACTION_SETTINGS},
    [REQUEST_NEW_GAME] = {chooser_screen_new, ACTION_NEW},
    [REQUEST_GO_TO] = {chooser_screen_new, ACTION_GO_TO},
    [REQUEST_GAMES] = {games_screen_new, ACTION_GAMES},
    [REQUEST_PROGRESS] = {progress_screen_new, ACTION_BEST_TIMES},
    [REQUEST_TABLES] = {tables_screen_new, ACTION_TABLES},
    [REQUEST_LEARN] = {contents_screen_new, ACTION_LEARN},
    [REQUEST_LESSON] = {lesson_screen_new, ACTION_LEARN},
    [REQUEST_DRILL] = {drilling_screen_new, ACTION_LEARN},
    [REQUEST_OPEN] = {file_screen_new, ACTION_OPEN},
    [REQUEST_LIST_PUZZLES] = {puzzles_screen_new, ACTION_OPEN},
    [REQUEST_SAVE_AS] = {file_screen_new, ACTION_SAVE_AS},
    [REQUEST_WALK] = {walk_screen_new, ACTION_WALK},
    [REQUEST_WATCH_GAME] = {watch_screen_new, ACTION_WATCH},
    [REQUEST_WATCH] = {watch_screen_new, ACTION_WATCH},
    [REQUEST_SOLVER_OPTIONS] = {solver_options_screen_new, ACTION_SOLVER_OPTIONS},
    [REQUEST_SOLVER_RACE] = {solver_race_screen_new, ACTION_SOLVER_RACE},
    [REQUEST_ENTER_PUZZLE] = {edit_start_screen_new, ACTION_ENTER_PUZZLE},
    [REQUEST_ENTER_KIND] = {edit_start_screen_new, ACTION_ENTER_PUZZLE},
    [REQUEST_EDIT_TEXT] = {edit_screen_new, ACTION_ENTER_PUZZLE},
    [REQUEST_EDIT_GRID] = {edit_screen_new, ACTION_ENTER_PUZZLE},
    [REQUEST_EDIT_PUZZLE] = {edit_screen_new, ACTION_EDIT_PUZZLE},
    [REQUEST_CHECK_UNIQUE] = {edit_screen_new, ACTION_CHECK_UNIQUE},
    [REQUEST_PLAY] = {play_screen_new, ACTION_NONE},
    [REQUEST_PRACTISE] = {play_screen_new, ACTION_NONE},
    [REQUEST_PLAY_PUZZLE] = {play_puzzle, ACTION_NONE},
    [REQUEST_PLAY_DAILY] = {play_daily, ACTION_NEW},
    [REQUEST_PLAY_CHAPTER] = {play_chapter, ACTION_LEARN},
    [REQUEST_RESUME] = {resume, ACTION_NONE},
};
