#include "screens/watch/counters.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/name.h"
#include "base/text.h"
#include "base/units.h"
#include "screens/watch/bars.h"
#include "screens/watch/panes.h"

enum {
    WIDEST_COLUMN = 34,
};

struct table {
    struct canvas *canvas;
    struct rect area;
    int columns, pitch;
    int count;
    struct text value; /* of the next counter */
};

/* Shows the value that has been written, and moves on down the columns. */
static void put(struct table *table, const char *label)
{
    int column = table->count / table->area.height;
    if (column < table->columns) {
        int x = table->area.x + column * table->pitch;
        int y = table->area.y + table->count % table->area.height;
        canvas_text(table->canvas, x, y, PLAIN(INK_DIM), name_capitalised(label).text);
        canvas_text_right(table->canvas, x + table->pitch - PANE_GAP, y, BOLD(INK_TEXT),
                          text_string(&table->value));
    }
    table->count++;
    text_clear(&table->value);
}

static void put_count(struct table *table, const char *label, uint64_t count, const char *unit)
{
    text_add_count(&table->value, count);
    text_add(&table->value, unit);
    put(table, label);
}

static void put_real(struct table *table, struct figure figure)
{
    text_printf(&table->value, "%.*f", figure.decimals, figure.value);
    put(table, figure.label);
}

void counters_add_time(struct text *out, double seconds)
{
    if (seconds < 1)
        text_printf(out, "%.1f ms", seconds * MILLISECONDS);
    else
        text_printf(out, "%.1f s", seconds);
}

void counters_draw(struct canvas *canvas, struct rect area, const struct live_report *report,
                   bool gaps)
{
    const struct search_progress *progress = &report->progress;
    struct table table = {.canvas = canvas, .area = area};
    table.columns = (area.width + PANE_GAP) / (COUNTER_WIDTH + PANE_GAP);
    table.pitch = MIN((area.width + PANE_GAP) / table.columns, WIDEST_COLUMN + PANE_GAP);

    const char *now = gaps ? "gaps now" : "cost now", *mean = gaps ? "mean gaps" : "mean cost";
    put_count(&table, gaps ? "fewest gaps" : "best cost", progress->best_cost, "");
    put_real(&table, (struct figure){progress->population == 1 ? now : mean, progress->mean_cost,
                                     progress->population > 1});
    put_count(&table, "evaluations", progress->evaluations, "");
    put_count(&table, "generation", progress->generation, "");
    if (progress->population > 1) {
        text_printf(&table.value, "%.0f%%", report->diversity * PERCENT);
        put(&table, "diversity");
    }
    for (size_t i = 0; i < progress->figure_count; i++)
        put_real(&table, progress->figures[i]);
    counters_add_time(&table.value, report->cpu_seconds);
    put(&table, "CPU time");
    put_count(&table, "no gain for", progress->best_cost ? progress->stale : 0, " gen");
    if (progress->population > 1) {
        text_printf(&table.value, "%zu of %zu", progress->distinct, progress->population);
        put(&table, "distinct");
    }
    put_count(&table, "open cells", progress->open_cells, "");
    text_free(&table.value);
}

static bool has_local_search(const struct search_settings *settings)
{
    return settings->preset == PRESET_TUNED;
}

bool counters_have_local_search(const struct lineup *lineup)
{
    bool any = false;
    for (size_t i = 0; i < lineup->count; i++)
        any = any || has_local_search(&lineup->racers[i]);
    return any;
}

/* A tuned method that keeps to one board is a local search from end to end. */
static double local_work(const struct search_progress *progress)
{
    bool one_board = progress->population == 1 && progress->evaluations > 1;
    return one_board && !progress->local_evaluations ? 1 : progress_local_work(progress);
}

/* Such as "97%", or "90% to 97%" where racers differ. */
static struct name local_share(const struct lineup *lineup, const struct live_report *reports)
{
    double least = 1, most = 0;
    for (size_t i = 0; i < lineup->count; i++) {
        if (has_local_search(&lineup->racers[i])) {
            least = fmin(least, local_work(&reports[i].progress));
            most = fmax(most, local_work(&reports[i].progress));
        }
    }
    struct name from = bar_percent(least), to = bar_percent(most);
    return strcmp(from.text, to.text) == 0 ? to : name_printf("%s to %s", from.text, to.text);
}

void counters_draw_local_search(struct canvas *canvas, struct rect line,
                                const struct lineup *lineup, const struct live_report *reports)
{
    struct name share = local_share(lineup, reports);
    const char *whose = lineup_is_race(lineup) ? "tuned's" : "the";
    const struct name wordings[] = {
        name_printf("A local search does %s of %s work.", share.text, whose),
        name_printf("Local search: %s of %s work", share.text, whose),
        name_printf("Local search does %s", share.text),
        name_printf("Local search %s", share.text),
    };
    size_t i = 0;
    while (i + 1 < COUNT_OF(wordings) && (int)strlen(wordings[i].text) > line.width)
        i++;
    canvas_paragraph(canvas, line, PLAIN(INK_CLUE), wordings[i].text);
}
