#include "board/parts.h"

#include "rules/find/patterns.h"

enum {
    COVER_LINES = STEP_PARTS, /* in place of a part's index */
};

/* In the order of their colours. A set's label is its name in the step's words. */
struct scheme {
    struct {
        size_t part;
        struct colour_meaning meaning;
    } items[BOARD_COLOURS];
};

static const struct scheme fish = {{{FISH_FINS, {'f', "fin"}}, {COVER_LINES, {'c', "cover line"}}}};
static const struct scheme colouring = {
    {{COLOUR_FIRST, {'x', "one colour"}}, {COLOUR_SECOND, {'y', "the other"}}}};
static const struct scheme almost_locked = {
    {{ALS_FIRST, {'X', "set X"}}, {ALS_SECOND, {'Y', "set Y"}}, {ALS_PIVOT, {'P', "set P"}}}};
static const struct scheme sue_de_coq = {{{COQ_LINE, {'l', "in the line"}},
                                          {COQ_BOX, {'b', "in the box"}},
                                          {COQ_CROSSING, {'x', "in both"}}}};

static const struct scheme *const schemes[TECHNIQUE_COUNT] = {
    [TECHNIQUE_X_WING] = &fish,
    [TECHNIQUE_SWORDFISH] = &fish,
    [TECHNIQUE_JELLYFISH] = &fish,
    [TECHNIQUE_FINNED_X_WING] = &fish,
    [TECHNIQUE_FINNED_SWORDFISH] = &fish,
    [TECHNIQUE_FINNED_JELLYFISH] = &fish,
    [TECHNIQUE_SASHIMI_X_WING] = &fish,
    [TECHNIQUE_SASHIMI_SWORDFISH] = &fish,
    [TECHNIQUE_SASHIMI_JELLYFISH] = &fish,
    [TECHNIQUE_COLOUR_TRAP] = &colouring,
    [TECHNIQUE_COLOUR_WRAP] = &colouring,
    [TECHNIQUE_WXYZ_WING] = &almost_locked,
    [TECHNIQUE_ALS_WING] = &almost_locked,
    [TECHNIQUE_ALS_XZ] = &almost_locked,
    [TECHNIQUE_ALS_XY_WING] = &almost_locked,
    [TECHNIQUE_SUE_DE_COQ] = &sue_de_coq,
};

static bool has_colour(const struct step *step, size_t index)
{
    const struct scheme *scheme = schemes[step->technique];
    if (!scheme || !scheme->items[index].meaning.word)
        return false;
    size_t part = scheme->items[index].part;
    return part == COVER_LINES || step->parts[part].count > 0;
}

static void colour_cover_lines(const struct puzzle *puzzle, const struct step *step, int colour,
                               struct cell_view *cells)
{
    bool base_is_rows = puzzle->groups[step->groups.items[0]].role == ROLE_ROW;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        int line = base_is_rows ? puzzle->cells[cell].x : puzzle->cells[cell].y;
        if ((unsigned)step->numbers[FISH_COVER] >> line & 1)
            cells[cell].colour = colour;
    }
}

static void colour_part(const cell_digits_list *part, int colour, struct cell_view *cells)
{
    LIST_EACH (item, *part) {
        cells[item->cell].colour = colour;
        FOR_EACH_DIGIT (digit, item->digits)
            cells[item->cell].mark_colours[digit] = (uint8_t)colour;
    }
}

void parts_colour(const struct puzzle *puzzle, const struct step *step, struct cell_view *cells)
{
    const struct scheme *scheme = schemes[step->technique];
    if (!scheme)
        return;
    for (size_t i = 0; i < BOARD_COLOURS; i++) {
        if (!has_colour(step, i))
            continue;
        if (scheme->items[i].part == COVER_LINES)
            colour_cover_lines(puzzle, step, (int)i + 1, cells);
        else
            colour_part(&step->parts[scheme->items[i].part], (int)i + 1, cells);
    }
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (cells[cell].colour)
            cells[cell].label = scheme->items[cells[cell].colour - 1].meaning.label;
    }
}

void parts_explain(const struct step *step, struct legend *legend)
{
    if (schemes[step->technique] && schemes[step->technique] != &fish)
        legend->reason = NULL; /* each is in the colour of its part */
    for (size_t i = 0; i < BOARD_COLOURS; i++) {
        if (has_colour(step, i))
            legend->colours[i] = schemes[step->technique]->items[i].meaning;
    }
}
