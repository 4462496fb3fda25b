#include "format/sudoku/fpuzzles.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "base/words.h"
#include "format/match.h"
#include "format/sudoku/fpuzzles_clues.h"

enum {
    MOST_LACKS = 16,
};

static const char *const plain_fields[] = {
    "size",
    "title",
    "author",
    "ruleset",
    "grid",
    "solution",
    "negative",
    "disabledlogic",
    "highlightConflicts",
    "successMessage",
    "truecandidatesoptions",
};
static const char *const cell_fields[] = {
    "value",
    "given",
    "givenPencilMarks",
    "region",
    "c",
    "cArray",
    "candidates",
    "highlight",
    "centerPencilMarks",
    "cornerPencilMarks",
};
static const char *const drawings[] = {"line", "cage", "circle", "rectangle", "text"};

const struct fpuzzles_rule fpuzzles_rules[RULE_COUNT] = {
    [RULE_DIAGONAL_DOWN] = {"diagonal-", false}, [RULE_DIAGONAL_UP] = {"diagonal+", false},
    [RULE_DISJOINT] = {"disjointgroups", false}, [RULE_ANTI_KNIGHT] = {"antiknight", false},
    [RULE_ANTI_KING] = {"antiking", false},      [RULE_NON_CONSECUTIVE] = {"nonconsecutive", false},
    [RULE_ALL_RATIOS] = {"ratio", true},         [RULE_ALL_XV] = {"xv", true},
};

int fpuzzles_usual_box(int size, int x, int y)
{
    int height = 1;
    for (int divisor = 2; divisor * divisor <= size; divisor++)
        height = size % divisor ? height : divisor;
    return y / height * height + x / (size / height);
}

bool fpuzzles_describes(const struct json *object)
{
    const struct json *corner = json_item(json_item(json_member(object, "grid"), 0), 0);
    return json_member(object, "size") && corner && corner->shape == SHAPE_OBJECT;
}

static enum grid_rule rule_named(const char *name, bool negative)
{
    for (enum grid_rule rule = 0; rule < RULE_COUNT; rule++) {
        const struct fpuzzles_rule *field = &fpuzzles_rules[rule];
        if (field->name && field->negative == negative && strcasecmp(field->name, name) == 0)
            return rule;
    }
    return RULE_NONE;
}

/* The rules that gridwit does not play, each named once. */
struct lacks {
    struct name names[MOST_LACKS];
    size_t count;
};

static void add_lack(struct lacks *lacks, const char *prefix, const char *key)
{
    struct name name = name_printf("'%s%s'", prefix, excerpt(key, 24).text);
    for (size_t i = 0; i < lacks->count; i++) {
        if (strcmp(lacks->names[i].text, name.text) == 0)
            return;
    }
    if (lacks->count < MOST_LACKS)
        lacks->names[lacks->count++] = name;
}

static bool refuse_lacks(const struct fpuzzle *setting, const struct lacks *lacks)
{
    struct text list = {0};
    for (size_t i = 0; i < lacks->count; i++) {
        text_add_separator(&list, i, lacks->count, "and");
        text_add(&list, lacks->names[i].text);
    }
    error_set(setting->error, setting->line,
              "this Sudoku has the rule%s %s, which gridwit does not play",
              lacks->count > 1 ? "s" : "", text_string(&list));
    text_free(&list);
    return false;
}

static void read_negatives(const struct fpuzzle *setting, struct lacks *lacks)
{
    const struct json *list = json_member(setting->top, "negative");
    if (json_is_set(list) && list->shape != SHAPE_ARRAY)
        add_lack(lacks, "", list->key);
    for (size_t i = 0; i < json_length(list); i++) {
        enum grid_rule rule = rule_named(json_text(json_item(list, i)), true);
        if (rule)
            setting->draft->rules |= 1U << rule;
        else
            add_lack(lacks, "negative ", json_text(json_item(list, i)));
    }
}

static void find_lacks_in_cells(const struct json *grid, struct lacks *lacks)
{
    for (size_t y = 0; y < json_length(grid); y++) {
        for (size_t x = 0; x < json_length(json_item(grid, y)); x++) {
            const struct json *cell = json_item(json_item(grid, y), x);
            for (size_t i = 0; cell->shape == SHAPE_OBJECT && i < cell->count; i++) {
                const struct json *field = &cell->items[i];
                if (json_is_set(field) && !is_among(WORDS(cell_fields), field->key))
                    add_lack(lacks, "", field->key);
            }
        }
    }
}

static bool read_rules(struct fpuzzle *setting)
{
    struct lacks lacks = {0};
    for (size_t i = 0; i < setting->top->count; i++) {
        const struct json *field = &setting->top->items[i];
        if (!json_is_set(field) || is_among(WORDS(plain_fields), field->key) ||
            fpuzzles_is_clue_list(field->key))
            continue;
        enum grid_rule rule = rule_named(field->key, false);
        if (rule)
            setting->draft->rules |= 1U << rule;
        else if (is_among(WORDS(drawings), field->key))
            text_printf(&setting->unread, " The drawing '%s' is left out.", field->key);
        else
            add_lack(&lacks, "", field->key);
    }
    read_negatives(setting, &lacks);
    find_lacks_in_cells(json_member(setting->top, "grid"), &lacks);
    return !lacks.count || refuse_lacks(setting, &lacks);
}

/* 0 for anything but a value of this puzzle. */
static int value_of(const struct fpuzzle *setting, const struct json *json)
{
    int value;
    return json_to_int(json, &value) && value >= 1 && value <= setting->size ? value : 0;
}

static bool fault_in_cell(const struct fpuzzle *setting, const char *what, int x, int y)
{
    return error_set(setting->error, setting->line, "%s in R%dC%d is not from 1 to %d", what, y + 1,
                     x + 1, setting->size);
}

static bool read_region(const struct fpuzzle *setting, const struct json *region, int x, int y)
{
    int number = fpuzzles_usual_box(setting->size, x, y);
    if (region && region->shape == SHAPE_NULL)
        return true;
    if (region && (!json_to_int(region, &number) || number < 0 || number >= UINT8_MAX))
        return error_set(setting->error, setting->line,
                         "the region of R%dC%d is neither null nor from 0 to %d", y + 1, x + 1,
                         UINT8_MAX - 1);
    draft_at(setting->draft, x, y)->region = (uint8_t)(number + 1);
    return true;
}

static bool read_cell(const struct fpuzzle *setting, const struct json *cell, int x, int y)
{
    if (cell->shape != SHAPE_OBJECT)
        return error_set(setting->error, setting->line, "R%dC%d of the grid is not an object",
                         y + 1, x + 1);
    const struct json *marks = json_member(cell, "givenPencilMarks");
    digit_set allowed = 0;
    for (size_t i = 0; json_is_set(marks) && i < MAX(json_length(marks), 1); i++) {
        int mark = value_of(setting, json_item(marks, i));
        if (!mark)
            return fault_in_cell(setting, "a given pencil mark", x, y);
        allowed |= digit_bit(mark);
    }
    if (allowed)
        draft_allow(setting->draft, (size_t)y * (size_t)setting->size + (size_t)x, allowed);

    const struct json *value = json_member(cell, "value");
    if (value && json_is_set(json_member(cell, "given"))) {
        if (!value_of(setting, value))
            return fault_in_cell(setting, "the given", x, y);
        draft_set_cell(setting->draft, x, y, value_of(setting, value));
    }
    return read_region(setting, json_member(cell, "region"), x, y);
}

/* Boxes that are only the rows again are no boxes, and their places are the columns. */
static void settle_boxes(struct draft *draft)
{
    bool are_rows = true;
    for (size_t cell = 0; cell < draft_area(draft); cell++)
        are_rows &= draft->squares[cell].region == cell / (size_t)draft->width + 1;
    for (size_t cell = 0; are_rows && cell < draft_area(draft); cell++)
        draft->squares[cell].region = 0;
    if (are_rows)
        draft->rules &= ~RULE(DISJOINT);
    if (!draft_has_regions(draft))
        draft->rules |= RULE(NO_BOXES);
}

static bool read_grid(const struct fpuzzle *setting)
{
    const struct json *grid = json_member(setting->top, "grid");
    size_t size = (size_t)setting->size;
    for (size_t y = 0; y < size; y++) {
        const struct json *row = json_item(grid, y);
        if (json_length(grid) != size || json_length(row) != size)
            return error_set(setting->error, setting->line,
                             "the grid is not %zu rows of %zu cells, as its size says", size, size);
        for (size_t x = 0; x < size; x++) {
            if (!read_cell(setting, json_item(row, x), (int)x, (int)y))
                return false;
        }
    }
    settle_boxes(setting->draft);
    return true;
}

/* Whether the draft has the cells of this group as an extra region; if so, takes it away. */
static bool take_extra(struct draft *draft, const struct group *group)
{
    struct draft_extra set = {0};
    FOR_EACH_CELL (cell, group)
        set.holds[cell] = true;
    LIST_EACH (extra, draft->extras) {
        if (memcmp(extra->holds, set.holds, sizeof set.holds) == 0) {
            size_t after = --draft->extras.count - (size_t)(extra - draft->extras.items);
            memmove(extra, extra + 1, after * sizeof *extra);
            return true;
        }
    }
    return false;
}

/* f-puzzles has a windoku's windows as extra regions. */
static void find_windows(struct fpuzzle *setting)
{
    if (!setting->draft->extras.count)
        return;
    struct draft *bare = draft_new(KIND_SUDOKU, setting->size, setting->size, 0);
    bare->rules = RULE(WINDOKU);
    struct puzzle *windoku = draft_finish(bare, &(struct error){0});
    if (!windoku)
        return;
    struct draft *without = draft_copy(setting->draft);
    without->rules |= RULE(WINDOKU);
    bool has_all = true;
    FOR_EACH_GROUP (group, windoku)
        has_all = has_all && (group->rule != RULE_WINDOKU || take_extra(without, group));
    draft_free(has_all ? setting->draft : without);
    if (has_all)
        setting->draft = without;
    puzzle_free(windoku);
}

static char *read_prose(const struct fpuzzle *setting)
{
    struct text prose = {0};
    const char *spaces = " \t\r\n";
    for (const char *at = json_text(json_member(setting->top, "ruleset"));
         *(at += strspn(at, spaces)); at += strcspn(at, spaces))
        text_printf(&prose, "%s%.*s", prose.length ? " " : "", (int)strcspn(at, spaces), at);
    if (setting->unread.length)
        text_printf(&prose, "%s[%s]", prose.length ? " " : "", text_string(&setting->unread) + 1);
    if (prose.length)
        utf8_make_printable(prose.bytes);
    return prose.bytes;
}

/* A cell that the solution leaves open is 0. */
static uint8_t *read_solution(const struct fpuzzle *setting, size_t count)
{
    const struct json *list = json_member(setting->top, "solution");
    const char *string = json_text(list);
    if (json_length(list) != count && strlen(string) != count)
        return NULL;
    uint8_t *values = xcalloc(count, sizeof *values);
    for (size_t cell = 0; cell < count; cell++) {
        if (!*string)
            values[cell] = (uint8_t)value_of(setting, json_item(list, cell));
        else if (string[cell] >= '1' && string[cell] <= '9')
            values[cell] = (uint8_t)(string[cell] - '0');
    }
    return values;
}

struct puzzle *fpuzzles_build(const struct json *object, size_t line, struct error *error)
{
    struct fpuzzle setting = {.top = object, .line = line, .error = error};
    if (!fpuzzles_describes(object) || !json_to_int(json_member(object, "size"), &setting.size)) {
        error_set(error, line, "expected the size and the grid of a puzzle from f-puzzles");
        return NULL;
    }
    enum kind kind = json_is_set(json_member(object, "killercage")) ? KIND_KILLER : KIND_SUDOKU;
    if (!kind_check_any_size(kind, setting.size, setting.size, error)) {
        error->line = line;
        return NULL;
    }
    setting.draft = draft_new(kind, setting.size, setting.size, line);
    setting.draft->rules = kind == KIND_KILLER ? RULE(LOOSE_CAGES) : 0;
    draft_set_name(setting.draft, json_text(json_member(object, "title")));
    struct puzzle *puzzle = NULL;
    if (read_rules(&setting) && read_grid(&setting) && fpuzzles_read_clues(&setting)) {
        find_windows(&setting);
        puzzle = draft_build(setting.draft, error);
    }
    if (puzzle) {
        puzzle->prose = read_prose(&setting);
        puzzle->stated_solution = read_solution(&setting, puzzle->cell_count);
    }
    draft_free(setting.draft);
    text_free(&setting.unread);
    return puzzle;
}
