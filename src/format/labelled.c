/* A puzzle of any one-line format with a number, an id or a few words before it, as in
 * "12. .9..2..1" and so on. Those, and whatever follows the puzzle, are its name. */
#include <ctype.h>
#include <string.h>

#include "format/reader.h"
#include "format/table/field.h"

enum {
    SHORTEST_PUZZLE = 16,
    MOST_WORDS_BEFORE = 8,
    LONGEST_LABEL = 64, /* of one that touches its puzzle */
};

static const char spaces[] = " \t";

/* Where the line's likeliest puzzle is. */
struct labelled_word {
    size_t start, length;
    enum field_content content;
};

static enum field_content content_of(const char *word, size_t length)
{
    if (length < SHORTEST_PUZZLE)
        return FIELD_OTHER;
    struct text copy = {0};
    text_add_bytes(&copy, word, length);
    enum field_content content = field_glance(copy.bytes);
    /* A word alone has no label, which ends the recursion. */
    if ((content == FIELD_OTHER || content == FIELD_DAMAGED) && strpbrk(copy.bytes, ":?") &&
        family_takes_line(copy.bytes))
        content = FIELD_WRITTEN;
    text_free(&copy);
    return content;
}

/* The length of a label that touches a Sudoku, as "12:" and "12)" may; or 0. */
static size_t touching_label(const char *line)
{
    size_t length = strcspn(line, ":)= \t");
    if (!length || length > LONGEST_LABEL || !line[length] || strchr(spaces, line[length++]))
        return 0;
    size_t cells = strspn(line + length, ".0123456789");
    return strchr(spaces, line[length + cells]) && content_of(line + length, cells) == FIELD_SUDOKU
               ? length
               : 0;
}

/* Its start is 0 if the line has no labelled puzzle. */
static struct labelled_word find_puzzle(const char *line)
{
    struct labelled_word best = {.content = FIELD_SOLVED};
    size_t start = touching_label(line);
    if ((!start && !strpbrk(line, spaces)) || strchr("<{\"", *line) ||
        (*line == '#' && !isdigit((unsigned char)line[1])))
        return best;
    for (int count = 0; count <= MOST_WORDS_BEFORE && line[start]; count++) {
        size_t length = strcspn(line + start, spaces);
        enum field_content content = content_of(line + start, length);
        if (content > best.content && best.content < FIELD_DAMAGED)
            best = (struct labelled_word){start, length, content};
        start += length + strspn(line + start + length, spaces);
    }
    /* Sixteen dashes are a rule sooner than an empty Sudoku. */
    if (strspn(line + best.start, "-_*.") >= best.length)
        best.start = 0;
    return best;
}

static bool recognises(const char *line)
{
    return find_puzzle(line).start > 0;
}

static void add_name(struct text *name, const char *line, struct labelled_word word)
{
    size_t length = word.start;
    while (length && strchr(" \t.:)=-*", line[length - 1]))
        length--;
    size_t bracket = length && *line == '(' && !memchr(line, ')', length);
    text_add_bytes(name, line + bracket, length - bracket);
    const char *rest = line + word.start + word.length;
    rest += strspn(rest, " \t#");
    text_printf(name, "%s%s", name->length && *rest ? " " : "", rest);
}

static struct puzzle *read_labelled(struct source *source, struct error *error)
{
    char *line = lines_peek(&source->lines);
    struct labelled_word word = find_puzzle(line);
    if (!word.start)
        return family_declines(error);
    lines_take(&source->lines);
    struct text name = {0};
    add_name(&name, line, word);
    line[word.start + word.length] = '\0';
    struct puzzle *puzzle =
        reader_parse_within(source, line + word.start, source->lines.number, error);
    if (puzzle)
        puzzle_set_name(puzzle, text_string(&name));
    text_free(&name);
    source->is_sure = puzzle && word.content != FIELD_WRITTEN;
    return puzzle;
}

const struct family labelled_family = {"labelled", true, recognises, read_labelled};
