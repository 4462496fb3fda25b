/* The new-game screen: opening it, handling its keys, and starting the chosen game. */
#include <math.h>
#include <stdlib.h>

#include "base/words.h"
#include "screens/choose/state.h"
#include "screens/routes.h"

enum {
    DECIMAL = 10,
    MAX_TYPED = 999999,
};

static void select_kind(struct chooser *chooser, enum kind kind)
{
    chooser->choice.kind = kind;
    if (!chooser->libraries[kind].path.length)
        library_open(app_store(chooser->screen.app), &chooser->libraries[kind], kind,
                     &chooser->faults[kind]);
}

static void state_rules(struct chooser *chooser, variant_set set)
{
    text_free(&chooser->rules);
    text_add(&chooser->rules, kinds[chooser->choice.kind].rules);
    FOR_EACH_VARIANT (variant, set)
        text_printf(&chooser->rules, " %s", variant->words);
}

/* A puzzle that is picked by its date or number has a size and level of its own. The settings then
 * turn grey, and say so too, since not every terminal has a grey. */
static void list_menu(struct chooser *chooser)
{
    chooser_list_menu(chooser);
    bool settings_count =
        chooser->menu.selected != ROW_DAILY && chooser->menu.selected != ROW_NUMBER;
    state_rules(chooser, settings_count ? chooser_chosen(chooser).variants : 0);
    if (settings_count)
        return;
    LIST_EACH (item, chooser->menu.items) {
        if (item->type == ITEM_SETTING)
            *item = (struct item){ITEM_PLAIN, item->id, item->label, name_printf("(not used)"),
                                  .refused = true};
    }
}

static void start_built_in(struct chooser *chooser, size_t number)
{
    enum kind kind = chooser->choice.kind;
    struct game *game = chooser->game;
    struct error error;
    if (game && game->puzzle->kind == kind && game->number == number && !game_is_finished(game)) {
        app_close(chooser->screen.app, &chooser->screen);
    } else if ((game = library_start(app_store(chooser->screen.app), chooser_library(chooser),
                                     number, &error))) {
        app_ask(chooser->screen.app, (struct request){REQUEST_PLAY, .game = game});
    } else {
        app_warn(chooser->screen.app, "%s %zu cannot be played: %s.", kinds[kind].title, number,
                 error.message);
    }
    if (game && chooser->menu.selected == ROW_DAILY)
        game->daily = chooser->today;
}

static void learn(const struct chooser *chooser)
{
    app_ask(chooser->screen.app, (struct request){REQUEST_LEARN, .kind = chooser->choice.kind});
}

static void edit(const struct chooser *chooser)
{
    struct kind_choice chosen = chooser_chosen(chooser);
    app_ask(chooser->screen.app, (struct request){REQUEST_ENTER_KIND, .kind = chooser->choice.kind,
                                                  .width = chosen.width, .height = chosen.height});
}

static void accept(struct chooser *chooser)
{
    if (chooser->menu.selected == ROW_LEARN || chooser->menu.selected == ROW_EDIT) {
        (chooser->menu.selected == ROW_LEARN ? learn : edit)(chooser);
        return;
    }
    struct offer offer = chooser_offer(chooser, (enum chooser_row)chooser->menu.selected);
    if (offer.refused)
        return;
    /* If this fails so will the game's first save, and one warning is enough. */
    (void)choice_write(app_store(chooser->screen.app), &chooser->choice, &(struct error){0});
    if (offer.number != NO_NUMBER) {
        start_built_in(chooser, offer.number);
    } else {
        making_start(&chooser->making, &offer.recipe, app_wake_fd(chooser->screen.app));
        chooser->making_since = chooser->now;
    }
}

static void collect(struct chooser *chooser)
{
    struct game *game = making_collect(&chooser->making, app_store(chooser->screen.app));
    if (game)
        app_ask(chooser->screen.app, (struct request){REQUEST_PLAY, .game = game});
}

static void go_back(struct chooser *chooser)
{
    if (chooser->making.worker)
        making_stop(&chooser->making);
    else if (chooser->game)
        app_close(chooser->screen.app, &chooser->screen);
}

static void go_sideways(struct chooser *chooser, int direction)
{
    if (chooser->menu.selected < ROW_NEXT)
        chooser_adjust(chooser, (enum chooser_row)chooser->menu.selected, direction);
    else
        select_kind(chooser,
                    (enum kind)(((int)chooser->choice.kind + KIND_COUNT + direction) % KIND_COUNT));
}

static void type_digit(struct chooser *chooser, size_t digit)
{
    size_t number = (chooser->typed == NO_NUMBER ? 0 : chooser->typed) * DECIMAL + digit;
    if (number <= MAX_TYPED)
        chooser->typed = number;
    chooser->menu.selected = ROW_NUMBER;
}

static void press_in_menu(struct chooser *chooser, const struct event *event)
{
    if (listbox_move(&chooser->menu, event->action))
        chooser->typed = NO_NUMBER;
    else if (event->action == ACTION_LEFT || event->action == ACTION_RIGHT)
        go_sideways(chooser, event->action == ACTION_LEFT ? -1 : 1);
    else if (event->action == ACTION_PANEL_ERASE && chooser->typed != NO_NUMBER)
        chooser->typed = chooser->typed < DECIMAL ? NO_NUMBER : chooser->typed / DECIMAL;
    else if (event->character >= '0' && event->character <= '9')
        type_digit(chooser, event->character - '0');
    list_menu(chooser);
}

static void click_card(struct chooser *chooser, enum kind kind)
{
    select_kind(chooser, kind);
    chooser->menu.selected = ROW_NEXT;
    chooser->typed = NO_NUMBER;
    list_menu(chooser);
}

static void update(struct screen *screen, const struct event *event)
{
    struct chooser *chooser = (struct chooser *)screen;
    chooser->now = event->now;
    if (event->action == ACTION_DISMISS)
        go_back(chooser);
    else if (chooser->making.worker && app_is_showing(screen->app, screen))
        collect(chooser);
    else if (event->action == ACTION_ACCEPT)
        accept(chooser);
    else if (event->spot.type == SPOT_OTHER)
        click_card(chooser, (enum kind)event->spot.id);
    else if (event->action == ACTION_GAMES)
        app_ask(screen->app, (struct request){.type = REQUEST_GAMES});
    else if (event->action == ACTION_OPEN)
        app_ask(screen->app, (struct request){.type = REQUEST_OPEN});
    else if (event->action == ACTION_BEST_TIMES)
        app_ask(screen->app, (struct request){.type = REQUEST_PROGRESS});
    else if (event->action == ACTION_SETTINGS)
        app_ask(screen->app, (struct request){.type = REQUEST_SETTINGS});
    else if (event->action == ACTION_TABLES)
        app_ask(screen->app, (struct request){REQUEST_TABLES, .kind = chooser->choice.kind});
    else if (event->action == ACTION_LEARN)
        learn(chooser);
    else if (event->action == ACTION_ENTER_PUZZLE)
        edit(chooser);
    else if (event->type == EVENT_KEY)
        press_in_menu(chooser, event);
}

static double next_tick(const struct screen *screen)
{
    const struct chooser *chooser = (const struct chooser *)screen;
    return chooser->making.worker ? chooser->now + WORKING_FRAME : INFINITY;
}

static void about(const struct screen *screen, struct text *out)
{
    const struct chooser *chooser = (const struct chooser *)screen;
    text_add(out, text_string(&chooser->rules));
}

static void free_chooser(struct screen *screen)
{
    struct chooser *chooser = (struct chooser *)screen;
    making_stop(&chooser->making);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        library_close(&chooser->libraries[kind]);
    text_free(&chooser->rules);
    listbox_free(&chooser->menu);
    free(chooser);
}

/* Until the player has chosen for its kind, a game in play suggests the size and level. A variant
 * that can be made does so whenever another is chosen, so that the next puzzle is like it. */
static void follow_game(struct choice *choice, const struct puzzle *puzzle)
{
    struct kind_choice *chosen = &choice->of_kind[puzzle->kind];
    struct error ignored;
    size_t level;
    bool has_level = words_choose(WORDS(level_names), "level", puzzle->level, &level, NULL);
    variant_set set = variants_of(puzzle);
    choice->kind = puzzle->kind;
    if (!kind_check_size(puzzle->kind, puzzle->width, puzzle->height, &ignored) ||
        !variants_check(set, puzzle->width, &ignored))
        return;
    if ((set && set != chosen->variants) || (has_level && !chosen->width))
        *chosen = (struct kind_choice){puzzle->width, puzzle->height,
                                       has_level ? (enum level)level : chosen->level,
                                       USUAL_OPERATORS, set};
}

struct screen *chooser_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_CHOOSER,
        .update = update,
        .draw = chooser_draw,
        .next_tick = next_tick,
        .about = about,
        .free = free_chooser,
    };
    struct chooser *chooser = screen_new(sizeof *chooser, &ops, request);
    chooser->game = request->game;
    chooser->today = daily_today();
    chooser->typed = NO_NUMBER;
    chooser->menu.selected = request->type == REQUEST_GO_TO ? ROW_NUMBER : ROW_NEXT;
    chooser->choice = choice_read(app_store(chooser->screen.app));
    if (chooser->game)
        follow_game(&chooser->choice, chooser->game->puzzle);
    select_kind(chooser, chooser->choice.kind);
    list_menu(chooser);
    return &chooser->screen;
}
