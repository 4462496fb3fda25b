#include "board/geometry.h"

#include <string.h>

#include "base/alloc.h"
#include "puzzle/names.h"

enum {
    SIDE_PANEL_MIN_WIDTH = 17,
    SIDE_PANEL_MAX_WIDTH = 44,
    LOW_PANEL_MIN_HEIGHT = 2,
    SCROLL_MARGIN = 2, /* squares kept in view beyond the focus */
};

int axis_position(const struct axis *axis, int index)
{
    int period = axis->rule_period;
    int rules = period ? 1 + index / period - axis->first / period : 0;
    int trim = index > axis->first ? axis->trim : 0;
    return axis->origin + (index - axis->first) * axis->cell_size + rules - trim;
}

static int axis_size(const struct axis *axis, int index)
{
    return axis->cell_size - (index == axis->first ? axis->trim : 0);
}

int axis_end(const struct axis *axis)
{
    return axis->first + axis->count;
}

int axis_limit(const struct axis *axis)
{
    return axis_position(axis, axis_end(axis) - 1) + axis->cell_size + (axis->rule_period ? 1 : 0);
}

int axis_rule_position(const struct axis *axis, int index)
{
    return index == axis_end(axis) ? axis_limit(axis) - 1 : axis_position(axis, index) - 1;
}

bool axis_has_rule(const struct axis *axis, int index)
{
    return axis->rule_period &&
           (index % axis->rule_period == 0 || index == axis->first || index == axis_end(axis));
}

/* Shows as many squares as there is room for from any start, so that scrolling moves no edge by
 * more than a rule. */
void axis_fit(struct axis *axis, int room)
{
    int period = axis->rule_period;
    axis->count = axis->total;
    if (axis_limit(axis) - axis->origin <= room)
        return;

    axis->first = period ? period - 1 : 0; /* the start that brings the most rules into view */
    while (axis->count > axis->gutter + 1 && axis_limit(axis) - axis->origin > room)
        axis->count--;
    axis->first = 0;
}

static void axis_scroll(struct axis *axis, int from, int focus)
{
    int margin = MIN(SCROLL_MARGIN, (axis->count - axis->gutter - 1) / 2);
    int first = CLAMP(from, focus + margin + 1 - axis->count, focus - margin - axis->gutter);
    axis->first = CLAMP(first, 0, axis->total - axis->count);
}

static struct axis axis_new(int total, int gutter, int origin, int cell_size, enum ruling ruling,
                            int box_size)
{
    const int periods[] = {
        [RULING_NONE] = 0, [RULING_BOXES] = box_size ? box_size : total, [RULING_CELLS] = 1};
    return (struct axis){.total = total,
                         .gutter = gutter,
                         .origin = origin,
                         .cell_size = cell_size,
                         .rule_period = periods[ruling]};
}

struct geometry geometry_new(const struct puzzle *puzzle, const struct layout *layout, int x, int y)
{
    int gutter = kinds[puzzle->kind].border;
    return (struct geometry){
        .layout = layout,
        .columns = axis_new(puzzle->width, gutter, x, layout->cell_width, layout->column_ruling,
                            puzzle->box_width),
        .rows = axis_new(puzzle->height, gutter, y, layout->cell_height, layout->row_ruling,
                         puzzle->box_height),
        .label_y = layout->labels_in_rule ? y : y - 1,
    };
}

static struct geometry lay_out(const struct puzzle *puzzle, const struct layout *layout,
                               struct rect area, bool panel_beside)
{
    int left = area.x + (int)strlen(name_of_row(puzzle, puzzle->height - 1).text) + 1;
    int top = area.y + (layout->labels_in_rule ? 0 : 1);
    int right = area.x + area.width;
    int bottom = area.y + area.height;
    struct geometry geometry = geometry_new(puzzle, layout, left, top);
    geometry.panel_beside = panel_beside;
    if (geometry.rows.gutter) /* the row holds only down clues, which take one line */
        geometry.rows.trim = layout->cell_height - 1;
    axis_fit(&geometry.columns, right - left - (panel_beside ? SIDE_PANEL_MIN_WIDTH + 1 : 0));
    axis_fit(&geometry.rows, bottom - top - (panel_beside ? 0 : LOW_PANEL_MIN_HEIGHT));
    bool scrolls = geometry.rows.count < geometry.rows.total;
    if (scrolls && !panel_beside && layout->family == FAMILY_RUNS) /* a line for each run */
        axis_fit(&geometry.rows, bottom - top - LOW_PANEL_MIN_HEIGHT - 1);
    return geometry;
}

static int squares_in_view(const struct geometry *geometry)
{
    return geometry->columns.count * geometry->rows.count;
}

/* The panel goes beside the board, unless much more of the board shows with the panel below. */
static struct geometry lay_out_best(const struct puzzle *puzzle, const struct layout *layout,
                                    struct rect area)
{
    struct geometry beside = lay_out(puzzle, layout, area, true);
    struct geometry below = lay_out(puzzle, layout, area, false);
    if (!geometry_scrolls(&beside))
        return beside;
    if (!geometry_scrolls(&below))
        return below;
    bool all_columns =
        below.columns.count == below.columns.total && beside.columns.count < beside.columns.total;
    bool far_more = 4 * squares_in_view(&below) > 5 * squares_in_view(&beside);
    return all_columns || far_more ? below : beside;
}

static bool fits(const struct puzzle *puzzle, const struct layout *layout, struct rect area)
{
    struct geometry geometry = lay_out_best(puzzle, layout, area);
    return !geometry_scrolls(&geometry);
}

static bool fits_across(const struct puzzle *puzzle, const struct layout *layout, struct rect area)
{
    return lay_out_best(puzzle, layout, area).columns.count == puzzle->width;
}

/* The largest that fits, by choice one that is not optional; or else one that scrolls, by choice
 * only up and down. */
static const struct layout *default_layout(const struct puzzle *puzzle, struct rect area)
{
    const struct layout *optional = NULL, *scrolling = NULL;
    for (const struct layout *layout = NULL; (layout = layout_next(puzzle, layout));) {
        bool whole = fits(puzzle, layout, area);
        if (whole && !layout->optional)
            return layout;
        if (whole && !optional)
            optional = layout;
        if (layout->scrolls && !layout->optional &&
            !(scrolling && fits_across(puzzle, scrolling, area)))
            scrolling = layout;
    }
    return optional ? optional : scrolling;
}

/* An editor's puzzle may have gained a rule since the layout was chosen. */
static bool layout_suits(const struct layout *layout, const struct puzzle *puzzle)
{
    struct needs needs = needs_of(puzzle);
    return needs_are_met(&needs, layout);
}

static bool is_usable(const struct puzzle *puzzle, const struct layout *layout, struct rect area)
{
    if (!layout_suits(layout, puzzle))
        return false;
    if (layout->last_resort && !default_layout(puzzle, area)->last_resort)
        return false;
    return layout->scrolls || fits(puzzle, layout, area);
}

const struct layout *geometry_next_layout(const struct puzzle *puzzle, const struct layout *current,
                                          struct rect area)
{
    const struct layout *layout = current;
    do
        layout = layout_next(puzzle, layout);
    while (!layout || !is_usable(puzzle, layout, area));
    return layout;
}

int axis_reach(const struct axis *axis)
{
    struct axis widest = *axis;
    if (axis->count < axis->total && axis->rule_period)
        widest.first = axis->rule_period - 1;
    return axis_limit(&widest);
}

static struct rect place_panel(const struct geometry *geometry, struct rect area)
{
    int right = area.x + area.width;
    int bottom = area.y + area.height;
    if (geometry->panel_beside) {
        int x = axis_reach(&geometry->columns) + 1;
        if (right - x > SIDE_PANEL_MIN_WIDTH + 1) {
            x++;
            right--;
        }
        int y = geometry->rows.origin;
        return (struct rect){x, y, MIN(right - x, SIDE_PANEL_MAX_WIDTH), bottom - y};
    }
    int y = axis_reach(&geometry->rows);
    if (bottom - y > LOW_PANEL_MIN_HEIGHT + 1)
        y++;
    return (struct rect){area.x + 1, y, area.width - 2, bottom - y};
}

void geometry_arrange(struct geometry *geometry, const struct puzzle *puzzle,
                      const struct layout *wanted, struct rect area, size_t focus)
{
    const struct cell *cell = &puzzle->cells[focus];
    geometry_arrange_at(geometry, puzzle, wanted, area, (struct point){cell->x, cell->y});
}

void geometry_arrange_at(struct geometry *geometry, const struct puzzle *puzzle,
                         const struct layout *wanted, struct rect area, struct point focus)
{
    struct point from = {geometry->columns.first, geometry->rows.first};
    bool as_wanted = wanted && is_usable(puzzle, wanted, area);

    *geometry = lay_out_best(puzzle, as_wanted ? wanted : default_layout(puzzle, area), area);
    geometry->panel = place_panel(geometry, area);
    axis_scroll(&geometry->columns, from.x, focus.x);
    axis_scroll(&geometry->rows, from.y, focus.y);
}

void geometry_overlay_panel(struct geometry *geometry, const struct puzzle *puzzle,
                            struct rect area, int lines)
{
    const struct layout *layout = layout_stand_in(geometry->layout);
    if (!layout)
        return;
    area.height += LOW_PANEL_MIN_HEIGHT;
    struct geometry larger = lay_out(puzzle, layout, area, false);
    larger.panel =
        (struct rect){area.x + 1, axis_limit(&larger.rows) - lines, area.width - 2, lines};
    if (!geometry_scrolls(&larger))
        *geometry = larger;
}

bool geometry_scrolls(const struct geometry *geometry)
{
    return squares_in_view(geometry) < geometry->columns.total * geometry->rows.total;
}

static bool axis_shows(const struct axis *axis, int index)
{
    return index >= axis->first + axis->gutter && index < axis_end(axis);
}

bool geometry_shows(const struct geometry *geometry, int x, int y)
{
    return axis_shows(&geometry->columns, x) && axis_shows(&geometry->rows, y);
}

struct rect geometry_square(const struct geometry *geometry, int x, int y)
{
    return (struct rect){axis_position(&geometry->columns, x), axis_position(&geometry->rows, y),
                         axis_size(&geometry->columns, x), axis_size(&geometry->rows, y)};
}

struct point geometry_centre(struct rect square)
{
    return (struct point){square.x + (square.width - 1) / 2, square.y + (square.height - 1) / 2};
}

struct point geometry_slot(const struct layout *layout, const struct puzzle *puzzle,
                           struct rect square, int digit)
{
    int lines = (puzzle->max_digit + layout->slots - 1) / layout->slots;
    int slots = (puzzle->max_digit + lines - 1) / lines;
    int left = square.x + (square.width - (slots - 1) * layout->slot_step - 1) / 2;
    int line_step = lines == 2 ? MIN(square.height - 1, 2) : 1;
    int top = square.y + (square.height - (lines - 1) * line_step - 1) / 2;
    return (struct point){left + (digit - 1) % slots * layout->slot_step,
                          top + (digit - 1) / slots * line_step};
}
