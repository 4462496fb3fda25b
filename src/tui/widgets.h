/* The parts that all screens share. */
#ifndef GRIDWIT_TUI_WIDGETS_H
#define GRIDWIT_TUI_WIDGETS_H

#include <stddef.h>

#include "tui/canvas.h"
#include "tui/controls.h"
#include "tui/event.h"

enum {
    MAX_KEY_LABELS = 10,
};

struct key_label {
    enum action action;
    const char *label;
};

/* Labels being gathered for widget_key_bar(). */
struct key_bar {
    struct key_label labels[MAX_KEY_LABELS];
    size_t count;
};

void widget_offer(struct key_bar *bar, enum action action, const char *label);

/* What lies between the status bar and the key bar. */
struct rect widget_body(const struct canvas *canvas);

/* The top line. When both do not fit, `left` is cut. A click on `left` opens the menu. */
void widget_status_bar(struct canvas *canvas, const char *left, const char *right);

/* Makes a click on `item`, a part of the status bar's `right`, do an action. */
void widget_status_item(struct canvas *canvas, const char *right, const char *item,
                        enum action action);

/* The bottom line, with the keys as they are bound now. What does not fit is dropped from the
 * middle, so that the last two stay. An action without a key, or not allowed, is left out. */
void widget_key_bar(struct canvas *canvas, struct controls controls, const struct key_label *labels,
                    size_t count);

/* Whether the event answers a question with yes. Enter does not: it is too easily hit twice. */
bool widget_is_yes(const struct event *event);
bool widget_is_no(const struct event *event);

/* Puts yes and no on the bottom line, in place of a key bar. */
void widget_yes_no(struct canvas *canvas, int x);

/* The first word of a title. A click on it sets `chosen`. Returns where the next tab goes. */
int widget_tab(struct canvas *canvas, int x, int y, const char *title, size_t *chosen, size_t tab);

/* A title, then a rule up to `width`. */
void widget_heading(struct canvas *canvas, int x, int y, int width, const char *title);

/* Draws round the edge of an area. A pop-up blanks the area first, and returns its inside. */
void widget_frame(struct canvas *canvas, struct rect area);
struct rect widget_popup(struct canvas *canvas, struct rect area);

void widget_button(struct canvas *canvas, int x, int y, const char *label, enum action action);

/* If the canvas is smaller than this, says what size is needed and returns true. */
bool widget_too_small(struct canvas *canvas, int width, int height);

/* Covers the lines above the key bar with a message, unless it is empty. */
void widget_warning(struct canvas *canvas, const char *message);
void widget_tip(struct canvas *canvas, const char *tip);

#endif
