#include "screens/watch/overlay.h"

#include "base/alloc.h"
#include "screens/watch/repeat.h"
#include "tui/field.h"

static const char *add_command(struct text *out, struct watch *watch)
{
    return repeat_add_command(out, &watch->view, watch->number, live_read(watch->live));
}

void overlay_copy_command(struct watch *watch)
{
    struct text command = {0};
    add_command(&command, watch);
    if (command.length)
        app_copy(watch->screen.app, command.bytes);
    watch->overlay = command.length ? OVERLAY_COPIED : OVERLAY_COMMAND;
    text_free(&command);
}

/* A box across the screen, just above the key bar. Returns its inside. */
static struct rect open_box(struct canvas *canvas, int lines)
{
    int height = MIN(lines + 2, canvas->height - 2);
    widget_popup(canvas, (struct rect){0, canvas->height - 1 - height, canvas->width, height});
    return (struct rect){2, canvas->height - height, canvas->width - 4, height - 2};
}

static struct key_bar draw_command(struct watch *watch, struct canvas *canvas)
{
    struct text command = {0};
    const char *sentence = add_command(&command, watch);
    if (command.length && watch->overlay == OVERLAY_COPIED)
        sentence = "This is on the clipboard, if your terminal allows that:";
    int lines = canvas_paragraph_height(sentence, canvas->width - 4);
    int more = command.length ? canvas_paragraph_height(command.bytes, canvas->width - 4) : 0;
    struct rect box = open_box(canvas, lines + more);
    canvas_paragraph(canvas, box, PLAIN(INK_TEXT), sentence);
    canvas_paragraph(canvas, (struct rect){box.x, box.y + lines, box.width, box.height - lines},
                     BOLD(INK_ACCENT), text_string(&command));

    struct key_bar bar = {0};
    if (command.length)
        widget_offer(&bar, ACTION_SOLVER_COPY, "copy");
    widget_offer(&bar, ACTION_DISMISS, "close");
    text_free(&command);
    return bar;
}

static struct key_bar draw_prompt(const struct watch *watch, struct canvas *canvas)
{
    struct rect box = open_box(canvas, 1);
    int x = canvas_text(canvas, box.x, box.y, PLAIN(INK_TEXT), "Go to generation ");
    field_draw(&(struct field){.text = watch->typed}, canvas,
               (struct rect){x, box.y, LONGEST_NUMBER + 1, 1});
    return (struct key_bar){{{ACTION_SOLVER_ACCEPT, "go"}, {ACTION_DISMISS, "cancel"}}, 2};
}

static struct key_bar draw_leaving(struct canvas *canvas)
{
    struct rect box = open_box(canvas, 1);
    canvas_paragraph(canvas, box, PLAIN(INK_TEXT), "Leave this run?");
    return (struct key_bar){{{ACTION_SOLVER_ACCEPT, "stay"}, {ACTION_DISMISS, "leave"}}, 2};
}

struct key_bar overlay_draw(struct watch *watch, struct canvas *canvas)
{
    if (watch->overlay == OVERLAY_GENERATION)
        return draw_prompt(watch, canvas);
    return watch->overlay == OVERLAY_LEAVING ? draw_leaving(canvas) : draw_command(watch, canvas);
}
