#include "screens/edit/sketch.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "format/native.h"
#include "puzzle/builder.h"
#include "puzzle/names.h"

struct sketch_row {
    LIST(struct span) fields;
};

struct sketcher {
    const char *text;
    enum kind kind;
    int stated_width, stated_height;
    int width, height;
    LIST(struct sketch_row) rows; /* every line after the header, but for comments */
    int grid_rows;                /* the rest are clues */
    struct builder *builder;
    struct sketch_square *squares;
    bool caged[MAX_DIGIT * MAX_DIGIT];
};

static struct name word_of(const char *text, struct span field)
{
    return name_printf("%.*s", (int)(field.end - field.start), text + field.start);
}

/* Moves past the next field of a line, which is empty if there is none. */
static struct span next_field(const char *text, size_t *place)
{
    size_t start = *place + strspn(text + *place, " \t");
    *place = start + strcspn(text + start, " \t\n#");
    return (struct span){start, *place};
}

static bool read_header(struct sketcher *sketcher, size_t place)
{
    struct name kind = word_of(sketcher->text, next_field(sketcher->text, &place));
    struct name size = word_of(sketcher->text, next_field(sketcher->text, &place));
    return kind_parse_size(size.text, &sketcher->stated_width, &sketcher->stated_height) &&
           kind_from_name(kind.text, &sketcher->kind, NULL);
}

bool sketch_is_header(const char *text, size_t start)
{
    return read_header(&(struct sketcher){.text = text}, start);
}

static void read_rows(struct sketcher *sketcher, size_t place)
{
    const char *text = sketcher->text;
    for (const char *end; (end = strchr(text + place, '\n'));) {
        place = (size_t)(end - text) + 1;
        if (sketch_is_header(text, place))
            return;
        struct sketch_row row = {0};
        for (struct span field; field = next_field(text, &place), field.end > field.start;)
            LIST_PUSH(row.fields, field);
        if (row.fields.count)
            LIST_PUSH(sketcher->rows, row);
        else if (text[place] != '#')
            return;
    }
}

static bool is_cage_clue(const struct sketcher *sketcher, const struct sketch_row *row)
{
    return kinds[sketcher->kind].has_cages && row->fields.count == 2 &&
           isdigit((unsigned char)sketcher->text[row->fields.items[1].start]);
}

static void measure(struct sketcher *sketcher)
{
    sketcher->width = sketcher->stated_width;
    sketcher->height = sketcher->stated_height;
    LIST_EACH (row, sketcher->rows) {
        if (is_cage_clue(sketcher, row) || sketcher->grid_rows == MAX_SIDE)
            return;
        sketcher->grid_rows++;
        if (!kinds[sketcher->kind].has_lines) {
            sketcher->width = MAX(sketcher->width, (int)MIN(row->fields.count, MAX_SIDE));
            sketcher->height = MAX(sketcher->height, sketcher->grid_rows);
        }
    }
}

static struct sketch_square *square_at(const struct sketcher *sketcher, int x, int y)
{
    return &sketcher->squares[y * sketcher->width + x];
}

/* "" outside the grid, and for a square not yet typed. */
static struct name word_at(const struct sketcher *sketcher, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < sketcher->width && y < sketcher->height;
    return word_of(sketcher->text, inside ? square_at(sketcher, x, y)->field : (struct span){0});
}

/* Without the given of a word such as "a=7". */
static struct name label_at(const struct sketcher *sketcher, int x, int y)
{
    struct name word = word_at(sketcher, x, y);
    if (*word.text != '=')
        word.text[strcspn(word.text, "=")] = '\0';
    return word;
}

/* Where the grid cannot grow, a row's last square stands for the fields that it has too many of. */
static void place_row(struct sketcher *sketcher, int y)
{
    const struct sketch_row *row = &sketcher->rows.items[y];
    for (int x = 0; x < sketcher->width; x++) {
        bool typed = (size_t)x < row->fields.count;
        bool expected = x < sketcher->stated_width && y < sketcher->stated_height;
        *square_at(sketcher, x, y) = (struct sketch_square){
            typed ? row->fields.items[x] : (struct span){0}, typed != expected};
    }
    if (row->fields.count > (size_t)sketcher->width)
        square_at(sketcher, sketcher->width - 1, y)->wrong = true;
}

/* Each of these returns whether the square is as it should be. */
typedef bool square_reader(struct sketcher *sketcher, int x, int y);

static bool read_value(struct sketcher *sketcher, int x, int y)
{
    struct name word = word_at(sketcher, x, y);
    int given;
    if (!native_value(word.text, sketcher->width, &given))
        return !*word.text;
    builder_set_cell(sketcher->builder, x, y, given);
    return true;
}

/* Inside the border, what is missing or cannot be read is drawn as an empty cell. */
static struct native_square kakuro_square(const struct sketcher *sketcher, int x, int y)
{
    struct native_square square;
    if (!native_square(word_at(sketcher, x, y).text, &square))
        square = (struct native_square){.playable = true};
    bool surplus = x >= sketcher->stated_width || y >= sketcher->stated_height;
    if (x == 0 || y == 0 || (surplus && !*word_at(sketcher, x, y).text))
        square.playable = false;
    return square;
}

static bool read_kakuro_square(struct sketcher *sketcher, int x, int y)
{
    struct native_square square = kakuro_square(sketcher, x, y);
    int down = kakuro_square(sketcher, x, y + 1).playable ? square.down : 0;
    int across = kakuro_square(sketcher, x + 1, y).playable ? square.across : 0;
    if (square.playable)
        builder_set_cell(sketcher->builder, x, y, square.given);
    else
        builder_set_sums(sketcher->builder, x, y, down, across, 0);

    struct name word = word_at(sketcher, x, y);
    struct native_square typed;
    return !*word.text || (native_square(word.text, &typed) && typed.playable == square.playable &&
                           typed.down == down && typed.across == across);
}

static void spread_cage(struct sketcher *sketcher, int x, int y, const char *label, size_t cage)
{
    if (strcmp(label_at(sketcher, x, y).text, label) != 0 ||
        sketcher->caged[y * sketcher->width + x])
        return;
    sketcher->caged[y * sketcher->width + x] = true;
    builder_set_cage(sketcher->builder, x, y, cage);
    spread_cage(sketcher, x + 1, y, label, cage);
    spread_cage(sketcher, x - 1, y, label, cage);
    spread_cage(sketcher, x, y + 1, label, cage);
    spread_cage(sketcher, x, y - 1, label, cage);
}

static bool give_clue(struct sketcher *sketcher, const char *label, size_t cage)
{
    LIST_EACH (row, sketcher->rows) {
        if (!is_cage_clue(sketcher, row) ||
            strcmp(word_of(sketcher->text, row->fields.items[0]).text, label) != 0)
            continue;
        struct name clue = word_of(sketcher->text, row->fields.items[1]);
        size_t length;
        enum operator_sign op = native_operation(clue.text, &length);
        if (op == OP_NONE)
            return false;
        builder_set_cage_clue(sketcher->builder, cage,
                              kinds[sketcher->kind].distinct_clues ? OP_SUM : op,
                              target_from_decimal(clue.text, length), 0);
        return true;
    }
    return false;
}

static bool label_came_before(const struct sketcher *sketcher, const char *label, int square)
{
    while (square-- > 0) {
        struct name word = label_at(sketcher, square % sketcher->width, square / sketcher->width);
        if (strcmp(word.text, label) == 0)
            return true;
    }
    return false;
}

static bool awaits_label(struct name word)
{
    return !*word.text || strcmp(word.text, ".") == 0;
}

/* Until every square has a label, only this one is marked, and no clue is missed. -1 for none. */
static int first_awaiting_label(const struct sketcher *sketcher)
{
    for (int square = 0; square < sketcher->width * sketcher->height; square++) {
        if (awaits_label(word_at(sketcher, square % sketcher->width, square / sketcher->width)))
            return square;
    }
    return -1;
}

/* Each piece of a label is a cage, and so is each square without a label. A sum of 0 stands in for
 * a missing clue, which the builder would refuse. */
static bool read_label(struct sketcher *sketcher, int x, int y)
{
    int square = y * sketcher->width + x;
    if (sketcher->caged[square])
        return true;
    struct name label = label_at(sketcher, x, y);
    size_t cage = (size_t)square;
    builder_set_cage(sketcher->builder, x, y, cage);
    builder_set_cage_clue(sketcher->builder, cage, OP_SUM, target_from_int(0), 0);
    if (awaits_label(label))
        return !*label.text || square != first_awaiting_label(sketcher);
    if (!native_is_label(label.text))
        return false;
    spread_cage(sketcher, x, y, label.text, cage);
    return !label_came_before(sketcher, label.text, square) &&
           (give_clue(sketcher, label.text, cage) || first_awaiting_label(sketcher) >= 0);
}

static bool read_caged(struct sketcher *sketcher, int x, int y)
{
    struct name word = word_at(sketcher, x, y);
    const char *mark = strchr(word.text, '=');
    int given;
    bool has_given = mark && native_value(mark + 1, sketcher->width, &given);
    if (has_given)
        builder_set_cell(sketcher->builder, x, y, given);
    return read_label(sketcher, x, y) && (!mark || has_given);
}

static struct puzzle *build(struct sketcher *sketcher)
{
    const struct kind_info *kind = &kinds[sketcher->kind];
    square_reader *read = kind->has_cages   ? read_caged
                          : kind->has_lines ? read_value
                                            : read_kakuro_square;
    sketcher->builder = builder_new(sketcher->kind, sketcher->width, sketcher->height, 0);
    for (int y = 0; y < sketcher->height; y++) {
        for (int x = 0; x < sketcher->width; x++)
            square_at(sketcher, x, y)->wrong |= !read(sketcher, x, y);
    }
    struct puzzle *puzzle = builder_finish(sketcher->builder, &(struct error){0});
    for (size_t i = 0; puzzle && i < puzzle->group_count; i++) {
        if (puzzle->groups[i].target.value == 0)
            puzzle->groups[i].op = OP_NONE;
    }
    return puzzle;
}

static struct sketch_square *new_squares(int width, int height)
{
    return xcalloc((size_t)width * (size_t)height, sizeof(struct sketch_square));
}

bool sketch_read(struct sketch *sketch, const char *text, size_t start)
{
    struct sketcher sketcher = {.text = text};
    if (!read_header(&sketcher, start) ||
        !kind_check_size(sketcher.kind, sketcher.stated_width, sketcher.stated_height,
                         &(struct error){0}))
        return false;
    read_rows(&sketcher, start);
    measure(&sketcher);
    sketcher.squares = new_squares(sketcher.width, sketcher.height);
    for (int y = 0; y < MIN(sketcher.grid_rows, sketcher.height); y++)
        place_row(&sketcher, y);
    *sketch = (struct sketch){build(&sketcher), sketcher.squares};

    LIST_EACH (row, sketcher.rows)
        free(row->fields.items);
    free(sketcher.rows.items);
    if (!sketch->puzzle)
        sketch_free(sketch);
    return sketch->puzzle != NULL;
}

struct sketch sketch_of(const struct puzzle *puzzle)
{
    return (struct sketch){puzzle_copy(puzzle), new_squares(puzzle->width, puzzle->height)};
}

void sketch_free(struct sketch *sketch)
{
    puzzle_free(sketch->puzzle);
    free(sketch->squares);
    *sketch = (struct sketch){0};
}
