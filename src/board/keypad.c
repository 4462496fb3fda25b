#include "board/keypad.h"

#include "base/alloc.h"
#include "base/utf8.h"

enum {
    WIDEST_PHONE = 59,
    LOWEST_PHONE = 16, /* in a lower window the board needs every line */
    WIDEST_KEY = 7,
    HINT_SHARE = 5, /* the hint's button has this part of the line, whatever stands beside it */
};

bool keypad_is_wanted(const struct canvas *canvas)
{
    return canvas->width <= WIDEST_PHONE && canvas->height >= LOWEST_PHONE;
}

struct rect keypad_body(const struct canvas *canvas)
{
    struct rect body = widget_body(canvas);
    body.height -= keypad_is_wanted(canvas) ? 1 : 0;
    return body;
}

/* The gap after a key answers for it too, since fingers are blunt. */
static void put_key(struct canvas *canvas, struct rect place, struct style style, const char *label,
                    struct spot spot)
{
    int face = place.width - 1;
    canvas_fill(canvas, (struct rect){place.x, place.y, face, 1}, style.paper);
    canvas_text(canvas, place.x + (face - (int)utf8_length(label)) / 2, place.y, style, label);
    canvas_spot(canvas, place, spot);
}

void keypad_draw_digits(struct canvas *canvas, const struct puzzle *puzzle, digit_set lit)
{
    int width = MIN(canvas->width / puzzle->max_digit, WIDEST_KEY);
    struct rect place = {(canvas->width - width * puzzle->max_digit + 1) / 2, canvas->height - 2,
                         width, 1};
    for (int digit = 1; digit <= puzzle->max_digit; digit++, place.x += width) {
        struct style style = {INK_GIVEN, PAPER_BAR, EMPHASIS_BOLD};
        if (has_digit(lit, digit))
            style = (struct style){INK_ACCENT, PAPER_BAR, EMPHASIS_BOLD | EMPHASIS_UNDERLINE};
        put_key(canvas, place, style, (const char[]){digit_char(digit), '\0'},
                (struct spot){.type = SPOT_DIGIT, .digit = digit});
    }
}

/* With the line after it. */
static int least_width(const struct canvas *canvas, const struct key_label *label)
{
    int width = (int)utf8_length(label->label) + 1;
    return label->action == ACTION_HINT ? MAX(width, canvas->width / HINT_SHARE) : width;
}

void keypad_draw_buttons(struct canvas *canvas, struct controls controls, const struct key_bar *bar)
{
    struct key_label labels[MAX_KEY_LABELS];
    size_t count = 0;
    for (size_t i = 0; i < bar->count; i++) {
        if (!controls_offer(controls, bar->labels[i].action))
            continue;
        size_t at = count++;
        for (; at > 0 && bar->labels[i].action == ACTION_HINT; at--)
            labels[at] = labels[at - 1];
        labels[at] = bar->labels[i];
    }
    if (count == 0)
        return;
    int spare = canvas->width + 1 - least_width(canvas, &labels[count - 1]);
    size_t leading = 0;
    while (leading < count - 1 && least_width(canvas, &labels[leading]) <= spare)
        spare -= least_width(canvas, &labels[leading++]);

    struct rect place = {0, canvas->height - 1, 0, 1};
    for (size_t i = 0; i <= leading; i++, place.x += place.width) {
        const struct key_label *label = &labels[i < leading ? i : count - 1];
        int share = label->action == ACTION_HINT ? 0 : spare / (int)(leading + 1 - i);
        spare -= share;
        place.width = least_width(canvas, label) + share;
        if (i < leading)
            canvas_put(canvas, place.x + place.width - 1, place.y, PLAIN(INK_DIM), U'│');
        put_key(canvas, place, (struct style){INK_TEXT, PAPER_BAR, EMPHASIS_NONE}, label->label,
                ACTION_SPOT(label->action));
    }
}
