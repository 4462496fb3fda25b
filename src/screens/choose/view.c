/* Draws the new-game screen. */
#include "screens/choose/cards.h"
#include "screens/choose/state.h"
#include "tui/widgets.h"

enum {
    FULL_WIDTH = KIND_COUNT * CARD_WIDTH,
    LIST_WIDTH = 32,
    MIN_TEXT_WIDTH = 22,
    GAP = 3,
    MENU_HEIGHT = 11,
    MESSAGE_HEIGHT = 2,
    GIST_HEIGHT = 2,
    FULL_HEIGHT = FRAME_HEIGHT + PICTURE_HEIGHT + 1 + MENU_HEIGHT + 1 + MESSAGE_HEIGHT,
    MIN_WIDTH = 40,
    MIN_HEIGHT = 12,
    WORKING_DOTS = 5,
};

struct plan {
    struct rect cards, list, text, message; /* cards and text may have no height */
};

/* Where room is short, the blank lines go first, then the pictures, and then the list scrolls. */
static struct plan plan_for(const struct canvas *canvas)
{
    struct rect body = widget_body(canvas);
    int width = MIN(body.width - 2, FULL_WIDTH);
    int height = MIN(body.height, FULL_HEIGHT);
    int x = (body.width - width) / 2;
    int y = body.y + (body.height - height) / 2;
    int blank = height == FULL_HEIGHT;
    bool pictures = width == FULL_WIDTH && height >= FULL_HEIGHT - 2;

    struct plan plan = {.message = {x, y + height - MESSAGE_HEIGHT, width, MESSAGE_HEIGHT}};
    plan.cards = (struct rect){x, y, width, FRAME_HEIGHT + (pictures ? PICTURE_HEIGHT : 0)};
    y += plan.cards.height + blank;
    plan.list = (struct rect){x, y, width, plan.message.y - blank - y};

    int beside = width - LIST_WIDTH - GAP;
    int under = plan.list.height - MENU_HEIGHT;
    if (beside >= MIN_TEXT_WIDTH) {
        plan.list.width = LIST_WIDTH;
        plan.text = (struct rect){x + width - beside, y, beside, plan.list.height};
    } else if (under >= GIST_HEIGHT) {
        plan.list.height -= under;
        plan.text = (struct rect){x, y + plan.list.height, width, under};
    }
    return plan;
}

static void draw_rules(struct canvas *canvas, struct rect area, const struct chooser *chooser)
{
    const char *rules = text_string(&chooser->rules);
    if (area.height > GIST_HEIGHT) {
        widget_heading(canvas, area.x, area.y++, area.width, "Rules");
        area.height--;
    }
    if (area.height <= GIST_HEIGHT || canvas_paragraph_height(rules, area.width) > area.height)
        rules = cards_gists[chooser->choice.kind];
    if (area.height > 0)
        canvas_paragraph(canvas, area, PLAIN(INK_TEXT), rules);
}

static void add_recipe(struct text *out, const struct recipe *recipe)
{
    text_printf(out, "a new %s %d×%d ", level_names[recipe->level], recipe->width, recipe->height);
    variants_add_titles(out, recipe->variants);
    text_add(out, kinds[recipe->kind].title);
}

static void add_built_in(struct text *out, const struct library *library, size_t number)
{
    static const char *const states[] = {
        [PROGRESS_UNPLAYED] = "",
        [PROGRESS_UNFINISHED] = ", which you have begun",
        [PROGRESS_SOLVED] = ", which you have solved",
    };
    const struct library_entry *entry = &library->entries.items[number];
    text_printf(out, "%s #%zu: %d×%d%s%s%s.", kinds[library->kind].title, number, entry->width,
                entry->height, entry->level == NO_LEVEL ? "" : ", ",
                entry->level == NO_LEVEL ? "" : level_names[entry->level], states[entry->progress]);
}

static void add_tally(struct text *out, const struct chooser *chooser)
{
    struct library_filter filter = chooser_filter(chooser);
    size_t count = 0;
    size_t solved = 0;
    LIST_EACH (entry, chooser_library(chooser)->entries) {
        count += library_matches(entry, filter);
        solved += library_matches(entry, filter) && entry->progress == PROGRESS_SOLVED;
    }
    if (count)
        text_printf(out, " You have solved %zu of the %zu built in.", solved, count);
}

/* Says what accepting would do, and returns the ink for that. */
static enum ink add_what_accept_does(struct text *out, const struct chooser *chooser)
{
    const struct library *library = chooser_library(chooser);
    size_t row = chooser->menu.selected;
    struct offer offer = chooser_offer(chooser, (enum chooser_row)row);
    if (row == ROW_LEARN) {
        text_add(out, "Lessons and drills, from the rules to the hardest techniques.");
    } else if (row == ROW_EDIT) {
        text_add(out, "Enter a puzzle from a newspaper, paste one, or set your own.");
    } else if (row == ROW_NUMBER && chooser->typed == NO_NUMBER && library->entries.count) {
        text_printf(out, "Type a number from 0 to %zu.", library->entries.count - 1);
    } else if (offer.refused) {
        capitalise(offer.why.message);
        text_printf(out, "%s.", offer.why.message);
        return INK_BAD;
    } else if (offer.number != NO_NUMBER) {
        add_built_in(out, library, offer.number);
    } else {
        text_add(out, "Makes ");
        add_recipe(out, &offer.recipe);
        text_add(out, ".");
    }
    if (row <= ROW_NEXT && !chooser_chosen(chooser).variants)
        add_tally(out, chooser);
    if (row <= ROW_NEXT && !library->entries.count)
        text_printf(out, " (%s)", chooser->faults[library->kind].message);
    return INK_DIM;
}

static enum ink add_progress(struct text *out, const struct chooser *chooser)
{
    double seconds = chooser->now - chooser->making_since;
    for (long dot = 0; dot < WORKING_DOTS; dot++)
        text_add(out, dot == (long)(seconds / WORKING_FRAME) % WORKING_DOTS ? "●" : "·");
    text_add(out, " Making ");
    add_recipe(out, &chooser->making.recipe);
    if (seconds >= 1)
        text_printf(out, " (%ld s)", (long)seconds);
    return INK_ACCENT;
}

static void draw_keys(const struct chooser *chooser, struct canvas *canvas)
{
    struct key_bar bar = {0};
    if (chooser->making.worker) {
        widget_offer(&bar, ACTION_DISMISS, "cancel");
    } else {
        static const char *const verbs[ROW_COUNT] = {[ROW_LEARN] = "learn", [ROW_EDIT] = "edit"};
        const char *verb = verbs[chooser->menu.selected];
        widget_offer(&bar, ACTION_ACCEPT, verb ? verb : "play");
        widget_offer(&bar, ACTION_RIGHT, chooser->menu.selected < ROW_NEXT ? "change" : "kind");
        widget_offer(&bar, ACTION_GAMES, "games");
        widget_offer(&bar, ACTION_OPEN, "open");
        widget_offer(&bar, ACTION_BEST_TIMES, "progress");
        widget_offer(&bar, ACTION_TABLES, "tables");
        widget_offer(&bar, ACTION_DOWN, "move");
        widget_offer(&bar, ACTION_HELP, "help");
    }
    if (!chooser->making.worker && chooser->game)
        widget_offer(&bar, ACTION_DISMISS, "back");
    else
        widget_offer(&bar, ACTION_QUIT, "quit");
    widget_key_bar(canvas, app_controls(chooser->screen.app), bar.labels, bar.count);
}

void chooser_draw(struct screen *screen, struct canvas *canvas)
{
    struct chooser *chooser = (struct chooser *)screen;
    if (widget_too_small(canvas, MIN_WIDTH, MIN_HEIGHT))
        return;
    enum kind kind = chooser->choice.kind;
    struct plan plan = plan_for(canvas);
    widget_status_bar(canvas, "gridwit  New game", "");
    cards_draw(canvas, plan.cards, kind);
    listbox_draw(&chooser->menu, canvas, plan.list);
    draw_rules(canvas, plan.text, chooser);

    struct text message = {0};
    enum ink ink = chooser->making.worker ? add_progress(&message, chooser)
                                          : add_what_accept_does(&message, chooser);
    canvas_paragraph(canvas, plan.message, PLAIN(ink), text_string(&message));
    text_free(&message);
    draw_keys(chooser, canvas);
}
