/* The life of the play screen: its clock, its saving and its workers. */
#include <math.h>
#include <stdlib.h>

#include "puzzle/statement.h"
#include "screens/play/state.h"
#include "screens/routes.h"
#include "store/savefile.h"
#include "store/saves.h"
#include "worker/worker.h"

/* All in seconds. */
static const double shortest_idle_delay = 1;
static const double longest_idle_delay = 15;
static const double sweep_frame = 0.04;
static const double tick_slack = 0.002;

static void rate(struct worker *worker, void *data)
{
    struct play *play = data;
    struct budget budget = worker_budget(worker);
    quest_free(&play->practice.quest);
    if (play->practice.technique != NO_TECHNIQUE)
        play->practice.quest = quest_find(play->game->puzzle, play->practice.technique, &budget);
    play->rated = rate_puzzle(play->game->puzzle, play->game->solution, &budget, &play->rating);
}

static void poll_rater(struct play *play)
{
    if (!play->rater && !play->rated)
        play->rater = worker_start(rate, play, app_wake_fd(play->screen.app));
    worker_collect(&play->rater);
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
    game_clock(game, play->now,
               !play->open[OVERLAY_PAUSE] && app_is_showing(play->screen.app, &play->screen));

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
    saving_write_routinely(play);
    if (play->game->clock_running)
        play->save_due =
            play->now + CLAMP(play->now - play->active_at, shortest_idle_delay, longest_idle_delay);
}

static void mark_new_game(struct play *play)
{
    if (!play->begun && history_is_empty(&play->game->history) && play_settings(play)->start_marked)
        game_restart(play->game, play_fill(play));
    play->begun = true;
}

static void update(struct screen *screen, const struct event *event)
{
    struct play *play = (struct play *)screen;
    play->now = event->now;
    read_clock(play);
    mark_new_game(play);
    poll_rater(play);
    hints_poll(play);
    if (event->type != EVENT_TICK) {
        if (event->type == EVENT_KEY)
            play_handle_key(play, *event);
        else
            play_handle_mouse(play, event);
        read_clock(play);
        note_activity(play);
    }
    ending_poll(play);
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

static void about(const struct screen *screen, struct text *out)
{
    statement_add_rules(out, ((const struct play *)screen)->game->puzzle);
}

static bool is_typing(const struct screen *screen)
{
    return ((const struct play *)screen)->open[OVERLAY_STRIKE];
}

static void play_free(struct screen *screen)
{
    struct play *play = (struct play *)screen;
    saving_write(play);
    worker_stop(play->rater);
    ending_forget(play);
    quest_free(&play->practice.quest);
    active_hint_dismiss(&play->hint);
    note_clear(&play->message);
    saves_close(play->game);
    free(play->possibilities);
    free(play->flagged);
    free(play);
}

/* After any notice, which matters more. */
static void introduce_rules(struct play *play)
{
    struct note *note = &play->message;
    if (puzzle_is_classic(play->game->puzzle) || play->solved)
        return;
    text_add(note->body.length ? &note->body : &note->heading, note->body.length ? " " : "Rules");
    statement_add_extra_rules(&note->body, play->game->puzzle, " ");
}

struct screen *play_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_PLAY,
        .takes_wheel = true,
        .takes_drags = true,
        .update = update,
        .draw = play_draw,
        .next_tick = next_tick,
        .about = about,
        .is_typing = is_typing,
        .save_as = saving_write_copy,
        .free = play_free,
    };
    struct play *play = screen_new(sizeof *play, &ops, request);
    struct game *game = play->game = request->game;
    play->solved = game_is_solved(game);
    play->timed = play->solved && !game->revealed;
    play->flagged = xcalloc(game->puzzle->cell_count, sizeof *play->flagged);
    play->save_due = INFINITY;
    play->open[OVERLAY_MESSAGE] = play->open[OVERLAY_AZERTY_DETECTOR] = true;
    play->practice.technique = game->practice ? savefile_practised(game->puzzle) : NO_TECHNIQUE;
    play->practice.recorded = play->solved;
    if (request->type == REQUEST_PRACTISE) {
        game->practice = true;
        play->practice.technique = request->technique;
        practice_introduce(play);
    } else {
        text_add(&play->message.body, saves_notice(game));
        introduce_rules(play);
    }
    return &play->screen;
}
