/* Draws books with a pen that notes where things land on the page. */
#include <math.h>
#include <stdlib.h>

#include "format/picture.h"
#include "print/pages.h"
#include "puzzle/draft.h"
#include "puzzle/names.h"
#include "support/samples.h"
#include "support/test.h"

enum {
    PUZZLES = 13,
    UNPRINTABLE = 28, /* points at the edge of the paper */
};

struct drawn_grid {
    size_t page;
    long number;
    double left, top, right, bottom;
    struct text values;
};

struct noting_pen {
    struct pen pen;
    const struct paper_info *paper;
    double x, y, scale;
    size_t pages;
    struct text words; /* all that is not in a grid, with a bar after each */
    LIST(struct drawn_grid) grids;
};

static void note_box(struct pen *pen, struct pen_box box, enum pen_shade fill, enum pen_shade edge)
{
    (void)fill;
    (void)edge;
    struct noting_pen *notes = (struct noting_pen *)pen;
    struct drawn_grid *grid = &notes->grids.items[notes->grids.count - 1];
    grid->left = notes->x;
    grid->top = notes->y;
    grid->right = fmax(grid->right, notes->x + (box.x + box.width) * notes->scale);
    grid->bottom = fmax(grid->bottom, notes->y + (box.y + box.height) * notes->scale);
    assert_true(grid->left > UNPRINTABLE && grid->right < notes->paper->width - UNPRINTABLE);
    assert_true(grid->top > UNPRINTABLE && grid->bottom < notes->paper->height - UNPRINTABLE);
}

static void skip_lines(struct pen *pen, const struct pen_line *lines, size_t count,
                       enum pen_stroke stroke)
{
    (void)pen;
    (void)lines;
    (void)count;
    (void)stroke;
}

/* A heading such as "3. Sudoku 9x9" starts a grid. A value is black, and larger than any clue. */
static void note_text(struct pen *pen, const struct pen_text *text)
{
    struct noting_pen *notes = (struct noting_pen *)pen;
    char *end;
    long number = strtol(text->words, &end, 10);
    if (*end == '.')
        LIST_PUSH(notes->grids, (struct drawn_grid){.page = notes->pages, .number = number});
    if (notes->x == 0)
        text_printf(&notes->words, "%s|", text->words);
    else if (text->size > PICTURE_CELL / 2.0 && text->shade == SHADE_BLACK)
        text_add(&notes->grids.items[notes->grids.count - 1].values, text->words);
}

static void note_place(struct pen *pen, double x, double y, double scale)
{
    struct noting_pen *notes = (struct noting_pen *)pen;
    notes->x = x;
    notes->y = y;
    notes->scale = scale;
}

static void note_page(struct pen *pen)
{
    struct noting_pen *notes = (struct noting_pen *)pen;
    struct name folio = name_printf("|%zu|", ++notes->pages);
    assert_string_equal(text_string(&notes->words) + notes->words.length - strlen(folio.text),
                        folio.text);
}

static const struct sample *sample_at(size_t index)
{
    return &(index / KIND_COUNT % 2 ? small_samples : samples)[index % KIND_COUNT];
}

static struct text packed_samples(enum paper_size paper, size_t per_page)
{
    struct text packed = {0};
    book_pack_head(&packed, "Title", paper, per_page);
    for (size_t i = 0; i < PUZZLES; i++) {
        struct puzzle *puzzle = sample_parse(sample_at(i)->text);
        uint8_t *solution = sample_values(sample_at(i)->solution);
        puzzle_set_name(puzzle, name_printf("Name %zu", i + 1).text);
        puzzle_set_level(puzzle, "hard");
        book_pack_puzzle(&packed, puzzle, solution);
        free(solution);
        puzzle_free(puzzle);
    }
    return packed;
}

static void assert_apart(const struct noting_pen *notes)
{
    LIST_EACH (a, notes->grids) {
        for (const struct drawn_grid *b = notes->grids.items; b < a; b++)
            assert_true(a->page != b->page || a->left > b->right || a->top > b->bottom);
    }
}

static struct noting_pen draw_book(const struct book *book)
{
    struct noting_pen notes = {.pen = {.box = note_box,
                                       .lines = skip_lines,
                                       .text = note_text,
                                       .place = note_place,
                                       .end_page = note_page},
                               .paper = &papers[book->paper]};
    pages_draw(&notes.pen, book);
    return notes;
}

static void free_notes(struct noting_pen *notes)
{
    LIST_EACH (grid, notes->grids)
        text_free(&grid->values);
    free(notes->grids.items);
    text_free(&notes->words);
}

static void check_book(enum paper_size paper, size_t per_page)
{
    struct book book;
    struct text packed = packed_samples(paper, per_page);
    assert_true(book_unpack(&book, &packed, &(struct error){0}));
    struct noting_pen notes = draw_book(&book);

    assert_int_equal(notes.grids.count, 2 * PUZZLES);
    assert_apart(&notes);
    assert_contains(text_string(&notes.words), "|1. Kakuro 10x10|Hard|Name 1|");
    assert_contains(text_string(&notes.words), "|Answers: Title|1. Kakuro 10x10|Hard|2. ");
    for (size_t i = 0; i < PUZZLES; i++) {
        struct drawn_grid *puzzle = &notes.grids.items[i];
        struct drawn_grid *answer = &notes.grids.items[PUZZLES + i];
        assert_int_equal(puzzle->number, i + 1);
        assert_int_equal(answer->number, i + 1);
        assert_int_equal(puzzle->page, i / per_page);
        assert_true(answer->page > (PUZZLES - 1) / per_page);
        assert_true(puzzle->page <= (KIND_COUNT - 1) / per_page ||
                    /* rules take some room */ answer->right - answer->left <
                        0.9 * (puzzle->right - puzzle->left));
        assert_true(puzzle->values.length < answer->values.length);
        assert_string_equal(text_string(&answer->values), sample_at(i)->solution);
    }
    free_notes(&notes);
    book_free(&book);
    text_free(&packed);
}

TEST(every_layout_holds_its_puzzles_apart_with_smaller_answers_at_the_back)
{
    for (enum paper_size paper = 0; paper < PAPER_SIZE_COUNT; paper++) {
        for (const char *count = "1246"; *count; count++)
            check_book(paper, (size_t)(*count - '0'));
    }
}

TEST(a_grid_that_is_too_fine_for_a_shared_page_is_named)
{
    struct book_entry entries[] = {{.width = 9, .height = 9}, {.width = 32, .height = 32}};
    struct book book = {.per_page = 6, .entries = {.items = entries, .count = 2}};
    assert_int_equal(pages_first_cramped(&book), 2);
    book.per_page = 1;
    assert_int_equal(pages_first_cramped(&book), 0);
}

TEST(a_book_that_is_cut_short_or_of_another_release_is_refused)
{
    struct book book;
    struct error error;
    struct text packed = packed_samples(PAPER_A4, 1);
    packed.length -= 2;
    packed.bytes[packed.length] = '\0';
    assert_false(book_unpack(&book, &packed, &error));
    assert_contains(error.message, "answer 13 does not fit");
    book_free(&book);
    packed.bytes[0] = 'x';
    assert_false(book_unpack(&book, &packed, &error));
    assert_contains(error.message, "expected a book");
    book_free(&book);
    text_free(&packed);
}

TEST(the_answers_of_fine_grids_go_two_to_a_page_and_not_four)
{
    struct book book;
    struct text packed = packed_samples(PAPER_A4, 1);
    assert_true(book_unpack(&book, &packed, &(struct error){0}));
    LIST_EACH (entry, book.entries)
        entry->width = entry->height = 24;
    struct noting_pen notes = draw_book(&book);
    assert_int_equal(notes.pages, PUZZLES + (PUZZLES + 1) / 2);
    free_notes(&notes);
    book_free(&book);
    text_free(&packed);
}

static size_t count_in(const struct text *text, const char *words)
{
    size_t count = 0;
    for (const char *at = text_string(text); (at = strstr(at, words)); at++)
        count++;
    return count;
}

TEST(the_rules_of_each_kind_and_variant_are_stated_once)
{
    static const grid_rules rules[] = {RULES_X, RULES_X, RULES_X | RULE(NO_BOXES)};
    struct text packed = packed_samples(PAPER_A4, 6);
    struct puzzle *puzzle = sample_parse(small_samples[KIND_SUDOKU].text);
    uint8_t *solution = sample_values(small_samples[KIND_SUDOKU].solution);
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        struct draft *draft = draft_from_puzzle(puzzle);
        draft->rules = rules[i];
        struct puzzle *variant = draft_finish(draft, &(struct error){0});
        book_pack_puzzle(&packed, variant, solution);
        puzzle_free(variant);
    }
    struct book book;
    assert_true(book_unpack(&book, &packed, &(struct error){0}));
    struct noting_pen notes = draw_book(&book);
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        assert_int_equal(count_in(&notes.words, name_printf("|%s: ", kinds[kind].title).text), 1);
    assert_contains(text_string(&notes.words), "|X Sudoku: Fill");
    assert_int_equal(count_in(&notes.words, "|X Sudoku: Fill"), 1);
    assert_int_equal(count_in(&notes.words, "diagonals"), 2);
    free_notes(&notes);
    book_free(&book);
    free(solution);
    puzzle_free(puzzle);
    text_free(&packed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_holds_its_puzzles_apart_with_smaller_answers_at_the_back),
        cmocka_unit_test(a_grid_that_is_too_fine_for_a_shared_page_is_named),
        cmocka_unit_test(a_book_that_is_cut_short_or_of_another_release_is_refused),
        cmocka_unit_test(the_answers_of_fine_grids_go_two_to_a_page_and_not_four),
        cmocka_unit_test(the_rules_of_each_kind_and_variant_are_stated_once),
    };
    return RUN_TESTS(tests);
}
