#include "support/desk.h"

#include <poll.h>

#include "screens/routes.h"
#include "support/snapshot.h"
#include "support/test.h"

enum {
    PATIENCE_MS = 60000,
};

struct desk desk_open_with(const char *text, struct action_set allowed)
{
    struct scratch *state = scratch_new();
    struct desk desk = {state, app_new(routes, allowed, scratch_store(state)), NULL,
                        snapshot_canvas(80, 24)};
    desk.editor =
        (struct editor *)app_ask(desk.app, (struct request){REQUEST_EDIT_GRID, .text = text});
    app_draw(desk.app, &desk.canvas);
    return desk;
}

struct desk desk_open(const char *text)
{
    return desk_open_with(text, action_set_all());
}

void desk_close(struct desk *desk)
{
    app_free(desk->app);
    canvas_free(&desk->canvas);
    scratch_remove(desk->state);
}

void desk_press(struct desk *desk, const char *words)
{
    for (; *words; words += strspn(words, " ")) {
        struct name word = name_printf("%.*s", (int)strcspn(words, " "), words);
        struct key key;
        if (key_parse(word.text, &key, &(struct error){0})) {
            app_key(desk->app, key, 0);
        } else {
            for (const char *next = word.text; *next; next++)
                app_key(desk->app, (struct key){(uint32_t)*next, 0}, 0);
        }
        words += strlen(word.text);
    }
    app_draw(desk->app, &desk->canvas);
}

void desk_point(struct desk *desk, enum mouse_button button, int x, int y)
{
    struct point at = geometry_centre(geometry_square(&desk->editor->easel.geometry, x, y));
    app_mouse(desk->app, &desk->canvas, (struct mouse){button, at.x, at.y}, 0);
    app_draw(desk->app, &desk->canvas);
}

void desk_await(struct desk *desk)
{
    while (desk->editor->proof.worker || desk->editor->grading.worker ||
           desk->editor->checkup.worker || desk->editor->filling.worker) {
        assert_int_equal(poll(&(struct pollfd){app_tick_fd(desk->app), POLLIN, 0}, 1, PATIENCE_MS),
                         1);
        app_tick(desk->app, 0);
    }
    app_draw(desk->app, &desk->canvas);
}

const char *desk_text(const struct desk *desk)
{
    return text_string(&desk->editor->buffer.text);
}

void desk_assert_edit(const char *before, const char *keys, const char *after)
{
    struct desk desk = desk_open(before);
    desk_press(&desk, keys);
    assert_string_equal(desk_text(&desk), after);
    desk_press(&desk, "uuuuuuuuuuuuuuuuuuuuuuuu");
    assert_string_equal(desk_text(&desk), before);
    desk_press(&desk, "rrrrrrrrrrrrrrrrrrrrrrrr");
    assert_string_equal(desk_text(&desk), after);
    desk_close(&desk);
}
