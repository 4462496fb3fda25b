/* A list to choose from, which scrolls. A zeroed one is empty; its owner calls listbox_free(). */
#ifndef GRIDWIT_TUI_LISTBOX_H
#define GRIDWIT_TUI_LISTBOX_H

#include "base/list.h"
#include "base/name.h"
#include "tui/action.h"
#include "tui/canvas.h"

enum item_type {
    ITEM_PLAIN,
    ITEM_SETTING, /* its detail is a value that left and right change */
    ITEM_HEADING, /* never selected */
};

struct item {
    enum item_type type;
    size_t id; /* chosen by the owner, to identify the item */
    struct name label, detail;
    bool refused; /* unavailable, but it can be selected so that the owner may say why */
};

struct listbox {
    LIST(struct item) items; /* may be rebuilt at any time */
    size_t selected;         /* an id */
    struct rect area;        /* as last drawn */
    bool eager;              /* the first click on an item accepts it */
    int top;                 /* the first item in view, as last drawn */
};

void listbox_free(struct listbox *box);

void listbox_add_heading(struct listbox *box, const char *title);

/* NULL if no item has the selected id. */
const struct item *listbox_selected(const struct listbox *box);

/* Obeys up, down, the page keys, Home and End. Returns whether the action was one of them. */
bool listbox_move(struct listbox *box, enum action action);

/* Scrolls as little as will show the selected item. The mouse then needs nothing of the owner: a
 * click selects an item and comes as a key with no action, a click on the selected item comes as
 * accept (a setting's as left or right), and the wheel as up and down. */
void listbox_draw(struct listbox *box, struct canvas *canvas, struct rect area);

#endif
