/* The help screen. Its first page has the rules and the first keys. Every key follows, from the
 * table of actions, as it is bound now. */
#include <limits.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/name.h"
#include "base/text.h"
#include "base/utf8.h"
#include "screens/help/first_keys.h"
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
    COLUMN_WIDTH = 39, /* with the blank that parts it from the next */
    MOST_COLUMNS = 3,
};

struct help {
    struct screen screen;
    struct controls controls; /* of the screen that it is about */
    struct text about;
    int scroll; /* the first line in view */
    int page;   /* how many lines were in view when last drawn */
};

/* Returns the y of the next entry. Too many keys for their column push the words to the right. */
static int draw_entry(struct canvas *canvas, int x, int y, int width, const char *keys,
                      const char *words)
{
    int right = MIN(x + width, canvas->width);
    int end = canvas_text(canvas, x, y, BOLD(INK_GIVEN), keys);
    int start = MAX(end + 2, x + KEYS_WIDTH);
    if (start + (int)utf8_length(words) > right) {
        start = x + KEYS_WIDTH;
        y += end >= start;
    }
    struct rect area = {start, y, right - start, INT_MAX};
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
    y = draw_entry(canvas, x, y, COLUMN_WIDTH - 1, text_string(&keys),
                   topic_meaning(action, help->controls.context));
    text_free(&keys);
    return y;
}

/* Returns the y after the topic and the blank line below it. */
static int draw_topic(const struct help *help, struct canvas *canvas, int x, int y,
                      const struct topic *topic)
{
    widget_heading(canvas, x, y++, MIN(COLUMN_WIDTH - 2, canvas->width - x),
                   topic_title(topic, help->controls.context));
    if (topic->first == ACTION_ERASE && help->controls.context == CONTEXT_PLAY)
        y = draw_entry(canvas, x, y, COLUMN_WIDTH - 1, "1-9 A-G", "write a value or a mark");
    if (topic->first == ACTION_ERASE && help->controls.context == CONTEXT_GRID)
        y = draw_entry(canvas, x, y, COLUMN_WIDTH - 1, "0-9 A-G", "type a digit or a clue");
    if (topic->first == ACTION_ERASE && help->controls.context == CONTEXT_DRILL)
        y = draw_entry(canvas, x, y, COLUMN_WIDTH - 1, "1-9", "place or remove a digit");
    if (topic->first == ACTION_ERASE && help->controls.context == CONTEXT_COURSE)
        y = draw_entry(canvas, x, y, COLUMN_WIDTH - 1, "1 2 3", "lesson, drills or puzzle");
    for (enum action action = topic->first; action < topic_end(topic); action++) {
        if (controls_offer(help->controls, action))
            y = draw_action(help, canvas, x, y, action);
    }
    return y + 1;
}

/* Each of these two draws from `top` down, and returns its height. */
static int draw_opening(const struct help *help, struct canvas *canvas, int top)
{
    int width = MIN(2 * COLUMN_WIDTH, canvas->width - 2 * MARGIN);
    int about = canvas_paragraph(canvas, (struct rect){MARGIN, top, width, INT_MAX},
                                 PLAIN(INK_TEXT), text_string(&help->about));
    int y = top + about + (about > 0);
    widget_heading(canvas, MARGIN, y++, width, "First keys");
    struct text keys = {0};
    const char *words;
    for (size_t i = 0; (words = first_keys_row(help->controls, i, &keys)); i++) {
        y = draw_entry(canvas, MARGIN, y, width, text_string(&keys), words);
        text_clear(&keys);
    }
    text_free(&keys);
    return y - top;
}

/* Each topic goes in the column that is shortest so far. */
static int draw_every_key(const struct help *help, struct canvas *canvas, int top)
{
    int columns = CLAMP((canvas->width - MARGIN) / COLUMN_WIDTH, 1, MOST_COLUMNS);
    int heights[MOST_COLUMNS] = {0};
    int end = top;
    for (size_t i = 0; i < topic_count; i++) {
        if (!topic_applies(&topics[i], help->controls))
            continue;
        int shortest = 0;
        for (int column = 1; column < columns; column++)
            shortest = heights[column] < heights[shortest] ? column : shortest;
        int y = draw_topic(help, canvas, MARGIN + shortest * COLUMN_WIDTH, top + heights[shortest],
                           &topics[i]);
        heights[shortest] = y - top;
        end = MAX(end, y - 1);
    }
    return end - top;
}

static void draw_bars(const struct help *help, struct canvas *canvas, int split, int height)
{
    struct key_bar bar = {0};
    if (help->scroll + help->page < height)
        widget_offer(&bar, ACTION_PAGE_DOWN,
                     help->scroll + help->page == split ? "every key" : "more");
    if (help->scroll > 0)
        widget_offer(&bar, ACTION_PAGE_UP, "previous");
    widget_offer(&bar, ACTION_DISMISS, "back");
    widget_offer(&bar, ACTION_QUIT, "quit");
    widget_key_bar(canvas, app_controls(help->screen.app), bar.labels, bar.count);

    canvas_fill(canvas, (struct rect){0, 0, canvas->width, TOP}, PAPER_NONE);
    struct name position =
        name_printf("lines %d-%d of %d", help->scroll + 1, help->scroll + help->page, height);
    widget_status_bar(canvas, "gridwit  Help", position.text);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct help *help = (struct help *)screen;
    if (widget_too_small(canvas, LEAST_WIDTH, LEAST_HEIGHT))
        return;

    /* Drawing below the canvas shows nothing, and measures the page. */
    help->page = canvas->height - TOP - BOTTOM;
    int opening = draw_opening(help, canvas, canvas->height);
    int split = opening > help->page ? opening + 1 : help->page;
    int height = split + MAX(draw_every_key(help, canvas, canvas->height), help->page);
    help->scroll = CLAMP(help->scroll, 0, height - help->page);
    draw_opening(help, canvas, TOP - help->scroll);
    draw_every_key(help, canvas, TOP + split - help->scroll);
    draw_bars(help, canvas, split, height);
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
    text_free(&help->about);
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
    struct help *help = screen_new(sizeof *help, &help_ops, request);
    help->controls = app_controls(request->app);
    if (subject->ops->about)
        subject->ops->about(subject, &help->about);
    return &help->screen;
}
