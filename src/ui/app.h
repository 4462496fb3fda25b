/* The running program, as whatever drives it sees it: keys and time in, a canvas out. What screens
 * may ask of it is in screen.h. */
#ifndef GRIDWIT_UI_APP_H
#define GRIDWIT_UI_APP_H

#include "ui/config.h"
#include "ui/key.h"
#include "ui/screen.h"

/* What a key asks of the terminal. */
enum app_request {
    REQUEST_NONE,
    REQUEST_REDRAW,
    REQUEST_SUSPEND,
};

/* An app with the default settings and no screens. app_free() frees its screens too. */
struct app *app_new(void);
void app_free(struct app *app);

const struct config *app_config(const struct app *app);

/* Applies a settings file, with a warning for each line that is wrong. */
void app_load_settings(struct app *app, const char *path);

/* Applies a setting, and writes it to the file that was loaded. If the file cannot be written,
 * that is one warning and the setting still applies. A wrong setting warns and returns false. */
bool app_save_setting(struct app *app, const char *section, const char *name, const char *value);

/* Whether any screen is left. */
bool app_is_running(const struct app *app);

/* Whether the screen in view takes letters as text. */
bool app_is_typing(const struct app *app);

/* Frees every screen, the top one first. */
void app_quit(struct app *app);

enum app_request app_key(struct app *app, struct key key, double now);

/* `canvas` is what app_draw() made, with no event since. */
enum app_request app_mouse(struct app *app, const struct canvas *canvas, struct mouse mouse,
                           double now);
void app_paste(struct app *app, const char *text, double now);
void app_tick(struct app *app, double now);

/* Tells the screens that the program is about to stop, or has come back. */
void app_set_suspended(struct app *app, bool suspended, double now);

/* The next tick is due at this time (perhaps INFINITY), or once this descriptor is readable. */
double app_next_tick(const struct app *app);
int app_tick_fd(const struct app *app);

/* Blanks the canvas and draws the top screen on it. */
void app_draw(struct app *app, struct canvas *canvas);

/* What a screen has asked to copy since the last call, for the caller to free; or NULL. */
char *app_take_copied(struct app *app);

/* Every warning so far, one a line. */
const char *app_warnings(const struct app *app);

#endif
