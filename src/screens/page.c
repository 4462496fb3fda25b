#include "screens/page.h"

enum {
    MIN_WIDTH = 40,
    MIN_HEIGHT = 10,
    MAX_WIDTH = 78,
    INDENT = 2, /* that of the list's labels */
    MESSAGE_HEIGHT = 2,
};

void page_free(struct page *page)
{
    listbox_free(&page->list);
    text_free(&page->message);
}

void page_say(struct page *page, enum ink ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_clear(&page->message);
    text_vprintf(&page->message, format, arguments);
    va_end(arguments);
    page->ink = ink;
}

void page_complain(struct page *page, const struct error *error)
{
    const char *message = error->message;
    if (error->line)
        page_say(page, INK_BAD, "Line %zu: %s.", error->line, message);
    else
        page_say(page, INK_BAD, "%s.", message);
    capitalise(page->message.bytes);
}

enum action page_take(struct page *page, const struct event *event)
{
    if (event->type == EVENT_TICK)
        return ACTION_NONE;
    text_clear(&page->message);
    return listbox_move(&page->list, event->action) ? ACTION_NONE : event->action;
}

struct rect page_draw(struct page *page, struct canvas *canvas, const char *title,
                      const char *heading, struct key_bar bar)
{
    if (widget_too_small(canvas, MIN_WIDTH, MIN_HEIGHT))
        return (struct rect){0, -1, 0, 0};
    struct rect body = widget_body(canvas);
    int width = MIN(body.width - 2, MAX_WIDTH);
    int x = (body.width - width) / 2;
    int top = body.y + 1;
    int spare = body.y + body.height - MESSAGE_HEIGHT - 1;

    widget_status_bar(canvas, name_printf("gridwit  %s", title).text, "");
    canvas_paragraph(canvas, (struct rect){x + INDENT, top, width - INDENT, 1}, BOLD(INK_ACCENT),
                     heading);
    if (page->columns)
        canvas_text_right(canvas, x + width - INDENT, top, BOLD(INK_ACCENT), page->columns);
    listbox_draw(&page->list, canvas, (struct rect){x, top + 1, width, spare - top - 1});
    canvas_paragraph(canvas, (struct rect){x, spare + 1, width, MESSAGE_HEIGHT}, PLAIN(page->ink),
                     text_string(&page->message));
    widget_offer(&bar, ACTION_HELP, "help");
    widget_offer(&bar, ACTION_DISMISS, "back");
    if (page->asking)
        widget_yes_no(canvas, x);
    else
        widget_key_bar(canvas, app_controls(page->screen.app), bar.labels, bar.count);
    return (struct rect){x, spare, width, 1};
}
