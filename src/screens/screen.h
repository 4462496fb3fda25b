/* A screen, and what it may ask of the app. No screen touches the terminal or reads the clock:
 * events come in, and a canvas goes out. */
#ifndef GRIDWIT_SCREENS_SCREEN_H
#define GRIDWIT_SCREENS_SCREEN_H

#include "base/text.h"
#include "screens/config.h"
#include "screens/request.h"
#include "store/progress.h"
#include "tui/canvas.h"
#include "tui/controls.h"
#include "tui/event.h"

struct screen_ops {
    enum context context;
    bool takes_wheel; /* as an EVENT_MOUSE; otherwise the wheel is the keys up and down */
    bool takes_drags; /* over cells, as an EVENT_MOUSE */

    /* Only the top screen gets keys, but every screen gets ticks. The app itself deals with help,
     * quitting, redrawing and suspending. */
    void (*update)(struct screen *screen, const struct event *event);
    void (*draw)(struct screen *screen, struct canvas *canvas);

    /* Takes text that was pasted into the terminal. May be NULL, to ignore it. */
    void (*paste)(struct screen *screen, const char *text, double now);

    /* When the screen next wants a tick, or INFINITY. May be NULL. */
    double (*next_tick)(const struct screen *screen);

    /* Whether another program has changed what it shows, which then brings a tick. It is asked now
     * and then while in view, and a no costs neither a tick nor a drawing. May be NULL. */
    bool (*is_stale)(const struct screen *screen);

    /* Adds a paragraph for the help screen: a kind's rules, or a method's idea. May be NULL. */
    void (*about)(const struct screen *screen, struct text *out);

    /* Whether keys that type a character are text just now, and bound to nothing. May be NULL. */
    bool (*is_typing)(const struct screen *screen);

    /* Writes the file that the player chose after REQUEST_SAVE_AS. On failure the picker stays, and
     * shows the error. May be NULL. */
    bool (*save_as)(struct screen *screen, const char *path, struct error *error);

    /* Called however the program ends, a hang-up included. */
    void (*free)(struct screen *screen);
};

/* The first member of every screen's own struct. */
struct screen {
    const struct screen_ops *ops;
    struct app *app;
};

typedef struct screen *screen_maker(const struct request *request);

/* How a request is answered: see routes.h. */
struct route {
    screen_maker *make;
    enum action action; /* the request is ignored unless this is allowed, or is ACTION_NONE */
};

/* For a screen_maker: `size` zeroed bytes that begin with a screen. Its free() releases them. */
void *screen_new(size_t size, const struct screen_ops *ops, const struct request *request);

/* Opens the screen that answers a request, and returns it; or NULL if that is not allowed, or must
 * wait for others to close. It gets a tick before it is first drawn. */
struct screen *app_ask(struct app *app, struct request request);

/* Closes a screen once the current event is over. The program ends with its last screen. */
void app_close(struct app *app, struct screen *screen);

/* Whether the screen is the one in view: on top, in a program that is not suspended. Every screen
 * gets a tick whenever that may have changed. */
bool app_is_showing(const struct app *app, const struct screen *screen);

const struct config *app_config(const struct app *app);
const struct store *app_store(const struct app *app);

/* Applies a setting, and writes it to the store's file. If the file cannot be written,
 * that is one warning and the setting still applies. A wrong setting warns and returns false. */
bool app_save_setting(struct app *app, const char *section, const char *name, const char *value);

/* For record.h. What waits to be written is tried once more when the program ends. */
struct learning *app_learning(struct app *app);
void app_save_learning(struct app *app);

/* The keys and actions of the screen in view. */
struct controls app_controls(const struct app *app);
const char *app_key_name(const struct app *app, enum action action);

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

/* Shows text across the foot of the window until the next event. If the program is ending, it is
 * printed instead. */
void app_tell(struct app *app, const char *text);

/* Asks for text to be put on the terminal's clipboard. */
void app_copy(struct app *app, const char *text);

/* A byte written here, by any thread, brings a tick. Writing never blocks. */
int app_wake_fd(const struct app *app);

#endif
