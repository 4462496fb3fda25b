#include "screens/play/stored.h"

#include <math.h>

#include "base/words.h"
#include "store/saves.h"
#include "store/times.h"

void stored_list_games(struct play *play)
{
    play_save(play);
    play_ask(play, REQUEST_GAMES);
}

void stored_show_times(struct play *play)
{
    stored_catch_up(play);
    play_ask(play, REQUEST_BEST_TIMES);
}

void stored_open(struct play *play)
{
    play_ask(play, REQUEST_OPEN);
}

bool stored_write_copy(struct screen *owner, const char *path, struct error *error)
{
    struct play *play = (struct play *)owner;
    if (!saves_export(play->game, path, error))
        return false;
    note_clear(&play->message);
    text_printf(&play->message.body, "Saved as %s", path);
    return true;
}

void stored_save_as(struct play *play)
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

/* As rated; until then, as the puzzle says. */
static enum level level_of(const struct play *play)
{
    size_t level;
    if (!play->rater && play->rated)
        return play->rating.level;
    return words_choose(WORDS(level_names), "level", play->game->puzzle->level, &level, NULL)
               ? (enum level)level
               : LEVEL_COUNT;
}

static void add_placing(struct text *out, struct placing placing, double seconds)
{
    const char *sort = placing.help == HELP_NONE ? "" : "aided ";
    if (isinf(placing.earlier_best)) {
        text_printf(out, "A first best %stime for this size and level.", sort);
        return;
    }
    text_printf(
        out, seconds < placing.earlier_best ? "A new best %stime! It was " : "Your best %stime is ",
        sort);
    text_add(out, name_of_time(placing.earlier_best).text);
    text_add_char(out, '.');
}

static struct placing record(struct play *play)
{
    struct app *app = play->screen.app;
    struct placing placing;
    struct error error;
    play->timed = true;
    if (times_add(play->game, level_of(play), &placing, &error))
        app_end_trouble(app, &play->unrecorded);
    else if (!trouble_is_on(&play->unsaved) && !play->game->revealed)
        app_begin_trouble(app, &play->unrecorded, "your time was not recorded", &error);
    app_warn(app, "%s", placing.damage.message);
    return placing;
}

/* A game that is kept nowhere sets no time either. */
static bool awaits_time(const struct play *play)
{
    return !play->timed && !play->game->practice && play->game->save;
}

void stored_record_time(struct play *play)
{
    if (!awaits_time(play))
        return;
    struct placing placing = record(play);
    if (placing.counts)
        add_placing(&play->message.body, placing, play->game->seconds);
}

void stored_catch_up(struct play *play)
{
    if (play->game->unrecorded.length || (play->game->revealed && awaits_time(play)))
        record(play);
}
