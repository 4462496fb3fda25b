/* The progress screen and its tabs. */
#include <stdlib.h>

#include "screens/progress/state.h"
#include "screens/routes.h"
#include "screens/share.h"
#include "store/choice.h"
#include "store/daily.h"

enum {
    MIN_WIDTH = 40,
    MIN_HEIGHT = 12,
    MAX_WIDTH = 78,
    AIRY_HEIGHT = 20, /* from which a line is left blank below the tabs */
};

static int tab_turn(const struct progress_screen *progress, enum action action)
{
    bool by_arrows = progress->tab != TAB_DAYS;
    if (action == ACTION_NEXT_TAB || (by_arrows && action == ACTION_RIGHT))
        return 1;
    return action == ACTION_PREVIOUS_TAB || (by_arrows && action == ACTION_LEFT) ? -1 : 0;
}

static enum kind kind_in_view(const struct progress_screen *progress)
{
    if (progress->tab != TAB_DAYS)
        return (enum kind)(progress->tab - 1);
    size_t selected = progress->puzzles.selected;
    return selected == NOT_CHOOSING ? progress->usual_kind : (enum kind)selected;
}

static void update(struct screen *screen, const struct event *event)
{
    struct progress_screen *progress = (struct progress_screen *)screen;
    int turn = tab_turn(progress, event->action);
    progress->today = daily_today();
    if (event->action == ACTION_SHARE)
        share_day(screen->app, progress->day, NULL);
    else if (event->action == ACTION_TABLES)
        app_ask(screen->app, (struct request){REQUEST_TABLES, .kind = kind_in_view(progress),
                                              .day = progress->day});
    else if (turn)
        progress->tab = (size_t)((int)progress->tab + TAB_COUNT + turn) % TAB_COUNT;
    else if (progress->tab == TAB_DAYS)
        days_update(progress, event);
    else if (event->action == ACTION_DISMISS)
        app_close(screen->app, screen);
    else
        listbox_move(&progress->page.list, event->action);
    if (progress->tab != TAB_DAYS)
        times_list(progress);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct progress_screen *progress = (struct progress_screen *)screen;
    if (widget_too_small(canvas, MIN_WIDTH, MIN_HEIGHT))
        return;
    struct rect body = widget_body(canvas);
    int width = MIN(body.width - 2, MAX_WIDTH);
    int head = canvas->height >= AIRY_HEIGHT ? 2 : 1;
    struct rect area = {(body.width - width) / 2, body.y + head, width, body.height - head};
    widget_status_bar(canvas, "gridwit  Progress", "");
    int x = area.x;
    for (size_t tab = 0; tab < TAB_COUNT; tab++)
        x = widget_tab(canvas, x, body.y, tab == TAB_DAYS ? "Daily" : kinds[tab - 1].title,
                       &progress->tab, tab);

    const char *message = text_string(&progress->page.message);
    int lines = canvas_paragraph_height(message, width);
    area.height -= lines;
    canvas_paragraph(canvas, (struct rect){area.x, area.y + area.height, width, lines},
                     PLAIN(progress->page.ink), message);

    struct key_bar bar = {0};
    (progress->tab == TAB_DAYS ? days_draw : times_draw)(progress, canvas, area, &bar);
    widget_offer(&bar, ACTION_HELP, "help");
    widget_offer(&bar, ACTION_DISMISS, "back");
    widget_key_bar(canvas, app_controls(screen->app), bar.labels, bar.count);
}

static void about(const struct screen *screen, struct text *out)
{
    if (((const struct progress_screen *)screen)->tab == TAB_DAYS)
        text_add(out,
                 "Each day has a puzzle of each kind. Solve any of them on its day to keep the "
                 "streak. A missed day can be played later: that fills the calendar, but does not "
                 "mend the streak.");
    else
        text_add(
            out,
            "A puzzle counts the first time it is solved. A hint, a walk or a solver makes a game "
            "aided; practice and a shown solution set no time. Your usual time is the median of "
            "your last ten.");
}

static void free_progress(struct screen *screen)
{
    struct progress_screen *progress = (struct progress_screen *)screen;
    page_free(&progress->page);
    listbox_free(&progress->puzzles);
    calendar_free(&progress->calendar);
    times_free(&progress->times);
    free(progress);
}

/* A game opens it at its day, or at the times of its kind. */
static void follow_game(struct progress_screen *progress, const struct game *game)
{
    progress->usual_kind = game->puzzle->kind;
    if (daily_is_date(game->daily))
        progress->day = MIN(game->daily, progress->today);
    else
        progress->tab = game->puzzle->kind + 1;
}

struct screen *progress_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_PROGRESS,
        .update = update,
        .draw = draw,
        .about = about,
        .free = free_progress,
    };
    const struct store *store = app_store(request->app);
    struct progress_screen *progress = screen_new(sizeof *progress, &ops, request);
    struct error error;
    if (!times_read(store, &progress->times, &error))
        page_complain(&progress->page, &error);
    else if (progress->times.damaged)
        page_say(&progress->page, INK_BAD,
                 "The file of times is damaged. This is what can be read; the next time that you "
                 "set will mend it.");
    progress->calendar = calendar_read(store, &progress->times);
    progress->day = progress->today = daily_today();
    progress->puzzles = (struct listbox){.selected = NOT_CHOOSING};
    progress->page.list.selected = SIZE_MAX;
    progress->usual_kind = choice_read(store).kind;
    if (request->game)
        follow_game(progress, request->game);
    return &progress->page.screen;
}
