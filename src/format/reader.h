/* Reads puzzles one at a time from a file, a stream or a string, finding the format from the
 * content. Memory does not grow with the number of puzzles. */
#ifndef GRIDWIT_FORMAT_READER_H
#define GRIDWIT_FORMAT_READER_H

#include "base/error.h"
#include "puzzle/puzzle.h"

enum read_result {
    READ_PUZZLE,
    READ_ERROR, /* this puzzle is broken; the next call goes on after it */
    READ_END,
};

struct piece;
struct reader;
struct source;

/* `source` is a path, "-" for standard input, or a one-line puzzle given in place. Returns NULL if
 * it is none of these. The caller calls reader_close(). */
struct reader *reader_open(const char *source, struct error *error);

/* Reads from a copy of `string`. */
struct reader *reader_open_string(const char *string);
void reader_close(struct reader *reader);

/* Accepts only the format with this name, as for --from. */
bool reader_force_format(struct reader *reader, const char *name, struct error *error);

/* What to call the input in a message, printable. */
const char *reader_name(const struct reader *reader);

/* Whether the next puzzle can be read without waiting for more input to arrive. */
bool reader_is_ready(const struct reader *reader);

/* After READ_PUZZLE the caller owns `*puzzle`. */
enum read_result reader_next(struct reader *reader, struct puzzle **puzzle, struct error *error);

/* The same, but a puzzle whose text is easily cut out may be left for piece_build() (piece.h).
 * Then the result is READ_PUZZLE, and the caller owns `*piece` in place of `*puzzle`. */
enum read_result reader_next_piece(struct reader *reader, struct puzzle **puzzle,
                                   struct piece **piece, struct error *error);

/* The name of the puzzle that has just failed with this error, or "" if it is not known. */
const char *reader_broken_name(const struct reader *reader, const struct error *error);

/* The first puzzle in a string, which the caller owns, or NULL. */
struct puzzle *reader_parse(const char *string, struct error *error);

/* For a family that finds a puzzle inside its own text, such as a table's cell or a JSON string:
 * the one puzzle in `string`, in any format, or NULL. The puzzle and any fault are placed at `line`
 * of the outer input. Texts may lie within one another four deep. */
struct puzzle *reader_parse_within(struct source *outer, const char *string, size_t line,
                                   struct error *error);

#endif
