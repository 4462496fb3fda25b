#include "ui/files/handover.h"

#include <stdlib.h>

#include "store/saves.h"
#include "ui/choose/chooser.h"
#include "ui/play/play.h"

struct handover {
    struct screen screen;
    char *path; /* NULL for a puzzle */
    struct puzzle *puzzle;
    uint8_t *solution;
};

static void update(struct screen *screen, const struct event *event)
{
    (void)event;
    struct handover *handover = (struct handover *)screen;
    if (!app_is_alone(screen->app, screen))
        return;
    struct text notice = {0};
    struct game *game = handover->path
                            ? saves_resume(handover->path, &notice)
                            : saves_start(handover->puzzle, handover->solution, NO_NUMBER);
    handover->puzzle = NULL;
    app_warn(screen->app, "%s", text_string(&notice));
    text_free(&notice);
    app_replace_all(screen->app, game ? play_screen_new(game) : chooser_first_screen_new());
}

static void free_handover(struct screen *screen)
{
    struct handover *handover = (struct handover *)screen;
    free(handover->path);
    puzzle_free(handover->puzzle);
    free(handover->solution);
    free(handover);
}

/* It has gone again before anything is drawn. */
static struct handover *begin(struct app *app)
{
    static const struct screen_ops ops = {.update = update, .free = free_handover};
    struct handover *handover = xcalloc(1, sizeof *handover);
    handover->screen.ops = &ops;
    app_replace_all(app, &handover->screen);
    return handover;
}

void handover_to_save(struct app *app, const char *path)
{
    begin(app)->path = xstrdup(path);
}

void handover_to_puzzle(struct app *app, struct puzzle *puzzle, uint8_t *solution)
{
    struct handover *handover = begin(app);
    handover->puzzle = puzzle;
    handover->solution = solution;
}
