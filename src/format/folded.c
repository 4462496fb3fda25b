/* The native format folded onto one line, for the puzzles that no other program's line can hold:
 * kenken_3:a_a_a:a_a_a:a_a_b:a_15:b_3. It has nothing that a shell or a CSV file must quote. */
#include <string.h>

#include "format/family.h"
#include "format/native.h"
#include "format/write.h"

static const char name_separators[] = " \t#";

/* Changes each character of `from` to the one at its place in `to`. */
static void translate(char *string, const char *from, const char *to)
{
    for (; (string = strpbrk(string, from)); string++)
        *string = to[strchr(from, *string) - from];
}

void write_folded(struct text *out, const struct puzzle *puzzle)
{
    struct text native = {0};
    write_native_unnamed(&native, puzzle);
    native.bytes[native.length - 1] = '\0';
    translate(native.bytes, " \n\\*", "_:/x");
    for (const char *next = native.bytes; *next; next++) {
        if (*next != '?') /* a bare target means the same */
            text_add_char(out, *next);
    }
    text_free(&native);
}

static bool starts_with_kind(const char *line, size_t length)
{
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        if (strncmp(line, kinds[kind].name, length) == 0 && !kinds[kind].name[length])
            return true;
    }
    return false;
}

static bool recognises(const char *line)
{
    size_t length = strspn(line, "abcdefghijklmnopqrstuvwxyz");
    if (line[length] != '_' || !starts_with_kind(line, length))
        return false;
    const char *size = line + length + 1;
    size += strspn(size, "0123456789x");
    return size[0] == ':' && !strchr(name_separators, size[1]);
}

static struct puzzle *read_folded(struct source *source, struct error *error)
{
    struct lines *lines = &source->lines;
    char *line = lines_peek(lines);
    lines_take(lines);
    if (!recognises(line)) {
        error_set(error, lines->number, "expected a line that starts like 'killer_9:'");
        return NULL;
    }
    char *end = line + strcspn(line, name_separators);
    const char *name = end + strspn(end, name_separators);
    *end = '\0';

    /* In a Kakuro a slash parts two sums, and elsewhere it divides. */
    bool is_kakuro = strncmp(line, kinds[KIND_KAKURO].name, strcspn(line, "_")) == 0;
    translate(line, is_kakuro ? "_:/" : "_:", " \n\\");
    struct puzzle *puzzle = native_read_parts(lines, line, error);
    if (puzzle)
        puzzle_set_name(puzzle, name);
    return puzzle;
}

const struct family folded_family = {"folded", true, recognises, read_folded};
