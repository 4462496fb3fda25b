/* The screen that plays a chapter's lesson, a frame at a time, and then goes on to its drills. */
#include <stdlib.h>

#include "board/panel.h"
#include "puzzle/statement.h"
#include "screens/lesson/picture.h"
#include "screens/record.h"
#include "screens/routes.h"
#include "store/drills.h"
#include "tui/widgets.h"

struct lesson_player {
    struct screen screen;
    enum kind kind;
    const struct chapter *chapter;
    struct lesson lesson;
    size_t index; /* of the frame in view */
    struct note note;
    struct text rules; /* for the help */
    struct geometry geometry;
};

static const struct lesson_frame *frame_of(const struct lesson_player *player)
{
    return &player->lesson.frames.items[player->index];
}

static const struct drill *example_of(const struct lesson_player *player)
{
    return &player->lesson.examples.items[frame_of(player)->example];
}

static bool is_at_end(const struct lesson_player *player)
{
    return player->index + 1 == player->lesson.frames.count;
}

static void show(struct lesson_player *player, size_t index)
{
    size_t example = frame_of(player)->example;
    player->index = index;
    if (frame_of(player)->example != example)
        player->geometry = (struct geometry){0};
    picture_write(&player->lesson, frame_of(player), app_controls(player->screen.app),
                  &player->note);
}

/* The record is told of the examples, so that drills keep off their grids. */
static void leave(struct lesson_player *player)
{
    const struct kind_record *record = record_of(player->screen.app, player->kind);
    LIST_EACH (example, player->lesson.examples) {
        if (learner_drills_since(&record->techniques[example->technique], example->index) ==
            SIZE_MAX)
            record_add(player->screen.app,
                       (struct deed){DEED_SKIPPED, player->kind, example->technique,
                                     .drill = example->index});
    }
    app_close(player->screen.app, &player->screen);
}

static void go_to_drills(struct lesson_player *player)
{
    struct deed read = {DEED_LESSON, player->kind, NO_TECHNIQUE,
                        .chapter = name_printf("%s", player->chapter->id)};
    record_add(player->screen.app, read);
    leave(player);
    app_ask(player->screen.app, (struct request){REQUEST_DRILL, .kind = player->kind,
                                                 .technique = player->chapter->techniques[0]});
}

static void go_on(struct lesson_player *player)
{
    if (note_handle_key(&(struct note){0}, &player->note, ACTION_HINT))
        return;
    if (is_at_end(player))
        go_to_drills(player);
    else
        show(player, player->index + 1);
}

static void go_back(struct lesson_player *player)
{
    show(player, player->index - (player->index > 0 && !player->note.first_line));
}

static void go_to_first(struct lesson_player *player)
{
    show(player, 0);
}

static void go_to_last(struct lesson_player *player)
{
    show(player, player->lesson.frames.count - 1);
}

/* Past the rest of a chain, say. */
static void skip_part(struct lesson_player *player)
{
    enum lesson_part part = frame_of(player)->part;
    while (!is_at_end(player) && frame_of(player)->part == part)
        show(player, player->index + 1);
}

static void (*const commands[ACTION_COUNT])(struct lesson_player *player) = {
    [ACTION_WALK_NEXT] = go_on,        [ACTION_ACCEPT] = go_on,
    [ACTION_WALK_PREVIOUS] = go_back,  [ACTION_HINT_SKIP] = skip_part,
    [ACTION_WALK_FIRST] = go_to_first, [ACTION_WALK_LAST] = go_to_last,
    [ACTION_DISMISS] = leave,
};

/* The player may make the move, as in a game. */
static bool types_the_move(const struct lesson_player *player, uint32_t character)
{
    const cell_digits_list *placements = &example_of(player)->step.placements;
    return frame_of(player)->part == LESSON_MOVE && placements->count &&
           character == (uint32_t)digit_char(lowest_digit(placements->items[0].digits));
}

/* A click goes on. The wheel goes either way, but stays within the lesson. */
static void handle_mouse(struct lesson_player *player, const struct event *event)
{
    int wheel = mouse_wheel(event->button);
    if (wheel < 0)
        go_back(player);
    else if (!is_at_end(player) || player->note.next_page)
        go_on(player);
}

static void update(struct screen *screen, const struct event *event)
{
    struct lesson_player *player = (struct lesson_player *)screen;
    if (!player->lesson.frames.count)
        leave(player);
    else if (event->type == EVENT_MOUSE)
        handle_mouse(player, event);
    else if (event->type == EVENT_KEY && types_the_move(player, event->character))
        go_on(player);
    else if (event->type == EVENT_KEY && commands[event->action])
        commands[event->action](player);
}

static void draw_status(struct canvas *canvas, const struct lesson_player *player)
{
    enum {
        BAR = 10,
        WIDE = 70,
    };
    size_t count = player->lesson.frames.count;
    size_t done = (player->index + 1) * BAR / count;
    struct text left = {0};
    struct text right = {0};
    if (canvas->width >= WIDE) {
        text_printf(&left, "%s lesson %zu: ", kinds[player->kind].title,
                    course_place(player->kind, player->chapter) + 1);
        text_repeat(&right, canvas->unicode ? "●" : "#", done);
        text_repeat(&right, canvas->unicode ? "·" : ".", BAR - done);
    }
    text_add(&left, player->chapter->title);
    text_printf(&right, " %2zu/%zu", player->index + 1, count);
    widget_status_bar(canvas, text_string(&left), text_string(&right));
    text_free(&left);
    text_free(&right);
}

static void draw_keys(struct canvas *canvas, const struct lesson_player *player)
{
    struct key_bar bar = {0};
    const char *onward = is_at_end(player) ? "now you try" : "next";
    widget_offer(&bar, ACTION_WALK_NEXT, player->note.next_page ? "more" : onward);
    if (player->index > 0)
        widget_offer(&bar, ACTION_WALK_PREVIOUS, "previous");
    if (frame_of(player)->picture == PICTURE_LINK)
        widget_offer(&bar, ACTION_HINT_SKIP, "skip");
    widget_offer(&bar, ACTION_HELP, "help");
    widget_offer(&bar, ACTION_DISMISS, "back");
    widget_key_bar(canvas, app_controls(player->screen.app), bar.labels, bar.count);
}

/* The panel has the sentence and nothing else, so that a newcomer knows what to read. */
static void draw_note(struct canvas *canvas, struct lesson_player *player)
{
    const struct geometry *geometry = &player->geometry;
    struct flow flow = {.canvas = canvas, .area = geometry->panel, .tall = geometry->panel_beside};
    note_draw(&player->note, &flow);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct lesson_player *player = (struct lesson_player *)screen;
    if (!player->lesson.frames.count || widget_too_small(canvas, PANEL_MIN_WIDTH, PANEL_MIN_HEIGHT))
        return;
    const struct puzzle *puzzle = example_of(player)->puzzle;
    bool single;
    size_t focus = picture_focus(&player->lesson, frame_of(player), &single);
    struct cell_view *cells = picture_cells(&player->lesson, frame_of(player));
    geometry_arrange(&player->geometry, puzzle, NULL, widget_body(canvas), focus);
    struct board board = {
        .puzzle = puzzle,
        .geometry = &player->geometry,
        .cells = cells,
        .cursor = single ? focus : NO_CELL,
        .hinting = true,
    };
    board_draw(canvas, &board);
    free(cells);
    draw_note(canvas, player);
    draw_status(canvas, player);
    draw_keys(canvas, player);
}

static void about(const struct screen *screen, struct text *out)
{
    text_add(out, text_string(&((const struct lesson_player *)screen)->rules));
}

static void player_free(struct screen *screen)
{
    struct lesson_player *player = (struct lesson_player *)screen;
    lesson_free(&player->lesson);
    note_clear(&player->note);
    text_free(&player->rules);
    free(player);
}

struct screen *lesson_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_LESSON,
        .takes_wheel = true,
        .update = update,
        .draw = draw,
        .about = about,
        .free = player_free,
    };
    struct lesson_player *player = screen_new(sizeof *player, &ops, request);
    player->kind = request->kind;
    player->chapter = course_chapter_of(request->kind, request->technique);

    struct error error;
    struct drill_set *set = drills_open(player->kind, &error);
    if (set && lesson_open(&player->lesson, set, player->kind, player->chapter, &error)) {
        statement_add_rules(&player->rules, example_of(player)->puzzle);
        show(player, 0);
    } else {
        app_warn(request->app, "No lesson: %s", error.message);
        lesson_free(&player->lesson);
    }
    drills_close(set);
    return &player->screen;
}
