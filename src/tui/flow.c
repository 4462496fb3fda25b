#include "tui/flow.h"

#include <string.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/utf8.h"
#include "tui/widgets.h"

enum {
    HEADING_GAP = 2,
};

static bool is_in_view(const struct flow *flow)
{
    return flow->canvas && flow->line >= 0 && flow->line < flow->area.height;
}

void flow_break(struct flow *flow)
{
    if (flow->column > 0)
        flow->line++;
    flow->column = 0;
}

void flow_space(struct flow *flow)
{
    if (!flow->tall)
        return;
    flow_break(flow);
    flow->line++;
}

static void make_room(struct flow *flow, int gap, int length)
{
    if (length <= flow->area.width && flow->column + gap + length > flow->area.width)
        flow_break(flow);
}

void flow_item(struct flow *flow, int gap, struct style style, const char *text)
{
    int length = (int)utf8_length(text);
    if (length == 0)
        return;
    make_room(flow, gap, length);
    if (flow->column > 0)
        flow->column += gap;

    while (*text) {
        uint32_t character = utf8_next(&text);
        if (flow->column >= flow->area.width)
            flow_break(flow);
        if (is_in_view(flow))
            canvas_put(flow->canvas, flow->area.x + flow->column, flow->area.y + flow->line, style,
                       character);
        flow->column++;
    }
}

void flow_spot(struct flow *flow, struct spot spot)
{
    if (is_in_view(flow))
        canvas_spot(flow->canvas,
                    (struct rect){flow->area.x + flow->column - 1, flow->area.y + flow->line, 1, 1},
                    spot);
}

/* The bytes of the first word, with all that signs join to it: "4 × 45 = 180". */
static size_t sum_length(const char *text)
{
    static const char *const signs[] = {" + ", " − ", " × ", " ÷ ", " = "};
    size_t length = 0, sign = 0;
    do {
        length += sign;
        length += strcspn(text + length, " \n");
        sign = 0;
        for (size_t i = 0; i < COUNT_OF(signs); i++) {
            if (strncmp(text + length, signs[i], strlen(signs[i])) == 0)
                sign = strlen(signs[i]);
        }
    } while (sign);
    return length;
}

void flow_words(struct flow *flow, struct style style, const char *text)
{
    struct text word = {0};
    const char *sum_end = text;
    for (text += strspn(text, " \n"); *text; text += strspn(text, " \n")) {
        if (text >= sum_end) { /* a sum starts a new line, if it can then stay whole */
            sum_end = text + sum_length(text);
            text_clear(&word);
            text_add_bytes(&word, text, (size_t)(sum_end - text));
            make_room(flow, 1, (int)utf8_length(text_string(&word)));
        }
        size_t length = strcspn(text, " \n");
        text_clear(&word);
        text_add_bytes(&word, text, length);
        flow_item(flow, 1, style, text_string(&word));
        text += length;
    }
    text_free(&word);
}

void flow_phrase(struct flow *flow, int gap, struct style style, const char *text)
{
    if ((int)utf8_length(text) <= flow->area.width)
        flow_item(flow, gap, style, text);
    else
        flow_words(flow, style, text);
}

void flow_heading(struct flow *flow, const char *title)
{
    if (!flow->tall) {
        flow_item(flow, HEADING_GAP, BOLD(INK_ACCENT), title);
        flow->column++;
        return;
    }
    flow_break(flow);
    if ((int)utf8_length(title) > flow->area.width) {
        flow_words(flow, BOLD(INK_ACCENT), title);
        flow_break(flow);
        return;
    }
    if (is_in_view(flow))
        widget_heading(flow->canvas, flow->area.x, flow->area.y + flow->line, flow->area.width,
                       title);
    flow->line++;
}

int flow_lines_left(const struct flow *flow)
{
    return flow->area.height - flow->line - (flow->column > 0 ? 1 : 0);
}
