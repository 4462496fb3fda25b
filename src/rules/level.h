/* Levels of difficulty. */
#ifndef GRIDWIT_RULES_LEVEL_H
#define GRIDWIT_RULES_LEVEL_H

enum level {
    LEVEL_EASY,
    LEVEL_MEDIUM,
    LEVEL_HARD,
    LEVEL_EXPERT,
    LEVEL_EXTREME,
    LEVEL_COUNT,
};

/* "easy" and so on; for words_choose(WORDS(level_names), ...) too. */
extern const char *const level_names[LEVEL_COUNT];

#endif
