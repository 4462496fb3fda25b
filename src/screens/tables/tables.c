/* The screen of a host's tables: its tabs, its days and its keys. */
#include <stdlib.h>

#include "base/utf8.h"
#include "screens/routes.h"
#include "screens/share.h"
#include "screens/tables/state.h"
#include "store/daily.h"

enum {
    MIN_WIDTH = 40,
    MIN_HEIGHT = 12,
    MAX_WIDTH = 60,
    AIRY_HEIGHT = 24, /* from which blank lines part the tabs, the day and the rows */
    ARROW_WIDTH = 3,
};

static bool read_standings(struct tables_screen *tables)
{
    bool totals = tables->tab == TAB_TOTALS;
    struct error error;
    standings_free(&tables->standings);
    bool read = standings_read(
        app_store(tables->page.screen.app), totals ? tables->totals_by : RANKING_TIME,
        totals ? daily_today() : tables->day, (enum kind)tables->tab, &tables->standings, &error);
    if (!read && !tables->page.asking && !tables->naming)
        page_complain(&tables->page, &error);
    return read;
}

/* Returns whether any of the player's own lines had been lost, and are back. */
static bool restore(struct tables_screen *tables)
{
    bool missing = tables->tab != TAB_TOTALS && tables->standings.own == SIZE_MAX;
    bool restored;
    struct error error;
    if (!membership_restore(app_store(tables->page.screen.app), &tables->standings.roster,
                            missing ? tables->day : 0, (enum kind)tables->tab, &restored, &error))
        page_say(&tables->page, INK_BAD, "Your line cannot be shown: %s.", error.message);
    return restored;
}

static void load(struct tables_screen *tables)
{
    tables->own = membership_read(app_store(tables->page.screen.app));
    tables->tab_read = tables->tab;
    tables->top = 0;
    if (read_standings(tables) && restore(tables))
        read_standings(tables);
}

static void turn(struct tables_screen *tables, int step)
{
    uint64_t day = daily_add_days(tables->day, step);
    if (tables->tab == TAB_TOTALS)
        tables->totals_by = tables->totals_by == RANKING_STREAK ? RANKING_SOLVED : RANKING_STREAK;
    else if (daily_is_date(day) && day <= daily_today())
        tables->day = day;
    load(tables);
}

/* Drawing keeps `top` within the table. */
static void scroll_rows(struct tables_screen *tables, enum action action)
{
    const struct standings *standings = &tables->standings;
    int page = MAX(tables->height - 1, 1);
    int all = (int)standings->rows.count + 1;
    const int distances[ACTION_COUNT] = {
        [ACTION_UP] = -1,          [ACTION_DOWN] = 1,         [ACTION_PAGE_UP] = -page,
        [ACTION_PAGE_DOWN] = page, [ACTION_ROW_START] = -all, [ACTION_ROW_END] = all,
    };
    if (action == ACTION_ACCEPT && standings->own != SIZE_MAX)
        tables->top = rows_line_of(standings, standings->own) - tables->height / 2;
    tables->top = MAX(MIN(tables->top + distances[action], all - tables->height), 0);
}

static void obey(struct tables_screen *tables, enum action action)
{
    struct page *page = &tables->page;
    text_clear(&page->message);
    page->ink = INK_TEXT;
    if (action == ACTION_NEXT_TAB || action == ACTION_PREVIOUS_TAB)
        tables->tab =
            (tables->tab + (action == ACTION_NEXT_TAB ? 1 : TAB_TOTALS)) % (TAB_TOTALS + 1);
    else if (action == ACTION_LEFT || action == ACTION_RIGHT)
        turn(tables, action == ACTION_LEFT ? -1 : 1);
    else if (action == ACTION_NICKNAME)
        joining_ask(tables);
    else if (action == ACTION_SHARE)
        share_day(page->screen.app, tables->day, NULL);
    else if (action == ACTION_DISMISS)
        app_close(page->screen.app, &page->screen);
    else
        scroll_rows(tables, action);
}

static bool is_stale(const struct screen *screen)
{
    const struct tables_screen *tables = (const struct tables_screen *)screen;
    return standings_are_stale(app_store(screen->app), &tables->standings);
}

static void update(struct screen *screen, const struct event *event)
{
    struct tables_screen *tables = (struct tables_screen *)screen;
    bool changed = false;
    if (event->type == EVENT_TICK) {
        if (app_is_showing(screen->app, screen) && is_stale(screen))
            read_standings(tables);
        return;
    }
    if (tables->naming || tables->page.asking)
        changed = joining_update(tables, event);
    else
        obey(tables, event->action);
    if (changed || tables->tab != tables->tab_read)
        load(tables);
}

static void paste(struct screen *screen, const char *text, double now)
{
    struct tables_screen *tables = (struct tables_screen *)screen;
    while (tables->naming && *text)
        joining_update(tables, &(struct event){EVENT_KEY, now, .character = utf8_next(&text)});
}

static void draw_day(const struct tables_screen *tables, struct canvas *canvas, int x, int y)
{
    bool today = tables->day == daily_today();
    canvas_spot(canvas, (struct rect){x, y, ARROW_WIDTH, 1}, ACTION_SPOT(ACTION_LEFT));
    x = canvas_printf(canvas, x, y, BOLD(INK_ACCENT), " ◂ %s%s", today ? "Today, " : "",
                      daily_name(tables->day).text);
    if (!today) {
        canvas_text(canvas, x, y, BOLD(INK_ACCENT), " ▸");
        canvas_spot(canvas, (struct rect){x, y, ARROW_WIDTH, 1}, ACTION_SPOT(ACTION_RIGHT));
    }
}

static void draw_keys(const struct tables_screen *tables, struct canvas *canvas)
{
    struct key_bar bar = {0};
    if (tables->naming) {
        widget_offer(&bar, ACTION_ACCEPT, "appear");
    } else {
        widget_offer(&bar, ACTION_NEXT_TAB, tables->tab + 1 == TAB_TOTALS ? "totals" : "next kind");
        widget_offer(&bar, ACTION_NICKNAME,
                     tables->own.appearing == APPEARING_YES ? "nickname" : "appear");
        widget_offer(&bar, ACTION_LEFT, tables->tab == TAB_TOTALS ? "order" : "day");
        if (tables->standings.own != SIZE_MAX)
            widget_offer(&bar, ACTION_ACCEPT, "me");
        if (tables->tab != TAB_TOTALS && tables->standings.own != SIZE_MAX)
            widget_offer(&bar, ACTION_SHARE, "share");
        widget_offer(&bar, ACTION_HELP, "help");
    }
    widget_offer(&bar, ACTION_DISMISS, tables->naming ? "cancel" : "back");
    widget_key_bar(canvas, app_controls(tables->page.screen.app), bar.labels, bar.count);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct tables_screen *tables = (struct tables_screen *)screen;
    if (widget_too_small(canvas, MIN_WIDTH, MIN_HEIGHT))
        return;
    struct rect body = widget_body(canvas);
    int width = MIN(body.width - 2, MAX_WIDTH);
    int gap = canvas->height >= AIRY_HEIGHT ? 2 : 1;
    int x = (body.width - width) / 2;
    int y = body.y + gap;
    widget_status_bar(canvas, "gridwit  Tables", "");
    for (int tab = 0, at = x - 1; tab <= TAB_TOTALS; tab++)
        at = widget_tab(canvas, at, body.y, tab == TAB_TOTALS ? "Totals" : kinds[tab].title,
                        &tables->tab, (size_t)tab);
    if (tables->tab != TAB_TOTALS) {
        draw_day(tables, canvas, x - 1, y);
        y += gap;
    }

    const char *message = text_string(&tables->page.message);
    int lines = canvas_paragraph_height(message, width);
    int foot = body.y + body.height - tables->naming - lines;
    rows_draw(tables, canvas, (struct rect){x, y, width, foot - y});
    canvas_paragraph(canvas, (struct rect){x, foot, width, lines}, PLAIN(tables->page.ink),
                     message);
    if (tables->naming)
        field_draw(&tables->nickname, canvas, (struct rect){x, foot + lines, width, 1});
    if (tables->page.asking)
        widget_yes_no(canvas, x);
    else
        draw_keys(tables, canvas);
}

static void about(const struct screen *screen, struct text *out)
{
    (void)screen;
    text_add(out,
             "These are the players on this host who chose to appear. A hint, a walk, a solver or "
             "having solved the puzzle before makes a time aided. A late one was played after its "
             "day. The totals count every puzzle solved, daily or not.");
}

static bool is_typing(const struct screen *screen)
{
    return ((const struct tables_screen *)screen)->naming;
}

static void free_tables(struct screen *screen)
{
    struct tables_screen *tables = (struct tables_screen *)screen;
    page_free(&tables->page);
    standings_free(&tables->standings);
    text_free(&tables->nickname.text);
    free(tables);
}

static bool has_solved_any(const struct store *store)
{
    struct times times;
    (void)times_read(store, &times, &(struct error){0});
    bool any = times.bests.count > 0;
    times_free(&times);
    return any;
}

struct screen *tables_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_TABLES,
        .update = update,
        .draw = draw,
        .paste = paste,
        .is_stale = is_stale,
        .about = about,
        .is_typing = is_typing,
        .free = free_tables,
    };
    const struct store *store = app_store(request->app);
    const struct game *game = request->game;
    struct tables_screen *tables = screen_new(sizeof *tables, &ops, request);
    uint64_t day = game ? game->daily : request->day;
    struct error error;
    tables->tab = game ? game->puzzle->kind : request->kind;
    tables->day = daily_is_date(day) ? MIN(day, daily_today()) : daily_today();
    tables->totals_by = RANKING_STREAK;
    if (!membership_post(store, &error))
        page_complain(&tables->page, &error);
    load(tables);
    /* The time to ask is when the player sees the tables, and has something to put in them. */
    if (tables->own.appearing == APPEARING_UNASKED && has_solved_any(store))
        joining_ask(tables);
    else if (tables->own.appearing == APPEARING_NEVER && !tables->page.message.length)
        page_say(&tables->page, INK_DIM, "A guest can look. To appear, log in with an SSH key.");
    return &tables->page.screen;
}
