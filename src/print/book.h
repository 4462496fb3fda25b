/* A book of puzzles, and how it travels from `gridwit print` to the program that makes the PDF. */
#ifndef GRIDWIT_PRINT_BOOK_H
#define GRIDWIT_PRINT_BOOK_H

#include "base/list.h"
#include "base/text.h"
#include "puzzle/puzzle.h"

enum paper_size {
    PAPER_A4,
    PAPER_LETTER,
    PAPER_SIZE_COUNT,
};

struct paper_info {
    const char *name;
    double width, height; /* in points */
};

extern const struct paper_info papers[PAPER_SIZE_COUNT];

/* A built puzzle is large, so each stays as text until it is drawn. */
struct book_entry {
    const char *native;
    const char *answer; /* as names_add_values() writes it; "" if the book has no answers */
    int width, height;
    size_t sort; /* among the book's */
};

/* The puzzles of one kind and variant. */
struct book_sort {
    struct name title;
    struct text rules; /* all of them, or only the kind's if `varies` */
    size_t first;      /* entry */
    bool varies;       /* so each puzzle needs its own rules under it */
};

struct book {
    const char *title; /* may be "" */
    enum paper_size paper;
    size_t per_page;
    bool has_answers;
    LIST(struct book_entry) entries;
    LIST(struct book_sort) sorts;
};

/* A packed book is its head and then each puzzle. `solution` is NULL in a book without answers. */
void book_pack_head(struct text *packed, const char *title, enum paper_size paper, size_t per_page);
void book_pack_puzzle(struct text *packed, const struct puzzle *puzzle, const uint8_t *solution);

/* The book points into `packed`. The caller calls book_free() either way. */
bool book_unpack(struct book *book, const struct text *packed, struct error *error);
void book_free(struct book *book);

/* An entry's puzzle, for puzzle_free(). */
struct puzzle *book_puzzle(const struct book_entry *entry);

#endif
