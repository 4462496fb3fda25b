/* The help screen, made from the table of actions and the keys as they are bound now. */
#include <limits.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/name.h"
#include "base/text.h"
#include "base/utf8.h"
#include "screens/routes.h"
#include "tui/topics.h"
#include "tui/widgets.h"

enum {
    LEAST_WIDTH = 30,
    LEAST_HEIGHT = 6,
    MARGIN = 1,
    TOP = 2,    /* the status bar and a blank line */
    BOTTOM = 1, /* the key bar */
    KEYS_WIDTH = 12,
    COLUMN_WIDTH = 39,
    MOST_COLUMNS = 3,
};

struct help {
    struct screen screen;
    struct controls controls; /* of the screen that it is about */
    char *about;
    int scroll; /* the first line in view */
    int page;   /* how many lines were in view when last drawn */
};

/* In a list, two topics offer only one action each, which their usual titles do not describe. */
static const char *title_of(const struct topic *topic, enum context context)
{
    if (context == CONTEXT_LESSON && topic->first != ACTION_DISMISS)
        return topic->first == ACTION_WALK_NEXT ? "Lesson" : "Go on";
    if (context & LIST_CONTEXTS && topic->first == ACTION_ERASE)
        return "Choose";
    return context & LIST_CONTEXTS && topic->first == ACTION_PANEL_TICK ? "Remove" : topic->title;
}

/* Returns the y of the next entry. Too many keys for their column push the words to the right. */
static int draw_entry(struct canvas *canvas, int x, int y, const char *keys, const char *words)
{
    int end = canvas_text(canvas, x, y, BOLD(INK_GIVEN), keys);
    int start = MAX(end + 2, x + KEYS_WIDTH);
    if (start + (int)utf8_length(words) >= MIN(x + COLUMN_WIDTH, canvas->width + 1)) {
        start = x + KEYS_WIDTH;
        y += end >= start;
    }
    struct rect area = {start, y, MIN(x + COLUMN_WIDTH, canvas->width) - start, INT_MAX};
    return y + canvas_paragraph(canvas, area, PLAIN(INK_TEXT), words);
}

static int draw_action(const struct help *help, struct canvas *canvas, int x, int y,
                       enum action action)
{
    const struct binding *binding = &help->controls.keymap->bindings[action];
    struct text keys = {0};
    for (size_t i = 0; i < binding->count; i++) {
        if (!help->controls.typing || !key_character(binding->keys[i]))
            text_printf(&keys, "%s%s", keys.length ? " " : "", binding->names[i].text);
    }
    if (!keys.length)
        text_add(&keys, app_key_name(help->screen.app, action));
    y = draw_entry(canvas, x, y, text_string(&keys), topic_meaning(action, help->controls.context));
    text_free(&keys);
    return y;
}

/* Returns the y after the topic and the blank line below it. */
static int draw_topic(const struct help *help, struct canvas *canvas, int x, int y,
                      const struct topic *topic)
{
    widget_heading(canvas, x, y++, MIN(COLUMN_WIDTH - 2, canvas->width - x),
                   title_of(topic, help->controls.context));
    if (topic->first == ACTION_ERASE && help->controls.context == CONTEXT_PLAY)
        y = draw_entry(canvas, x, y, "1-9 A-G", "write a value or a mark");
    if (topic->first == ACTION_ERASE && help->controls.context == CONTEXT_GRID)
        y = draw_entry(canvas, x, y, "0-9 A-G", "type a digit or a clue");
    if (topic->first == ACTION_ERASE && help->controls.context == CONTEXT_DRILL)
        y = draw_entry(canvas, x, y, "1-9", "place it; in pencil, remove it");
    if (topic->first == ACTION_ERASE && help->controls.context == CONTEXT_COURSE)
        y = draw_entry(canvas, x, y, "1 2 3", "lesson, drills or puzzle");
    for (enum action action = topic->first; action < topic_end(topic); action++) {
        if (controls_offer(help->controls, action))
            y = draw_action(help, canvas, x, y, action);
    }
    return y + 1;
}

/* Draws the whole page from `top` down, each topic in the column that is shortest so far.
 * Returns its height. */
static int draw_page(const struct help *help, struct canvas *canvas, int top)
{
    int columns = CLAMP((canvas->width - MARGIN) / COLUMN_WIDTH, 1, MOST_COLUMNS);
    struct rect area = {MARGIN, top, MIN(columns * COLUMN_WIDTH, canvas->width - 2 * MARGIN),
                        INT_MAX};
    int about = canvas_paragraph(canvas, area, PLAIN(INK_TEXT), help->about);
    int start = top + about + (about > 0);

    int heights[MOST_COLUMNS] = {0};
    int end = start;
    for (size_t i = 0; i < topic_count; i++) {
        if (!topic_applies(&topics[i], help->controls))
            continue;
        int shortest = 0;
        for (int column = 1; column < columns; column++)
            shortest = heights[column] < heights[shortest] ? column : shortest;
        int y = draw_topic(help, canvas, MARGIN + shortest * COLUMN_WIDTH,
                           start + heights[shortest], &topics[i]);
        heights[shortest] = y - start;
        end = MAX(end, y - 1);
    }
    return end - top;
}

static void draw_bars(const struct help *help, struct canvas *canvas, int height)
{
    static const struct key_label labels[] = {
        {ACTION_DOWN, "more"},    {ACTION_UP, "less"},   {ACTION_PAGE_DOWN, "next page"},
        {ACTION_DISMISS, "back"}, {ACTION_QUIT, "quit"},
    };
    enum {
        SCROLL_LABELS = 3
    };
    size_t skipped = height > help->page ? 0 : SCROLL_LABELS;
    widget_key_bar(canvas, app_controls(help->screen.app), labels + skipped,
                   COUNT_OF(labels) - skipped);

    canvas_fill(canvas, (struct rect){0, 0, canvas->width, TOP}, PAPER_NONE);
    struct name position =
        name_printf("lines %d-%d of %d", help->scroll + 1, help->scroll + help->page, height);
    widget_status_bar(canvas, "Help", height > help->page ? position.text : "");
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct help *help = (struct help *)screen;
    if (widget_too_small(canvas, LEAST_WIDTH, LEAST_HEIGHT))
        return;

    /* Drawing below the canvas shows nothing, and measures the page. */
    int height = draw_page(help, canvas, canvas->height);
    help->page = canvas->height - TOP - BOTTOM;
    help->scroll = CLAMP(help->scroll, 0, height - help->page);
    draw_page(help, canvas, TOP - help->scroll);
    draw_bars(help, canvas, height);
}

/* Only drawing knows where the page ends, so that is where scrolling stops. */
static void update(struct screen *screen, const struct event *event)
{
    enum {
        FAR = SHRT_MAX
    };
    struct help *help = (struct help *)screen;
    const int distances[ACTION_COUNT] = {
        [ACTION_UP] = -1,
        [ACTION_DOWN] = 1,
        [ACTION_PAGE_UP] = -help->page,
        [ACTION_PAGE_DOWN] = help->page,
        [ACTION_ROW_START] = -FAR,
        [ACTION_ROW_END] = FAR,
    };
    if (event->action == ACTION_DISMISS || event->action == ACTION_ACCEPT)
        app_close(screen->app, screen);
    enum action action =
        !event->action && event->character == ' ' ? ACTION_PAGE_DOWN : event->action;
    help->scroll = CLAMP(help->scroll + distances[action], 0, FAR);
}

static void release(struct screen *screen)
{
    struct help *help = (struct help *)screen;
    free(help->about);
    free(help);
}

static const struct screen_ops help_ops = {
    .context = CONTEXT_DIALOG,
    .update = update,
    .draw = draw,
    .free = release,
};

struct screen *help_screen_new(const struct request *request)
{
    const struct screen *subject = request->from;
    const char *about = subject->ops->about ? subject->ops->about(subject) : NULL;
    struct help *help = screen_new(sizeof *help, &help_ops, request);
    help->controls = app_controls(request->app);
    help->about = xstrdup(about ? about : "");
    return &help->screen;
}
