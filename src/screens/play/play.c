/* The life of the play screen: its clock, its saving and its workers. */
#include <math.h>
#include <stdlib.h>

#include "rules/wording.h"
#include "screens/play/state.h"
#include "screens/play/stored.h"
#include "screens/routes.h"
#include "store/saves.h"
#include "worker/worker.h"

/* All in seconds. */
static const double save_delay = 0.5;
static const double shortest_idle_delay = 1;
static const double longest_idle_delay = 15;
static const double retry_delay = 5;
static const double sweep_frame = 0.04;
static const double tick_slack = 0.002;

void play_save_soon(struct play *play)
{
    play->save_due = MIN(play->save_due, play->now + save_delay);
}

void play_save(struct play *play)
{
    struct error error;
    play->save_due = INFINITY;
    stored_catch_up(play);
    if (saves_write(play->game, &error))
        app_end_trouble(play->screen.app, &play->unsaved);
    else
        app_begin_trouble(play->screen.app, &play->unsaved, "the game is not being saved", &error);
    if (trouble_is_on(&play->unsaved) || play->game->unrecorded.length)
        play->save_due = play->now + retry_delay;
}

static void rate(struct worker *worker, void *data)
{
    struct play *play = data;
    struct budget budget = worker_budget(worker);
    play->rated = rate_puzzle(play->game->puzzle, play->game->solution, &budget, &play->rating);
}

static void poll_rater(struct play *play)
{
    if (!play->rater && !play->rated)
        play->rater = worker_start(rate, play, app_wake_fd(play->screen.app));
    if (play->rater && worker_is_done(play->rater)) {
        worker_stop(play->rater);
        play->rater = NULL;
    }
}

/* Whatever the player does may change the cursor or the mode, which are saved like moves. */
static void note_activity(struct play *play)
{
    play->active_at = play->now;
    play_save_soon(play);
}

static void read_clock(struct play *play)
{
    struct game *game = play->game;
    bool was_running = game->clock_running;
    game_clock(game, play->now, !play->paused && app_is_showing(play->screen.app, &play->screen));

    /* The game is solved, paused or covered, or the program is about to be suspended. */
    if (was_running && !game->clock_running)
        play->save_due = play->now;
    else if (!was_running && game->clock_running)
        note_activity(play);
}

/* The clock of a player who is thinking is saved too, less often as the pause grows. */
static void save_when_due(struct play *play)
{
    if (play->now < play->save_due)
        return;
    play_save(play);
    if (play->game->clock_running)
        play->save_due =
            play->now + CLAMP(play->now - play->active_at, shortest_idle_delay, longest_idle_delay);
}

static void update(struct screen *screen, const struct event *event)
{
    struct play *play = (struct play *)screen;
    play->now = event->now;
    read_clock(play);
    aids_follow_settings(play);
    if (game_shows_solution(play->game) && note_is_empty(&play->message))
        aids_announce_solution(play);
    poll_rater(play);
    if (advice_poll(&play->advice))
        play_show_advice(play);
    if (event->type != EVENT_TICK) {
        if (!aids_take_answer(play, event))
            (event->type == EVENT_KEY ? play_press : play_point)(play, event);
        read_clock(play);
        note_activity(play);
    }
    save_when_due(play);
}

static double next_tick(const struct screen *screen)
{
    const struct play *play = (const struct play *)screen;
    const struct game *game = play->game;
    double next = play->save_due;
    if (game->clock_running) {
        double into_second = game->seconds - (double)(long)game->seconds;
        next = MIN(next, game->clock_read_at + 1 - into_second + tick_slack);
    }
    if (play->now < play->sweep_ends)
        next = MIN(next, play->now + sweep_frame);
    return next;
}

static const char *about(const struct screen *screen)
{
    return kinds[((const struct play *)screen)->game->puzzle->kind].rules;
}

static void play_free(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    play_save(play);
    worker_stop(play->rater);
    advice_dismiss(&play->advice);
    note_clear(&play->message);
    saves_close(play->game);
    aids_free(&play->aids);
    free(play->flagged);
    free(play);
}

struct screen *play_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_PLAY,
        .takes_wheel = true,
        .update = update,
        .draw = play_draw,
        .next_tick = next_tick,
        .about = about,
        .save_as = stored_write_copy,
        .free = play_free,
    };
    struct play *play = screen_new(sizeof *play, &ops, request);
    struct game *game = play->game = request->game;
    play->solved = game_is_solved(game);
    play->timed = play->solved && !game->revealed;
    play->flagged = xcalloc(game->puzzle->cell_count, sizeof *play->flagged);
    play->save_due = INFINITY;
    if (request->type == REQUEST_PRACTISE) {
        game->practice = true;
        text_add(&play->message.heading, "Look for");
        text_add(&play->message.title, techniques[request->technique].title);
        text_add(&play->message.body, wording_lesson(request->technique));
    } else {
        text_add(&play->message.body, saves_notice(game));
    }
    return &play->screen;
}
