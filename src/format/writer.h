/* The formats that puzzles can be written in, by name. */
#ifndef GRIDWIT_FORMAT_WRITER_H
#define GRIDWIT_FORMAT_WRITER_H

#include "base/text.h"
#include "puzzle/puzzle.h"

#define KIND(name) (1U << KIND_##name)
#define ANY_KIND ((1U << KIND_COUNT) - 1)

enum extent {
    EXTENT_LINE,
    EXTENT_BLOCK,    /* a blank line goes between two */
    EXTENT_DOCUMENT, /* a file holds only one */
};

struct writer {
    const char *name;
    unsigned kinds; /* a set of KIND() */
    enum extent extent;

    /* Adds the puzzle, ending in a newline. */
    void (*write)(struct text *out, const struct puzzle *puzzle);

    /* Whether the format can hold the puzzle; if not, names the part that it cannot. NULL if it
     * holds every puzzle of its kinds. */
    bool (*check)(const struct puzzle *puzzle, struct error *error);

    bool holds_variants; /* if only some, its `check` says which */
};

extern const struct writer pzl_writer, puzzlink_writer, keen_writer, solo_writer, fpuzzles_writer,
    svg_writer;

const struct writer *writer_named(const char *name, struct error *error);

/* The line that other programs know for this kind. It may not hold every puzzle. */
const struct writer *writer_for_one_line(enum kind kind);

/* That line if it holds the puzzle, or else the native format folded; and a newline. */
void write_line(struct text *out, const struct puzzle *puzzle);

/* Fails, with the reason, if the format cannot hold the puzzle. */
bool writer_write(const struct writer *writer, struct text *out, const struct puzzle *puzzle,
                  struct error *error);

/* For the `check` of formats that have no givens. `reason` is added to the message. */
bool writer_check_no_givens(const struct puzzle *puzzle, const char *reason, struct error *error);

/* For a `check` too: fails, naming the rules that make the puzzle a variant. */
bool writer_refuse_variant(const struct puzzle *puzzle, struct error *why);

/* A page for printing. Values that are not givens are drawn as an answer. */
void write_svg(struct text *out, const struct puzzle *puzzle, const uint8_t *values);

#endif
