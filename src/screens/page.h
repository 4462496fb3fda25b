/* The frame shared by the screens that list games and files: a heading, a list and a
 * message. */
#ifndef GRIDWIT_SCREENS_PAGE_H
#define GRIDWIT_SCREENS_PAGE_H

#include "base/text.h"
#include "screens/screen.h"
#include "tui/listbox.h"
#include "tui/widgets.h"

/* The first member of each such screen. */
struct page {
    struct screen screen;
    struct listbox list;
    const char *columns; /* a heading for the items' details, or NULL */
    struct text message;
    bool asking;  /* the message is a question, and yes and no replace the keys */
    enum ink ink; /* of the message */
};

void page_free(struct page *page);

/* Each replaces the message. */
void page_say(struct page *page, enum ink ink, const char *format, ...) PRINTF_LIKE(3, 4);
void page_complain(struct page *page, const struct error *error);

/* Moves in the list, and returns what else the event asks for. A key clears the message. */
enum action page_take(struct page *page, const struct event *event);

/* Draws the page, adding "help" and "back" to its keys, and returns a line that it has left free
 * above the message. */
struct rect page_draw(struct page *page, struct canvas *canvas, const char *title,
                      const char *heading, struct key_bar bar);

#endif
