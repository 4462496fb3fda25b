/* The running program, as whatever drives it sees it: keys and time in, a canvas out. What screens
 * may ask of it is in screen.h. */
#ifndef GRIDWIT_SCREENS_APP_H
#define GRIDWIT_SCREENS_APP_H

#include "screens/screen.h"

/* What a key asks of the terminal. */
enum term_task {
    TERM_NOTHING,
    TERM_REDRAW,
    TERM_SUSPEND,
};

/* An app with no screens and the store's settings, warning of each line there that is wrong. It
 * answers requests by `routes` and ignores every action that is not `allowed`, or needs tables that
 * the store lacks. app_free() frees its screens too. */
struct app *app_new(const struct route routes[REQUEST_COUNT], struct action_set allowed,
                    const struct store *store);
void app_free(struct app *app);

/* Whether any screen is left. */
bool app_is_running(const struct app *app);

/* Frees every screen, the top one first. */
void app_quit(struct app *app);

enum term_task app_key(struct app *app, struct key key, double now);

/* `canvas` is what app_draw() made, with no event since. */
enum term_task app_mouse(struct app *app, const struct canvas *canvas, struct mouse mouse,
                         double now);
void app_paste(struct app *app, const char *text, double now);
void app_tick(struct app *app, double now);

/* Tells the screens that the program is about to stop, or has come back. */
void app_set_suspended(struct app *app, bool suspended, double now);

/* The next tick is due at this time (perhaps INFINITY), or once this descriptor is readable. */
double app_next_tick(const struct app *app);

/* When next to ask app_is_stale(), or INFINITY. If it is, a tick is due. */
double app_next_look(const struct app *app, double now);
bool app_is_stale(const struct app *app);
int app_tick_fd(const struct app *app);

/* Blanks the canvas and draws the top screen on it. */
void app_draw(struct app *app, struct canvas *canvas);

/* What a screen has asked to copy since the last call, for the caller to free; or NULL. */
char *app_take_copied(struct app *app);

/* Whether the store keeps what it is given, with no trouble in force. */
bool app_is_saving(const struct app *app);

/* Every warning so far, one a line. */
const char *app_warnings(const struct app *app);

#endif
