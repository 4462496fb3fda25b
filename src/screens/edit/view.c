/* The editor as drawn: the text, the grid beside it, and the fault or verdict below. */
#include <string.h>

#include "base/utf8.h"
#include "board/board.h"
#include "puzzle/names.h"
#include "screens/edit/preview.h"
#include "screens/edit/state.h"
#include "tui/widgets.h"

enum {
    LEAST_WIDTH = 40,
    LEAST_HEIGHT = 12,
    MARGIN = 1,
    MESSAGE_LINES = 2,
    MOST_MESSAGE_LINES = 4,
    TEXT_PERCENT = 36, /* of the width, that the grid may never take */
    LEAST_NUMBER_WIDTH = 2,
};

static enum ink describe_verdict(const struct editor *editor, struct text *out)
{
    const struct proof *proof = &editor->proof;
    const struct app *app = editor->screen.app;
    if (proof->verdict == VERDICT_UNIQUE) {
        text_printf(out, "The puzzle has exactly one solution. %s plays it.",
                    app_key_name(app, ACTION_EDITOR_PLAY));
        return INK_GOOD;
    }
    if (proof->verdict == VERDICT_TIMEOUT)
        text_printf(out, "Out of time: the check did not finish in %g s. %s changes the limit.",
                    proof->seconds, app_key_name(app, ACTION_EDITOR_TIME_LIMIT));
    else
        text_printf(out, "%s.", proof->why.message);
    return INK_BAD;
}

static enum ink describe(const struct editor *editor, struct text *out)
{
    const struct reading *reading = &editor->reading;
    const struct app *app = editor->screen.app;
    if (editor->message.length) {
        text_add(out, text_string(&editor->message));
    } else if (editor->proof.done) {
        return describe_verdict(editor, out);
    } else if (editor->proof.worker) {
        text_printf(out, "Checking, for up to %g s. %s stops.", editor->proof.seconds,
                    app_key_name(app, ACTION_DISMISS));
    } else if (reading->puzzle) {
        text_printf(out, "No fault is in sight. %s checks that there is exactly one solution.",
                    app_key_name(app, ACTION_EDITOR_CHECK));
    } else if (reading->fault.line) {
        text_printf(out, "Line %zu: %s%s.", reading->fault.line,
                    reading->readable ? "no solution: " : "", reading->fault.message);
        return INK_BAD;
    } else {
        text_printf(out, "Type or paste a puzzle in any format. %s offers templates.",
                    app_key_name(app, ACTION_EDITOR_NEW));
    }
    return INK_TEXT;
}

/* Returns how many lines it took from the foot of the area. */
static int draw_message(const struct editor *editor, struct canvas *canvas, struct rect area)
{
    struct text message = {0};
    enum ink ink = describe(editor, &message);
    capitalise(message.bytes);
    int width = area.width - 2 * MARGIN;
    int height = CLAMP(canvas_paragraph_height(text_string(&message), width), MESSAGE_LINES,
                       MOST_MESSAGE_LINES);
    canvas_paragraph(canvas, (struct rect){MARGIN, area.y + area.height - height, width, height},
                     PLAIN(ink), text_string(&message));
    text_free(&message);
    return height;
}

/* `next` goes through the draft's squares as the places go through the text. */
static bool is_in_wrong_field(const struct reading *reading, size_t place, int *next)
{
    int count = reading->draft ? (int)draft_area(reading->draft) : 0;
    while (*next < count && reading->fields[*next].end <= place)
        ++*next;
    return *next < count && reading->draft->squares[*next].wrong &&
           reading->fields[*next].start <= place;
}

static void draw_line(const struct editor *editor, struct canvas *canvas, struct rect area,
                      struct span line, struct style usual, int *square)
{
    const struct buffer *buffer = &editor->buffer;
    size_t place = line.start;
    for (size_t column = 0; column < editor->left && place < line.end; column++)
        place = buffer_after(buffer, place);

    for (int x = area.x; x < area.x + area.width; x++) {
        canvas_spot(canvas, (struct rect){x, area.y, 1, 1},
                    (struct spot){.type = SPOT_OTHER, .id = place});
        if (place == line.end)
            continue;
        const char *at = text_string(&buffer->text) + place;
        uint32_t character = utf8_next(&at);
        struct style style =
            is_in_wrong_field(&editor->reading, place, square) ? STYLE_REMOVAL : usual;
        if (canvas_put(canvas, x, area.y, style, character == '\t' ? ' ' : character) == x)
            canvas_put(canvas, x, area.y, style, '?'); /* what has no width must still show */
        place = buffer_after(buffer, place);
    }
    if (place < line.end)
        canvas_put(canvas, area.x + area.width, area.y, PLAIN(INK_DIM), U'…');
}

/* The first of `room` positions in view, moved as little as will show `wanted`. */
static size_t scroll_to_show(size_t first, size_t wanted, int room)
{
    return wanted >= first + (size_t)room ? wanted + 1 - (size_t)room : MIN(first, wanted);
}

static void draw_text(struct editor *editor, struct canvas *canvas, struct rect area)
{
    const struct buffer *buffer = &editor->buffer;
    size_t lines = buffer_line_number(buffer, buffer->text.length);
    int digits = MAX((int)strlen(name_printf("%zu", lines).text), LEAST_NUMBER_WIDTH);
    struct rect row = {area.x + digits + 2, area.y, area.width - digits - 3, 1};

    size_t cursor_line = editor->reading.line - 1, column = buffer_column(buffer, buffer->cursor);
    editor->page = area.height;
    editor->top = scroll_to_show(editor->top, cursor_line, area.height);
    editor->left = scroll_to_show(column < (size_t)row.width ? 0 : editor->left, column, row.width);

    int square = 0;
    size_t place = buffer_place(buffer, editor->top + 1, 0);
    for (size_t number = editor->top + 1; number <= lines && row.y < area.y + area.height;
         number++, row.y++) {
        bool faulty = !editor->reading.puzzle && number == editor->reading.fault.line;
        struct span line = buffer_line_at(buffer, place);
        canvas_printf(canvas, area.x, row.y, faulty ? BOLD(INK_BAD) : PLAIN(INK_DIM), "%c%*zu",
                      faulty ? '!' : ' ', digits, number);
        draw_line(editor, canvas, row, line, PLAIN(faulty ? INK_BAD : INK_TEXT), &square);
        place = line.end + 1;
    }
    canvas->cursor_x = row.x + (int)(column - editor->left);
    canvas->cursor_y = area.y + (int)(cursor_line - editor->top);
}

/* Returns how many columns it took from the right of the area. */
static int draw_grid(struct editor *editor, struct canvas *canvas, struct rect area)
{
    struct preview preview = {.reading = &editor->reading, .cursor = editor->buffer.cursor};
    if (!editor->reading.draft)
        return 0;
    if (proof_found(&editor->proof, VERDICT_MULTIPLE)) {
        preview.first = editor->proof.first;
        preview.second = editor->proof.second;
    }
    int kept = area.width * TEXT_PERCENT / 100;
    return edit_preview_draw(canvas, (struct rect){kept, area.y, area.width - kept, area.height},
                             &preview, &editor->geometry);
}

static void draw_bars(const struct editor *editor, struct canvas *canvas)
{
    static const struct key_label labels[] = {
        {ACTION_EDITOR_CHECK, "check"}, {ACTION_EDITOR_PLAY, "play"}, {ACTION_EDITOR_SAVE, "save"},
        {ACTION_EDITOR_VIEW, "grid"},   {ACTION_EDITOR_UNDO, "undo"}, {ACTION_HELP, "help"},
        {ACTION_DISMISS, "back"},
    };
    const struct app *app = editor->screen.app;
    struct text title = {0};
    text_printf(&title, "Editor  %s", editor->source ? editor->source : "");
    struct name state =
        name_printf("%s%s  limit %g s", editor->reading.stale ? "old grid  " : "",
                    editor->typing_over ? "TYPE OVER" : "INSERT", app_config(app)->time_limit);
    widget_status_bar(canvas, text_string(&title), state.text);
    text_free(&title);
    widget_key_bar(canvas, app_controls(app), labels, COUNT_OF(labels));
}

void editor_draw(struct screen *screen, struct canvas *canvas)
{
    struct editor *editor = (struct editor *)screen;
    if (widget_too_small(canvas, LEAST_WIDTH, LEAST_HEIGHT))
        return;
    struct rect area = widget_body(canvas);
    area.height -= draw_message(editor, canvas, area);
    area.width -= draw_grid(editor, canvas, area);
    draw_text(editor, canvas, area);
    draw_bars(editor, canvas);
}
