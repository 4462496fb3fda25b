/* The fields of one row in the native format. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/excerpt.h"
#include "base/words.h"
#include "format/native.h"
#include "format/native_parser.h"

static int given_in(const char *field)
{
    return field[1] ? 0 : digit_from_char(field[0]);
}

static bool native_value(const char *field, int max_digit, int *given)
{
    *given = *field ? given_in(field) : 0;
    return *given ? *given <= max_digit : strcmp(field, ".") == 0 || strcmp(field, "0") == 0;
}

static bool read_value(struct native_parser *parser, int x, int y, const char *field)
{
    int given;
    if (!native_value(field, parser->width, &given))
        return FAIL(parser, "field %d is '%s'; expected 1 to %c, or '.' for an empty cell", x + 1,
                    excerpt(field, 20).text, digit_char(parser->width));
    draft_set_cell(parser->draft, x, y, given);
    draft_set_row_line(parser->draft, y, parser->lines->number);
    return true;
}

bool native_square(const char *field, struct native_square *square)
{
    if (strcmp(field, ".") == 0 || (isdigit((unsigned char)*field) && given_in(field))) {
        *square = (struct native_square){.playable = true, .given = given_in(field)};
        return true;
    }
    const char *rest = field;
    *square = (struct native_square){.down = words_take_number(&rest)};
    bool divided = *rest == '\\';
    rest += divided;
    square->across = words_take_number(&rest);
    return (divided && !*rest) || strcasecmp(field, "X") == 0;
}

static bool read_square(struct native_parser *parser, int x, int y, const char *field)
{
    struct native_square square;
    if (!native_square(field, &square))
        return FAIL(parser, "field %d is '%s'; expected X, '.', a digit or DOWN\\ACROSS", x + 1,
                    excerpt(field, 20).text);
    if (square.playable)
        draft_set_cell(parser->draft, x, y, square.given);
    else
        draft_set_sums(parser->draft, x, y, square.down, square.across, parser->lines->number);
    return true;
}

struct native_label *native_find_label(const struct native_parser *parser, const char *text)
{
    LIST_EACH (label, parser->labels) {
        if (strcmp(label->text, text) == 0)
            return label;
    }
    return NULL;
}

static bool native_is_label(const char *field)
{
    while (isalpha((unsigned char)*field))
        field++;
    return !*field;
}

/* Cuts the given off a field such as "a=7". */
static bool read_given(struct native_parser *parser, int x, int y, char *field)
{
    char *mark = strchr(field, '=');
    int given;
    if (!mark || mark == field)
        return true;
    if (!native_value(mark + 1, parser->width, &given))
        return FAIL(parser, "field %d is '%s'; expected a given of 1 to %c after the '='", x + 1,
                    excerpt(field, 20).text, digit_char(parser->width));
    draft_set_cell(parser->draft, x, y, given);
    draft_set_row_line(parser->draft, y, parser->lines->number);
    *mark = '\0';
    return true;
}

static bool read_label(struct native_parser *parser, int x, int y, const char *field)
{
    if (strcmp(field, ".") == 0 && (parser->tolerant || kinds[parser->kind].has_boxes)) {
        if (!parser->uncaged.line)
            error_set(&parser->uncaged, parser->lines->number,
                      "field %d is '.'; expected a cage's label, or the line 'rules loose-cages'",
                      x + 1);
        return true;
    }
    if (!native_is_label(field))
        return FAIL(parser, "field %d is '%s'; expected a cage's label, made of letters", x + 1,
                    excerpt(field, 20).text);
    const struct native_label *label = native_find_label(parser, field);
    size_t cage = label ? (size_t)(label - parser->labels.items) : parser->labels.count;
    if (!label)
        LIST_PUSH(parser->labels, (struct native_label){xstrdup(field), parser->lines->number, 0});
    draft_set_cage(parser->draft, x, y, cage);
    return true;
}

/* Inside a Kakuro's border, what is missing or cannot be read stands as an empty cell. */
static void stand_in(struct native_parser *parser, int x, int y)
{
    struct draft_square *square = draft_at(parser->draft, x, y);
    square->wrong = true;
    square->playable = MIN(x, y) >= kinds[parser->kind].border;
}

/* For a field outside the stated size. Where the grid cannot grow, the row's last square stands
 * for it. */
static void take_surplus(struct native_parser *parser, int x, int y, const char *field)
{
    struct draft *draft = parser->draft;
    if (!kinds[parser->kind].has_lines && x < MAX_SIDE) {
        if (!draft_holds(draft, x, y))
            draft_resize(draft, MAX(draft->width, x + 1), MAX(draft->height, y + 1));
        if (!read_square(parser, x, y, field))
            stand_in(parser, x, y);
        draft_at(draft, x, y)->line = parser->lines->number;
    }
    draft_at(draft, MIN(x, draft->width - 1), y)->wrong = true;
}

bool native_read_row(struct native_parser *parser, int y, char *line)
{
    const struct kind_info *kind = &kinds[parser->kind];
    bool (*read_field)(struct native_parser *, int, int, const char *) =
        kind->has_cages   ? read_label
        : kind->has_lines ? read_value
                          : read_square;

    int x = 0;
    for (char *field; (field = words_cut(&line, " \t")); x++) {
        if (x >= parser->width || y >= parser->height) {
            if (native_tolerate(parser))
                take_surplus(parser, x, y, field);
            continue;
        }
        if ((kind->has_cages && !read_given(parser, x, y, field)) ||
            !read_field(parser, x, y, field)) {
            if (!native_tolerate(parser))
                return false;
            stand_in(parser, x, y);
        }
        draft_at(parser->draft, x, y)->line = parser->lines->number;
    }
    for (int missing = x; missing < parser->width && y < parser->height; missing++)
        stand_in(parser, missing, y);
    return x == parser->width || parser->tolerant ||
           FAIL(parser, "the row has %d field%s; expected %d, with %s between them", x,
                x == 1 ? "" : "s", parser->width, parser->parts ? "'_'" : "spaces");
}
