#include "screens/watch/race.h"

#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "screens/watch/counters.h"

enum {
    PLACE_WIDTH = 5, /* with the pointer and the letter */
    NAME_WIDTH = 13, /* unless a name is longer */
};

/* Lower is better, field by field. */
struct race_score {
    double cost, evaluations;
};

static struct race_score score_of(const struct live_report *report)
{
    const struct trace *best = &report->best;
    if (report->progress.state == SEARCH_SOLVED)
        return (struct race_score){-1, (double)report->progress.evaluations};
    if (best->count == 0)
        return (struct race_score){INFINITY, 0};

    size_t at = best->count - 1;
    while (at > 0 && best->samples[at - 1].value <= best->samples[at].value)
        at--;
    return (struct race_score){best->samples[at].value, best->samples[at].evaluations};
}

static bool is_ahead(const struct live_report *one, const struct live_report *other)
{
    struct race_score a = score_of(one), b = score_of(other);
    return a.cost < b.cost || (a.cost <= b.cost && a.evaluations < b.evaluations);
}

void race_rank(const struct live_report *reports, size_t count, size_t *order)
{
    for (size_t racer = 0; racer < count; racer++) {
        size_t place = racer;
        for (; place > 0 && is_ahead(&reports[racer], &reports[order[place - 1]]); place--)
            order[place] = order[place - 1];
        order[place] = racer;
    }
}

struct series race_series(const struct live_report *reports, size_t racer)
{
    static const enum ink inks[] = {INK_ACCENT, INK_CLUE, INK_GOOD, INK_BAD, INK_TEXT};
    return (struct series){.trace = &reports[racer].best,
                           .ink = inks[racer % COUNT_OF(inks)],
                           .mark = (char)('a' + racer)};
}

struct name race_name(const struct search_settings *settings)
{
    return name_printf("%s %s", settings->method->label, preset_names[settings->preset]);
}

struct name race_label(const struct lineup *lineup, size_t racer)
{
    const struct search_settings *settings = &lineup->racers[racer];
    struct name label = lineup_label(lineup, racer);
    struct name usual = race_name(settings);
    if (strncmp(label.text, usual.text, strlen(usual.text)) == 0)
        return label;
    return name_printf("%s%s", usual.text, label.text + strlen(settings->method->label));
}

static void add_cost(struct text *out, const struct live_report *report)
{
    if (report->progress.state == SEARCH_SOLVED)
        text_add(out, "solved");
    else if (report->best.count)
        text_printf(out, "%s%zu", live_has_ended(report) ? "✗ " : "", report->progress.best_cost);
    else if (live_has_ended(report))
        text_add(out, "✗");
}

static void add_evaluations(struct text *out, const struct live_report *report)
{
    text_add_count(out, report->progress.evaluations);
}

static void add_time(struct text *out, const struct live_report *report)
{
    counters_add_time(out, report->cpu_seconds);
}

static void add_generation(struct text *out, const struct live_report *report)
{
    text_add_count(out, report->progress.generation);
}

/* Those on the right make way in a narrow pane. */
static const struct ranking_column {
    const char *title;
    int width;
    void (*add)(struct text *out, const struct live_report *report);
} columns[] = {
    {" cost ", 7, add_cost},
    {" evaluations ", 13, add_evaluations},
    {" CPU time ", 12, add_time},
    {" generation ", 14, add_generation},
};

/* Names are cut sooner than the first column is lost. */
static int names_width(const struct lineup *lineup, int room)
{
    int width = NAME_WIDTH;
    for (size_t racer = 0; racer < lineup->count; racer++)
        width = MAX(width, (int)strlen(race_label(lineup, racer).text));
    return MIN(width, room - PLACE_WIDTH - columns->width);
}

void race_draw_ranking(struct canvas *canvas, struct rect area, const struct watch_view *view,
                       const struct live_report *reports)
{
    const struct lineup *lineup = &view->lineup;
    int name_width = names_width(lineup, area.width);
    size_t order[MAX_RACERS];
    race_rank(reports, lineup->count, order);
    int lines = MIN((int)lineup->count, area.height);
    for (int place = 0; place < lines; place++) {
        size_t racer = order[place];
        struct series series = race_series(reports, racer);
        int x = canvas_printf(canvas, area.x, area.y + place, PLAIN(INK_TEXT), "%s%d ",
                              racer == view->orders.racer ? "▸" : " ", place + 1);
        canvas_put(canvas, x, area.y + place, chart_tag_style(&series), (uint32_t)series.mark);
        canvas_paragraph(canvas, (struct rect){x + 2, area.y + place, name_width, 1},
                         BOLD(series.ink), race_label(lineup, racer).text);
    }

    struct text value = {0};
    int right = area.x + PLACE_WIDTH + name_width;
    for (const struct ranking_column *column = columns; column < columns + COUNT_OF(columns);
         column++) {
        right += column->width;
        if (right > area.x + area.width)
            break;
        bool gaps = column->add == add_cost && watch_counts_gaps(view);
        canvas_text_right(canvas, right + 1, area.y - 1, PLAIN(INK_DIM),
                          gaps ? " gaps " : column->title);
        for (int place = 0; place < lines; place++) {
            const struct live_report *report = &reports[order[place]];
            bool solved = report->progress.state == SEARCH_SOLVED;
            text_clear(&value);
            column->add(&value, report);
            canvas_text_right(canvas, right, area.y + place, PLAIN(solved ? INK_GOOD : INK_TEXT),
                              text_string(&value));
        }
    }
    text_free(&value);
}
