/* Which KenKen and killer recipes the search can meet. */
#ifndef GRIDWIT_GENERATE_CAGES_REACH_H
#define GRIDWIT_GENERATE_CAGES_REACH_H

#include "generate/recipe.h"

bool cages_can_make(const struct recipe *recipe);

#endif
