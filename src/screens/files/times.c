/* The table of best times. */
#include "store/times.h"

#include <math.h>
#include <stdlib.h>

#include "screens/page.h"
#include "screens/routes.h"

static struct name name_of_best(double seconds)
{
    return isfinite(seconds) ? name_of_time(seconds) : name_printf("-");
}

static void list_bests(struct listbox *list, const struct times *times)
{
    for (size_t id = 0; id < times->bests.count; id++) {
        const struct best *best = &times->bests.items[id];
        struct time_class class = best->class;
        if (id == 0 || best[-1].class.kind != class.kind)
            LIST_PUSH(list->items,
                      (struct item){.type = ITEM_HEADING,
                                    .label = name_printf("%s", kinds[class.kind].title)});
        struct item item = {.id = id};
        item.label =
            name_printf("%d×%d %s", class.width, class.height, times_level_name(class.level));
        item.detail = name_printf("%7s %7s %6zu", name_of_best(best->seconds[HELP_NONE]).text,
                                  name_of_best(best->seconds[HELP_HINTS]).text, best->solved);
        LIST_PUSH(list->items, item);
    }
}

static void update(struct screen *screen, const struct event *event)
{
    if (!listbox_move(&((struct page *)screen)->list, event->action) &&
        event->action == ACTION_DISMISS)
        app_close(screen->app, screen);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct page *page = (struct page *)screen;
    page_draw(page, canvas, "Best times", page->columns ? "" : "No times yet.",
              (struct key_bar){0});
}

static void free_times(struct screen *screen)
{
    page_free((struct page *)screen);
    free(screen);
}

struct screen *times_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_DIALOG,
        .update = update,
        .draw = draw,
        .free = free_times,
    };
    struct page *page = screen_new(sizeof *page, &ops, request);
    struct times times;
    struct error error;
    if (!times_read(app_store(request->app), &times, &error))
        page_complain(page, &error);
    else if (times.damaged)
        page_say(page, INK_BAD,
                 "The file of times is damaged. This is what can be read; the next time that you "
                 "set will mend it.");
    else
        page_say(page, INK_DIM,
                 "A puzzle counts the first time it is solved. A hint, a walk or a solver makes a "
                 "game aided; practice and a shown solution set no time.");
    list_bests(&page->list, &times);
    page->columns = times.bests.count ? "Unaided   Aided Solved" : NULL;
    times_free(&times);
    return &page->screen;
}
