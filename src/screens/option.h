/* The one table of settings that are a switch or a choice of words. It feeds the reading of the
 * settings file and the settings screen. */
#ifndef GRIDWIT_SCREENS_OPTION_H
#define GRIDWIT_SCREENS_OPTION_H

#include "base/words.h"

struct config;

struct option_info {
    const char *section, *name; /* in the settings file */
    const char *label, *help;   /* on the settings screen */
    size_t offset;              /* in struct config: of a bool, or of an enum if it has `words` */
    struct word_list words;     /* in the order of that enum */
};

/* Those of one section are together. */
extern const struct option_info option_table[];
extern const size_t option_count;

bool option_set(const struct option_info *option, struct config *config, const char *word,
                struct error *error);

/* The word for the present value, or for the value `steps` further on, wrapping at the end. */
const char *option_word(const struct option_info *option, const struct config *config, int steps);

#endif
