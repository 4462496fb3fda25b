#include "support/pupil.h"

#include <stdlib.h>

#include "puzzle/names.h"
#include "store/drills.h"
#include "support/test.h"

const char *pupil_keys(struct text *keys, enum kind kind, enum technique technique, size_t index,
                       bool right)
{
    struct error error;
    struct drill drill = {0};
    struct drill_set *set = drills_open(kind, &error);
    assert_non_null(set);
    assert_true(drill_open(set, technique, index, &drill, &error));
    bool places = drill.step.placements.count;
    struct cell_digits move = (places ? drill.step.placements : drill.step.removals).items[0];
    size_t count = drill.puzzle->cell_count;
    int truth = drill.solution[move.cell];
    int wrong = places ? truth % drill.puzzle->max_digit + 1 : truth;

    text_clear(keys);
    for (size_t cell = count / 2; cell != move.cell; cell = (cell + 1) % count)
        text_add(keys, drill.grid.values[cell] ? "" : "\t");
    text_add_char(keys, digit_char(right ? lowest_digit(move.digits) : wrong));
    drill_free(&drill);
    drills_close(set);
    return text_string(keys);
}

void pupil_find_drills(void)
{
    struct text folder = {0};
    text_printf(&folder, "%s/../puzzles", getenv("TESTS_DIR"));
    setenv("GRIDWIT_PUZZLES", text_string(&folder), true);
    text_free(&folder);
}
