#include "ui/files/picker.h"

#include <stdlib.h>
#include <string.h>

#include "store/folder.h"
#include "ui/field.h"
#include "ui/files/page.h"

#define PROMPT "Name: "

struct picker {
    struct page page;
    struct file_request request;
    char *suggestion; /* our copy of the name in the request */
    struct folder folder;
    struct field name;
    bool browsing;       /* accepting takes the selected entry, not the name */
    struct text at_risk; /* the file that the player is being asked about */
};

/* Lists the entries whose names start as typed. */
static void list_entries(struct picker *picker)
{
    struct listbox *list = &picker->page.list;
    const char *start = picker->name.suggested ? "" : text_string(&picker->name.text);
    list->items.count = 0;
    for (size_t id = 0; id < picker->folder.entries.count; id++) {
        const struct folder_entry *entry = &picker->folder.entries.items[id];
        struct name label = name_printf("%s%s", entry->name, entry->type == FILE_FOLDER ? "/" : "");
        if (strncmp(entry->name, start, strlen(start)) == 0)
            LIST_PUSH(list->items, (struct item){.id = id, .label = label});
    }
    bool selects = list->items.count && !picker->request.save_as;
    list->selected = selects ? list->items.items[0].id : SIZE_MAX;
}

static void enter(struct picker *picker, const char *path)
{
    struct error error;
    if (!folder_enter(&picker->folder, path, &error)) {
        page_complain(&picker->page, &error);
        return;
    }
    field_suggest(&picker->name, picker->request.save_as ? picker->request.save_as : "");
    picker->browsing = !picker->request.save_as;
    list_entries(picker);
}

static void hand_over(struct picker *picker, const char *path)
{
    struct error error;
    if (picker->request.handler(picker->request.owner, path, &error))
        app_close(picker->page.screen.app, &picker->page.screen);
    else
        page_complain(&picker->page, &error);
}

static void choose(struct picker *picker, const char *name)
{
    struct text path = {0};
    folder_add_path(&path, &picker->folder, name);
    enum file_type type = folder_type_of(text_string(&path));
    if (type == FILE_FOLDER) {
        enter(picker, text_string(&path));
    } else if (type == FILE_SPECIAL) {
        page_say(&picker->page, INK_BAD, "%s is not an ordinary file.", name);
    } else if (type == FILE_REGULAR && picker->request.save_as) {
        text_add(&picker->at_risk, text_string(&path));
        page_say(&picker->page, INK_BAD, "%s exists. Overwrite it?", name);
    } else {
        hand_over(picker, text_string(&path));
    }
    text_free(&path);
}

/* When opening, the start of a name stands for the entry that it has selected. */
static void accept(struct picker *picker)
{
    const struct item *item = listbox_selected(&picker->page.list);
    if (item && (picker->browsing || !picker->request.save_as))
        choose(picker, picker->folder.entries.items[item->id].name);
    else if (picker->name.text.length)
        choose(picker, text_string(&picker->name.text));
}

static void update(struct screen *screen, const struct event *event)
{
    struct picker *picker = (struct picker *)screen;
    if (event->type == EVENT_TICK)
        return;
    struct listbox *list = &picker->page.list;
    bool had_selection = listbox_selected(list) != NULL;
    enum action action = page_take(&picker->page, event);
    if (!had_selection && list->items.count && event->action == ACTION_DOWN)
        list->selected = list->items.items[0].id;
    if (picker->at_risk.length) {
        if (page_is_yes(event))
            hand_over(picker, text_string(&picker->at_risk));
        text_clear(&picker->at_risk);
    } else if (field_update(&picker->name, event)) {
        picker->browsing = false;
        list_entries(picker);
    } else if (action == ACTION_DISMISS) {
        app_close(screen->app, screen);
    } else {
        picker->browsing |= action == ACTION_NONE && listbox_selected(list); /* a move or a click */
        if (action == ACTION_ACCEPT)
            accept(picker);
    }
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct picker *picker = (struct picker *)screen;
    struct key_bar bar = {0};
    bool saves = picker->request.save_as && !picker->browsing;
    widget_offer(&bar, ACTION_ACCEPT, saves ? "save" : "open");
    widget_offer(&bar, ACTION_DOWN, "browse");
    picker->page.asking = picker->at_risk.length > 0;
    struct rect line = page_draw(&picker->page, canvas, picker->request.title,
                                 picker->folder.path ? picker->folder.path : "", bar);
    if (!line.height)
        return;
    line.x = canvas_text(canvas, line.x, line.y, PLAIN(INK_TEXT), PROMPT);
    line.width -= (int)strlen(PROMPT);
    field_draw(&picker->name, canvas, line);
}

static bool is_typing(const struct screen *screen)
{
    (void)screen;
    return true;
}

static void free_picker(struct screen *screen)
{
    struct picker *picker = (struct picker *)screen;
    page_free(&picker->page);
    folder_free(&picker->folder);
    text_free(&picker->name.text);
    text_free(&picker->at_risk);
    free(picker->suggestion);
    free(picker);
}

struct screen *file_picker_new(struct file_request request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_DIALOG,
        .update = update,
        .draw = draw,
        .is_typing = is_typing,
        .free = free_picker,
    };
    struct picker *picker = xcalloc(1, sizeof *picker);
    picker->page.screen.ops = &ops;
    picker->request = request;
    if (request.save_as)
        picker->request.save_as = picker->suggestion = xstrdup(request.save_as);
    enter(picker, ".");
    return &picker->page.screen;
}
