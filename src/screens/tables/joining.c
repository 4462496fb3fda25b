/* The question of whether to appear, and the choice of a nickname. */
#include "screens/tables/state.h"
#include "store/nickname.h"

void joining_ask(struct tables_screen *tables)
{
    struct page *page = &tables->page;
    page->asking = true;
    page_say(
        page, INK_ACCENT, "%s",
        tables->own.appearing == APPEARING_YES
            ? "Go on appearing? Yes lets you change your nickname. No takes your lines out of view."
            : "Appear in these tables? Everyone here would see a nickname of your choice, "
              "with your daily times, streak and puzzles solved.");
}

static void leave(struct tables_screen *tables)
{
    struct app *app = tables->page.screen.app;
    struct error error;
    if (membership_leave(app_store(app), &error))
        page_say(&tables->page, INK_TEXT, "You do not appear. Press %s if you change your mind.",
                 app_key_name(app, ACTION_NICKNAME));
    else
        page_complain(&tables->page, &error);
}

static bool answer(struct tables_screen *tables, const struct event *event)
{
    struct page *page = &tables->page;
    bool no = widget_is_no(event);
    if (widget_is_yes(event) || (event->action == ACTION_NICKNAME && !no)) {
        page->asking = false;
        tables->naming = true;
        field_suggest(&tables->nickname, tables->own.nickname.text);
        page_say(page, INK_ACCENT, "Your nickname, in up to %d letters:", NICKNAME_COLUMNS);
        return false;
    }
    if (!no && event->action != ACTION_DISMISS)
        return false;
    page->asking = false;
    text_clear(&page->message);
    if (no || tables->own.appearing == APPEARING_UNASKED)
        leave(tables);
    return true;
}

static bool take_name(struct tables_screen *tables, const struct event *event)
{
    struct page *page = &tables->page;
    const struct store *store = app_store(page->screen.app);
    struct text *typed = &tables->nickname.text;
    struct error error;
    if (event->action == ACTION_DISMISS) {
        tables->naming = false;
        return answer(tables, event);
    }
    if (event->action != ACTION_ACCEPT) { /* some room to spare, so that a long name is told so */
        if (!event->character || typed->length < sizeof(struct name))
            field_update(&tables->nickname, event);
        return false;
    }
    while (typed->length && typed->bytes[typed->length - 1] == ' ')
        typed->bytes[--typed->length] = '\0';
    tables->naming = !membership_join(store, text_string(typed), &error);
    if (!tables->naming && membership_post(store, &error))
        page_say(page, INK_GOOD, "You now appear. Press %s to change that, or your nickname.",
                 app_key_name(page->screen.app, ACTION_NICKNAME));
    else
        page_complain(page, &error);
    return !tables->naming;
}

bool joining_update(struct tables_screen *tables, const struct event *event)
{
    return (tables->naming ? take_name : answer)(tables, event);
}
