/* The screen that lists the puzzles in a file, and proves the chosen one before it is played. */
#include <stdlib.h>

#include "exact/exact.h"
#include "format/lines.h"
#include "format/reader.h"
#include "puzzle/names.h"
#include "screens/page.h"
#include "screens/routes.h"
#include "worker/worker.h"

struct opening {
    struct page page;
    char *path;
    struct text contents;
    bool listed;

    struct worker *worker; /* while there is one, the fields below are its own */
    struct listbox found;
    size_t number;
    double seconds; /* the time limit of the proof */
    struct puzzle *puzzle;
    uint8_t *solution;
    bool playable;
    struct error fault;
};

static struct item item_for(size_t number, const struct puzzle *puzzle, const struct error *error)
{
    struct item item = {.id = number, .refused = !puzzle};
    struct text title = {0};
    if (puzzle)
        names_add_title(&title, puzzle, NO_NUMBER, puzzle->level);
    item.label = name_printf("%3zu  %s", number, puzzle ? text_string(&title) : "Broken");
    item.detail = name_printf("line %zu", puzzle ? puzzle->line : error->line);
    text_free(&title);
    return item;
}

static void list_puzzles(struct worker *worker, void *data)
{
    struct opening *opening = data;
    struct budget budget = worker_budget(worker);
    struct reader *reader = reader_open_string(text_string(&opening->contents));
    struct puzzle *puzzle;
    struct error error;
    while (budget_check(&budget) && reader_next(reader, &puzzle, &error) != READ_END) {
        LIST_PUSH(opening->found.items, item_for(opening->found.items.count, puzzle, &error));
        puzzle_free(puzzle);
    }
    reader_close(reader);
}

static void solve_chosen(struct worker *worker, void *data)
{
    struct opening *opening = data;
    struct budget budget = worker_budget(worker);
    struct reader *reader = reader_open_string(text_string(&opening->contents));
    for (size_t number = 0; number <= opening->number && budget_check(&budget); number++) {
        puzzle_free(opening->puzzle);
        reader_next(reader, &opening->puzzle, &opening->fault);
    }
    reader_close(reader);
    if (!opening->puzzle)
        return;
    budget = budget_for_seconds(opening->seconds);
    budget.cancel = worker_budget(worker).cancel;
    opening->fault = (struct error){0};
    opening->solution = xcalloc(opening->puzzle->cell_count, sizeof *opening->solution);
    opening->playable =
        exact_solve(opening->puzzle, &budget, opening->solution, &opening->fault) == VERDICT_UNIQUE;
    if (!opening->fault.line)
        opening->fault.line = opening->puzzle->line;
}

static void start(struct opening *opening, worker_task *task, const char *doing)
{
    page_say(&opening->page, INK_ACCENT, "%s; %s cancels.", doing,
             app_key_name(opening->page.screen.app, ACTION_DISMISS));
    opening->worker = worker_start(task, opening, app_wake_fd(opening->page.screen.app));
}

static void start_solving(struct opening *opening)
{
    opening->number = opening->page.list.selected;
    opening->seconds = app_config(opening->page.screen.app)->time_limit;
    start(opening, solve_chosen, "Checking that it has one solution");
}

static void stop(struct opening *opening)
{
    worker_stop(opening->worker);
    puzzle_free(opening->puzzle);
    free(opening->solution);
    opening->worker = NULL;
    opening->puzzle = NULL;
    opening->solution = NULL;
    opening->playable = false;
    text_clear(&opening->page.message);
}

/* Back to the list, if there is a choice to make there. */
static void go_back(struct opening *opening)
{
    if (!opening->worker || opening->page.list.items.count <= 1)
        app_close(opening->page.screen.app, &opening->page.screen);
    stop(opening);
}

static void show_list(struct opening *opening)
{
    stop(opening);
    opening->listed = true;
    opening->page.list = opening->found;
    opening->found = (struct listbox){0};
    if (opening->page.list.items.count == 1)
        start_solving(opening);
    else if (!opening->page.list.items.count)
        page_say(&opening->page, INK_BAD, "There is no puzzle in this file.");
}

static void play_or_edit(struct opening *opening)
{
    struct app *app = opening->page.screen.app;
    if (opening->playable) {
        app_ask(app, (struct request){REQUEST_PLAY_PUZZLE, .puzzle = opening->puzzle,
                                      .solution = opening->solution});
        opening->puzzle = NULL;
        opening->solution = NULL;
    } else if (opening->contents.length > MAX_PUZZLE_BYTES) { /* too much for the editor */
        app_warn(app, "%s:%zu: %s", opening->path, opening->fault.line, opening->fault.message);
    } else {
        app_ask(app, (struct request){REQUEST_EDIT_TEXT, .text = text_string(&opening->contents),
                                      .path = opening->path, .fault = &opening->fault});
    }
    go_back(opening);
}

static void update(struct screen *screen, const struct event *event)
{
    struct opening *opening = (struct opening *)screen;
    if (event->action == ACTION_DISMISS) {
        go_back(opening);
    } else if (opening->worker) {
        if (worker_is_done(opening->worker) && app_is_showing(screen->app, screen))
            (opening->listed ? play_or_edit : show_list)(opening);
    } else if (!opening->listed) {
        start(opening, list_puzzles, "Reading");
    } else if (page_take(&opening->page, event) == ACTION_ACCEPT &&
               opening->page.list.items.count) {
        start_solving(opening);
    }
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct opening *opening = (struct opening *)screen;
    const struct item *item = listbox_selected(&opening->page.list);
    struct key_bar bar = {0};
    if (item && !opening->worker) {
        widget_offer(&bar, ACTION_ACCEPT, item->refused ? "edit" : "play");
        widget_offer(&bar, ACTION_DOWN, "move");
    }
    page_draw(&opening->page, canvas, "Choose a puzzle", opening->path, bar);
}

static void free_opening(struct screen *screen)
{
    struct opening *opening = (struct opening *)screen;
    stop(opening);
    page_free(&opening->page);
    listbox_free(&opening->found);
    text_free(&opening->contents);
    free(opening->path);
    free(opening);
}

struct screen *puzzles_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_DIALOG,
        .update = update,
        .draw = draw,
        .free = free_opening,
    };
    struct opening *opening = screen_new(sizeof *opening, &ops, request);
    opening->path = xstrdup(request->path);
    text_add(&opening->contents, request->text);
    return &opening->page.screen;
}
