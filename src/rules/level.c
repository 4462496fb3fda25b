#include "rules/level.h"

const char *const level_names[LEVEL_COUNT] = {"easy", "medium", "hard", "expert", "extreme"};
