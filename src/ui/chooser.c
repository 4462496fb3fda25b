#include "ui/chooser.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/utf8.h"
#include "base/words.h"
#include "exact/exact.h"
#include "puzzle/names.h"
#include "store/library.h"
#include "ui/play/play.h"
#include "ui/widgets.h"

enum {
    PICTURE_WIDTH = 13,
    PICTURE_HEIGHT = 5,
    CARD_PITCH = 19,
    FULL_WIDTH = KIND_COUNT * CARD_PITCH,
    LEVELS_WIDTH = 28,
    GAP = 2,
    RULES_HEIGHT = 6,
    MESSAGE_HEIGHT = 2,
    FRAME_HEIGHT = 3,                                 /* of a card: its edges and its title */
    LOWER_HEIGHT = 2 + RULES_HEIGHT + MESSAGE_HEIGHT, /* what lies under the cards */
    BARS_HEIGHT = 2,
    MIN_WIDTH = 42,
    MIN_HEIGHT = BARS_HEIGHT + FRAME_HEIGHT + 1 + LEVEL_COUNT + 1,
    SOLVE_WORK = 50000000, /* far more than a built-in puzzle takes */
};

/* In a picture, braces enclose a clue and take no room. */
static const struct {
    const char *picture[PICTURE_HEIGHT];
    const char *rules;
} cards[KIND_COUNT] = {
    [KIND_KAKURO] = {{"    {  4▾ 11▾}", "   ┌────┬───┐", "{12▸}│  3 │ 9 │", "{ 3▸}│  1 │ 2 │",
                      "   └────┴───┘"},
                     "Fill the empty cells with 1 to 9. Each run of cells, across or down, adds up "
                     "to the clue at its start, and no digit repeats within a run."},
    [KIND_KENKEN] = {{"┌{6×} ────┬{3−} ┐", "│ 2   3 │ 1 │", "├{7+} ────┤   │", "│ 5   2 │ 4 │",
                      "└───────┴───┘"},
                     "Fill the grid so that each row and column holds every number once, from 1 to "
                     "the grid's size. The numbers in a cage make its target by its operation, in "
                     "some order. They may repeat in a cage, but not in a row or column."},
    [KIND_SUDOKU] = {{"┌───────┬───┐", "│ {7} 2 · │ {4} │", "│ · {9} 1 │ · │", "│ {4} · {6} │ 8 │",
                      "└───────┴───┘"},
                     "Fill the grid so that each row, each column and each box holds every digit "
                     "exactly once. The digits that are given cannot change."},
    [KIND_KILLER] = {{"┌{17} ────┬{4} ─┐", "│ 9   8 │ 1 │", "├{11} ────┤   │", "│ 4   7 │ 3 │",
                      "└───────┴───┘"},
                     "As in Sudoku, each row, each column and each box holds every digit exactly "
                     "once. The digits in a cage add up to its clue, and no digit repeats within "
                     "a cage."},
};

struct chooser {
    struct screen screen;
    struct screen *playing; /* to close on choosing; may be NULL */
    enum kind playing_kind;
    size_t playing_number;

    struct library libraries[KIND_COUNT];
    struct error faults[KIND_COUNT]; /* why a library is empty */
    enum kind kind;
    enum level level;
};

const char *chooser_rules(enum kind kind)
{
    return cards[kind].rules;
}

/* The puzzle that choosing this level would start, or NO_NUMBER. */
static size_t next_puzzle(const struct chooser *chooser, enum level level)
{
    size_t avoid = chooser->kind == chooser->playing_kind ? chooser->playing_number : NO_NUMBER;
    return library_choose(&chooser->libraries[chooser->kind],
                          (struct library_filter){.level = level}, avoid);
}

/* Goes to the next level in a direction that has puzzles, if there is one. */
static bool step_level(struct chooser *chooser, int direction)
{
    for (int level = (int)chooser->level + direction; level >= 0 && level < LEVEL_COUNT;
         level += direction) {
        if (next_puzzle(chooser, (enum level)level) != NO_NUMBER) {
            chooser->level = (enum level)level;
            return true;
        }
    }
    return false;
}

static void select_kind(struct chooser *chooser, enum kind kind)
{
    chooser->kind = kind;
    if (next_puzzle(chooser, chooser->level) == NO_NUMBER && !step_level(chooser, -1))
        step_level(chooser, 1);
}

static void step_kind(struct chooser *chooser, int direction)
{
    select_kind(chooser, (enum kind)(((int)chooser->kind + KIND_COUNT + direction) % KIND_COUNT));
}

static struct game *open_game(const struct library *library, size_t number, struct error *error)
{
    struct puzzle *puzzle = library_load(library, number, error);
    if (!puzzle)
        return NULL;
    struct game *game = NULL;
    struct budget budget = {.limit = SOLVE_WORK};
    uint8_t *solution = xcalloc(puzzle->cell_count, sizeof *solution);
    if (exact_solve(puzzle, &budget, solution, error) == VERDICT_UNIQUE)
        game = saves_start(puzzle, solution, number);
    else
        puzzle_free(puzzle);
    free(solution);
    return game;
}

static void start_game(struct chooser *chooser)
{
    size_t number = next_puzzle(chooser, chooser->level);
    if (number == NO_NUMBER)
        return;
    struct app *app = chooser->screen.app;
    struct error error;
    struct game *game = open_game(&chooser->libraries[chooser->kind], number, &error);
    if (!game) {
        app_warn(app, "%s %zu cannot be played: %s.", kinds[chooser->kind].title, number,
                 error.message);
        return;
    }
    if (chooser->playing)
        app_close(app, chooser->playing);
    app_close(app, &chooser->screen);
    app_push(app, play_screen_new(game));
}

static void update(struct screen *screen, const struct event *event)
{
    struct chooser *chooser = (struct chooser *)screen;
    switch (event->action) {
    case ACTION_LEFT:
        step_kind(chooser, -1);
        break;
    case ACTION_RIGHT:
        step_kind(chooser, 1);
        break;
    case ACTION_UP:
        step_level(chooser, -1);
        break;
    case ACTION_DOWN:
        step_level(chooser, 1);
        break;
    case ACTION_ACCEPT:
        start_game(chooser);
        break;
    case ACTION_DISMISS:
        if (chooser->playing)
            app_close(screen->app, screen);
        break;
    default:
        break;
    }
}

static void draw_picture_line(struct canvas *canvas, int x, int y, const char *line, bool chosen)
{
    bool in_clue = false;
    for (uint32_t character; (character = utf8_next(&line));) {
        if (character == '{' || character == '}') {
            in_clue = character == '{';
            continue;
        }
        bool is_value = character >= '1' && character <= '9';
        struct style style = in_clue    ? PLAIN(INK_CLUE)
                             : is_value ? BOLD(INK_VALUE)
                                        : PLAIN(INK_WALL);
        x = canvas_put(canvas, x, y, chosen ? style : PLAIN(INK_DIM), character);
    }
}

static void draw_frame(struct canvas *canvas, struct rect area)
{
    struct style style = PLAIN(INK_ACCENT);
    int right = area.x + area.width - 1;
    int bottom = area.y + area.height - 1;
    for (int y = area.y; y <= bottom; y++) {
        canvas_text(canvas, area.x, y, style, y == area.y ? "┏" : y == bottom ? "┗" : "┃");
        canvas_text(canvas, right, y, style, y == area.y ? "┓" : y == bottom ? "┛" : "┃");
    }
    for (int x = area.x + 1; x < right; x++) {
        canvas_text(canvas, x, area.y, style, "━");
        canvas_text(canvas, x, bottom, style, "━");
    }
}

static void draw_card(struct canvas *canvas, struct rect area, enum kind kind, bool chosen)
{
    const char *title = kinds[kind].title;
    if (chosen)
        draw_frame(canvas, area);
    canvas_text(canvas, area.x + (area.width - (int)utf8_length(title)) / 2, area.y + 1,
                chosen ? BOLD(INK_ACCENT) : PLAIN(INK_TEXT), title);
    for (int line = 0; line < area.height - FRAME_HEIGHT; line++)
        draw_picture_line(canvas, area.x + (area.width - PICTURE_WIDTH) / 2, area.y + 2 + line,
                          cards[kind].picture[line], chosen);
}

static struct name describe_tally(const struct library *library, enum level level)
{
    size_t count = 0;
    size_t solved = 0;
    LIST_EACH (entry, library->entries) {
        count += entry->level == level;
        solved += entry->level == level && entry->progress == PROGRESS_SOLVED;
    }
    struct name tally = {"none"};
    if (solved)
        snprintf(tally.text, sizeof tally.text, "%zu of %zu solved", solved, count);
    else if (count)
        snprintf(tally.text, sizeof tally.text, "%zu puzzle%s", count, count == 1 ? "" : "s");
    return tally;
}

static void draw_levels(const struct chooser *chooser, struct canvas *canvas, int x, int y)
{
    widget_heading(canvas, x, y++, LEVELS_WIDTH, "Level");
    for (enum level level = 0; level < LEVEL_COUNT; level++, y++) {
        bool offered = next_puzzle(chooser, level) != NO_NUMBER;
        bool chosen = offered && level == chooser->level;
        if (chosen)
            canvas_fill(canvas, (struct rect){x, y, LEVELS_WIDTH, 1}, PAPER_CURSOR);
        struct style style = chosen ? BOLD(INK_GIVEN) : PLAIN(offered ? INK_TEXT : INK_DIM);
        const char *name = level_names[level];
        canvas_printf(canvas, x, y, style, "%s %c%s", chosen ? "▸" : " ", toupper(*name), name + 1);
        canvas_text_right(canvas, x + LEVELS_WIDTH - 1, y, PLAIN(chosen ? INK_GIVEN : INK_DIM),
                          describe_tally(&chooser->libraries[chooser->kind], level).text);
    }
}

static void draw_rules(const struct chooser *chooser, struct canvas *canvas, struct rect area)
{
    widget_heading(canvas, area.x, area.y++, area.width, "Rules");
    canvas_paragraph(canvas, area, PLAIN(INK_TEXT), chooser_rules(chooser->kind));
}

static void draw_status(const struct chooser *chooser, struct canvas *canvas)
{
    struct text next = {0};
    size_t number = next_puzzle(chooser, chooser->level);
    if (number != NO_NUMBER) {
        const struct library_entry *entry =
            &chooser->libraries[chooser->kind].entries.items[number];
        text_printf(&next, "%s %d×%d  #%zu", kinds[chooser->kind].title, entry->width,
                    entry->height, number);
    }
    widget_status_bar(canvas, "gridwit  New game", text_string(&next));
    text_free(&next);
}

static void draw_keys(const struct chooser *chooser, struct canvas *canvas)
{
    struct key_label labels[] = {
        {ACTION_ACCEPT, "play"}, {ACTION_RIGHT, "kind"}, {ACTION_DOWN, "level"},
        {ACTION_HELP, "help"},   {ACTION_QUIT, "quit"},
    };
    if (chooser->playing)
        labels[COUNT_OF(labels) - 1] = (struct key_label){ACTION_DISMISS, "back"};
    widget_key_bar(canvas, chooser->screen.app, labels, COUNT_OF(labels));
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    const struct chooser *chooser = (const struct chooser *)screen;
    if (widget_too_small(canvas, MIN_WIDTH, MIN_HEIGHT))
        return;
    draw_status(chooser, canvas);
    draw_keys(chooser, canvas);

    /* Where room is short, the pictures go first, and then the rules. */
    int width = MIN(canvas->width - GAP, FULL_WIDTH);
    int spare = canvas->height - BARS_HEIGHT - FRAME_HEIGHT - LOWER_HEIGHT;
    int pictures = width == FULL_WIDTH && spare >= PICTURE_HEIGHT ? PICTURE_HEIGHT : 0;
    int x = (canvas->width - width) / 2;
    int y = 1 + MAX(spare - pictures, 0) / 2;

    struct rect card = {x, y, width / KIND_COUNT, FRAME_HEIGHT + pictures};
    for (enum kind kind = 0; kind < KIND_COUNT; kind++, card.x += card.width)
        draw_card(canvas, card, kind, kind == chooser->kind);
    y += card.height + (spare >= 0);

    draw_levels(chooser, canvas, x, y);
    int rules_width = width - LEVELS_WIDTH - GAP;
    if (spare >= 0 && rules_width >= LEVELS_WIDTH)
        draw_rules(chooser, canvas,
                   (struct rect){x + width - rules_width, y, rules_width,
                                 canvas->height - BARS_HEIGHT - y});
    y += 1 + (spare >= 0 ? RULES_HEIGHT : LEVEL_COUNT);

    canvas_paragraph(canvas, (struct rect){x, y, width, canvas->height - 1 - y}, PLAIN(INK_BAD),
                     chooser->faults[chooser->kind].message);
}

static const char *about(const struct screen *screen)
{
    return chooser_rules(((const struct chooser *)screen)->kind);
}

static void free_chooser(struct screen *screen)
{
    struct chooser *chooser = (struct chooser *)screen;
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        library_close(&chooser->libraries[kind]);
    free(chooser);
}

static struct chooser *chooser_new(enum kind kind, enum level level)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_DIALOG,
        .update = update,
        .draw = draw,
        .about = about,
        .free = free_chooser,
    };
    struct chooser *chooser = xcalloc(1, sizeof *chooser);
    chooser->screen.ops = &ops;
    chooser->playing_number = NO_NUMBER;
    for (enum kind each = 0; each < KIND_COUNT; each++)
        library_open(&chooser->libraries[each], each, &chooser->faults[each]);
    chooser->level = level;
    select_kind(chooser, kind);
    return chooser;
}

struct screen *chooser_screen_new(struct screen *playing, const struct game *game)
{
    size_t level = LEVEL_EASY;
    words_choose(WORDS(level_names), "level", game->puzzle->level, &level, NULL);
    struct chooser *chooser = chooser_new(game->puzzle->kind, (enum level)level);
    chooser->playing = playing;
    chooser->playing_kind = game->puzzle->kind;
    chooser->playing_number = game->number;
    return &chooser->screen;
}

struct screen *chooser_first_screen_new(void)
{
    return &chooser_new(KIND_KAKURO, LEVEL_EASY)->screen;
}
