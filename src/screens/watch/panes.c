#include "screens/watch/panes.h"

#include "base/alloc.h"

enum {
    LINES_KEPT = 3, /* the status bar, the message and the key bar */
    COUNTERS_SHOWN = 15,
    FEWEST_COUNTERS = 4,
    RACE_CHART_WIDTH = 38,
    LOWEST_CHART = 3,
    USEFUL_CHART = 6,
    LOWEST_MEMBERS = 2,
    HIGHEST_MEMBERS = 5,
    LINES_FOR_A_BAR = 10, /* a column this much higher gives the members' bars another line */
    LOWEST_WORKINGS = 9,
    USEFUL_WORKINGS = 13,
    ROOMY_WORKINGS = 15,
};

struct size {
    int width, height;
};

/* A way to fill `body`, in which the board already has its size. */
typedef void arrangement(struct panes *panes, struct rect body);

static int counter_lines(int width)
{
    int columns = MAX((width + PANE_GAP) / (COUNTER_WIDTH + PANE_GAP), 1);
    return (COUNTERS_SHOWN + columns - 1) / columns;
}

/* Splits off the bottom of an area for the counters, with a blank line and their heading. */
static void put_counters_under(struct panes *panes, struct rect *area)
{
    int spare = area->width < 2 * COUNTER_WIDTH ? area->height * 2 / 5 : area->height / 4 - 1;
    int lines = MAX(MIN(spare, counter_lines(area->width)), FEWEST_COUNTERS);
    panes->counters = (struct rect){area->x, area->y + area->height - lines, area->width, lines};
    area->height -= lines + 2;
}

static struct rect right_of_board(const struct panes *panes, struct rect body)
{
    int taken = panes->board.width + PANE_GAP;
    return (struct rect){body.x + taken, body.y, body.width - taken, body.height};
}

/* Board and chart side by side, over the counters. */
static void arrange_over_counters(struct panes *panes, struct rect body)
{
    put_counters_under(panes, &body);
    panes->chart = right_of_board(panes, body);
    if (panes->board.height > body.height + 1) /* it may take the blank line */
        panes->chart.height = 0;
}

/* The board beside a column of chart and counters. */
static void arrange_beside(struct panes *panes, struct rect body)
{
    panes->chart = right_of_board(panes, body);
    put_counters_under(panes, &panes->chart);
}

/* The board over a row of chart and counters. */
static void arrange_above(struct panes *panes, struct rect body)
{
    int y = body.y + panes->board.height + 1, height = body.y + body.height - y;
    int width = body.width - COUNTER_WIDTH - PANE_GAP;
    panes->chart = (struct rect){body.x, y, width, height};
    panes->counters = (struct rect){body.x + width + PANE_GAP, y, COUNTER_WIDTH, height};
}

/* In order of preference, each with the least chart that it should leave. */
static const struct pane_plan {
    arrangement *arrange;
    struct size chart;
} roomy_plans[] = {{arrange_over_counters, {42, 12}}, {arrange_beside, {42, 10}}},
  tight_plans[] = {
      {arrange_over_counters, {30, 10}}, {arrange_beside, {27, 8}}, {arrange_above, {40, 4}}};

static void place_board(struct panes *panes, const struct puzzle *puzzle,
                        const struct layout *layout, struct rect room, struct point first)
{
    panes->geometry = compact_fit_labelled(puzzle, layout, room, first);
    panes->board = (struct rect){room.x, room.y, axis_reach(&panes->geometry.columns) - room.x,
                                 axis_reach(&panes->geometry.rows) - room.y};
}

static bool try_plans(struct panes *panes, const struct puzzle *puzzle, struct rect body,
                      const struct pane_plan *plans, size_t count)
{
    for (const struct layout *layout = NULL; (layout = compact_next_layout(puzzle, layout));) {
        place_board(panes, puzzle, layout, body, (struct point){0, 0});
        if (geometry_scrolls(&panes->geometry))
            continue;
        for (const struct pane_plan *plan = plans; plan < plans + count; plan++) {
            plan->arrange(panes, body);
            if (panes->chart.width >= plan->chart.width &&
                panes->chart.height >= plan->chart.height)
                return true;
        }
    }
    return false;
}

/* Shows as much of the densest layout as a narrow column of chart and counters allows. The board
 * takes the line of its heading if it then needs no scrolling. */
static void arrange_cramped(struct panes *panes, const struct puzzle *puzzle, struct rect body,
                            struct point first)
{
    const struct layout *densest = NULL;
    for (const struct layout *layout = NULL; (layout = compact_next_layout(puzzle, layout));)
        densest = layout;

    struct rect room = body;
    room.width -= PANE_GAP + MAX(COUNTER_WIDTH, body.width / 4);
    place_board(panes, puzzle, densest,
                (struct rect){room.x, room.y - 1, room.width, room.height + 1}, first);
    if (geometry_scrolls(&panes->geometry) || panes->board.height <= room.height)
        place_board(panes, puzzle, densest, room, first);
    arrange_beside(panes, body);
}

static struct rect body_of(int left, int width, int height)
{
    return (struct rect){left, 2, width - left - 1, height - LINES_KEPT - 1};
}

struct panes panes_without_board(int left, int width, int height, int lines)
{
    struct panes panes = {.chart = body_of(left, width, height)};
    lines = MIN(lines, panes.chart.height - LOWEST_CHART - 1);
    panes.chart.height -= lines + 1;
    panes.counters =
        (struct rect){left, panes.chart.y + panes.chart.height + 1, panes.chart.width, lines};
    return panes;
}

/* `panes` starts without a board, and stays so if none leaves a chart this wide. */
static bool try_race_board(struct panes *panes, const struct puzzle *puzzle, struct size screen,
                           int chart_width)
{
    struct rect body = body_of(1, screen.width, screen.height);
    struct panes tried = *panes;
    for (const struct layout *layout = NULL; (layout = compact_next_layout(puzzle, layout));) {
        place_board(&tried, puzzle, layout, body, (struct point){0, 0});
        struct panes beside = panes_without_board(right_of_board(&tried, body).x, screen.width,
                                                  screen.height, panes->counters.height);
        if (geometry_scrolls(&tried.geometry) || beside.chart.width < chart_width)
            continue;
        tried.chart = beside.chart;
        if (tried.board.height > tried.chart.height)
            tried.counters = beside.counters;
        *panes = tried;
        return true;
    }
    return false;
}

struct panes panes_for_race(const struct puzzle *puzzle, int width, int height, int lines)
{
    struct panes panes = panes_without_board(1, width, height, lines);
    struct size screen = {width, height};
    if (!try_race_board(&panes, puzzle, screen, MAX(width / 2 + PANE_GAP, RACE_CHART_WIDTH)))
        try_race_board(&panes, puzzle, screen, RACE_CHART_WIDTH);
    return panes;
}

struct panes panes_arrange(const struct puzzle *puzzle, int width, int height, struct point first)
{
    struct rect body = body_of(1, width, height);
    struct rect padded = {body.x, body.y + 1, body.width, body.height - 1};
    struct panes panes = {0};
    if (!try_plans(&panes, puzzle, padded, roomy_plans, COUNT_OF(roomy_plans)) &&
        !try_plans(&panes, puzzle, body, tight_plans, COUNT_OF(tight_plans)))
        arrange_cramped(&panes, puzzle, body, first);
    return panes;
}

/* Each splits so many lines off an area, and leaves one between the two for a heading. */
static struct rect take_top(struct rect *area, int lines)
{
    struct rect top = {area->x, area->y, area->width, lines};
    area->y += lines + 1;
    area->height -= lines + 1;
    return top;
}

static struct rect take_bottom(struct rect *area, int lines)
{
    area->height -= lines + 1;
    return (struct rect){area->x, area->y + area->height + 1, area->width, lines};
}

/* Goes by the height of the screen, so that it is the same at any speed. */
static int member_lines(const struct panes *panes)
{
    int bottom = panes->counters.y + panes->counters.height;
    return CLAMP(bottom / LINES_FOR_A_BAR, LOWEST_MEMBERS, HIGHEST_MEMBERS);
}

void panes_add_members(struct panes *panes)
{
    if (panes->chart.height > member_lines(panes) + USEFUL_CHART)
        panes->members = take_top(&panes->chart, member_lines(panes));
}

void panes_add_workings(struct panes *panes, int width, int height)
{
    struct rect body = body_of(1, width, height), board = panes->board;
    int bottom = body.y + body.height, members = member_lines(panes);
    int below = board.y + board.height + 1;
    struct rect under = {body.x, below, board.width, bottom - below};
    struct rect side = {panes->chart.x, panes->chart.y, body.x + body.width - panes->chart.x,
                        bottom - panes->chart.y};
    if (side.y >= below) /* the board is too wide to have anything beside it */
        under.height = 0;

    panes->chart = panes->counters = (struct rect){0};
    if (side.height > members + LOWEST_WORKINGS)
        panes->members = take_top(&side, members);
    if (side.height > ROOMY_WORKINGS + USEFUL_CHART) {
        panes->chart = take_bottom(&side, side.height - ROOMY_WORKINGS - 1);
        if (under.height >= FEWEST_COUNTERS && under.width >= COUNTER_WIDTH)
            panes->counters = under;
    } else if (under.height >= LOWEST_CHART && under.width >= COUNTER_WIDTH) {
        panes->chart = under;
    } else if (side.height > USEFUL_WORKINGS + LOWEST_CHART) {
        panes->chart = take_bottom(&side, side.height - USEFUL_WORKINGS - 1);
    }
    panes->workings = side;
}
