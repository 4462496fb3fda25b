/* Screens, and the stack of them that is the running program. No screen touches the terminal or
 * reads the clock: events come in, and a canvas goes out. */
#ifndef GRIDWIT_UI_SCREEN_H
#define GRIDWIT_UI_SCREEN_H

#include "base/error.h"
#include "ui/canvas.h"
#include "ui/event.h"

struct app;
struct screen;

struct screen_ops {
    enum context context;
    bool takes_wheel; /* as an EVENT_MOUSE; otherwise the wheel is the keys up and down */

    /* Only the top screen gets keys, but every screen gets ticks. The app itself deals with help,
     * quitting, redrawing and suspending. */
    void (*update)(struct screen *screen, const struct event *event);
    void (*draw)(struct screen *screen, struct canvas *canvas);

    /* Takes text that was pasted into the terminal. May be NULL, to ignore it. */
    void (*paste)(struct screen *screen, const char *text, double now);

    /* When the screen next wants a tick, or INFINITY. May be NULL. */
    double (*next_tick)(const struct screen *screen);

    /* A paragraph for the help screen: a kind's rules, or a method's idea. May be NULL. */
    const char *(*about)(const struct screen *screen);

    /* Whether keys that type a character are text just now, and bound to nothing. May be NULL. */
    bool (*is_typing)(const struct screen *screen);

    /* Called however the program ends, a hang-up included. */
    void (*free)(struct screen *screen);
};

/* The first member of every screen's own struct. */
struct screen {
    const struct screen_ops *ops;
    struct app *app;
};

static inline bool screen_is_typing(const struct screen *screen)
{
    return screen && screen->ops->is_typing && screen->ops->is_typing(screen);
}

/* Takes over the screen, and sends it a tick before it is first drawn. */
void app_push(struct app *app, struct screen *screen);

/* Closes a screen once the current event is over. The program ends with its last screen. */
void app_close(struct app *app, struct screen *screen);

/* Closes every screen in the same way, and pushes this one. */
void app_replace_all(struct app *app, struct screen *screen);
bool app_is_alone(const struct app *app, const struct screen *screen);

/* Whether the screen is the one in view: on top, in a program that is not suspended. Every screen
 * gets a tick whenever that may have changed. */
bool app_is_showing(const struct app *app, const struct screen *screen);

/* Shows a warning until the next key, and keeps it to be printed when the program ends. The same
 * warning is given only once. May be called from a screen's free(). */
void app_warn(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);

/* A fault that may pass and come back, such as a full disk. A zeroed one is not in force. */
struct trouble {
    struct error warning;
};

static inline bool trouble_is_on(const struct trouble *trouble)
{
    return trouble->warning.message[0] != '\0';
}

/* Warns "`what`: `cause`" once each time that the trouble begins. Its end withdraws the warning. */
void app_begin_trouble(struct app *app, struct trouble *trouble, const char *what,
                       const struct error *cause);
void app_end_trouble(struct app *app, struct trouble *trouble);

/* Asks for text to be put on the terminal's clipboard. */
void app_copy(struct app *app, const char *text);

/* A byte written here, by any thread, brings a tick. Writing never blocks. */
int app_wake_fd(const struct app *app);

#endif
