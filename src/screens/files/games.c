/* The list of unfinished games. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/units.h"
#include "puzzle/statement.h"
#include "screens/page.h"
#include "screens/routes.h"
#include "store/savelist.h"
#include "store/saves.h"

enum {
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR,
    WIDE = 64, /* a narrower window shows only the progress of each game */
};

struct games {
    struct page page;
    struct savelist saved; /* an item's id is its place here */
    bool listed, wide;
};

static struct name name_of_age(uint64_t seconds)
{
    if (seconds >= (uint64_t)2 * DAY)
        return name_printf("%" PRIu64 " days ago", seconds / DAY);
    if (seconds >= HOUR)
        return name_printf("%" PRIu64 " h ago", seconds / HOUR);
    return seconds >= MINUTE ? name_printf("%" PRIu64 " min ago", seconds / MINUTE)
                             : name_printf("just now");
}

/* Givens do not count. */
static size_t percent_filled(const struct game *game)
{
    size_t open = 0;
    size_t filled = 0;
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        open += !game->puzzle->givens[cell];
        filled += !game->puzzle->givens[cell] && game->position.values[cell];
    }
    return PERCENT * filled / MAX(open, 1);
}

static void describe(struct item *item, const struct game *game, uint64_t age, bool wide)
{
    const struct puzzle *puzzle = game->puzzle;
    struct text title = {0};
    statement_add_title(&title, puzzle, game->number, puzzle->level);
    item->label = name_printf("%s", text_string(&title));
    struct name done = game_shows_solution(game) ? name_printf("shown")
                                                 : name_printf("%zu%%", percent_filled(game));
    item->detail = wide ? name_printf("%5s %9s %13s", done.text, name_of_time(game->seconds).text,
                                      name_of_age(age).text)
                        : done;
    text_free(&title);
}

static void list_games(struct games *games)
{
    struct listbox *list = &games->page.list;
    savelist_free(&games->saved);
    games->saved = savelist_read(app_store(games->page.screen.app), "");
    list->items.count = 0;
    size_t nearest = 0; /* to what was selected */
    for (size_t id = 0; id < games->saved.games.count; id++) {
        const struct savelist_entry *entry = &games->saved.games.items[id];
        if (!entry->unfinished)
            continue;
        struct game *game = saves_peek(entry->path, &(struct error){0});
        struct item item = {.id = id, .refused = !game};
        if (game)
            describe(&item, game, savelist_age(entry), games->wide);
        else
            item.label = name_printf("%s", entry->head.newer ? "Saved by a newer gridwit"
                                                             : "Damaged or unreadable");
        game_free(game);
        if (id <= list->selected || !list->items.count)
            nearest = id;
        LIST_PUSH(list->items, item);
    }
    list->selected = nearest;
}

static void act_on_game(struct games *games, const struct item *item, const struct event *event,
                        enum action action)
{
    const char *path = games->saved.games.items[item->id].path;
    struct error error;
    if (games->page.asking) {
        games->page.asking = false;
        if (widget_is_yes(event) && !saves_delete(path, &error))
            page_complain(&games->page, &error);
        list_games(games);
    } else if (action != ACTION_ACCEPT && action != ACTION_PANEL_ERASE) {
        return;
    } else if (item->refused) {
        page_say(&games->page, INK_BAD, "It is left alone: %s", path);
    } else if (action == ACTION_ACCEPT) {
        app_ask(games->page.screen.app, (struct request){REQUEST_RESUME, .save = xstrdup(path)});
    } else {
        games->page.asking = true;
        page_say(&games->page, INK_BAD, "Delete %s for good?", item->label.text);
    }
}

static void update(struct screen *screen, const struct event *event)
{
    struct games *games = (struct games *)screen;
    if (event->type == EVENT_TICK)
        return;
    enum action action = page_take(&games->page, event);
    const struct item *item = listbox_selected(&games->page.list);
    if (action == ACTION_DISMISS && !games->page.asking)
        app_close(screen->app, screen);
    else if (item)
        act_on_game(games, item, event, action);
}

/* The list is made here, because only drawing knows the window's width. */
static void draw(struct screen *screen, struct canvas *canvas)
{
    struct games *games = (struct games *)screen;
    bool wide = canvas->width >= WIDE;
    if (!games->listed || (wide != games->wide && !games->page.asking)) {
        games->listed = true;
        games->wide = wide;
        list_games(games);
    }
    struct key_bar bar = {0};
    bool any = games->page.list.items.count > 0;
    if (any) {
        widget_offer(&bar, ACTION_ACCEPT, "resume");
        widget_offer(&bar, ACTION_DOWN, "move");
        widget_offer(&bar, ACTION_PANEL_ERASE, "delete");
    }
    games->page.columns = any && games->wide ? "Done     Clock   Last played" : NULL;
    page_draw(&games->page, canvas, "Unfinished games", any ? "Puzzle" : "No game is unfinished.",
              bar);
}

static void free_games(struct screen *screen)
{
    struct games *games = (struct games *)screen;
    page_free(&games->page);
    savelist_free(&games->saved);
    free(games);
}

static void about(const struct screen *screen, struct text *out)
{
    (void)screen;
    text_add(out,
             "Every game is saved as you play, and stays here until you solve it or delete it.");
}

struct screen *games_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_DIALOG,
        .update = update,
        .draw = draw,
        .about = about,
        .free = free_games,
    };
    struct games *games = screen_new(sizeof *games, &ops, request);
    return &games->page.screen;
}
