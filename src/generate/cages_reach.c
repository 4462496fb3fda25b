#include "generate/cages_reach.h"

bool cages_can_make(const struct recipe *recipe)
{
    return recipe->operators != OPERATOR(OP_QUOTIENT) &&
           (recipe->width > 3 || recipe->level <= LEVEL_MEDIUM);
}
