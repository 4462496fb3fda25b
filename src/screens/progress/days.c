/* The calendar of daily puzzles, the streak, and the puzzles of the selected day. */
#include "base/utf8.h"
#include "screens/progress/state.h"
#include "store/daily.h"

#define KEPT_MARK "✓"
#define LATE_MARK "+"

enum {
    WEEKS = 6,      /* the most that a month touches */
    MONTH_HEAD = 2, /* lines: the month, and the days of the week */
    NARROW_DAY = 5,
    WIDE_DAY = 6,
    SIDE_WIDTH = 34,
    SIDE_GAP = 2,
    LIST_HEIGHT = KIND_COUNT + 1,
    ARROW_WIDTH = 3,
};

static const char *const months[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};
static const char *const weekdays[DAYS_IN_WEEK] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                   "Friday", "Saturday", "Sunday"};

static bool is_choosing(const struct progress_screen *progress)
{
    return progress->puzzles.selected != NOT_CHOOSING;
}

static uint64_t day_after(const struct progress_screen *progress, enum action action)
{
    static const int days[ACTION_COUNT] = {[ACTION_LEFT] = -1,
                                           [ACTION_RIGHT] = 1,
                                           [ACTION_UP] = -DAYS_IN_WEEK,
                                           [ACTION_DOWN] = DAYS_IN_WEEK};
    if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN)
        return daily_add_months(progress->day, action == ACTION_PAGE_UP ? -1 : 1);
    if (action == ACTION_ROW_START)
        return daily_add_days(progress->day, 1 - daily_parts(progress->day).day);
    return action == ACTION_ROW_END ? progress->today : daily_add_days(progress->day, days[action]);
}

static void list_puzzles(struct progress_screen *progress)
{
    struct date_parts date = daily_parts(progress->day);
    struct listbox *list = &progress->puzzles;
    struct name title = name_printf(
        "%s %d %s",
        progress->day == progress->today ? "Today," : weekdays[daily_weekday(progress->day)],
        date.day, months[date.month - 1]);
    list->items.count = 0;
    listbox_add_heading(list, title.text);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        const struct solve *solve = calendar_find(&progress->calendar, progress->day, kind);
        struct item item = {.id = kind, .label = name_printf("%s", kinds[kind].title)};
        item.detail = solve ? name_printf("%s%s %s", solve->help == HELP_NONE ? "" : "aided ",
                                          name_of_time(solve->seconds).text,
                                          solve->late ? LATE_MARK : KEPT_MARK)
                            : name_printf("unsolved");
        LIST_PUSH(list->items, item);
    }
}

static void choose_or_play(struct progress_screen *progress)
{
    if (is_choosing(progress))
        app_ask(progress->page.screen.app,
                (struct request){REQUEST_PLAY_DAILY, .kind = (enum kind)progress->puzzles.selected,
                                 .day = progress->day});
    else
        progress->puzzles.selected = progress->usual_kind;
}

void days_update(struct progress_screen *progress, const struct event *event)
{
    struct screen *screen = &progress->page.screen;
    enum action action = event->action;
    if (action == ACTION_ACCEPT) {
        choose_or_play(progress);
    } else if (action == ACTION_DISMISS && is_choosing(progress)) {
        progress->puzzles.selected = NOT_CHOOSING;
    } else if (action == ACTION_DISMISS) {
        app_close(screen->app, screen);
    } else if (event->type == EVENT_MOUSE && event->spot.type == SPOT_OTHER) {
        progress->puzzles.selected =
            event->spot.id == progress->day ? progress->usual_kind : NOT_CHOOSING;
        progress->day = event->spot.id;
    } else if (is_choosing(progress) && (action == ACTION_UP || action == ACTION_DOWN)) {
        listbox_move(&progress->puzzles, action);
    } else if (daily_is_date(day_after(progress, action))) {
        progress->day = MIN(day_after(progress, action), progress->today);
    }
    list_puzzles(progress);
}

static bool has_solve(const struct calendar *calendar, uint64_t day)
{
    bool solved = false;
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        solved = solved || calendar_find(calendar, day, kind);
    return solved;
}

static void draw_day(const struct progress_screen *progress, struct canvas *canvas,
                     struct rect square, uint64_t day)
{
    const struct calendar *calendar = &progress->calendar;
    bool solved = has_solve(calendar, day);
    bool kept = calendar_is_kept(calendar, day);
    enum ink ink = kept ? INK_GOOD : solved ? INK_ACCENT : INK_TEXT;
    struct style style = solved ? BOLD(ink) : PLAIN(day > progress->today ? INK_DIM : ink);
    if (day == progress->day)
        style.emphasis |= EMPHASIS_REVERSE;
    canvas_printf(canvas, square.x, square.y, style, " %2d%s", daily_parts(day).day,
                  kept     ? KEPT_MARK
                  : solved ? LATE_MARK
                           : " ");
    if (day <= progress->today)
        canvas_spot(canvas, square, (struct spot){.type = SPOT_OTHER, .id = (size_t)day});
}

static void draw_arrow(struct canvas *canvas, int x, int y, uint32_t arrow, enum action action)
{
    canvas_put(canvas, x + 1, y, BOLD(INK_ACCENT), arrow);
    canvas_spot(canvas, (struct rect){x, y, ARROW_WIDTH, 1}, ACTION_SPOT(action));
}

/* `first` is where the month begins, with the size of a day. */
static void draw_month(const struct progress_screen *progress, struct canvas *canvas,
                       struct rect first)
{
    struct date_parts date = daily_parts(progress->day);
    struct name title = name_printf("%s %d", months[date.month - 1], date.year);
    int width = (DAYS_IN_WEEK - 1) * first.width + ARROW_WIDTH + 1;
    uint64_t day = daily_add_days(progress->day, 1 - date.day);
    canvas_text(canvas, first.x + (width - (int)utf8_length(title.text)) / 2, first.y,
                BOLD(INK_ACCENT), title.text);
    draw_arrow(canvas, first.x, first.y, U'◂', ACTION_PAGE_UP);
    if (daily_add_months(day, 1) <= progress->today)
        draw_arrow(canvas, first.x + width - ARROW_WIDTH, first.y, U'▸', ACTION_PAGE_DOWN);
    for (int i = 0; i < DAYS_IN_WEEK; i++)
        canvas_printf(canvas, first.x + i * first.width, first.y + 1, PLAIN(INK_DIM), " %.2s",
                      weekdays[i]);
    for (int place = daily_weekday(day); daily_parts(day).month == date.month; place++) {
        struct rect square = first;
        square.x += place % DAYS_IN_WEEK * first.width;
        square.y += MONTH_HEAD + place / DAYS_IN_WEEK * first.height;
        draw_day(progress, canvas, square, day);
        day = daily_add_days(day, 1);
    }
}

static void draw_streak(const struct progress_screen *progress, struct canvas *canvas, int x, int y)
{
    struct streak streak = calendar_streak(&progress->calendar, progress->today);
    x = canvas_printf(canvas, x, y, BOLD(streak.days ? INK_GOOD : INK_TEXT), "Streak: %zu day%s",
                      streak.days, streak.days == 1 ? "" : "s");
    if (streak.longest)
        canvas_printf(canvas, x, y, PLAIN(INK_TEXT), "   Longest: %zu", streak.longest);
}

static void draw_legend(struct canvas *canvas, int x, int y)
{
    x = canvas_text(canvas, x, y, BOLD(INK_GOOD), KEPT_MARK);
    x = canvas_text(canvas, x, y, PLAIN(INK_DIM), " solved on its day  ");
    x = canvas_text(canvas, x, y, BOLD(INK_ACCENT), LATE_MARK);
    canvas_text(canvas, x, y, PLAIN(INK_DIM), " later");
}

static const char *advice(const struct progress_screen *progress)
{
    if (progress->day != progress->today)
        return calendar_is_kept(&progress->calendar, progress->day)
                   ? ""
                   : "A missed day can still be played. That does not mend a streak.";
    if (calendar_is_kept(&progress->calendar, progress->today))
        return "Today is done. Come back tomorrow to keep the streak.";
    return calendar_streak(&progress->calendar, progress->today).days
               ? "Solve any of these today to keep the streak."
               : "Solve any of these today to start a streak.";
}

static void draw_beside(struct progress_screen *progress, struct canvas *canvas, struct rect area)
{
    int day_height = area.height >= MONTH_HEAD + 2 * WEEKS + 1 ? 2 : 1;
    struct rect side = {area.x + DAYS_IN_WEEK * WIDE_DAY + SIDE_GAP, area.y + 2, SIDE_WIDTH,
                        LIST_HEIGHT};
    draw_month(progress, canvas, (struct rect){area.x, area.y, WIDE_DAY, day_height});
    draw_legend(canvas, area.x + 1, area.y + MONTH_HEAD + day_height * WEEKS);
    draw_streak(progress, canvas, side.x, area.y);
    listbox_draw(&progress->puzzles, canvas, side);
    side.y += LIST_HEIGHT + 1;
    side.height = area.y + area.height - side.y;
    canvas_paragraph(canvas, side, PLAIN(INK_DIM), advice(progress));
}

/* Without room for both, the day's puzzles take the month's place while one is being chosen. */
static void draw_below(struct progress_screen *progress, struct canvas *canvas, struct rect area)
{
    int month_height = MONTH_HEAD + WEEKS;
    bool both = area.height > month_height + LIST_HEIGHT;
    struct rect list = {area.x, area.y + 1, MIN(area.width, DAYS_IN_WEEK * NARROW_DAY + 2),
                        LIST_HEIGHT};
    draw_streak(progress, canvas, area.x + 1, area.y);
    if (both || !is_choosing(progress)) {
        draw_month(progress, canvas, (struct rect){area.x, list.y, NARROW_DAY, 1});
        list.y += month_height;
    }
    if (area.height > month_height + LIST_HEIGHT + 1)
        draw_legend(canvas, area.x + 1,
                    list.y + LIST_HEIGHT + (area.height > month_height + LIST_HEIGHT + 2));
    if (both || is_choosing(progress))
        listbox_draw(&progress->puzzles, canvas, list);
}

void days_draw(struct progress_screen *progress, struct canvas *canvas, struct rect area,
               struct key_bar *bar)
{
    bool wide = area.width >= DAYS_IN_WEEK * WIDE_DAY + SIDE_GAP + SIDE_WIDTH;
    (wide ? draw_beside : draw_below)(progress, canvas, area);
    widget_offer(bar, ACTION_ACCEPT, is_choosing(progress) ? "play" : "choose");
    widget_offer(bar, ACTION_NEXT_TAB, "best times");
    widget_offer(bar, ACTION_TABLES, "tables");
    if (has_solve(&progress->calendar, progress->day))
        widget_offer(bar, ACTION_SHARE, "share");
    widget_offer(bar, is_choosing(progress) ? ACTION_DOWN : ACTION_LEFT,
                 is_choosing(progress) ? "kind" : "day");
    widget_offer(bar, ACTION_PAGE_UP, "month");
}
