/* The screen that lists the puzzles in a file, and proves the chosen one before it is played. */
#include <stdlib.h>

#include "exact/exact.h"
#include "format/lines.h"
#include "format/reader.h"
#include "puzzle/names.h"
#include "puzzle/statement.h"
#include "screens/page.h"
#include "screens/routes.h"
#include "worker/worker.h"

struct puzzle_list {
    struct page page;
    char *path;
    struct text contents;
    bool listed;

    struct worker *worker; /* while there is one, only it may touch the fields below */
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
        statement_add_title(&title, puzzle, NO_NUMBER, puzzle->level);
    item.label = name_printf("%3zu  %s", number, puzzle ? text_string(&title) : "Broken");
    item.detail = name_printf("line %zu", puzzle ? puzzle->line : error->line);
    text_free(&title);
    return item;
}

static void list_puzzles(struct worker *worker, void *data)
{
    struct puzzle_list *puzzles = data;
    struct budget budget = worker_budget(worker);
    struct reader *reader = reader_open_string(text_string(&puzzles->contents));
    struct puzzle *puzzle;
    struct error error;
    while (budget_check(&budget) && reader_next(reader, &puzzle, &error) != READ_END) {
        LIST_PUSH(puzzles->found.items, item_for(puzzles->found.items.count, puzzle, &error));
        puzzle_free(puzzle);
    }
    reader_close(reader);
}

static void solve_chosen(struct worker *worker, void *data)
{
    struct puzzle_list *puzzles = data;
    struct budget budget = worker_budget(worker);
    struct reader *reader = reader_open_string(text_string(&puzzles->contents));
    for (size_t number = 0; number <= puzzles->number && budget_check(&budget); number++) {
        puzzle_free(puzzles->puzzle);
        reader_next(reader, &puzzles->puzzle, &puzzles->fault);
    }
    reader_close(reader);
    if (!puzzles->puzzle)
        return;
    budget = worker_budget_within(worker, puzzles->seconds);
    puzzles->fault = (struct error){0};
    puzzles->solution = xcalloc(puzzles->puzzle->cell_count, sizeof *puzzles->solution);
    enum verdict verdict =
        exact_solve(puzzles->puzzle, &budget, puzzles->solution, &puzzles->fault);
    puzzles->playable = verdict == VERDICT_UNIQUE;
    if (exact_doubts_prose(puzzles->puzzle, verdict)) {
        struct error cause = puzzles->fault;
        error_set(&puzzles->fault, cause.line, "%s: %s", cause.message, puzzles->puzzle->prose);
    }
    if (!puzzles->fault.line)
        puzzles->fault.line = puzzles->puzzle->line;
}

static void start(struct puzzle_list *puzzles, worker_task *task, const char *doing)
{
    page_say(&puzzles->page, INK_ACCENT, "%s; %s cancels.", doing,
             app_key_name(puzzles->page.screen.app, ACTION_DISMISS));
    puzzles->worker = worker_start(task, puzzles, app_wake_fd(puzzles->page.screen.app));
}

static void start_solving(struct puzzle_list *puzzles)
{
    puzzles->number = puzzles->page.list.selected;
    puzzles->seconds = app_config(puzzles->page.screen.app)->time_limit;
    start(puzzles, solve_chosen, "Checking that it has one solution");
}

static void stop(struct puzzle_list *puzzles)
{
    worker_stop(puzzles->worker);
    puzzle_free(puzzles->puzzle);
    free(puzzles->solution);
    puzzles->worker = NULL;
    puzzles->puzzle = NULL;
    puzzles->solution = NULL;
    puzzles->playable = false;
    text_clear(&puzzles->page.message);
}

/* Back to the list, if there is a choice to make there. */
static void go_back(struct puzzle_list *puzzles)
{
    if (!puzzles->worker || puzzles->page.list.items.count <= 1)
        app_close(puzzles->page.screen.app, &puzzles->page.screen);
    stop(puzzles);
}

static void show_list(struct puzzle_list *puzzles)
{
    stop(puzzles);
    puzzles->listed = true;
    puzzles->page.list = puzzles->found;
    puzzles->found = (struct listbox){0};
    if (puzzles->page.list.items.count == 1)
        start_solving(puzzles);
    else if (!puzzles->page.list.items.count)
        page_say(&puzzles->page, INK_BAD, "There is no puzzle in this file.");
}

static void play_or_edit(struct puzzle_list *puzzles)
{
    struct app *app = puzzles->page.screen.app;
    if (puzzles->playable) {
        app_ask(app, (struct request){REQUEST_PLAY_PUZZLE, .puzzle = puzzles->puzzle,
                                      .solution = puzzles->solution});
        puzzles->puzzle = NULL;
        puzzles->solution = NULL;
    } else if (puzzles->contents.length > MAX_PUZZLE_BYTES) { /* too much for the editor */
        app_warn(app, "%s:%zu: %s", puzzles->path, puzzles->fault.line, puzzles->fault.message);
    } else {
        app_ask(app, (struct request){REQUEST_EDIT_TEXT, .text = text_string(&puzzles->contents),
                                      .path = puzzles->path, .fault = &puzzles->fault});
    }
    go_back(puzzles);
}

static void update(struct screen *screen, const struct event *event)
{
    struct puzzle_list *puzzles = (struct puzzle_list *)screen;
    if (event->action == ACTION_DISMISS) {
        go_back(puzzles);
    } else if (puzzles->worker) {
        if (worker_is_done(puzzles->worker) && app_is_showing(screen->app, screen))
            (puzzles->listed ? play_or_edit : show_list)(puzzles);
    } else if (!puzzles->listed) {
        start(puzzles, list_puzzles, "Reading");
    } else if (page_take(&puzzles->page, event) == ACTION_ACCEPT &&
               puzzles->page.list.items.count) {
        start_solving(puzzles);
    }
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct puzzle_list *puzzles = (struct puzzle_list *)screen;
    const struct item *item = listbox_selected(&puzzles->page.list);
    struct key_bar bar = {0};
    if (item && !puzzles->worker) {
        widget_offer(&bar, ACTION_ACCEPT, item->refused ? "edit" : "play");
        widget_offer(&bar, ACTION_DOWN, "move");
    }
    page_draw(&puzzles->page, canvas, "Choose a puzzle", puzzles->path, bar);
}

static void free_puzzles(struct screen *screen)
{
    struct puzzle_list *puzzles = (struct puzzle_list *)screen;
    stop(puzzles);
    page_free(&puzzles->page);
    listbox_free(&puzzles->found);
    text_free(&puzzles->contents);
    free(puzzles->path);
    free(puzzles);
}

static void about(const struct screen *screen, struct text *out)
{
    (void)screen;
    text_add(out, "These are the puzzles in the file. One that is broken, or has no solution or "
                  "several, opens in the editor.");
}

struct screen *puzzles_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_DIALOG,
        .update = update,
        .draw = draw,
        .about = about,
        .free = free_puzzles,
    };
    struct puzzle_list *puzzles = screen_new(sizeof *puzzles, &ops, request);
    puzzles->path = xstrdup(request->path);
    text_add(&puzzles->contents, request->text);
    return &puzzles->page.screen;
}
