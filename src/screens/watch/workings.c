#include "screens/watch/workings.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/alloc.h"
#include "base/units.h"
#include "base/utf8.h"
#include "screens/watch/bars.h"

enum {
    GAP = 2,
    KEY_FIGURE = 3, /* columns for the ".62" after a bar */
    NARROWEST_GAUGE = 4,
    WIDEST_GAUGE = 20,
    PERCENT_WIDTH = 5,
    TWO_COLUMNS = 70, /* a low area this wide puts the sentence beside the lines */
    TALL_ENOUGH = 10,
};

/* The lines of a stage: labels on the left, and what they hold from column `figures` on. */
struct sheet {
    struct canvas *canvas;
    const struct operation_stage *stage;
    int left, figures, right;
    digit_set keyed, figured; /* the digits that have a bar, and those that have its figure too */
    int key_pitch;            /* of bare bars; 0 if no line has keys */
    int number_width, remark_width, remark_gap;
};

static int width_of(const char *text)
{
    return (int)utf8_length(text);
}

/* Cut with an ellipsis at `right`. Unlike a paragraph, it keeps as much of a word as it can. */
static void put_cut(struct canvas *canvas, struct rect line, struct style style, const char *text)
{
    bool cut = width_of(text) > line.width;
    for (int i = 0; i < line.width && *text; i++)
        canvas_put(canvas, line.x + i, line.y, style,
                   cut && i + 1 == line.width ? U'…' : utf8_next(&text));
}

static int stages_width(const struct operation *operation, size_t first, size_t end,
                        const char *arrow)
{
    int width = 0;
    for (size_t i = first; i < end; i++)
        width += width_of(operation->stages[i].name) + (i > first ? width_of(arrow) : 0);
    return width;
}

/* The present stage is in capitals. In a narrow line, those furthest back make way for it. */
static void draw_stages(struct canvas *canvas, struct rect line, const struct operation *operation,
                        size_t present)
{
    size_t count = operation->stage_count, first = 0;
    const char *arrow = stages_width(operation, 0, count, " ▸ ") <= line.width ? " ▸ " : "▸";
    while (first < present &&
           stages_width(operation, first, MIN(present + 2, count), arrow) >= line.width)
        first++;

    int x = first ? canvas_put(canvas, line.x, line.y, PLAIN(INK_DIM), U'…') : line.x;
    for (size_t i = first; i < count && x < line.x + line.width; i++) {
        struct name name = name_printf("%s%s", i > first ? arrow : "", operation->stages[i].name);
        for (char *letter = name.text; i == present && *letter; letter++)
            *letter = (char)(*letter >= 'a' && *letter <= 'z' ? toupper(*letter) : *letter);
        put_cut(canvas, (struct rect){x, line.y, line.x + line.width - x, 1},
                i == present ? BOLD(INK_CLUE) : PLAIN(INK_DIM), name.text);
        if (i == present && i > first)
            canvas_text(canvas, x, line.y, PLAIN(INK_DIM), arrow);
        x += width_of(name.text);
    }
}

/* If one number of a stage needs decimals, all have them, so that they line up. */
static struct name number_of(const struct operation_stage *stage, const struct stage_line *line)
{
    bool whole = true;
    for (const struct stage_line *other = stage->lines; other < stage->lines + stage->line_count;
         other++)
        if (other->type == LINE_NUMBER && fabs(other->numbers[0] - round(other->numbers[0])) > 0)
            whole = false;
    return name_printf("%.*f", whole ? 0 : 2, line->numbers[0]);
}

/* The columns that a line cannot do without after its label. */
static int least_figures(const struct sheet *sheet, const struct stage_line *line)
{
    int remark = width_of(line->remark.text);
    switch (line->type) {
    case LINE_KEYS:
        return digit_count(sheet->keyed);
    case LINE_SHARE:
        return NARROWEST_GAUGE + PERCENT_WIDTH;
    case LINE_NUMBER:
        return width_of(number_of(sheet->stage, line).text) + (remark ? remark + 1 : 0);
    case LINE_WORDS:
        break;
    }
    return 0;
}

/* The digit that the cell wants most. */
static int highest_key(const struct stage_line *line)
{
    int highest = 0;
    for (int i = 0; i < MAX_DIGIT; i++)
        highest = line->numbers[i] > line->numbers[highest] ? i : highest;
    return highest + 1;
}

/* A digit that the cell cannot take has no key in any line, and needs no column. */
static digit_set keyed_digits(const struct operation_stage *stage, int max_digit)
{
    digit_set keyed = 0;
    for (size_t i = 0; i < stage->line_count; i++)
        for (int digit = 1; stage->lines[i].type == LINE_KEYS && digit <= max_digit; digit++)
            keyed |= stage->lines[i].numbers[digit - 1] > 0 ? digit_bit(digit) : 0;
    return keyed;
}

/* With the space after it. */
static int key_width(const struct sheet *sheet, int digit)
{
    return has_digit(sheet->figured, digit) ? KEY_FIGURE + 2 : sheet->key_pitch;
}

static int keys_width(const struct sheet *sheet)
{
    int width = 0;
    FOR_EACH_DIGIT (digit, sheet->keyed)
        width += key_width(sheet, digit);
    return width;
}

/* Every key gets its figure if there is room, and otherwise the digit that the outcome wants most,
 * so that one column can be worked through. */
static void fit_keys(struct sheet *sheet, int room)
{
    digit_set favourite = 0;
    for (size_t i = 0; i < sheet->stage->line_count; i++) {
        const struct stage_line *line = &sheet->stage->lines[i];
        if (line->type == LINE_KEYS && (line->stands_out || !favourite))
            favourite = digit_bit(highest_key(line));
    }
    sheet->figured = sheet->keyed;
    sheet->key_pitch = 2;
    if (keys_width(sheet) + sheet->remark_width > room)
        sheet->figured = favourite;
    if (keys_width(sheet) > room)
        sheet->key_pitch = 1;
    if (keys_width(sheet) > room)
        sheet->figured = 0;
}

static struct sheet sheet_of(struct canvas *canvas, struct rect area,
                             const struct operation_stage *stage, int max_digit)
{
    struct sheet sheet = {canvas, stage, area.x, .right = area.x + area.width,
                          keyed_digits(stage, max_digit)};
    int labels = 0, figures = 0;
    bool keys = false;
    for (const struct stage_line *line = stage->lines; line < stage->lines + stage->line_count;
         line++) {
        keys = keys || line->type == LINE_KEYS;
        if (line->type == LINE_NUMBER)
            sheet.number_width = MAX(sheet.number_width, width_of(number_of(stage, line).text));
        if (line->type == LINE_KEYS || line->type == LINE_SHARE)
            sheet.remark_width = MAX(sheet.remark_width, width_of(line->remark.text));
        int whole = width_of(line->label.text) + GAP + width_of(line->remark.text);
        if (line->type != LINE_WORDS || (*line->remark.text && whole <= area.width)) {
            labels = MAX(labels, width_of(line->label.text));
            figures = MAX(figures, least_figures(&sheet, line));
        }
    }

    /* Keys like a space between them, and their title likes to share the line of their digits. */
    int wanted = keys ? MAX(figures, 2 * digit_count(sheet.keyed) - 1 + KEY_FIGURE) : figures;
    if (keys && width_of(stage->title.text) + 1 + wanted <= area.width)
        labels = MAX(labels, width_of(stage->title.text));
    labels += labels + GAP + wanted <= area.width ? GAP : 1;
    sheet.figures = area.x + MIN(labels, MAX(area.width - figures, area.width / 3));

    int room = sheet.right - sheet.figures + 1;
    sheet.remark_gap = room > figures + 1 ? GAP : 1;
    if (keys)
        fit_keys(&sheet, room);
    return sheet;
}

static bool title_shares_digits(const struct sheet *sheet)
{
    return sheet->key_pitch && sheet->left + width_of(sheet->stage->title.text) < sheet->figures;
}

static int head_height(const struct sheet *sheet)
{
    return (sheet->key_pitch > 0) + (*sheet->stage->title.text && !title_shares_digits(sheet));
}

static void draw_head(const struct sheet *sheet, int y)
{
    if (head_height(sheet))
        put_cut(sheet->canvas, (struct rect){sheet->left, y, sheet->right - sheet->left, 1},
                BOLD(INK_TEXT), sheet->stage->title.text);
    y += head_height(sheet) - 1;
    int x = sheet->figures;
    FOR_EACH_DIGIT (digit, sheet->keyed) {
        canvas_put(sheet->canvas, x, y, BOLD(INK_TEXT), (uint32_t)digit_char(digit));
        x += key_width(sheet, digit);
    }
}

/* The highest key stands out. Returns the x after. */
static int draw_keys(const struct sheet *sheet, const struct stage_line *line, int y)
{
    int highest = highest_key(line), x = sheet->figures;
    FOR_EACH_DIGIT (digit, sheet->keyed) {
        double key = line->numbers[digit - 1];
        struct style style = digit == highest   ? BOLD(INK_CLUE)
                             : line->stands_out ? PLAIN(INK_ACCENT)
                                                : PLAIN(INK_DIM);
        bar_draw_upright(sheet->canvas, (struct rect){x, y, 1, 1}, style, key);
        bool figured = has_digit(sheet->figured, digit);
        if (figured && !sheet->canvas->unicode) /* such a bar would read as part of the figure */
            canvas_put(sheet->canvas, x, y, style, '0');
        if (figured)
            canvas_printf(sheet->canvas, x + 1, y, style, ".%02d",
                          (int)CLAMP(lround(key * PERCENT), 0, PERCENT - 1));
        x += key_width(sheet, digit);
    }
    return x + (sheet->key_pitch == 1);
}

static int draw_share(const struct sheet *sheet, const struct stage_line *line, struct style style,
                      int y)
{
    int room = sheet->right - sheet->figures - PERCENT_WIDTH;
    int width = CLAMP(room - (sheet->remark_width ? sheet->remark_width + 1 : 0), NARROWEST_GAUGE,
                      WIDEST_GAUGE);
    int end = sheet->figures + width + PERCENT_WIDTH;
    bar_draw_lying(sheet->canvas, (struct rect){sheet->figures, y, width, 1}, PLAIN(INK_ACCENT),
                   line->numbers[0]);
    canvas_text_right(sheet->canvas, end, y, style, bar_percent(line->numbers[0]).text);
    return end + 1;
}

static void draw_line(const struct sheet *sheet, const struct stage_line *line, int y)
{
    struct style style = line->stands_out ? BOLD(INK_ACCENT) : PLAIN(INK_TEXT);
    int label_end = sheet->figures - 1, x = sheet->figures;
    switch (line->type) {
    case LINE_KEYS:
        x = draw_keys(sheet, line, y);
        break;
    case LINE_SHARE:
        x = draw_share(sheet, line, style, y);
        break;
    case LINE_NUMBER:
        x += sheet->number_width;
        canvas_text_right(sheet->canvas, x, y, style, number_of(sheet->stage, line).text);
        x += sheet->remark_gap;
        break;
    case LINE_WORDS: /* need not keep to the columns */
        label_end = MIN(sheet->left + width_of(line->label.text), sheet->right);
        x = MAX(MIN(MAX(x, label_end + GAP), sheet->right - width_of(line->remark.text)),
                label_end + 1);
        break;
    }
    put_cut(sheet->canvas, (struct rect){sheet->left, y, label_end - sheet->left, 1}, style,
            line->label.text);
    if (line->type != LINE_KEYS || x + width_of(line->remark.text) <= sheet->right)
        put_cut(sheet->canvas, (struct rect){x, y, sheet->right - x, 1}, style, line->remark.text);
}

/* Whether a line is among the `room` that matter most: those that stand out, then the first. */
static bool is_kept(const struct operation_stage *stage, size_t index, int room)
{
    bool stands_out = stage->lines[index].stands_out;
    for (size_t i = 0; i < stage->line_count; i++)
        room -= stage->lines[i].stands_out == stands_out ? i < index : !stands_out;
    return room > 0;
}

/* Returns the lines used. A mere title gives way if all the lines then fit. */
static int draw_sheet(const struct sheet *sheet, int y, int height)
{
    bool headless = !sheet->key_pitch && (int)sheet->stage->line_count == height;
    int used = headless ? 0 : head_height(sheet), room = height - used;
    if (room < 1)
        return 0;
    if (!headless)
        draw_head(sheet, y);
    for (size_t i = 0; i < sheet->stage->line_count; i++)
        if (is_kept(sheet->stage, i, room))
            draw_line(sheet, &sheet->stage->lines[i], y + used++);
    return used;
}

struct rect workings_split(struct rect *area)
{
    if (area->width < TWO_COLUMNS || area->height >= TALL_ENOUGH)
        return (struct rect){0};
    int half = area->width / 2;
    struct rect aside = {area->x + half, area->y - 1, area->width - half, area->height + 1};
    area->width = half - GAP;
    return aside;
}

void workings_draw(struct canvas *canvas, struct rect words, struct rect aside,
                   const struct operation *operation, size_t stage, int max_digit)
{
    const struct operation_stage *shown = &operation->stages[stage];
    draw_stages(canvas, words, operation, stage);

    struct sheet sheet = sheet_of(canvas, aside.width ? aside : words, shown, max_digit);
    int y = words.y + 1, bottom = words.y + words.height;
    if (aside.width) {
        draw_sheet(&sheet, aside.y, aside.height);
    } else {
        int room = bottom - y - canvas_paragraph_height(shown->sentence, words.width);
        int spare = room - head_height(&sheet) - (int)shown->line_count;
        y += spare >= 2;
        int used = draw_sheet(&sheet, y, room);
        y += used + (used && spare >= 1);
    }
    canvas_paragraph(canvas, (struct rect){words.x, y, words.width, bottom - y}, PLAIN(INK_TEXT),
                     shown->sentence);
}
