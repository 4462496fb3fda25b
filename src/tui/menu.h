/* The menu: a row of topics, and a list that drops from one of them over the screen in view. It is
 * made from the table of actions and the keys as they are bound now. A zeroed menu is closed. */
#ifndef GRIDWIT_TUI_MENU_H
#define GRIDWIT_TUI_MENU_H

#include "tui/controls.h"
#include "tui/listbox.h"

struct menu {
    bool open;
    struct controls controls; /* of the screen beneath */
    size_t topic;             /* an index into topics[], kept for the next opening */
    struct listbox list;      /* of enum action */
};

/* An open menu holds memory, which closing frees. */
void menu_open(struct menu *menu, struct controls controls);
void menu_close(struct menu *menu);

/* What a key means while the menu is open: a movement in it, or else what it means beneath. */
enum action menu_find_key(const struct menu *menu, struct key key);

/* Returns what the screen beneath is to do, or ACTION_NONE. Any action but a movement closes the
 * menu. */
enum action menu_take(struct menu *menu, enum action action);

void menu_draw(struct menu *menu, struct canvas *canvas);

#endif
