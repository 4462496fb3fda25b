#include "puzzle/names.h"

#include <ctype.h>
#include <string.h>

#include "base/words.h"

static const char letters[] = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

struct name name_of_square(int x, int y)
{
    return name_printf("%c%d", letters[y], x + 1);
}

bool names_read_square(const char *word, int *x, int *y)
{
    const char *row = *word ? strchr(letters, toupper((unsigned char)*word++)) : NULL;
    *x = words_take_number(&word) - 1;
    *y = row ? (int)(row - letters) : 0;
    return row && *x >= 0 && !*word;
}

struct name name_of_row(const struct puzzle *puzzle, int y)
{
    const int count = sizeof letters - 1;
    int row = y - kinds[puzzle->kind].border;
    if (row < 0)
        return (struct name){""};
    if (row < count)
        return (struct name){{letters[row]}};
    return (struct name){{letters[row / count - 1], letters[row % count]}};
}

struct name name_of_column(const struct puzzle *puzzle, int x)
{
    int column = x - kinds[puzzle->kind].border;
    return column < 0 ? (struct name){""} : name_printf("%d", column + 1);
}

struct name name_of_cell(const struct puzzle *puzzle, size_t cell)
{
    return name_printf("%s%s", name_of_row(puzzle, puzzle->cells[cell].y).text,
                       name_of_column(puzzle, puzzle->cells[cell].x).text);
}

const char *name_of_sign(enum operator_sign op, bool ascii)
{
    static const char *const signs[][2] = {
        [OP_SUM] = {"+", "+"},      [OP_PRODUCT] = {"×", "x"}, [OP_DIFFERENCE] = {"−", "-"},
        [OP_QUOTIENT] = {"÷", "/"}, [OP_HIDDEN] = {"?", "?"},
    };
    return signs[op][ascii];
}

struct name name_of_clue(const struct puzzle *puzzle, const struct group *group, bool ascii)
{
    if (!group_has_clue(group))
        return (struct name){""};

    /* Where clues repeat no value they are all sums, and go without saying so. */
    bool bare = kinds[puzzle->kind].distinct_clues || group->size == 1;
    const char *sign = bare ? "" : name_of_sign(group->op, ascii);
    if (group->target.huge)
        return name_printf("%.12s...%s", group->target.huge, sign);
    return name_printf("%d%s", group->target.value, sign);
}

const char *name_of_role(const struct puzzle *puzzle, enum role role, bool plural)
{
    static const char *const nouns[ROLE_COUNT][2] = {
        [ROLE_ROW] = {"row", "rows"},
        [ROLE_COLUMN] = {"column", "columns"},
        [ROLE_BOX] = {"box", "boxes"},
        [ROLE_ACROSS] = {"run", "runs"},
        [ROLE_DOWN] = {"run", "runs"},
        [ROLE_CAGE] = {"cage", "cages"},
        [ROLE_DIAGONAL] = {"diagonal", "diagonals"},
        [ROLE_EXTRA] = {"region", "regions"},
        [ROLE_PLACE] = {"group", "groups"},
        [ROLE_RELATION] = {"pair", "pairs"},
    };
    return nouns[role == ROLE_BOX && !puzzle->box_width ? ROLE_EXTRA : role][plural];
}

struct name name_of_claim(const struct puzzle *puzzle, const struct group *relation)
{
    return relation_claim(relation->pairing->relation,
                          name_of_cell(puzzle, relation->cells[0]).text,
                          name_of_cell(puzzle, relation->cells[1]).text);
}

struct name name_of_allowed(const struct puzzle *puzzle, size_t cell)
{
    enum cell_mark mark = puzzle_mark_of(puzzle, cell);
    if (mark < MARK_LISTED)
        return name_printf("%s", cell_marks[mark].name);
    struct text digits = {0};
    names_add_digits(&digits, puzzle->cells[cell].allowed, "or");
    struct name name = name_printf("%s", text_string(&digits));
    text_free(&digits);
    return name;
}

static struct name relation_name(const struct puzzle *puzzle, const struct group *group)
{
    const char *noun =
        group_has_sign(puzzle, group) ? relations[group->pairing->relation.sort].noun : "pair";
    return name_printf("the %s%s%s %s-%s", grid_rule_infos[group->rule].name,
                       group->rule ? " " : "", noun, name_of_cell(puzzle, group->cells[0]).text,
                       name_of_cell(puzzle, group->cells[1]).text);
}

static struct name group_name(const struct puzzle *puzzle, const struct group *group, bool ascii)
{
    const struct cell *first = &puzzle->cells[group->cells[0]];
    switch (group->role) {
    case ROLE_ROW:
        return name_printf("row %s", name_of_row(puzzle, first->y).text);
    case ROLE_COLUMN:
        return name_printf("column %s", name_of_column(puzzle, first->x).text);
    case ROLE_BOX:
        return puzzle->box_width
                   ? name_printf("box %d", group->number + 1)
                   : name_printf("the region at %s", name_of_cell(puzzle, group->cells[0]).text);
    case ROLE_DIAGONAL:
        return name_printf("the diagonal from %s", name_of_cell(puzzle, group->cells[0]).text);
    case ROLE_EXTRA:
        return name_printf("the %s at %s", group->rule ? "window" : "extra region",
                           name_of_cell(puzzle, group->cells[0]).text);
    case ROLE_PLACE:
        return name_printf("place %d of the boxes", group->number + 1);
    case ROLE_RELATION:
        return relation_name(puzzle, group);
    case ROLE_COUNT:
    case ROLE_ACROSS:
    case ROLE_DOWN:
    case ROLE_CAGE:
        break;
    }
    if (group->role == ROLE_CAGE && !group_has_clue(group))
        return name_printf("the cage at %s", name_of_cell(puzzle, group->cells[0]).text);
    const char *noun = group->role == ROLE_CAGE     ? "cage"
                       : group->role == ROLE_ACROSS ? "across"
                                                    : "down";
    return name_printf("the %s %s at %s",
                       group_has_clue(group) ? name_of_clue(puzzle, group, ascii).text : "run",
                       noun, name_of_cell(puzzle, group->cells[0]).text);
}

struct name name_of_group(const struct puzzle *puzzle, const struct group *group)
{
    return group_name(puzzle, group, true);
}

struct name name_of_group_as_drawn(const struct puzzle *puzzle, const struct group *group)
{
    return group_name(puzzle, group, false);
}

struct name name_of_shape(const struct puzzle *puzzle)
{
    return name_printf("%s %dx%d", kinds[puzzle->kind].title, puzzle->width, puzzle->height);
}

void names_add_digits(struct text *text, digit_set digits, const char *conjunction)
{
    size_t index = 0;
    FOR_EACH_DIGIT (digit, digits) {
        text_add_separator(text, index++, (size_t)digit_count(digits), conjunction);
        text_add_char(text, digit_char(digit));
    }
}

void names_add_values(struct text *text, const struct puzzle *puzzle, const uint8_t *values)
{
    size_t count = puzzle->cell_count;
    char *characters = text_extend(text, count);
    for (size_t cell = 0; cell < count; cell++)
        characters[cell] = digit_char(values[cell]);
}
