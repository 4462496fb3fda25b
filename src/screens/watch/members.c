#include "screens/watch/members.h"

#include <string.h>

#include "base/alloc.h"
#include "base/utf8.h"
#include "screens/watch/bars.h"
#include "tui/widgets.h"

enum {
    WIDEST_PITCH = 3,
    WIDEST_GAUGE = 40,
    VERDICT_PITCH = 2,
};

#define BEST_MARK U'★'

/* The members that have a bar. Those of a large population are the first few, and any with a role.
 */
struct crowd {
    size_t members[MAX_MEMBERS_SHOWN], costs[MAX_MEMBERS_SHOWN];
    uint32_t marks[MAX_MEMBERS_SHOWN]; /* 0 for no role */
    size_t count, best, worst;
    int pitch;
    bool starred; /* none out of view can be better than `best` */
};

static size_t place_of(const struct crowd *crowd, size_t member)
{
    size_t place = 0;
    while (place < crowd->count && crowd->members[place] != member)
        place++;
    return place;
}

/* A member that is out of view takes the last place that has no role. Its first role counts. */
static void add_roles(struct crowd *crowd, const struct operation *operation)
{
    const struct operation_role *roles = operation->roles;
    for (size_t i = operation->role_count; i-- > 0;)
        if (roles[i].member < crowd->count)
            crowd->marks[roles[i].member] = roles[i].mark;

    size_t place = crowd->count - 1;
    for (size_t i = 0; i < operation->role_count; i++) {
        while (place > 0 && crowd->marks[place])
            place--;
        if (place_of(crowd, roles[i].member) < crowd->count || crowd->marks[place])
            continue;
        crowd->members[place] = roles[i].member;
        crowd->costs[place] = roles[i].cost;
        crowd->marks[place] = roles[i].mark;
    }
}

/* `operation` gives the roles, and may be NULL. */
static struct crowd crowd_of(const size_t *costs, size_t count, int width,
                             const struct operation *operation)
{
    struct crowd crowd = {.count = MIN(count, (size_t)width)};
    for (size_t i = 0; i < crowd.count; i++) {
        crowd.members[i] = i;
        crowd.costs[i] = costs[i];
    }
    if (operation)
        add_roles(&crowd, operation);
    for (size_t i = 0; i < crowd.count; i++) {
        crowd.best = crowd.costs[i] < crowd.costs[crowd.best] ? i : crowd.best;
        crowd.worst = crowd.costs[i] > crowd.costs[crowd.worst] ? i : crowd.worst;
    }
    crowd.pitch = CLAMP((width + 1) / (int)count, 1, WIDEST_PITCH);
    return crowd;
}

/* The bars span the costs from least to most, however close those are. */
static void draw_crowd(struct canvas *canvas, struct rect area, const struct crowd *crowd)
{
    size_t least = crowd->costs[crowd->best];
    double range = (double)MAX(crowd->costs[crowd->worst] - least, 1);
    for (size_t i = 0; i < crowd->count; i++) {
        bool starred = crowd->starred && i == crowd->best;
        enum ink ink = crowd->marks[i] ? INK_ACCENT : INK_DIM;
        struct rect bar = {area.x + (int)i * crowd->pitch, area.y, MAX(crowd->pitch - 1, 1),
                           area.height - 1};
        bar_draw_upright(canvas, bar, PLAIN(starred ? INK_GOOD : ink),
                         (double)(crowd->costs[i] - least) / range);
        if (crowd->marks[i])
            canvas_put(canvas, bar.x, bar.y + bar.height, BOLD(INK_ACCENT), crowd->marks[i]);
        else if (starred)
            canvas_put(canvas, bar.x, bar.y + bar.height, BOLD(INK_GOOD), BEST_MARK);
    }
}

/* Ends a heading with a remark, if there is room. */
static void add_remark(struct canvas *canvas, struct rect area, const char *title,
                       const char *remark)
{
    if ((int)(utf8_length(title) + utf8_length(remark)) <= area.width)
        canvas_text_right(canvas, area.x + area.width, area.y - 1, PLAIN(INK_DIM), remark);
}

static void draw_population(struct canvas *canvas, struct rect area, struct crowd crowd,
                            const struct live_report *report, const char *measure)
{
    size_t least = crowd.costs[crowd.best], most = crowd.costs[crowd.worst];
    size_t all = MAX(report->progress.population, crowd.count);
    crowd.starred = crowd.count == all || least <= report->progress.best_cost;
    struct name who =
        crowd.count < all ? name_printf("%zu of %zu", crowd.count, all) : name_printf("Population");
    struct name title = least == most
                            ? name_printf("%s: %s %zu", who.text, measure, least)
                            : name_printf("%s: %s %zu to %zu", who.text, measure, least, most);
    widget_heading(canvas, area.x, area.y - 1, area.width, title.text);
    if (crowd.starred)
        add_remark(canvas, area, title.text, " ★ best");
    draw_crowd(canvas, area, &crowd);
}

/* The temperature at which the move was decided, or else the present one. */
static struct name heat_title(const struct live_report *report)
{
    const struct search_progress *progress = &report->progress;
    if (report->operation.temperature > 0)
        return name_printf("Temperature %.2f", report->operation.temperature);
    for (size_t i = 0; i < progress->figure_count; i++) {
        const struct figure *figure = &progress->figures[i];
        if (strcmp(figure->label, "temperature") == 0)
            return name_printf("Temperature %.*f", figure->decimals, figure->value);
    }
    return name_printf("Temperature");
}

static void draw_heat(struct canvas *canvas, struct rect line, double heat)
{
    int x = canvas_text(canvas, line.x, line.y, PLAIN(INK_DIM), "cold ");
    int width = MIN(line.x + line.width - x - (int)strlen(" hot"), WIDEST_GAUGE);
    bar_draw_lying(canvas, (struct rect){x, line.y, width, 1}, PLAIN(INK_CLUE), heat);
    canvas_text(canvas, x + width, line.y, PLAIN(INK_DIM), " hot");
}

/* The newest is on the right. The operation in view joins them once it has been decided. */
static void draw_verdicts(struct canvas *canvas, struct rect line, const struct live_report *report)
{
    const uint32_t *signs = canvas->unicode ? U"✗✓" : U"ny";
    bool decided = report->operation_stage + 1 == report->operation.stage_count;
    int x = canvas_text(canvas, line.x, line.y, PLAIN(INK_DIM), "Accepted ");
    size_t room = (size_t)(line.x + line.width + 1 - x) / VERDICT_PITCH - 1;
    for (size_t i = report->verdict_count - MIN(report->verdict_count, room);
         i < report->verdict_count + decided; i++, x += VERDICT_PITCH) {
        bool now = i == report->verdict_count;
        bool accepted = now ? report->operation.accepted : report->verdicts[i];
        enum ink ink = accepted ? INK_GOOD : INK_BAD;
        canvas_put(canvas, x, line.y, now ? BOLD(ink) : PLAIN(ink), signs[accepted]);
    }
}

static void draw_loner(struct canvas *canvas, struct rect area, const struct live_report *report)
{
    double heat = report->operation.heat;
    widget_heading(canvas, area.x, area.y - 1, area.width,
                   heat < 0 ? "Latest moves" : heat_title(report).text);
    if (heat >= 0)
        draw_heat(canvas, area, heat);
    area.y += heat >= 0;
    draw_verdicts(canvas, area, report);
}

void members_draw(struct canvas *canvas, struct rect area, const struct live_report *report,
                  const char *measure)
{
    bool slow = report->shows_operation;
    const size_t *costs = slow ? report->operation.member_costs : report->progress.member_costs;
    size_t count = slow ? report->operation.member_count : report->progress.population;
    if (count)
        draw_population(canvas, area,
                        crowd_of(costs, MIN(count, MAX_MEMBERS_SHOWN), area.width,
                                 slow ? &report->operation : NULL),
                        report, measure);
    else
        draw_loner(canvas, area, report);
}
