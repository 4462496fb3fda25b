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
    WORDINGS = 4, /* of the line on local search, from the longest down */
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

/* Such a method has no local search to call on: its own moves are one. */
static bool keeps_one_board(const struct search_progress *progress)
{
    return progress->population == 1 && progress->evaluations > 1;
}

/* Of the evaluations of tuned populations: such as "97%", or "90% to 97%" where racers differ.
 * Empty if there is no such population. */
static struct name local_share(const struct lineup *lineup, const struct live_report *reports)
{
    double least = 1, most = 0;
    for (size_t i = 0; i < lineup->count; i++) {
        const struct search_progress *progress = &reports[i].progress;
        if (has_local_search(&lineup->racers[i]) && !keeps_one_board(progress)) {
            least = fmin(least, progress_local_work(progress));
            most = fmax(most, progress_local_work(progress));
        }
    }
    if (least > most)
        return (struct name){0};
    struct name from = bar_percent(least), to = bar_percent(most);
    return strcmp(from.text, to.text) == 0 ? to : name_printf("%s to %s", from.text, to.text);
}

void counters_draw_local_search(struct canvas *canvas, struct rect line,
                                const struct lineup *lineup, const struct live_report *reports)
{
    struct name share = local_share(lineup, reports);
    bool race = lineup_is_race(lineup);
    const struct name shares[WORDINGS] = {
        name_printf("Local search: %s of %s evaluations", share.text,
                    race ? "tuned breeders'" : "all"),
        name_printf("Local search: %s of evaluations", share.text),
        name_printf("Local search: %s of evals", share.text),
        name_printf("Local search %s", share.text),
    };
    const char *who = race ? "Each tuned racer" : "This method";
    const struct name alone[WORDINGS] = {
        name_printf("%s is itself a local search.", who),
        name_printf("%s is a local search.", who),
        name_printf("Itself a local search"),
        name_printf("A local search"),
    };
    const struct name *wordings = *share.text ? shares : alone;
    size_t i = 0;
    while (i + 1 < WORDINGS && (int)strlen(wordings[i].text) > line.width)
        i++;
    canvas_paragraph(canvas, line, PLAIN(INK_CLUE), wordings[i].text);
}
