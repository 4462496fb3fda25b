/* The app's own state, shared by app.c and app_input.c. */
#ifndef GRIDWIT_SCREENS_APP_STATE_H
#define GRIDWIT_SCREENS_APP_STATE_H

#include "base/list.h"
#include "base/wake.h"
#include "screens/screen.h"
#include "tui/menu.h"
#include "tui/warnings.h"

struct layer {
    struct screen *screen;
    enum request_type opened_by;
    bool closing;
};

struct app {
    const struct route *routes;
    struct action_set allowed;
    struct config config;
    const struct store *store;
    struct learning learning;
    struct trouble unwritten_settings, unwritten_learning;
    size_t troubles; /* that have begun and not ended */
    LIST(struct layer) stack;
    struct request next; /* to be answered once every screen has closed */
    bool view_changed;   /* since the screens last had a tick */
    bool suspended, quitting;
    struct menu menu; /* over the top screen, which stays in view and so keeps its clock */
    struct text tip;  /* shown until the next event */
    double now;
    struct wake wake;
    char *copied;
    struct warnings warnings;
};

static inline struct screen *app_top(const struct app *app)
{
    return app->stack.count ? app->stack.items[app->stack.count - 1].screen : NULL;
}

/* Finishes what an event began: screens close, and the rest learn which is now in view. */
void app_settle(struct app *app);

#endif
