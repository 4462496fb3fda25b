#include "ui/watch/counters.h"

#include <ctype.h>

#include "base/alloc.h"
#include "base/text.h"
#include "ui/watch/panes.h"

enum {
    WIDEST_COLUMN = 34,
    MILLISECONDS = 1000,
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
        canvas_printf(table->canvas, x, y, PLAIN(INK_DIM), "%c%s", toupper((unsigned char)*label),
                      label + 1);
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

static void put_real(struct table *table, struct figure figure, const char *unit)
{
    text_printf(&table->value, "%.*f%s", figure.decimals, figure.value, unit);
    put(table, figure.label);
}

static void put_time(struct table *table, double seconds)
{
    if (seconds < 1)
        put_real(table, (struct figure){"CPU time", seconds * MILLISECONDS, 1}, " ms");
    else
        put_real(table, (struct figure){"CPU time", seconds, 1}, " s");
}

void counters_draw(struct canvas *canvas, struct rect area, const struct live_report *report)
{
    const struct search_progress *progress = &report->progress;
    struct table table = {.canvas = canvas, .area = area};
    table.columns = (area.width + PANE_GAP) / (COUNTER_WIDTH + PANE_GAP);
    table.pitch = MIN((area.width + PANE_GAP) / table.columns, WIDEST_COLUMN + PANE_GAP);

    put_count(&table, "best cost", progress->best_cost, "");
    put_real(&table,
             (struct figure){progress->population == 1 ? "cost now" : "mean cost",
                             progress->mean_cost, progress->population > 1},
             "");
    put_count(&table, "evaluations", progress->evaluations, "");
    put_count(&table, "generation", progress->generation, "");
    put_count(&table, "no gain for", progress->best_cost ? progress->stale : 0, " gen");
    put_time(&table, report->cpu_seconds);
    if (progress->population > 1) {
        text_printf(&table.value, "%zu of %zu", progress->distinct, progress->population);
        put(&table, "distinct");
    }
    for (size_t i = 0; i < progress->figure_count; i++)
        put_real(&table, progress->figures[i], "");
    put_count(&table, "open cells", progress->open_cells, "");
    text_free(&table.value);
}
