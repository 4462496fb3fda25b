/* The rows of a table, with the player's own kept in view. */
#include <inttypes.h>

#include "screens/tables/state.h"

enum {
    PLACE_END = 6, /* after the pointer and five digits */
    NUMBER_WIDTH = 7,
    LONGEST_FROM = 48, /* the width that has room for that column */
    LONGEST_WIDTH = 9,
};

int rows_line_of(const struct standings *standings, size_t row)
{
    return (int)row + (row >= standings->unaided);
}

static void draw_totals(struct canvas *canvas, struct rect line, const struct style styles[3],
                        const struct name texts[3])
{
    int right = line.x + line.width - 1;
    canvas_text_right(canvas, right, line.y, styles[2], texts[2].text);
    right -= NUMBER_WIDTH;
    if (line.width >= LONGEST_FROM) {
        canvas_text_right(canvas, right - 1, line.y, styles[1], texts[1].text);
        right -= LONGEST_WIDTH + 1;
    }
    canvas_text_right(canvas, right, line.y, styles[0], texts[0].text);
}

static void draw_row(const struct tables_screen *tables, struct canvas *canvas, struct rect line,
                     size_t index)
{
    const struct standings_row *row = &tables->standings.rows.items[index];
    const struct totals *totals = &row->member->totals;
    bool own = index == tables->standings.own;
    struct style style = own ? BOLD(INK_GIVEN) : PLAIN(INK_TEXT);
    canvas_fill(canvas, line, own ? PAPER_CURSOR : PAPER_NONE);
    if (own)
        canvas_put(canvas, line.x, line.y, style, U'▸');
    canvas_text_right(canvas, line.x + PLACE_END, line.y, own ? style : PLAIN(INK_DIM),
                      name_printf("%" PRIu32, row->place).text);
    canvas_wide_text(canvas, line.x + PLACE_END + 2, line.y, style, row->member->nickname);
    if (tables->tab == TAB_TOTALS)
        draw_totals(canvas, line, (struct style[]){style, style, style},
                    (struct name[]){name_printf("%" PRIu64, totals->streak),
                                    name_printf("%" PRIu64, totals->longest),
                                    name_printf("%" PRIu64, totals->solved)});
    else
        canvas_text_right(
            canvas, line.x + line.width - 1, line.y, style,
            name_printf("%s%s", row->late ? "late " : "", name_of_time((double)row->score).text)
                .text);
}

static void draw_heading(const struct tables_screen *tables, struct canvas *canvas,
                         struct rect line, bool aided)
{
    const struct standings *standings = &tables->standings;
    size_t count = aided ? standings->rows.count - standings->unaided : standings->unaided;
    if (tables->tab != TAB_TOTALS) {
        widget_heading(canvas, line.x, line.y, line.width,
                       name_printf("%s: %zu", aided ? "Aided" : "Unaided", count).text);
        return;
    }
    struct style ranked = BOLD(INK_ACCENT);
    struct style other = PLAIN(INK_DIM);
    bool by_streak = tables->totals_by == RANKING_STREAK;
    canvas_printf(canvas, line.x, line.y, ranked, "Players: %zu", count);
    draw_totals(canvas, line,
                (struct style[]){by_streak ? ranked : other, other, by_streak ? other : ranked},
                (struct name[]){{"Streak"}, {"Longest"}, {"Solved"}});
}

/* The first line is a heading, and the last is kept for the player's row while that is elsewhere.
 */
void rows_draw(struct tables_screen *tables, struct canvas *canvas, struct rect area)
{
    struct standings *standings = &tables->standings;
    tables->height = MAX(area.height - 2, 0);
    int lines;
    size_t count;
    do {
        count = standings->rows.count;
        lines = count ? rows_line_of(standings, count - 1) + 1 : 0;
        tables->top = MAX(MIN(tables->top, lines - tables->height), 0);
        standings_vet(app_store(tables->page.screen.app), standings,
                      (size_t)MAX(tables->top - 1, 0), (size_t)tables->height + 1);
    } while (count != standings->rows.count);
    if (!count) {
        canvas_paragraph(canvas, area, PLAIN(INK_DIM),
                         tables->tab == TAB_TOTALS
                             ? "Nobody appears here yet."
                             : "Nobody who appears here has solved this one yet.");
        return;
    }

    int divide = (int)standings->unaided;
    int end = MIN(tables->top + tables->height, lines);
    struct rect line = {area.x, area.y, area.width, 1};
    draw_heading(tables, canvas, line, tables->top > divide);
    for (int at = tables->top; at < end; at++) {
        line.y++;
        if (at == divide)
            draw_heading(tables, canvas, line, true);
        else
            draw_row(tables, canvas, line, (size_t)(at - (at > divide)));
    }
    if (tables->top > 0)
        canvas_put(canvas, area.x + area.width, area.y + 1, PLAIN(INK_ACCENT), U'▴');
    if (end < lines)
        canvas_put(canvas, area.x + area.width, line.y, PLAIN(INK_ACCENT), U'▾');
    if (standings->own == SIZE_MAX)
        return;
    int own = rows_line_of(standings, standings->own);
    if (own < tables->top || own >= end) {
        line.y++;
        draw_row(tables, canvas, line, standings->own);
        canvas_spot(canvas, line, ACTION_SPOT(ACTION_ACCEPT));
    }
}
