/* The file picker: it browses folders for a file to open, or for a name to save under. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "screens/page.h"
#include "screens/routes.h"
#include "store/file.h"
#include "store/folder.h"
#include "store/saves.h"
#include "tui/field.h"

#define PROMPT "Name: "

enum {
    MAX_MEGABYTES = 16,
    MAX_BYTES = MAX_MEGABYTES << 20,
};

struct picker {
    struct page page;
    const char *title;
    struct screen *saver; /* the screen that has something to save; NULL to open a file */
    char *suggestion;
    struct folder folder;
    struct field name;
    bool browsing;            /* accepting takes the selected entry, not the name */
    struct text to_overwrite; /* the existing file that the player is asked to confirm */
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
    bool selects = list->items.count && !picker->saver;
    list->selected = selects ? list->items.items[0].id : SIZE_MAX;
}

static void enter(struct picker *picker, const char *path)
{
    struct error error;
    if (!folder_enter(&picker->folder, path, &error)) {
        page_complain(&picker->page, &error);
        return;
    }
    field_suggest(&picker->name, picker->suggestion);
    picker->browsing = !picker->saver;
    list_entries(picker);
}

static bool read_text(const char *path, struct text *contents, struct error *error)
{
    if (!file_read(path, MAX_BYTES + 1, contents))
        return error_set(error, 0, "cannot read %s: %s", path, strerror(errno));
    if (contents->length > MAX_BYTES)
        return error_set(error, 0, "%s is larger than %d MB", path, MAX_MEGABYTES);
    return strlen(text_string(contents)) == contents->length ||
           error_set(error, 0, "%s is not a text file", path);
}

static bool open_file(struct app *app, const char *path, struct error *error)
{
    struct text contents = {0};
    bool opened = read_text(path, &contents, error);
    if (opened && saves_is_game(path)) {
        struct game *game = saves_import(app_store(app), path, error);
        opened = game != NULL;
        if (game)
            app_ask(app, (struct request){REQUEST_PLAY, .game = game});
    } else if (opened) {
        app_ask(app, (struct request){REQUEST_LIST_PUZZLES, .text = text_string(&contents),
                                      .path = path});
    }
    text_free(&contents);
    return opened;
}

static void use_file(struct picker *picker, const char *path)
{
    struct error error;
    struct screen *saver = picker->saver;
    if (saver ? saver->ops->save_as(saver, path, &error)
              : open_file(picker->page.screen.app, path, &error))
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
    } else if (type == FILE_REGULAR && picker->saver) {
        text_add(&picker->to_overwrite, text_string(&path));
        page_say(&picker->page, INK_BAD, "%s exists. Overwrite it?", name);
    } else {
        use_file(picker, text_string(&path));
    }
    text_free(&path);
}

/* When opening, the start of a name stands for the entry that it has selected. */
static void accept(struct picker *picker)
{
    const struct item *item = listbox_selected(&picker->page.list);
    if (item && (picker->browsing || !picker->saver))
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
    if (picker->to_overwrite.length) {
        if (widget_is_yes(event))
            use_file(picker, text_string(&picker->to_overwrite));
        text_clear(&picker->to_overwrite);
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
    bool saves = picker->saver && !picker->browsing;
    widget_offer(&bar, ACTION_ACCEPT, saves ? "save" : "open");
    widget_offer(&bar, ACTION_DOWN, "browse");
    picker->page.asking = picker->to_overwrite.length > 0;
    struct rect line = page_draw(&picker->page, canvas, picker->title,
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
    text_free(&picker->to_overwrite);
    free(picker->suggestion);
    free(picker);
}

static void about(const struct screen *screen, struct text *out)
{
    (void)screen;
    text_add(out, "Choose a file or a folder from the list, or type a path or the start of a name. "
                  "No file is overwritten without asking.");
}

struct screen *file_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_DIALOG,
        .update = update,
        .draw = draw,
        .about = about,
        .is_typing = is_typing,
        .free = free_picker,
    };
    struct picker *picker = screen_new(sizeof *picker, &ops, request);
    bool saves = request->type == REQUEST_SAVE_AS;
    picker->title = saves ? request->title : "Open a game or puzzle";
    picker->saver = saves ? request->from : NULL;
    picker->suggestion = xstrdup(saves ? request->path : "");
    enter(picker, ".");
    return &picker->page.screen;
}
