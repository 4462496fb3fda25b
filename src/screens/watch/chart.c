#include "screens/watch/chart.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/alloc.h"
#include "base/name.h"
#include "tui/plot.h"

#define KNEE 0.25 /* see log_scale() */

enum {
    DECADE = 10,
    DECADES_IN_PREFIX = 3,
    ROOMY_HEIGHT = 8, /* below this, the numbers of the evaluations sit on their axis */
    LEGEND_GAP = 2,
    LEGEND_SWATCH = 2,
    TAG_SPACING = 12, /* columns */
    CHART_SPOT = -1,  /* as the digit of a SPOT_OTHER */
};

struct plot {
    struct canvas *canvas;
    struct rect area; /* inside the axes */
    double right;     /* evaluations */
    double top;       /* a cost */
};

static void fit_axes(struct plot *plot, const struct series *series, size_t count)
{
    double last = 0, highest = 1;
    for (size_t i = 0; i < count; i++) {
        const struct trace *trace = series[i].trace;
        for (size_t at = 0; at < trace->count + trace->ahead; at++) {
            last = fmax(last, trace->samples[at].evaluations);
            highest = fmax(highest, trace->samples[at].value);
        }
    }
    plot->top = plot_next_round(ceil(highest) - 1);
    plot->right = plot_next_round(fmax(last, plot->top) - 1);
}

/* Little happens until there have been about as many evaluations as there are faults to mend, so
 * the axis turns logarithmic only there. */
static double log_scale(const struct plot *plot, double evaluations)
{
    return log1p(evaluations / (plot->top * KNEE));
}

static struct dot dot_for(const struct plot *plot, struct trace_point sample)
{
    double across = log_scale(plot, sample.evaluations) / log_scale(plot, plot->right);
    return plot_place(plot->area, across, sqrt(sample.value / plot->top));
}

/* Each column shows the last sample that has reached it; a solid line also joins the columns. */
static void draw_samples(const struct plot *plot, const struct series *series, size_t count)
{
    const struct trace_point *next = series->trace->samples, *end = next + count;
    if (next == end)
        return;

    struct dot pen = dot_for(plot, *next);
    for (; next < end; pen.x++) {
        int from = pen.y;
        for (; next < end && dot_for(plot, *next).x <= pen.x; next++)
            pen.y = dot_for(plot, *next).y;
        if (!series->dotted)
            plot_upright(plot->canvas, plot->area, pen, from, series->ink, series->mark);
        else if (pen.x % DOTS_ACROSS == 0)
            plot_dot(plot->canvas, plot->area, pen, series->ink, series->mark);
    }
}

/* What lies ahead of a run that has gone back is dim and dotted. */
static void draw_series(const struct plot *plot, const struct series *series)
{
    const struct trace *trace = series->trace;
    if (trace->ahead)
        draw_samples(plot,
                     &(struct series){.trace = trace, .ink = INK_DIM, .dotted = true, .mark = '\''},
                     trace->count + trace->ahead);
    draw_samples(plot, series, trace->count);
}

/* Marks the present, unless it is the furthest that the runs have come. */
static void draw_present(const struct plot *plot, const struct series *series, size_t count)
{
    struct trace_point present = {0};
    bool behind = false;
    for (const struct series *each = series; each < series + count; each++) {
        const struct trace *trace = each->trace;
        behind = behind || trace->ahead;
        if (trace->count)
            present.evaluations =
                fmax(present.evaluations, trace->samples[trace->count - 1].evaluations);
    }
    for (int y = 0; behind && y < plot->area.height; y++)
        canvas_put(plot->canvas, plot_column(plot->area, dot_for(plot, present)), plot->area.y + y,
                   PLAIN(INK_DIM), U'│');
}

/* A column stands for the last moment in it, so a click includes every gain drawn there. */
static void add_spots(const struct plot *plot, int height)
{
    double last_dot = plot->area.width * DOTS_ACROSS - 1;
    for (int x = 0; x < plot->area.width; x++) {
        double across = fmin(((x + 1) * DOTS_ACROSS - 1.0 / 2) / last_dot, 1);
        double evaluations = expm1(across * log_scale(plot, plot->right)) * plot->top * KNEE;
        canvas_spot(plot->canvas, (struct rect){plot->area.x + x, plot->area.y, 1, height},
                    (struct spot){.type = SPOT_OTHER,
                                  .digit = CHART_SPOT,
                                  .id = (size_t)fmin(evaluations, (double)(SIZE_MAX / 2))});
    }
}

bool chart_owns_spot(struct spot spot)
{
    return spot.type == SPOT_OTHER && spot.digit == CHART_SPOT;
}

struct style chart_tag_style(const struct series *series)
{
    return (struct style){series->ink, PAPER_NONE, EMPHASIS_BOLD | EMPHASIS_REVERSE};
}

/* Repeats the mark along the line. Each series has its own columns, so that none hides another. */
static void draw_tags(const struct plot *plot, const struct series *series, int offset)
{
    const struct trace *trace = series->trace;
    for (size_t at = 0; at + 1 < trace->count; at++) {
        struct dot dot = dot_for(plot, trace->samples[at]);
        int end = plot_column(plot->area, dot_for(plot, trace->samples[at + 1]));
        for (int x = plot_column(plot->area, dot); x < end; x++)
            if ((x - plot->area.x) % TAG_SPACING == offset)
                canvas_put(plot->canvas, x, plot_row(plot->area, dot), BOLD(series->ink),
                           (uint32_t)series->mark);
    }
}

/* Where lines end in one place, their tags stand in a row. */
static void draw_end_tag(const struct plot *plot, const struct series *series)
{
    if (series->trace->count == 0)
        return;
    struct dot dot = dot_for(plot, series->trace->samples[series->trace->count - 1]);
    int x = plot_column(plot->area, dot), y = plot_row(plot->area, dot);
    while (x > plot->area.x && canvas_at(plot->canvas, x, y)->style.emphasis & EMPHASIS_REVERSE)
        x--;
    canvas_put(plot->canvas, x, y, chart_tag_style(series), (uint32_t)series->mark);
}

static void draw_markers(const struct plot *plot, const struct markers *markers, int legend_y)
{
    for (size_t at = 0; at < markers->trace->count; at++)
        canvas_put(plot->canvas,
                   plot_column(plot->area, dot_for(plot, markers->trace->samples[at])),
                   plot->area.y, PLAIN(markers->ink), markers->symbol);
    if (markers->trace->count) {
        int x = canvas_put(plot->canvas, plot->area.x + 1, legend_y, PLAIN(markers->ink),
                           markers->symbol);
        canvas_text(plot->canvas, x + 1, legend_y, PLAIN(markers->ink), markers->label);
    }
}

/* Costs start high, so the bottom left corner is free. */
static void draw_legend(const struct plot *plot, const struct series *series, size_t count)
{
    int x = plot->area.x + 1, y = plot->area.y + plot->area.height - 1;
    for (size_t i = 0; i < count && series[i].label; i++) {
        struct style style = PLAIN(series[i].ink);
        uint32_t swatch = series[i].dotted ? U'⠂' : U'⠒';
        for (int along = 0; along < LEGEND_SWATCH; along++)
            x = canvas_put(plot->canvas, x, y, style,
                           plot->canvas->unicode ? swatch : (uint32_t)series[i].mark);
        x = canvas_text(plot->canvas, x + 1, y, style, series[i].label) + LEGEND_GAP;
    }
}

static void draw_cost_axis(const struct plot *plot)
{
    int spacing = plot->area.height < ROOMY_HEIGHT ? 1 : 2;
    int free_row = plot->area.y + plot->area.height;
    double cost = 0;
    while (cost <= plot->top) {
        int y = plot_row(plot->area, dot_for(plot, (struct trace_point){0, cost}));
        bool crowds_top = cost > 0 && cost < plot->top && y < plot->area.y + spacing;
        if (y <= free_row && !crowds_top) {
            plot_label(plot->canvas, plot->area, y, name_printf("%.0f", cost).text);
            free_row = y - spacing;
        }
        cost = plot_next_round(cost);
    }
}

static void draw_evaluation_axis(const struct plot *plot, int label_y)
{
    static const char *const multiples[DECADES_IN_PREFIX] = {"1", "10", "100"};
    static const char *const prefixes[] = {"", "k", "M", "G", "T", "P", "E"};

    int y = plot->area.y + plot->area.height, right = plot->area.x + plot->area.width;
    int free_column = plot->area.x;
    for (int power = 0; pow(DECADE, power) <= plot->right; power++) {
        const char *multiple = multiples[power % DECADES_IN_PREFIX];
        const char *prefix = prefixes[power / DECADES_IN_PREFIX];
        int width = (int)(strlen(multiple) + strlen(prefix));
        int tick =
            plot_column(plot->area, dot_for(plot, (struct trace_point){pow(DECADE, power), 0}));
        int x = CLAMP(tick - (width - 1) / 2, plot->area.x, right - width);
        if (x < free_column || tick == plot->area.x)
            continue;
        canvas_put(plot->canvas, tick, y, PLAIN(INK_DIM), U'┬');
        free_column =
            canvas_printf(plot->canvas, x, label_y, PLAIN(INK_DIM), "%s%s", multiple, prefix) + 1;
    }
}

void chart_draw(struct canvas *canvas, struct rect area, const struct chart *chart)
{
    const struct series *series = chart->series;
    size_t count = chart->series_count;
    struct plot plot = {.canvas = canvas};
    fit_axes(&plot, series, count);

    int margin = snprintf(NULL, 0, "%.0f", plot.top) + 1;
    int foot = area.height < ROOMY_HEIGHT ? 1 : 2;
    plot.area = (struct rect){area.x + margin, area.y, area.width - margin, area.height - foot};
    if (plot.area.width <= 0 || plot.area.height <= 0)
        return;

    plot_axes(canvas, plot.area);
    draw_cost_axis(&plot);
    draw_evaluation_axis(&plot, area.y + area.height - 1);
    add_spots(&plot, area.height);
    draw_present(&plot, series, count);
    draw_legend(&plot, series, count);
    for (size_t i = count; i-- > 0;)
        draw_series(&plot, &series[i]);
    for (size_t i = 0; i < count && !series[i].label; i++)
        draw_tags(&plot, &series[i], (int)((2 * i + 1) * TAG_SPACING / (2 * count)));
    for (size_t i = 0; i < count && !series[i].label; i++)
        draw_end_tag(&plot, &series[i]);
    int legend_y = plot.area.y + plot.area.height - 1;
    for (size_t i = 0; i < chart->marker_count; i++) {
        legend_y -= chart->markers[i].trace->count > 0;
        draw_markers(&plot, &chart->markers[i], MAX(legend_y, plot.area.y));
    }
}
