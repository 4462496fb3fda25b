/* The course screen: its keys, and the way from one part of a chapter to the next. */
#include "screens/learn/contents.h"

#include <stdlib.h>

#include "game/game.h"
#include "screens/digits.h"
#include "screens/record.h"
#include "screens/routes.h"
#include "store/choice.h"
#include "store/drills.h"

static struct chapter_standing standing_of(const struct contents *contents,
                                           const struct chapter *chapter)
{
    return schedule_standing(record_of(contents->screen.app, contents->kind), chapter,
                             record_now());
}

static void select_next(struct contents *contents)
{
    enum kind kind = contents->kind;
    const struct chapter *next =
        schedule_next_chapter(record_of(contents->screen.app, kind), kind, record_now());
    contents->list.selected = next ? course_place(kind, next) : ROW_MIXED;
}

static void select_kind(struct contents *contents, enum kind kind)
{
    contents->kind = kind;
    drills_check(kind, &contents->fault);
    select_next(contents);
}

static void open_part(struct contents *contents, enum chapter_part part)
{
    struct app *app = contents->screen.app;
    const struct chapter *chapter = contents_chapter(contents);
    if (!drills_check(contents->kind, &contents->fault))
        return;

    /* The next visit opens on this kind. If that cannot be kept, the record will warn. */
    struct choice choice = choice_read(app_store(app));
    choice.kind = contents->kind;
    (void)choice_write(app_store(app), &choice, &(struct error){0});

    if (part == PART_PUZZLE) {
        app_ask(app, (struct request){REQUEST_PLAY_CHAPTER, .kind = contents->kind,
                                      .technique = chapter->techniques[0]});
        return;
    }
    enum technique technique = NO_TECHNIQUE;
    if (chapter) {
        enum technique due = standing_of(contents, chapter).due;
        technique = due == NO_TECHNIQUE ? chapter->techniques[0] : due;
    }
    contents->away = true;
    app_ask(app, (struct request){part == PART_LESSON ? REQUEST_LESSON : REQUEST_DRILL,
                                  .kind = contents->kind, .technique = technique});
}

static void come_back(struct contents *contents)
{
    const struct chapter *chapter = contents_chapter(contents);
    contents->away = false;
    if (!chapter)
        return;
    struct chapter_standing standing = standing_of(contents, chapter);
    if (standing.learnt && standing.due == NO_TECHNIQUE)
        select_next(contents);
}

static void update(struct screen *screen, const struct event *original)
{
    struct contents *contents = (struct contents *)screen;
    const struct chapter *chapter = contents_chapter(contents);
    struct event event = *original;
    digits_translate(app_config(screen->app), screen->ops->context, &event);
    int digit = event.spot.type == SPOT_DIGIT ? event.spot.digit : typed_digit(&event);
    int sideways = (event.action == ACTION_RIGHT) - (event.action == ACTION_LEFT);

    if (contents->away && app_is_showing(screen->app, screen))
        come_back(contents);
    else if (event.action == ACTION_ACCEPT)
        open_part(contents, chapter ? standing_of(contents, chapter).next : PART_DRILLS);
    else if (chapter && digit >= 1 && digit <= PART_COUNT)
        open_part(contents, (enum chapter_part)(digit - 1));
    else if (sideways)
        select_kind(contents,
                    (enum kind)(((int)contents->kind + KIND_COUNT + sideways) % KIND_COUNT));
    else if (event.spot.type == SPOT_OTHER)
        select_kind(contents, (enum kind)event.spot.id);
    else if (event.action == ACTION_DISMISS && contents->leads_to_start)
        app_ask(screen->app, (struct request){.type = REQUEST_NEW_GAME});
    else
        listbox_move(&contents->list, event.action);
    if (event.action == ACTION_DISMISS)
        app_close(screen->app, screen);
}

static void about(const struct screen *screen, struct text *out)
{
    text_add(out, kinds[((const struct contents *)screen)->kind].rules);
}

static void free_contents(struct screen *screen)
{
    listbox_free(&((struct contents *)screen)->list);
    free(screen);
}

struct screen *contents_screen_new(const struct request *request)
{
    static const struct screen_ops ops = {
        .context = CONTEXT_COURSE,
        .update = update,
        .draw = contents_draw,
        .about = about,
        .free = free_contents,
    };
    struct contents *contents = screen_new(sizeof *contents, &ops, request);
    contents->leads_to_start =
        !app_controls(request->app).context || (request->game && request->game->practice);
    record_reload(request->app);
    select_kind(contents, request->game ? request->game->puzzle->kind : request->kind);
    return &contents->screen;
}
