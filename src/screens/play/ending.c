/* The end of a game: its time is recorded, its moves are reviewed on a worker, and the moments that
 * the review found are shown on the board as hints are. */
#include "learn/course.h"
#include "screens/play/state.h"
#include "screens/share.h"
#include "store/daily.h"
#include "store/drills.h"
#include "worker/worker.h"

static void study(struct worker *worker, void *data)
{
    struct budget budget = worker_budget(worker);
    review_study(data, &budget);
}

static size_t streak_after(const struct play *play)
{
    const struct store *store = app_store(play->screen.app);
    struct times times;
    (void)times_read(store, &times, &(struct error){0}); /* recording the time has warned */
    struct calendar calendar = calendar_read(store, &times);
    size_t days = calendar_is_kept(&calendar, play->game->daily)
                      ? calendar_streak(&calendar, daily_today()).days
                      : 0;
    calendar_free(&calendar);
    times_free(&times);
    return days;
}

static void begin(struct play *play)
{
    struct ending *ending = &play->ending;
    ending->begun = true;
    ending->placed = !game_shows_solution(play->game) && saving_record_time(play, &ending->placing);
    if (ending->placed && play->game->daily && !play->game->revealed)
        ending->streak = streak_after(play);
    ending->review = review_begin(play->game);
    ending->worker = worker_start(study, &ending->review, app_wake_fd(play->screen.app));
}

void ending_poll(struct play *play)
{
    struct ending *ending = &play->ending;
    if (play->solved && !ending->begun)
        begin(play);
    worker_collect(&ending->worker);
    if (!active_hint_exists(&play->hint))
        ending->shown = NULL;
}

void ending_forget(struct play *play)
{
    worker_stop(play->ending.worker);
    review_free(&play->ending.review);
    play->ending = (struct ending){0};
}

const struct review_moment *ending_next_moment(const struct play *play)
{
    const struct ending *ending = &play->ending;
    const struct review *review = &ending->review;
    if (ending->worker)
        return NULL;
    if (!ending->shown && review->pause.steps.count)
        return &review->pause;
    return ending->shown != &review->hardest && review->hardest.steps.count ? &review->hardest
                                                                            : NULL;
}

const char *ending_title(const struct play *play, const struct review_moment *moment)
{
    const struct review *review = &play->ending.review;
    if (moment == &review->hardest)
        return "Hardest step";
    return review->gave_up ? "Where you stopped" : "Longest pause";
}

void ending_show_next(struct play *play)
{
    const struct review_moment *moment = ending_next_moment(play);
    play->ending.shown = moment;
    play->ending.hidden = false;
    if (moment)
        active_hint_recall(&play->hint, &moment->grid, &moment->steps, ending_title(play, moment));
    else
        active_hint_dismiss(&play->hint);
}

enum technique ending_practice(const struct play *play)
{
    const struct ending *ending = &play->ending;
    const struct review_moment *moments[] = {ending->shown, &ending->review.pause,
                                             &ending->review.hardest};
    for (size_t i = 0; i < COUNT_OF(moments) && !ending->worker; i++) {
        if (moments[i] && moments[i]->steps.count &&
            course_chapter_of(play->game->puzzle->kind, moments[i]->technique))
            return moments[i]->technique;
    }
    return NO_TECHNIQUE;
}

void ending_practise(struct play *play)
{
    enum technique technique = ending_practice(play);
    struct error fault;
    if (technique != NO_TECHNIQUE && !drills_check(play->game->puzzle->kind, &fault))
        play_say(play, "%s", fault.message);
    else if (technique != NO_TECHNIQUE)
        app_ask(play->screen.app, (struct request){REQUEST_DRILL, .kind = play->game->puzzle->kind,
                                                   .technique = technique});
    else if (!play->solved)
        play_say(play, "Finish the puzzle first. Press %s for the course.",
                 play_key(play, ACTION_LEARN));
}

bool ending_is_daily(const struct play *play)
{
    const struct game *game = play->game;
    return play->solved && daily_is_date(game->daily) && !game->revealed && !game->practice;
}

void ending_share(struct play *play)
{
    const struct game *game = play->game;
    share_day(play->screen.app, daily_is_date(game->daily) ? game->daily : daily_today(),
              ending_is_daily(play) ? game : NULL);
}
