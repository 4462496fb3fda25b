#include "cli/curves.h"

#include <math.h>
#include <string.h>

enum {
    TOP_LINE = 10, /* a line for each tenth */
    MOST_COLUMNS = 60,
    MARGIN = 6, /* left of the first column */
    CURVES_A_CHART = 4,
};

static const char SHARED = '*';

/* Evaluations on a logarithmic scale, from one power of ten to another. */
struct chart_axis {
    int first_power;
    int columns_a_power, last_column;
};

struct plot {
    char marks[TOP_LINE + 1][MOST_COLUMNS + 1]; /* from the bottom; 0 for none */
};

static struct chart_axis axis_between(uint64_t least, uint64_t most)
{
    int first = (int)floor(log10((double)MAX(least, 1)));
    int powers = MAX((int)ceil(log10((double)most)) - first, 1);
    return (struct chart_axis){first, MOST_COLUMNS / powers, MOST_COLUMNS / powers * powers};
}

/* The bottom line is kept for none, and the top one for all. */
static int line_of(double share)
{
    if (share == 0 || share == 1)
        return (int)share * TOP_LINE;
    return CLAMP((int)lround(share * TOP_LINE), 1, TOP_LINE - 1);
}

/* A curve starts at its first success. Once every run is solved it ends, and leaves the top line
 * to the others. */
static void plot_curve(struct plot *plot, struct chart_axis axis, const struct summary *summary,
                       char letter)
{
    int before = 0;
    for (int column = 0; column <= axis.last_column && before < TOP_LINE; column++) {
        double power = axis.first_power + (double)column / axis.columns_a_power;
        int line = line_of(summary_share_within(summary, pow(10, power)));
        if (line == 0 && summary->solved)
            continue;
        for (int y = MIN(before + 1, line); y <= line; y++)
            plot->marks[y][column] = (char)(plot->marks[y][column] ? SHARED : letter);
        before = line;
    }
}

static void add_lines(struct text *out, const struct plot *plot, bool unicode)
{
    for (int line = TOP_LINE; line >= 0; line--) {
        if (line % 2)
            text_printf(out, "%*s%s", MARGIN - 1, "", unicode ? "│" : "|");
        else
            text_printf(out, "%3d%% %s", line * 100 / TOP_LINE, unicode ? "┤" : "|");
        for (int column = 0; column <= MOST_COLUMNS; column++)
            text_add_char(out, (char)(plot->marks[line][column] ? plot->marks[line][column] : ' '));
        text_end_line(out);
    }
}

static struct name name_of_power(int power)
{
    static const char *const suffixes[] = {"", "k", "M", "G", "T", "P", "E"};
    return name_printf("%.0f%s", pow(10, power % 3), suffixes[power / 3]);
}

static void add_axis(struct text *out, struct chart_axis axis, bool unicode)
{
    const char *tick = unicode ? "┬" : "+", *line = unicode ? "─" : "-";
    text_printf(out, "%*s%s", MARGIN - 1, "", unicode ? "└" : "+");
    for (int column = 0; column <= axis.last_column; column++)
        text_add(out, column % axis.columns_a_power ? line : tick);
    text_printf(out, "\n%*s", MARGIN, "");
    for (int i = 0; i <= axis.last_column / axis.columns_a_power; i++)
        text_printf(out, "%-*s", axis.columns_a_power, name_of_power(axis.first_power + i).text);
    text_end_line(out);
}

static void add_chart(struct text *out, struct chart_axis axis, const struct summary *summaries,
                      const struct name *labels, size_t count, bool unicode)
{
    struct plot plot = {0};
    for (size_t i = 0; i < count; i++)
        plot_curve(&plot, axis, &summaries[i], (char)('a' + i));
    text_add(out, "\nShare of runs solved, against evaluations\n");
    add_lines(out, &plot, unicode);
    add_axis(out, axis, unicode);
    for (size_t i = 0; i < count; i++)
        text_printf(out, "%*s%c  %s\n", MARGIN, "", (char)('a' + i), labels[i].text);
    if (memchr(&plot, SHARED, sizeof plot))
        text_printf(out, "%*s%c  more than one\n", MARGIN, "", SHARED);
}

void curves_add(struct text *out, const struct summary *summaries, const struct name *labels,
                size_t count, bool unicode)
{
    uint64_t least = UINT64_MAX, most = 0;
    for (size_t i = 0; i < count; i++) {
        if (summaries[i].solved)
            least = MIN(least, summaries[i].least);
        most = MAX(most, summaries[i].most);
    }
    if (most <= 1)
        return;

    /* More curves would be a tangle, so they are spread evenly over charts with one axis. */
    size_t charts = (count + CURVES_A_CHART - 1) / CURVES_A_CHART;
    size_t each = (count + charts - 1) / charts;
    for (size_t first = 0; first < count; first += each)
        add_chart(out, axis_between(least, most), summaries + first, labels + first,
                  MIN(each, count - first), unicode);
}
