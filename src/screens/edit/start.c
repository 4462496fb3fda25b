/* What the editor can start from: an empty page, a blank grid or a draft. */
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "format/write.h"
#include "generate/maker.h"
#include "screens/edit/rewrite.h"
#include "screens/edit/state.h"
#include "screens/page.h"
#include "screens/routes.h"

/* The items' ids. The templates are numbered by kind, and the drafts follow. */
enum {
    EMPTY_PAGE,
    FIRST_TEMPLATE,
    FIRST_DRAFT = FIRST_TEMPLATE + KIND_COUNT,
};

enum {
    LARGEST_TEMPLATE = 30,
};

struct start {
    struct page page;
    struct screen *editor; /* the one that a choice replaces, or NULL */
    struct draft_list drafts;
    size_t to_delete; /* the draft that the page is asking about */
    int widths[KIND_COUNT], heights[KIND_COUNT];
};

/* The new editor takes the place of this screen, and of the editor that it came from. */
static struct editor *open_editor(struct start *start, const char *text)
{
    struct app *app = start->page.screen.app;
    struct editor *old = (struct editor *)start->editor;
    app_close(app, start->editor);
    app_close(app, &start->page.screen);
    return (struct editor *)app_ask(
        app, (struct request){REQUEST_EDIT_TEXT, .text = text, .played = old ? old->played : NULL});
}

static void open_template(struct start *start, enum kind kind)
{
    struct draft *blank = draft_blank(kind, start->widths[kind], start->heights[kind]);
    struct text text = {0};
    write_draft(&text, blank);
    struct editor *editor = open_editor(start, text_string(&text));
    editor->buffer.cursor = buffer_place(&editor->buffer, 2, 0);
    editor->typing_over = true;
    editor_show_grid(editor);
    text_free(&text);
    draft_free(blank);
}

/* A draft opens on the grid unless it looks typed. */
static void open_draft(struct start *start, const struct draft_entry *entry)
{
    struct editor *editor = open_editor(start, entry->text);
    editor->draft = draft_file_resume(entry);
    editor_read(editor);
    if (rewrite_is_idle(&editor->reading, &editor->buffer))
        editor_show_grid(editor);
}

static void accept(struct start *start, size_t id)
{
    if (id >= FIRST_DRAFT) {
        open_draft(start, &start->drafts.entries.items[id - FIRST_DRAFT]);
    } else if (id >= FIRST_TEMPLATE) {
        open_template(start, (enum kind)(id - FIRST_TEMPLATE));
    } else {
        open_editor(start, "");
    }
}

static void change_size(struct start *start, enum kind kind, int step)
{
    for (int size = start->widths[kind] + step; size > 0 && size <= LARGEST_TEMPLATE;
         size += step) {
        if (kind_check_size(kind, size, size, &(struct error){0})) {
            start->widths[kind] = start->heights[kind] = size;
            return;
        }
    }
}

static struct item draft_item(const struct draft_entry *entry, size_t id)
{
    const char *text = entry->text + strspn(entry->text, " \t\n");
    struct item item = {.id = id, .label = name_printf("%.*s", (int)strcspn(text, "\n"), text)};
    utf8_make_printable(item.label.text);
    struct tm local;
    if (localtime_r(&entry->changed, &local))
        strftime(item.detail.text, sizeof item.detail.text, "%Y-%m-%d %H:%M", &local);
    return item;
}

static void list_items(struct start *start)
{
    struct listbox *list = &start->page.list;
    list->items.count = 0;
    LIST_PUSH(list->items, (struct item){.id = EMPTY_PAGE, .label = {"An empty page of text"}});
    listbox_add_heading(list, "A blank grid");
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        LIST_PUSH(list->items, (struct item){.type = ITEM_SETTING,
                                             .id = FIRST_TEMPLATE + kind,
                                             .label = name_printf("%s", kinds[kind].title),
                                             .detail = name_printf("%d×%d", start->widths[kind],
                                                                   start->heights[kind])});
    if (start->drafts.entries.count)
        listbox_add_heading(list, "Drafts");
    for (size_t i = 0; i < start->drafts.entries.count; i++)
        LIST_PUSH(list->items, draft_item(&start->drafts.entries.items[i], FIRST_DRAFT + i));
}

static void ask_to_delete(struct start *start, size_t draft)
{
    start->to_delete = draft;
    start->page.asking = true;
    page_say(&start->page, INK_BAD, "Delete this draft for good?");
}

static void take_answer(struct start *start, const struct event *event)
{
    struct page *page = &start->page;
    page->asking = false;
    text_clear(&page->message);
    if (!widget_is_yes(event))
        return;
    struct error error;
    if (!drafts_delete(&start->drafts.entries.items[start->to_delete], &error))
        page_complain(page, &error);
    drafts_free(&start->drafts);
    start->drafts = drafts_list(app_store(start->page.screen.app));
    page->list.selected = MIN(page->list.selected, FIRST_DRAFT + start->drafts.entries.count - 1);
    list_items(start);
}

static void update(struct screen *screen, const struct event *event)
{
    struct start *start = (struct start *)screen;
    if (start->page.asking) {
        if (event->type != EVENT_TICK)
            take_answer(start, event);
        return;
    }
    enum action action = page_take(&start->page, event);
    size_t id = start->page.list.selected;
    if (action == ACTION_ACCEPT)
        accept(start, id);
    else if (action == ACTION_PANEL_ERASE && id >= FIRST_DRAFT)
        ask_to_delete(start, id - FIRST_DRAFT);
    else if (action == ACTION_DISMISS)
        app_close(screen->app, screen);
    else if ((action == ACTION_LEFT || action == ACTION_RIGHT) && id >= FIRST_TEMPLATE &&
             id < FIRST_DRAFT)
        change_size(start, (enum kind)(id - FIRST_TEMPLATE), action == ACTION_LEFT ? -1 : 1);
    list_items(start);
}

static void paste(struct screen *screen, const char *text, double now)
{
    struct editor *editor = open_editor((struct start *)screen, "");
    editor->screen.ops->paste(&editor->screen, text, now);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct key_bar bar = {0};
    widget_offer(&bar, ACTION_ACCEPT, "open");
    if (((struct page *)screen)->list.selected >= FIRST_DRAFT) {
        widget_offer(&bar, ACTION_PANEL_ERASE, "delete");
    } else {
        widget_offer(&bar, ACTION_LEFT, "smaller");
        widget_offer(&bar, ACTION_RIGHT, "larger");
    }
    page_draw((struct page *)screen, canvas, "Editor", "Paste a puzzle now, or start from", bar);
}

static void release(struct screen *screen)
{
    struct start *start = (struct start *)screen;
    drafts_free(&start->drafts);
    page_free(&start->page);
    free(start);
}

static void about(const struct screen *screen, struct text *out)
{
    (void)screen;
    text_add(out,
             "Enter a puzzle from a newspaper, or set your own, on a blank grid. A puzzle in any "
             "format can be pasted here. What you have not saved to a file is kept as a draft.");
}

struct screen *edit_start_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_DIALOG,
        .update = update,
        .paste = paste,
        .draw = draw,
        .about = about,
        .free = release,
    };
    struct start *start = screen_new(sizeof *start, &ops, request);
    start->editor = request->from;
    start->drafts = drafts_list(app_store(start->page.screen.app));
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        start->widths[kind] = start->heights[kind] = makers[kind]->usual_size;
    start->page.list.selected =
        start->drafts.entries.count && !start->editor ? FIRST_DRAFT : EMPTY_PAGE;
    if (request->type == REQUEST_ENTER_KIND) {
        start->page.list.selected = FIRST_TEMPLATE + request->kind;
        start->widths[request->kind] = request->width;
        start->heights[request->kind] = request->height;
    }
    list_items(start);
    return &start->page.screen;
}
