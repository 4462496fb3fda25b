#include "rules/hint.h"

#include "rules/path.h"

bool hint_find(const struct grid *grid, const uint8_t *solution, enum hint_mode mode,
               struct budget *budget, struct step *step)
{
    (void)mode;
    struct engine *engine = engine_new(grid, true, budget);
    bool found = path_next(engine, solution, budget, step);
    engine_free(engine);
    return found;
}
