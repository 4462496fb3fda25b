/* A packed book is a row of strings, each with its terminator. */
#include "print/book.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "format/legend.h"
#include "format/reader.h"
#include "format/write.h"
#include "puzzle/names.h"
#include "puzzle/statement.h"

const struct paper_info papers[PAPER_SIZE_COUNT] = {
    [PAPER_A4] = {"a4", 595.276, 841.89},
    [PAPER_LETTER] = {"letter", 612, 792},
};

static void pack(struct text *packed, const char *string)
{
    text_add_bytes(packed, string, strlen(string) + 1);
}

void book_pack_head(struct text *packed, const char *title, enum paper_size paper, size_t per_page)
{
    pack(packed, PACKAGE_VERSION);
    pack(packed, title);
    pack(packed, papers[paper].name);
    pack(packed, name_printf("%zu", per_page).text);
}

void book_pack_puzzle(struct text *packed, const struct puzzle *puzzle, const uint8_t *solution)
{
    write_native(packed, puzzle);
    pack(packed, "");
    if (solution)
        names_add_values(packed, puzzle, solution);
    pack(packed, "");
}

/* The next string, or "" past the end. */
static const char *unpack(const struct text *packed, size_t *at)
{
    if (*at >= packed->length)
        return "";
    const char *string = text_string(packed) + *at;
    *at += strlen(string) + 1;
    return string;
}

/* Returns the place of the sort of the next entry's puzzle, and adds that if it is new. */
static size_t note_sort(struct book *book, const struct puzzle *puzzle)
{
    struct text words = {0};
    statement_add_heading(&words, puzzle);
    struct name title = name_printf("%s%s", text_string(&words), kinds[puzzle->kind].title);
    text_clear(&words);
    statement_add_rules(&words, puzzle);
    size_t place = 0;
    while (place < book->sorts.count &&
           strcmp(book->sorts.items[place].title.text, title.text) != 0)
        place++;
    if (place == book->sorts.count) {
        LIST_PUSH(book->sorts, (struct book_sort){title, .first = book->entries.count});
        text_add(&book->sorts.items[place].rules, text_string(&words));
    }
    struct book_sort *sort = &book->sorts.items[place];
    if (legend_names_cells(puzzle) || strcmp(text_string(&sort->rules), text_string(&words)) != 0) {
        sort->varies = true;
        text_clear(&sort->rules);
        text_add(&sort->rules, kinds[puzzle->kind].rules);
    }
    text_free(&words);
    return place;
}

static bool add_entry(struct book *book, const char *native, const char *answer,
                      struct error *error)
{
    struct puzzle *puzzle = reader_parse(native, error);
    if (!puzzle)
        return false;
    if (book->entries.count == 0)
        book->has_answers = *answer != '\0';
    bool fits = strlen(answer) == (book->has_answers ? puzzle->cell_count : 0);
    size_t sort = note_sort(book, puzzle);
    LIST_PUSH(book->entries,
              (struct book_entry){native, answer, puzzle->width, puzzle->height, sort});
    puzzle_free(puzzle);
    return fits || error_set(error, 0, "answer %zu does not fit its puzzle", book->entries.count);
}

bool book_unpack(struct book *book, const struct text *packed, struct error *error)
{
    size_t at = 0;
    size_t paper;
    uint64_t per_page;
    *book = (struct book){0};
    if (strcmp(unpack(packed, &at), PACKAGE_VERSION) != 0)
        return error_set(error, 0, "expected a book from the print command of " PACKAGE_STRING);
    book->title = unpack(packed, &at);
    if (!words_choose(WORDS_IN(papers, PAPER_SIZE_COUNT, name), "paper", unpack(packed, &at),
                      &paper, error))
        return false;
    if (!words_to_unsigned(unpack(packed, &at), &per_page))
        return error_set(error, 0, "expected the number of puzzles on a page");
    book->paper = (enum paper_size)paper;
    book->per_page = (size_t)per_page;
    while (at < packed->length) {
        const char *native = unpack(packed, &at);
        if (!add_entry(book, native, unpack(packed, &at), error))
            return false;
    }
    return true;
}

void book_free(struct book *book)
{
    LIST_EACH (sort, book->sorts)
        text_free(&sort->rules);
    free(book->sorts.items);
    free(book->entries.items);
}

struct puzzle *book_puzzle(const struct book_entry *entry)
{
    return reader_parse(entry->native, &(struct error){0});
}
