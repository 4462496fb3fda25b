#include "puzzle/kind.h"

#include <ctype.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "base/words.h"

const struct kind_info kinds[KIND_COUNT] = {
    [KIND_KAKURO] =
        {"kakuro", "Kakuro", 2, MAX_SIDE, .border = 1, .distinct_clues = true,
         .rules = "Fill the empty cells with 1 to 9. A run is an unbroken line of cells, across or "
                  "down. It adds up to the clue at its start, with no digit twice. Start where few "
                  "digits fit: 3 in two cells is 1+2, and 17 is 8+9. A grid's size counts its top "
                  "row and left column of clues."},
    [KIND_KENKEN] =
        {"kenken", "KenKen", 3, 12, .has_lines = true, .has_cages = true, .has_operators = true,
         .rules = "Fill the grid so that each row and column holds every number once, from 1 to "
                  "the grid's size. The numbers in a cage make its target by its operation, in "
                  "some order. They may repeat in a cage, but not in a row or column."},
    [KIND_SUDOKU] =
        {"sudoku", "Sudoku", 4, 16, .has_lines = true, .has_boxes = true,
         .rules = "Fill the grid so that each row, each column and each box holds every digit "
                  "exactly once. The digits that are given cannot change."},
    [KIND_KILLER] =
        {"killer", "Killer", 4, 16, .has_lines = true, .has_boxes = true, .has_cages = true,
         .distinct_clues = true,
         .rules = "As in Sudoku, each row, each column and each box holds every digit exactly "
                  "once. The digits in a cage add up to its clue, and no digit repeats within "
                  "a cage."},
};

bool kind_from_name(const char *name, enum kind *kind, struct error *error)
{
    size_t index;
    if (!words_choose(WORDS_IN(kinds, KIND_COUNT, name), "kind", name, &index, error))
        return false;
    *kind = (enum kind)index;
    return true;
}

int kind_box_height(int size)
{
    static const int heights[] = {[4] = 2, [6] = 2, [8] = 2, [9] = 3, [12] = 3, [16] = 4};
    return size > 0 && (size_t)size < COUNT_OF(heights) ? heights[size] : 0;
}

bool kind_check_any_size(enum kind kind, int width, int height, struct error *error)
{
    const struct kind_info *info = &kinds[kind];
    if (info->has_lines && width != height)
        return error_set(error, 0, "a %s is square, and cannot be %dx%d", info->title, width,
                         height);
    if (MIN(width, height) < info->min_size || MAX(width, height) > info->max_size)
        return error_set(error, 0, "a %s has %d to %d squares a side, and cannot be %dx%d",
                         info->title, info->min_size, info->max_size, width, height);
    return true;
}

bool kind_check_size(enum kind kind, int width, int height, struct error *error)
{
    if (kinds[kind].has_boxes && width == height && !kind_box_height(width))
        return error_set(error, 0, "a %s has size 4, 6, 8, 9, 12 or 16, not %d", kinds[kind].title,
                         width);
    return kind_check_any_size(kind, width, height, error);
}

static bool parse_side(const char **word, int *side)
{
    enum {
        ABSURD = 1000000
    };
    if (!isdigit((unsigned char)**word))
        return false;
    char *end;
    long number = strtol(*word, &end, 10);
    *side = (int)MIN(number, ABSURD);
    *word = end;
    return true;
}

bool kind_parse_size(const char *word, int *width, int *height)
{
    if (!parse_side(&word, width))
        return false;
    *height = *width;
    if (*word == 'x' || *word == 'X') {
        word++;
        if (!parse_side(&word, height))
            return false;
    }
    return !*word;
}
