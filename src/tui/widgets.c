#include "tui/widgets.h"

#include <string.h>

#include "base/alloc.h"
#include "base/name.h"
#include "base/text.h"
#include "base/utf8.h"

enum {
    MARGIN = 1,
    GAP = 2,
    LABELS_ALWAYS_KEPT = 2,
    LEAST_PART = 9, /* of a title that is cut, with the spaces before it */
};

void widget_offer(struct key_bar *bar, enum action action, const char *label)
{
    if (bar->count < MAX_KEY_LABELS)
        bar->labels[bar->count++] = (struct key_label){action, label};
}

struct rect widget_body(const struct canvas *canvas)
{
    return (struct rect){0, 1, canvas->width, canvas->height - 2};
}

/* Two spaces come before each part of a title. */
static bool starts_part(const char *rest)
{
    return rest[0] == ' ' && rest[1] == ' ';
}

/* Whether a part starts here, and too little of it would show to be read aright: "#3…" for "#30".
 */
static bool is_stub(const char *rest, int room)
{
    if (!starts_part(rest) || room >= LEAST_PART)
        return false;
    for (; *rest && room > 0; room--)
        if (utf8_next(&rest) != ' ' && starts_part(rest))
            return false;
    return *rest;
}

/* Where a title would be cut at or before its "#30", the words before that give way instead. */
static void add_title(struct text *out, const char *title, int room)
{
    const char *number = strstr(title, "  #");
    int length = number ? 1 + (int)strspn(number + 3, "0123456789") : 0;
    int whole = (int)utf8_length(title);
    if (length < 2 || whole <= room || whole - (int)utf8_length(number) + 2 + length < room) {
        text_add(out, title);
        return;
    }
    for (const char *word = title; word < number; word += strspn(word, " ")) {
        struct name next = name_printf("%.*s ", (int)strcspn(word, " "), word);
        if ((int)(utf8_length(text_string(out)) + utf8_length(next.text)) + length > room)
            break;
        text_add(out, next.text);
        word += strcspn(word, " ");
    }
    if (length <= room)
        text_add_bytes(out, number + 2, (size_t)length);
}

void widget_status_bar(struct canvas *canvas, const char *left, const char *right)
{
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, PAPER_BAR);
    int end = canvas_text_right(canvas, canvas->width - MARGIN, 0, PLAIN(INK_TEXT), right);
    canvas_spot(canvas, (struct rect){0, 0, MIN(end, MARGIN + (int)utf8_length(left)), 1},
                ACTION_SPOT(ACTION_MENU));
    struct text title = {0};
    add_title(&title, left, end - GAP - MARGIN);
    left = text_string(&title);
    for (int x = MARGIN; *left && x < end - GAP;) {
        if (is_stub(left, end - GAP - x))
            break;
        uint32_t character = utf8_next(&left);
        bool cut = *left && !starts_part(left) && x + 1 == end - GAP;
        x = canvas_put(canvas, x, 0, BOLD(INK_GIVEN), cut ? U'…' : character);
    }
    text_free(&title);
}

void widget_status_item(struct canvas *canvas, const char *right, const char *item,
                        enum action action)
{
    const char *rest = strstr(right, item);
    if (rest)
        canvas_spot(canvas,
                    (struct rect){canvas->width - MARGIN - (int)utf8_length(rest), 0,
                                  (int)utf8_length(item), 1},
                    ACTION_SPOT(action));
}

/* With the gap after it. */
static int label_width(struct controls controls, struct key_label label)
{
    if (!controls.allowed->has[label.action] || !controls.keymap->bindings[label.action].count)
        return 0;
    return (int)(utf8_length(controls_key_name(controls, label.action)) + 1 +
                 utf8_length(label.label)) +
           GAP;
}

void widget_key_bar(struct canvas *canvas, struct controls controls, const struct key_label *labels,
                    size_t count)
{
    int width = MARGIN - GAP;
    for (size_t i = 0; i < count; i++)
        width += label_width(controls, labels[i]);
    size_t tail = count - MIN(count, LABELS_ALWAYS_KEPT);
    size_t head = tail;
    while (head > 0 && width > canvas->width)
        width -= label_width(controls, labels[--head]);

    int x = MARGIN;
    int y = canvas->height - 1;
    canvas_fill(canvas, (struct rect){0, y, canvas->width, 1}, PAPER_NONE);
    for (size_t i = 0; i < count; i++) {
        if ((i >= head && i < tail) || !label_width(controls, labels[i]))
            continue;
        canvas_spot(canvas, (struct rect){x, y, label_width(controls, labels[i]) - GAP, 1},
                    ACTION_SPOT(labels[i].action));
        x = canvas_text(canvas, x, y, BOLD(INK_ACCENT),
                        controls_key_name(controls, labels[i].action));
        x = canvas_text(canvas, x + 1, y, PLAIN(INK_DIM), labels[i].label) + GAP;
    }
}

static bool is_answer(const struct event *event, uint32_t small, uint32_t capital)
{
    return event->character == small || event->character == capital ||
           (event->type == EVENT_MOUSE && event->button == MOUSE_LEFT &&
            event->spot.type == SPOT_OTHER && event->spot.id == small);
}

bool widget_is_yes(const struct event *event)
{
    return is_answer(event, 'y', 'Y');
}

bool widget_is_no(const struct event *event)
{
    return is_answer(event, 'n', 'N');
}

/* Returns where the next answer goes. */
static int draw_answer(struct canvas *canvas, int x, char key, const char *label)
{
    int y = canvas->height - 1;
    int end = canvas_put(canvas, x, y, BOLD(INK_ACCENT), (uint32_t)key);
    end = canvas_text(canvas, end + 1, y, PLAIN(INK_DIM), label);
    canvas_spot(canvas, (struct rect){x, y, end - x, 1},
                (struct spot){.type = SPOT_OTHER, .id = (size_t)key});
    return end + GAP;
}

void widget_yes_no(struct canvas *canvas, int x)
{
    draw_answer(canvas, draw_answer(canvas, x, 'y', "yes"), 'n', "no");
}

int widget_tab(struct canvas *canvas, int x, int y, const char *title, size_t *chosen, size_t tab)
{
    struct style style = PLAIN(INK_TEXT);
    if (tab == *chosen)
        style = (struct style){INK_ACCENT, PAPER_NONE, EMPHASIS_BOLD | EMPHASIS_REVERSE};
    int end = canvas_printf(canvas, x, y, style, " %.*s ", (int)strcspn(title, " "), title);
    canvas_spot(canvas, (struct rect){x, y, end - x, 1}, CHOICE_SPOT(chosen, tab, ACTION_NONE));
    return end;
}

void widget_heading(struct canvas *canvas, int x, int y, int width, const char *title)
{
    canvas_paragraph(canvas, (struct rect){x, y, width, 1}, BOLD(INK_ACCENT), title);
    for (int used = *title ? (int)utf8_length(title) + 1 : 0; used < width; used++)
        canvas_put(canvas, x + used, y, PLAIN(INK_THIN), U'─');
}

void widget_frame(struct canvas *canvas, struct rect area)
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

struct rect widget_popup(struct canvas *canvas, struct rect area)
{
    canvas_fill(canvas, area, PAPER_NONE);
    widget_frame(canvas, area);
    return (struct rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2};
}

void widget_button(struct canvas *canvas, int x, int y, const char *label, enum action action)
{
    int end = canvas_text(canvas, x, y, BOLD(INK_ACCENT), label);
    canvas_spot(canvas, (struct rect){x, y, end - x, 1}, ACTION_SPOT(action));
}

bool widget_too_small(struct canvas *canvas, int width, int height)
{
    if (canvas->width >= width && canvas->height >= height)
        return false;

    struct text message = {0};
    text_printf(&message, "Window too small: this needs %d×%d, and it is %d×%d.", width, height,
                canvas->width, canvas->height);
    if (canvas_paragraph_height(text_string(&message), canvas->width) > canvas->height) {
        text_clear(&message);
        text_printf(&message, "Needs %d×%d", width, height);
    }
    canvas_reset(canvas, canvas->width, canvas->height);
    canvas_paragraph(canvas, (struct rect){0, 0, canvas->width, canvas->height}, PLAIN(INK_TEXT),
                     text_string(&message));
    text_free(&message);
    return true;
}

static void cover_foot(struct canvas *canvas, enum paper paper, const char *message)
{
    int width = canvas->width - 2 * MARGIN;
    int height = MIN(canvas_paragraph_height(message, width), canvas->height / 2);
    int y = canvas->height - 1 - height;
    canvas_fill(canvas, (struct rect){0, y, canvas->width, height}, paper);
    canvas_paragraph(canvas, (struct rect){MARGIN, y, width, height}, PLAIN(INK_TEXT), message);
}

void widget_warning(struct canvas *canvas, const char *message)
{
    cover_foot(canvas, PAPER_REMOVAL, message);
}

void widget_tip(struct canvas *canvas, const char *tip)
{
    cover_foot(canvas, PAPER_BAR, tip);
}
