#include "print/pages.h"

#include <math.h>
#include <stdlib.h>

#include "format/legend.h"
#include "format/picture.h"
#include "puzzle/names.h"
#include "puzzle/statement.h"

/* In points. */
enum {
    MARGIN = 42,
    GUTTER = 22,
    TITLE_SIZE = 18,
    HEAD = 36,
    FOOT = 14,
    FOLIO_SIZE = 9,
    PUZZLE_TYPE = 11,
    ANSWER_TYPE = 8,
    RULES_TYPE = 8,
    PREFACE_TYPE = 10,
    LEAST_CAPTION = 150,
    LARGEST_SQUARE = 64,
    CRAMPED_SQUARE = 11,
    SMALLEST_ANSWER_SQUARE = 12, /* fewer answers go on a page rather than be smaller than this */
};

/* The room above a grid for its heading and below it for its name, in sizes of their type. */
static const double heading_room = 1.7;
static const double name_room = 1.3; /* a second line lies in the gutter */

static const double rules_share = 0.16;  /* of a slot's height; longer rules get smaller type */
static const double preface_share = 0.2; /* of the paper's height; likewise */
static const double shrink = 0.9;
static const double answer_scale = 0.8; /* at most, of the puzzle */

/* The ways to divide a page, roomiest first. */
static const struct page_plan {
    size_t columns, rows;
    size_t answers; /* on a page, for puzzles that are set out in this way */
} plans[] = {{1, 1, 4}, {1, 2, 6}, {2, 2, 9}, {2, 3, 12}, {3, 3, 12}, {3, 4, 12}};

struct print_run {
    struct pen *pen;
    const struct book *book;
    const struct page_plan *plan; /* of the puzzles */
    bool at_answers;
    size_t page;
    double preface; /* the height of the rules at the head of this page */
};

static size_t capacity(const struct page_plan *plan)
{
    return plan->columns * plan->rows;
}

static const struct page_plan *plan_for(size_t count)
{
    const struct page_plan *plan = plans;
    while (capacity(plan) < count && plan + 1 < plans + COUNT_OF(plans))
        plan++;
    return plan;
}

static struct pen_box slot_of(const struct print_run *run, const struct page_plan *plan,
                              size_t place)
{
    const struct paper_info *paper = &papers[run->book->paper];
    double top = MARGIN + HEAD + run->preface;
    double across = (paper->width - 2 * MARGIN + GUTTER) / (double)plan->columns;
    double down = (paper->height - top - MARGIN - FOOT + GUTTER) / (double)plan->rows;
    size_t row = place / plan->columns;
    return (struct pen_box){MARGIN + across * (double)(place % plan->columns),
                            top + down * (double)row, across - GUTTER, down - GUTTER};
}

/* The side of the largest square with which a grid and its captions fit a slot. */
static double square_in(struct pen_box slot, const struct book_entry *entry, double captions)
{
    return fmin(LARGEST_SQUARE,
                fmin(slot.width / entry->width, (slot.height - captions) / entry->height));
}

/* The rules of each sort of puzzle that first appears on the page that starts with `first`. Returns
 * their height. A NULL pen only measures. */
static double set_preface(struct pen *pen, const struct print_run *run, size_t first, double size)
{
    struct pen_text line = {.x = MARGIN,
                            .y = MARGIN + HEAD,
                            .size = size,
                            .room = papers[run->book->paper].width - 2 * MARGIN};
    LIST_EACH (sort, run->book->sorts) {
        if (sort->first < first || sort->first >= first + capacity(run->plan))
            continue;
        struct text words = {0};
        text_printf(&words, "%s: %s", sort->title.text, text_string(&sort->rules));
        line.y += legend_draw_words(pen, text_string(&words), line) + size / 2;
        text_free(&words);
    }
    return line.y - MARGIN - HEAD;
}

static double draw_preface(struct pen *pen, const struct print_run *run, size_t first)
{
    double size = PREFACE_TYPE;
    while (set_preface(NULL, run, first, size) > papers[run->book->paper].height * preface_share)
        size *= shrink;
    return set_preface(pen, run, first, size);
}

static bool has_own_rules(const struct book *book, const struct book_entry *entry)
{
    return entry->sort < book->sorts.count && book->sorts.items[entry->sort].varies;
}

/* A variant's rules are centred in its slot, from `top` down. Returns their height. */
static double draw_rules(struct pen *pen, const struct puzzle *puzzle, struct pen_box slot,
                         double top)
{
    struct pen_text first = {.x = slot.x + slot.width / 2,
                             .size = RULES_TYPE,
                             .anchor = ANCHOR_MIDDLE,
                             .room = slot.width};
    while (legend_draw(NULL, puzzle, first) > slot.height * rules_share)
        first.size *= shrink;
    first.y = top + first.size * name_room;
    return legend_draw(pen, puzzle, first);
}

static double puzzle_square(const struct print_run *run, const struct book_entry *entry)
{
    struct pen_box slot = slot_of(run, run->plan, 0);
    double captions = PUZZLE_TYPE * (heading_room + name_room);
    if (has_own_rules(run->book, entry)) {
        struct puzzle *puzzle = book_puzzle(entry);
        captions += draw_rules(NULL, puzzle, slot, 0);
        puzzle_free(puzzle);
    }
    return square_in(slot, entry, captions);
}

static double answer_square(const struct print_run *run, const struct page_plan *plan,
                            const struct book_entry *entry)
{
    return square_in(slot_of(run, plan, 0), entry, ANSWER_TYPE * heading_room);
}

static bool answers_are_legible(const struct print_run *run, const struct page_plan *plan,
                                size_t first)
{
    const struct book *book = run->book;
    for (size_t i = first; i < MIN(first + capacity(plan), book->entries.count); i++) {
        if (answer_square(run, plan, &book->entries.items[i]) < SMALLEST_ANSWER_SQUARE)
            return false;
    }
    return true;
}

static const struct page_plan *plan_answers(const struct print_run *run, size_t first)
{
    const struct page_plan *plan = plan_for(run->plan->answers);
    while (plan > run->plan && !answers_are_legible(run, plan, first))
        plan--;
    return plan;
}

/* "12  Killer 9x9" and "Hard" above the grid, and the puzzle's name below it. */
static void draw_captions(const struct print_run *run, const struct puzzle *puzzle, size_t number,
                          struct pen_box grid)
{
    double level_share = puzzle_is_classic(puzzle) ? 0.35 : 0.22; /* a variant has a longer name */
    struct pen *pen = run->pen;
    double type = run->at_answers ? ANSWER_TYPE : PUZZLE_TYPE;
    double above = grid.y - type * (heading_room - 1);
    double width = fmax(grid.width, LEAST_CAPTION * type / PUZZLE_TYPE);
    double left = grid.x + (grid.width - width) / 2;
    struct text heading = {0};
    text_printf(&heading, "%zu. ", number);
    statement_add_heading(&heading, puzzle);
    text_add(&heading, name_of_shape(puzzle).text);
    char *level = xstrdup(puzzle->level);
    capitalise(level);

    pen->place(pen, 0, 0, 1);
    pen->text(pen, &(struct pen_text){text_string(&heading), left, above, type, .bold = true,
                                      .room = width * (1 - level_share) - type / 2});
    pen->text(pen, &(struct pen_text){level, left + width, above, type, .anchor = ANCHOR_END,
                                      .room = width * level_share});
    if (!run->at_answers)
        pen->text(pen, &(struct pen_text){puzzle->name, left, grid.y + grid.height + type + 2,
                                          type - 2, .room = width, .wraps = true});
    text_free(&heading);
    free(level);
}

static void draw_entry(const struct print_run *run, const struct page_plan *plan, size_t index,
                       struct pen_box slot)
{
    struct pen *pen = run->pen;
    const struct book_entry *entry = &run->book->entries.items[index];
    struct puzzle *puzzle = book_puzzle(entry);
    uint8_t *values = xmemdup(puzzle->givens, puzzle->cell_count, sizeof *values);
    double square = puzzle_square(run, entry);
    double top = slot.y + heading_room * (run->at_answers ? ANSWER_TYPE : PUZZLE_TYPE);
    if (run->at_answers) {
        square = fmin(square * answer_scale, answer_square(run, plan, entry));
        for (size_t cell = 0; cell < puzzle->cell_count; cell++)
            values[cell] = (uint8_t)digit_from_char(entry->answer[cell]);
    }
    double width = square * puzzle->width;
    struct pen_box grid = {slot.x + (slot.width - width) / 2, top, width, square * puzzle->height};
    draw_captions(run, puzzle, index + 1, grid);
    if (!run->at_answers && has_own_rules(run->book, entry))
        draw_rules(pen, puzzle, slot, grid.y + grid.height + (*puzzle->name ? 2 * PUZZLE_TYPE : 2));

    pen->place(pen, grid.x, grid.y, square / PICTURE_CELL);
    picture_draw(pen, puzzle, values, PICTURE_FULL);
    double right = puzzle->width * PICTURE_CELL;
    double bottom = puzzle->height * PICTURE_CELL;
    const struct pen_line frame[] = {
        {0, 0, right, 0}, {right, 0, right, bottom}, {right, bottom, 0, bottom}, {0, bottom, 0, 0}};
    pen->lines(pen, frame, COUNT_OF(frame), STROKE_HEAVY);
    free(values);
    puzzle_free(puzzle);
}

static void draw_page(struct print_run *run, const struct page_plan *plan, size_t first)
{
    struct pen *pen = run->pen;
    const struct book *book = run->book;
    const struct paper_info *paper = &papers[book->paper];
    struct text title = {0};
    if (run->at_answers)
        text_add(&title, *book->title ? "Answers: " : "Answers");
    text_add(&title, book->title);
    pen->place(pen, 0, 0, 1);
    pen->text(pen,
              &(struct pen_text){text_string(&title), paper->width / 2, MARGIN + TITLE_SIZE / 2.0,
                                 TITLE_SIZE, .anchor = ANCHOR_MIDDLE, .bold = true,
                                 .room = paper->width - 2 * MARGIN, .wraps = true});
    text_free(&title);
    run->preface = run->at_answers ? 0 : draw_preface(pen, run, first);

    for (size_t place = 0; place < MIN(capacity(plan), book->entries.count - first); place++)
        draw_entry(run, plan, first + place, slot_of(run, plan, place));

    struct name folio = name_printf("%zu", ++run->page);
    pen->place(pen, 0, 0, 1);
    pen->text(pen,
              &(struct pen_text){folio.text, paper->width / 2, paper->height - MARGIN + FOLIO_SIZE,
                                 FOLIO_SIZE, .anchor = ANCHOR_MIDDLE});
    pen->end_page(pen);
}

void pages_draw(struct pen *pen, const struct book *book)
{
    struct print_run run = {.pen = pen, .book = book, .plan = plan_for(book->per_page)};
    for (size_t first = 0; first < book->entries.count; first += capacity(run.plan))
        draw_page(&run, run.plan, first);

    run.at_answers = true;
    run.preface = 0;
    for (size_t first = 0; book->has_answers && first < book->entries.count;) {
        const struct page_plan *plan = plan_answers(&run, first);
        draw_page(&run, plan, first);
        first += capacity(plan);
    }
}

size_t pages_first_cramped(const struct book *book)
{
    struct print_run run = {.book = book, .plan = plan_for(book->per_page)};
    for (size_t i = 0; book->per_page > 1 && i < book->entries.count; i++) {
        run.preface = draw_preface(NULL, &run, i - i % capacity(run.plan));
        if (puzzle_square(&run, &book->entries.items[i]) < CRAMPED_SQUARE)
            return i + 1;
    }
    return 0;
}
