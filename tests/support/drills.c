#include "support/drills.h"

#include <stdlib.h>

#include "base/text.h"
#include "support/test.h"

struct drill_set *drills_shipped(enum kind kind)
{
    struct text folder = {0};
    text_printf(&folder, "%s/../puzzles", getenv("TESTS_DIR"));
    setenv("GRIDWIT_PUZZLES", text_string(&folder), true);
    text_free(&folder);

    struct error error;
    struct drill_set *set = drills_open(kind, &error);
    if (!set)
        fail_msg("%s", error.message);
    return set;
}

void drills_must_open(const struct drill_set *set, enum technique technique, size_t index,
                      struct drill *drill)
{
    struct error error;
    if (!drill_open(set, technique, index, drill, &error))
        fail_msg("%s", error.message);
}
