/* Which KenKen and killer recipes the search can meet. */
#ifndef GRIDWIT_GENERATE_CAGES_REACH_H
#define GRIDWIT_GENERATE_CAGES_REACH_H

#include "generate/recipe.h"

bool cages_can_make_kenken(const struct recipe *recipe);
bool cages_can_make_killer(const struct recipe *recipe);

#endif
