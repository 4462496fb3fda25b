#include "board/note.h"

#include <string.h>

#include "base/alloc.h"
#include "base/name.h"
#include "base/utf8.h"
#include "board/board.h"

enum {
    LEGEND_GAP = 2,
};

void note_clear(struct note *note)
{
    text_free(&note->heading);
    text_free(&note->title);
    text_free(&note->body);
    text_free(&note->outcome);
    *note = (struct note){0};
}

bool note_is_empty(const struct note *note)
{
    return !note->heading.length && !note->title.length && !note->body.length &&
           !note->outcome.length;
}

/* The sample and its word stay on one line. */
static void put_meaning(struct flow *flow, struct style style, const char *sample, const char *word)
{
    if (!word)
        return;
    if (flow->column + LEGEND_GAP + (int)(utf8_length(sample) + 1 + utf8_length(word)) >
        flow->area.width)
        flow_break(flow);
    flow_item(flow, LEGEND_GAP, style, sample);
    flow_item(flow, 1, PLAIN(INK_DIM), word);
}

static void put_legend(struct flow *flow, const struct legend *legend)
{
    if (!legend->reason && !legend->removal)
        return;
    /* A letter would look like a key, and without colour a blank shows no emphasis. */
    const char *swatch = flow->canvas && flow->canvas->colour ? "  " : "##";
    flow_space(flow);
    put_meaning(flow, STYLE_REASON, swatch, legend->reason);
    put_meaning(flow, STYLE_DENIAL, swatch, legend->denial);
    put_meaning(flow, STYLE_REMOVAL, swatch, legend->removal);
    put_meaning(flow, STYLE_IMPOSSIBLE, "!", legend->impossible);
    for (int i = 0; i < BOARD_COLOURS; i++)
        put_meaning(flow, board_colour_style(i + 1), (const char[]){legend->colours[i].label, '\0'},
                    legend->colours[i].word);
}

/* Red and green can be guessed, but other colours cannot. */
static bool is_needed(const struct legend *legend)
{
    bool needed = legend->denial != NULL;
    for (int i = 0; i < BOARD_COLOURS; i++)
        needed = needed || legend->colours[i].word;
    return needed;
}

static void put_outcome(struct flow *flow, const struct note *note, bool with_legend)
{
    flow_phrase(flow, 1, BOLD(note->outcome_ink), text_string(&note->outcome));
    if (with_legend)
        put_legend(flow, &note->legend);
}

struct note_form {
    bool with_legend, outcome_first;
};

/* If the foot of the page cuts a sentence that would fit on one, `turn` gets its first line. */
static void put_body(struct flow *flow, const char *body, int *turn)
{
    struct text sentence = {0};
    while (*body) {
        const char *stop = strstr(body, ". ");
        size_t length = stop ? (size_t)(stop - body) + 1 : strlen(body);
        text_clear(&sentence);
        text_add_bytes(&sentence, body, length);
        struct flow start = *flow;
        start.canvas = NULL;
        const char *word = body + strspn(body, " ");
        flow_words(&start, PLAIN(INK_TEXT),
                   name_printf("%.*s", (int)strcspn(word, " "), word).text);
        flow_words(flow, PLAIN(INK_TEXT), text_string(&sentence));
        int foot = flow->area.height;
        if (turn && start.line < foot && flow->line >= foot && flow->line - start.line < foot)
            *turn = start.line;
        body += length;
    }
    text_free(&sentence);
}

/* Returns the number of the line after the note. `turn` may be NULL. */
static int lay_out(const struct note *note, struct flow flow, struct note_form form, int *turn)
{
    if (note->heading.length)
        flow_heading(&flow, text_string(&note->heading));
    if (note->title.length) {
        flow_words(&flow, BOLD(INK_GIVEN), text_string(&note->title));
        if (flow.tall)
            flow_break(&flow);
        else
            flow.column++;
    }
    if (form.outcome_first)
        put_outcome(&flow, note, form.with_legend);
    else
        put_body(&flow, text_string(&note->body), turn);
    if (note->body.length && note->outcome.length)
        flow_space(&flow);
    if (form.outcome_first)
        put_body(&flow, text_string(&note->body), turn);
    else
        put_outcome(&flow, note, form.with_legend);
    flow_break(&flow);
    return flow.line;
}

static struct note_form choose_form(const struct note *note, struct flow page)
{
    struct note_form form = {.with_legend = true};
    if (lay_out(note, page, form, NULL) > page.area.height)
        form.with_legend = is_needed(&note->legend);
    form.outcome_first = note->outcome.length && lay_out(note, page, form, NULL) > page.area.height;
    return form;
}

/* On a line of its own in a tall panel, and in the margin of a low one. */
static void mark_more(const struct flow *page)
{
    struct rect area = page->area;
    uint32_t arrow = page->canvas->unicode ? U'▾' : 'v';
    if (page->tall) {
        int x = canvas_put(page->canvas, area.x, area.y + area.height, BOLD(INK_ACCENT), arrow);
        canvas_text(page->canvas, x + 1, area.y + area.height, PLAIN(INK_DIM), "more");
    } else {
        canvas_put(page->canvas, area.x + area.width, area.y + area.height - 1, BOLD(INK_ACCENT),
                   arrow);
    }
}

void note_draw(struct note *note, struct flow *flow)
{
    flow_break(flow);
    struct flow page = {.area = flow->area, .tall = flow->tall};
    page.area.y += flow->line;
    page.area.height -= flow->line;

    struct note_form form = choose_form(note, page);
    int lines = lay_out(note, page, form, NULL);
    if (note->first_line >= lines) /* the window has grown */
        note->first_line = 0;
    bool more = lines - note->first_line > page.area.height;
    flow->line += MIN(lines - note->first_line, page.area.height);

    if (more && page.tall)
        page.area.height--;
    page.canvas = flow->canvas;
    page.line = -note->first_line;
    int turn = page.area.height;
    lay_out(note, page, form, &turn);
    note->next_page = more ? note->first_line + turn : 0;
    if (more)
        mark_more(&page);
}

static bool turn_page(struct note *note)
{
    if (!note->next_page)
        return false;
    note->first_line = note->next_page;
    note->next_page = 0;
    return true;
}

bool note_handle_key(struct note *message, struct note *covered, enum action action)
{
    bool covers = !note_is_empty(message) && !note_is_empty(covered);
    bool turns = action == ACTION_HINT || (covers && action == ACTION_EXPLAIN);
    if (turns && turn_page(note_is_empty(message) ? covered : message))
        return true;
    note_clear(message);
    return covers && (turns || action == ACTION_DISMISS);
}
