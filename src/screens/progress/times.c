/* A kind's puzzles solved and best times, and a chart of the times of the selected row. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/units.h"
#include "screens/progress/state.h"
#include "store/daily.h"
#include "tui/plot.h"

enum {
    INDENT = 2,      /* that of the list's labels */
    WIDE_TABLE = 56, /* from which the usual time has a column */
    TABLE_HEAD = 2,  /* lines: the count, and the columns' names */
    LEAST_CHART = 7, /* lines, with its heading and its dates */
    TALLEST_CHART = 18,
    CHART_FOOT = 2,
};

typedef LIST(struct solve) solve_list;

static struct name name_of_best(double seconds)
{
    return isfinite(seconds) ? name_of_time(seconds) : name_printf("-");
}

static struct name name_of_class(struct time_class class)
{
    return name_printf("%d×%d %s%s%s", class.width, class.height, times_level_name(class.level),
                       *class.variant.text ? " " : "", class.variant.text);
}

/* Until the player picks a row, it is that of the kind's latest game. */
static void select_latest(struct progress_screen *progress)
{
    const struct times *times = &progress->times;
    struct listbox *list = &progress->page.list;
    LIST_EACH (solve, times->solves) {
        LIST_EACH (item, list->items) {
            if (times_counts_in(solve, times->bests.items[item->id].class))
                list->selected = item->id;
        }
    }
}

void times_list(struct progress_screen *progress)
{
    struct listbox *list = &progress->page.list;
    list->items.count = 0;
    for (size_t id = 0; id < progress->times.bests.count; id++) {
        struct time_class class = progress->times.bests.items[id].class;
        if (class.kind + 1 == progress->tab)
            LIST_PUSH(list->items, (struct item){.id = id, .label = name_of_class(class)});
    }
    if (!listbox_selected(list))
        select_latest(progress);
}

static void draw_table(struct progress_screen *progress, struct canvas *canvas, struct rect area)
{
    struct listbox *list = &progress->page.list;
    bool wide = area.width >= WIDE_TABLE;
    size_t solved = 0;
    LIST_EACH (item, list->items) {
        const struct best *best = &progress->times.bests.items[item->id];
        struct name usual =
            name_printf("  %7s", name_of_best(times_usual(&progress->times, best->class)).text);
        item->detail =
            name_printf(wide ? "%7s  %7s%s  %6zu" : "%s %6s%.0s %6zu",
                        name_of_best(best->seconds[HELP_NONE]).text,
                        name_of_best(best->seconds[HELP_HINTS]).text, usual.text, best->solved);
        solved += best->solved;
    }
    canvas_printf(canvas, area.x + INDENT, area.y, BOLD(INK_TEXT), "%zu puzzle%s solved", solved,
                  solved == 1 ? "" : "s");
    if (wide)
        canvas_text_right(canvas, area.x + area.width - INDENT, area.y, PLAIN(INK_DIM),
                          "not counting repeats or the course");
    canvas_text(canvas, area.x + INDENT, area.y + 1, BOLD(INK_ACCENT), "Best times");
    canvas_text_right(canvas, area.x + area.width - INDENT, area.y + 1, BOLD(INK_ACCENT),
                      wide ? "Unaided    Aided    Usual  Solved" : "Unaided  Aided Solved");
    listbox_draw(list, canvas,
                 (struct rect){area.x, area.y + TABLE_HEAD, area.width, area.height - TABLE_HEAD});
}

/* The mean of the games that share one of `count` points. */
static double time_at(const solve_list *games, size_t point, size_t count)
{
    size_t first = point * games->count / count, end = (point + 1) * games->count / count;
    double sum = 0;
    for (size_t i = first; i < end; i++)
        sum += games->items[i].seconds;
    return sum / (double)(end - first);
}

/* Even minutes, so that the middle of the axis is round too. */
static double top_for(const solve_list *games, size_t count)
{
    double longest = 1;
    for (size_t point = 0; point < count; point++)
        longest = fmax(longest, time_at(games, point, count));
    double unit = longest <= SECONDS_A_MINUTE ? SECONDS_A_MINUTE : 2 * SECONDS_A_MINUTE;
    return ceil(longest / unit) * unit;
}

static void draw_line(struct canvas *canvas, struct rect area, struct dot from, struct dot to,
                      enum ink ink)
{
    struct dot pen = from;
    while (pen.x < to.x) {
        int last_y = pen.y;
        pen.x++;
        pen.y = from.y + (to.y - from.y) * (pen.x - from.x) / (to.x - from.x);
        plot_upright(canvas, area, pen, last_y, ink, '.');
    }
}

static struct dot dot_at(struct rect area, const solve_list *games, size_t point, size_t count,
                         double top)
{
    return plot_place(area, count > 1 ? (double)point / (double)(count - 1) : 0,
                      time_at(games, point, count) / top);
}

/* Each game has a mark while there is a column for each. More are averaged. */
static void draw_games(struct canvas *canvas, struct rect frame, const solve_list *games)
{
    int margin = (int)strlen(name_of_time(top_for(games, games->count)).text) + 1;
    struct rect area = {frame.x + margin, frame.y, frame.width - margin, frame.height - CHART_FOOT};
    size_t count = MIN(games->count, (size_t)area.width);
    bool marked = count == games->count;
    double top = top_for(games, count);
    plot_axes(canvas, area);
    for (int half = 0; half <= 2; half++)
        plot_label(canvas, area, plot_row(area, plot_place(area, 0, half / 2.0)),
                   name_of_time(top * half / 2).text);
    for (size_t point = 1; point < count; point++)
        draw_line(canvas, area, dot_at(area, games, point - 1, count, top),
                  dot_at(area, games, point, count, top), marked ? INK_DIM : INK_GOOD);
    for (size_t point = 0; marked && point < count; point++) {
        struct dot dot = dot_at(area, games, point, count, top);
        bool unaided = games->items[point].help == HELP_NONE;
        canvas_put(canvas, plot_column(area, dot), plot_row(area, dot),
                   BOLD(unaided ? INK_GOOD : INK_ACCENT), unaided ? U'●' : U'○');
    }

    int y = frame.y + frame.height - 1;
    canvas_text(canvas, area.x, y, PLAIN(INK_DIM), daily_name(games->items[0].date).text);
    if (count > 1)
        canvas_text_right(canvas, area.x + area.width, y, PLAIN(INK_DIM),
                          daily_name(games->items[games->count - 1].date).text);
    canvas_text_right(canvas, area.x + area.width, frame.y - 1, PLAIN(INK_DIM),
                      marked ? "● unaided ○ aided" : "averaged");
}

static void draw_chart(const struct times *times, struct canvas *canvas, struct rect area,
                       struct time_class class)
{
    solve_list games = {0};
    LIST_EACH (solve, times->solves) {
        if (times_counts_in(solve, class))
            LIST_PUSH(games, *solve);
    }
    canvas_text(canvas, area.x, area.y, BOLD(INK_ACCENT), name_of_class(class).text);
    if (games.count)
        draw_games(canvas, (struct rect){area.x, area.y + 1, area.width, area.height - 1}, &games);
    free(games.items);
}

void times_draw(struct progress_screen *progress, struct canvas *canvas, struct rect area,
                struct key_bar *bar)
{
    const struct listbox *list = &progress->page.list;
    widget_offer(bar, ACTION_NEXT_TAB, progress->tab + 1 < TAB_COUNT ? "next kind" : "daily");
    if (!list->items.count) {
        canvas_text(canvas, area.x + INDENT, area.y, BOLD(INK_ACCENT), "Best times");
        canvas_text(canvas, area.x + INDENT, area.y + 1, PLAIN(INK_TEXT), "No times yet.");
        return;
    }
    widget_offer(bar, ACTION_DOWN, "size and level");
    int table = MIN(TABLE_HEAD + (int)list->items.count, area.height / 2);
    int chart = MIN(area.height - table - 2, TALLEST_CHART);
    if (chart >= LEAST_CHART) {
        if (area.width >= WIDE_TABLE)
            canvas_text_right(
                canvas, area.x + area.width - INDENT, area.y + table, PLAIN(INK_DIM),
                name_printf("Usual is the middle one of your last %d times", USUAL_GAMES).text);
        draw_chart(
            &progress->times, canvas,
            (struct rect){area.x + INDENT, area.y + table + 1, area.width - 2 * INDENT, chart},
            progress->times.bests.items[list->selected].class);
        area.height = table;
    }
    draw_table(progress, canvas, area);
}
