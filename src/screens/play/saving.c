/* What a game writes to disk: its save, a copy that the player asks for, and its time. */
#include <math.h>

#include "base/words.h"
#include "screens/play/state.h"
#include "store/membership.h"
#include "store/saves.h"
#include "store/times.h"

/* In seconds. */
static const double retry_delay = 5;

bool saving_write_copy(struct screen *owner, const char *path, struct error *error)
{
    struct play *play = (struct play *)owner;
    if (!saves_export(play->game, path, error))
        return false;
    note_clear(&play->message);
    text_printf(&play->message.body, "Saved as %s", path);
    return true;
}

void saving_ask_for_path(struct play *play)
{
    const struct game *game = play->game;
    struct text name = {0};
    text_add(&name, kinds[game->puzzle->kind].name);
    if (game->number != NO_NUMBER)
        text_printf(&name, "-%zu", game->number);
    text_add(&name, ".game");
    app_ask(play->screen.app,
            (struct request){REQUEST_SAVE_AS, .from = &play->screen, .title = "Save the game",
                             .path = text_string(&name)});
    text_free(&name);
}

/* The rated level or, until the rating is done, the level that the puzzle states. */
static enum level level_of(const struct play *play)
{
    size_t level;
    if (!play->rater && play->rated)
        return play->rating.level;
    return words_choose(WORDS(level_names), "level", play->game->puzzle->level, &level, NULL)
               ? (enum level)level
               : LEVEL_COUNT;
}

static struct placing record(struct play *play)
{
    struct app *app = play->screen.app;
    struct placing placing;
    struct error error;
    play->timed = true;
    if (times_add(app_store(app), play->game, level_of(play), &placing, &error))
        app_end_trouble(app, &play->unrecorded);
    else if (!trouble_is_on(&play->unsaved) && !play->game->revealed)
        app_begin_trouble(app, &play->unrecorded, "your time was not recorded", &error);
    app_warn(app, "%s", placing.damage.message);
    if (!play->game->unrecorded.length && !membership_post(app_store(app), &error))
        app_warn(app, "your result will reach the tables later: %s", error.message);
    return placing;
}

/* A practice game sets no time, nor does a game that has no save. */
static bool awaits_time(const struct play *play)
{
    return !play->timed && !play->game->practice && play->game->saved;
}

bool saving_record_time(struct play *play, struct placing *placing)
{
    if (!awaits_time(play))
        return false;
    *placing = record(play);
    return true;
}

/* Writes what the best times still lack: a time that could not be written before, or the fact that
 * the solution was shown, after which no game of this puzzle counts. */
static void update_times(struct play *play)
{
    if (play->game->unrecorded.length || (play->game->revealed && awaits_time(play)))
        record(play);
}

static void write_with(struct play *play, bool (*writer)(struct game *game, struct error *error))
{
    struct error error;
    play->save_due = INFINITY;
    update_times(play);
    if (writer(play->game, &error))
        app_end_trouble(play->screen.app, &play->unsaved);
    else
        app_begin_trouble(play->screen.app, &play->unsaved, "the game is not being saved", &error);
    if (trouble_is_on(&play->unsaved) || play->game->unrecorded.length)
        play->save_due = play->now + retry_delay;
}

void saving_write(struct play *play)
{
    write_with(play, saves_write);
}

/* A host's disk serves a crowd, so keys do not wait for it while a running clock assures another
 * save. */
void saving_write_routinely(struct play *play)
{
    bool behind = app_store(play->screen.app)->tables && play->game->clock_running;
    write_with(play, behind ? saves_write_behind : saves_write);
}
