#include "format/writer.h"

#include "base/alloc.h"
#include "base/words.h"
#include "format/write.h"
#include "puzzle/names.h"
#include "puzzle/statement.h"

static void write_cells(struct text *out, const struct puzzle *puzzle)
{
    names_add_values(out, puzzle, puzzle->givens);
    text_add_char(out, '\n');
}

static void add_rule(struct text *out, const struct puzzle *puzzle)
{
    for (int x = 0; x < puzzle->width; x++)
        text_add(out, x == 0 ? "-" : x % puzzle->box_width == 0 ? "-+--" : "--");
    text_add_char(out, '\n');
}

static void write_grid(struct text *out, const struct puzzle *puzzle)
{
    for (int y = 0; y < puzzle->height; y++) {
        if (y > 0 && y % puzzle->box_height == 0)
            add_rule(out, puzzle);
        for (int x = 0; x < puzzle->width; x++) {
            text_add(out, x == 0 ? "" : x % puzzle->box_width == 0 ? " | " : " ");
            text_add_char(out, digit_char(puzzle->givens[puzzle_cell_at(puzzle, x, y)]));
        }
        text_add_char(out, '\n');
    }
}

static const struct writer native_writer = {"native",     ANY_KIND, EXTENT_BLOCK,
                                            write_native, NULL,     true};
static const struct writer cells_writer = {"line",      KIND(SUDOKU), EXTENT_LINE,
                                           write_cells, NULL,         false};
static const struct writer line_writer = {"line", ANY_KIND, EXTENT_LINE, write_line, NULL, true};
static const struct writer grid_writer = {"grid",     KIND(SUDOKU), EXTENT_BLOCK,
                                          write_grid, NULL,         false};

static const struct writer *const writers[] = {
    &native_writer, &line_writer, &grid_writer,     &pzl_writer, &puzzlink_writer,
    &keen_writer,   &solo_writer, &fpuzzles_writer, &svg_writer,
};

const struct writer *writer_named(const char *name, struct error *error)
{
    const char *names[COUNT_OF(writers)];
    for (size_t i = 0; i < COUNT_OF(writers); i++)
        names[i] = writers[i]->name;
    size_t index;
    return words_choose(WORDS(names), "format to write", name, &index, error) ? writers[index]
                                                                              : NULL;
}

static bool holds(const struct writer *writer, enum kind kind)
{
    return writer->kinds >> kind & 1;
}

const struct writer *writer_for_one_line(enum kind kind)
{
    static const struct writer *const usual[] = {&cells_writer, &puzzlink_writer, &keen_writer,
                                                 &solo_writer};
    for (size_t i = 0; i < COUNT_OF(usual); i++) {
        if (holds(usual[i], kind))
            return usual[i];
    }
    return NULL;
}

bool writer_refuse_variant(const struct puzzle *puzzle, struct error *why)
{
    struct text variants = {0};
    statement_add_variants(&variants, puzzle);
    error_set(why, 0, "this variant (%s); the format native can", text_string(&variants));
    text_free(&variants);
    return false;
}

static bool write_if_held(const struct writer *writer, struct text *out,
                          const struct puzzle *puzzle, struct error *why)
{
    if (!writer->holds_variants && !puzzle_is_classic(puzzle))
        return writer_refuse_variant(puzzle, why);
    if (writer->check && !writer->check(puzzle, why))
        return false;
    writer->write(out, puzzle);
    return true;
}

void write_line(struct text *out, const struct puzzle *puzzle)
{
    const struct writer *usual = writer_for_one_line(puzzle->kind);
    struct error ignored;
    if (usual && puzzle_is_classic(puzzle) && write_if_held(usual, out, puzzle, &ignored))
        return;
    write_folded(out, puzzle);
    text_add_char(out, '\n');
}

bool writer_write(const struct writer *writer, struct text *out, const struct puzzle *puzzle,
                  struct error *error)
{
    struct error why;
    if (holds(writer, puzzle->kind))
        return write_if_held(writer, out, puzzle, &why) ||
               error_set(error, why.line ? why.line : puzzle->line, "the format %s cannot hold %s",
                         writer->name, why.message);

    struct text others = {0};
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        if (holds(writers[i], puzzle->kind) &&
            (writers[i]->holds_variants || puzzle_is_classic(puzzle)))
            text_printf(&others, "%s%s", others.length ? ", " : "", writers[i]->name);
    }
    error_set(error, puzzle->line, "the format %s cannot hold a %s; these can: %s", writer->name,
              kinds[puzzle->kind].title, text_string(&others));
    text_free(&others);
    return false;
}

bool writer_check_no_givens(const struct puzzle *puzzle, const char *reason, struct error *error)
{
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (puzzle->givens[cell])
            return error_set(error, 0, "the given at %s%s", name_of_cell(puzzle, cell).text,
                             reason);
    }
    return true;
}
