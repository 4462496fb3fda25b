/* Draws the course screen. */
#include "base/utf8.h"
#include "learn/brief.h"
#include "screens/learn/contents.h"
#include "screens/record.h"
#include "tui/flow.h"
#include "tui/widgets.h"

enum {
    MIN_WIDTH = 40,
    MIN_HEIGHT = 12,
    MAX_WIDTH = 92,
    MAX_HEIGHT = 36,
    LIST_WIDTH = 35,
    MIN_PANE_WIDTH = 30,
    GAP = 3,
    TAB_GAP = 2,
    PART_WIDTH = 18,
    LOW_PANE_HEIGHT = 6, /* under the list: a heading, a summary and the parts */
};

/* What every part of the picture needs. */
struct outlook {
    struct contents *contents;
    const struct kind_record *record;
    uint64_t now;
};

static struct chapter_standing standing_at(const struct outlook *outlook, size_t place)
{
    return schedule_standing(outlook->record, &courses[outlook->contents->kind].chapters[place],
                             outlook->now);
}

static struct name name_of_tally(const struct outlook *outlook)
{
    size_t count = courses[outlook->contents->kind].count;
    size_t learnt = 0;
    size_t due = 0;
    for (size_t place = 0; place < count; place++) {
        learnt += standing_at(outlook, place).learnt;
        due += standing_at(outlook, place).due != NO_TECHNIQUE;
    }
    return due ? name_printf("%zu/%zu learnt, %zu due", learnt, count, due)
               : name_printf("%zu/%zu learnt", learnt, count);
}

static void list_chapters(const struct outlook *outlook)
{
    enum kind kind = outlook->contents->kind;
    struct listbox *list = &outlook->contents->list;
    const struct chapter *next = schedule_new_chapter(outlook->record, kind);
    list->items.count = 0;
    LIST_PUSH(list->items, (struct item){.id = ROW_MIXED,
                                         name_printf("  Mixed drills"),
                                         record_rating_name(outlook->record)});
    listbox_add_heading(list, "Chapters");
    for (size_t place = 0; place < courses[kind].count; place++) {
        const struct chapter *chapter = &courses[kind].chapters[place];
        struct chapter_standing standing = standing_at(outlook, place);
        const char *state = chapter == next ? "next" : "";
        if (chapter->variant && !chapter[-1].variant)
            listbox_add_heading(list, "Variants");
        LIST_PUSH(list->items,
                  (struct item){.id = place,
                                name_printf("%s %s", standing.learnt ? "✓" : "·", chapter->title),
                                name_printf("%s", standing.due != NO_TECHNIQUE ? "due" : state)});
    }
}

static void draw_tabs(struct canvas *canvas, int x, int y, enum kind chosen, bool roomy)
{
    for (enum kind kind = 0; kind < KIND_COUNT; kind++) {
        const char *title = kinds[kind].title;
        struct rect tab = {x, y, (int)utf8_length(title) + 2, 1};
        if (kind == chosen)
            canvas_fill(canvas, tab, PAPER_CURSOR);
        canvas_text(canvas, x + 1, y, kind == chosen ? BOLD(INK_GIVEN) : PLAIN(INK_TEXT), title);
        canvas_spot(canvas, tab, (struct spot){.type = SPOT_OTHER, .id = kind});
        x += tab.width + (roomy ? TAB_GAP : 0);
    }
}

static struct name name_of_state(struct chapter_standing standing, enum chapter_part part)
{
    if (part == PART_LESSON)
        return name_printf("%s", standing.done.lesson_read ? "✓ read" : "");
    if (part == PART_PUZZLE)
        return name_printf("%s", standing.done.puzzles ? "✓ solved" : "");
    if (standing.due != NO_TECHNIQUE)
        return name_printf("due");
    return standing.learnt ? name_printf("✓ passed")
                           : name_printf("%zu right to pass", standing.done.to_pass);
}

static void put_part(struct flow *flow, struct chapter_standing standing, enum chapter_part part)
{
    static const char *const titles[PART_COUNT] = {"Lesson", "Drills", "Whole puzzle"};
    bool next = part == standing.next;
    struct name state = name_of_state(standing, part);
    flow_break(flow);
    if (flow->line < flow->area.height)
        canvas_spot(flow->canvas,
                    (struct rect){flow->area.x, flow->area.y + flow->line, flow->area.width, 1},
                    (struct spot){.type = SPOT_DIGIT, .digit = (int)part + 1});
    flow_item(flow, 0, BOLD(INK_ACCENT), name_printf("%s %d", next ? "▸" : " ", part + 1).text);
    flow_item(flow, 1, next ? BOLD(INK_GIVEN) : PLAIN(INK_TEXT), titles[part]);
    flow->column = PART_WIDTH;
    if (part == PART_DRILLS && standing.due != NO_TECHNIQUE)
        flow_item(flow, 0, BOLD(INK_ACCENT), state.text);
    else
        flow_item(flow, 0, PLAIN(part != PART_DRILLS || standing.learnt ? INK_GOOD : INK_DIM),
                  state.text);
}

static void put_why_due(struct flow *flow, const struct technique_record *record)
{
    flow_space(flow);
    flow_words(flow, PLAIN(INK_ACCENT),
               !record->owed    ? "It is time to refresh this."
               : record->missed ? "Due again, as this gave you trouble."
                                : "Due, as a game needed a hint for it.");
}

/* A paragraph that would be cut short is left out. */
static void put_paragraph(struct flow *flow, const char *heading, const char *text)
{
    if (canvas_paragraph_height(text, flow->area.width) + 2 > flow_lines_left(flow))
        return;
    flow_space(flow);
    flow_heading(flow, heading);
    flow_words(flow, PLAIN(INK_TEXT), text);
}

static void put_chapter(struct flow *flow, const struct outlook *outlook,
                        const struct chapter *chapter)
{
    enum kind kind = outlook->contents->kind;
    size_t place = course_place(kind, chapter);
    struct chapter_standing standing = standing_at(outlook, place);
    flow_heading(flow, name_printf("%zu. %s", place + 1, chapter->title).text);
    flow_words(flow, PLAIN(INK_TEXT), chapter->summary);
    if (flow->area.height > LOW_PANE_HEIGHT)
        flow_space(flow);
    for (enum chapter_part part = 0; part < PART_COUNT; part++)
        put_part(flow, standing, part);
    if (standing.due != NO_TECHNIQUE)
        put_why_due(flow, &outlook->record->techniques[standing.due]);
    if (place == 0)
        put_paragraph(flow, "In short", kinds[kind].rules);
    FOR_EACH_VARIANT (variant, chapter->variant)
        put_paragraph(flow, "The rule", variant->words);
    for (size_t i = 0; i < chapter->technique_count; i++) {
        struct text brief = {0};
        brief_add(&brief, kind, chapter->techniques[i]);
        put_paragraph(flow, techniques[chapter->techniques[i]].title, text_string(&brief));
        text_free(&brief);
    }
}

static void put_mixed(struct flow *flow, const struct kind_record *record)
{
    flow_heading(flow, "Mixed drills");
    flow_words(flow, PLAIN(INK_TEXT),
               "Find the next step, without being told the technique. They are chosen near your "
               "rating, and what is due comes sooner.");
    struct text words = {0};
    if (record->rated)
        text_printf(&words, "%.0f, give or take %.0f, after %zu rated. ", record->rating.rating,
                    2 * record->rating.deviation, record->rated);
    else
        text_add(&words, "You have none yet. ");
    text_add(&words, "It moves with your first attempt at each new drill, and time plays no part. "
                     "Asking for help counts as a miss.");
    put_paragraph(flow, "Your rating", text_string(&words));
    text_free(&words);
}

static void draw_keys(struct canvas *canvas, const struct outlook *outlook)
{
    static const char *const labels[PART_COUNT] = {"lesson", "drills", "puzzle"};
    const struct contents *contents = outlook->contents;
    size_t row = contents->list.selected;
    struct key_bar bar = {0};
    widget_offer(&bar, ACTION_ACCEPT,
                 labels[row == ROW_MIXED ? PART_DRILLS : standing_at(outlook, row).next]);
    widget_offer(&bar, ACTION_RIGHT, "kind");
    widget_offer(&bar, ACTION_DOWN, "chapter");
    widget_offer(&bar, ACTION_HELP, "help");
    widget_offer(&bar, ACTION_DISMISS, contents->leads_to_start ? "new game" : "back");
    widget_key_bar(canvas, app_controls(contents->screen.app), bar.labels, bar.count);
}

void contents_draw(struct screen *screen, struct canvas *canvas)
{
    struct contents *contents = (struct contents *)screen;
    struct outlook outlook = {contents, record_of(screen->app, contents->kind), record_now()};
    list_chapters(&outlook);
    if (widget_too_small(canvas, MIN_WIDTH, MIN_HEIGHT))
        return;

    struct rect body = widget_body(canvas);
    int width = MIN(body.width - 2, MAX_WIDTH);
    int height = MIN(body.height, MAX_HEIGHT);
    int x = (body.width - width) / 2;
    int y = body.y + (body.height - height) / 2;
    bool beside = width >= LIST_WIDTH + GAP + MIN_PANE_WIDTH;
    int top = beside ? 3 : 1; /* the tabs, between blank lines if there is room */
    struct rect list = {x, y + top, width, height - top - LOW_PANE_HEIGHT};
    struct rect pane = {x, list.y + list.height, width, LOW_PANE_HEIGHT};
    if (beside) {
        list = (struct rect){x, y + top, LIST_WIDTH, height - top - 1};
        pane = (struct rect){x + LIST_WIDTH + GAP, list.y, width - LIST_WIDTH - GAP, list.height};
    }

    widget_status_bar(canvas, "gridwit  Learn", name_of_tally(&outlook).text);
    draw_tabs(canvas, x, y + top / 2, contents->kind, beside);
    listbox_draw(&contents->list, canvas, list);
    struct flow flow = {canvas, pane, .tall = true};
    if (*contents->fault.message)
        flow_words(&flow, PLAIN(INK_BAD), contents->fault.message);
    else if (contents_chapter(contents))
        put_chapter(&flow, &outlook, contents_chapter(contents));
    else
        put_mixed(&flow, outlook.record);
    draw_keys(canvas, &outlook);
}
