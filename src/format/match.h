/* Looking for known words in a text. */
#ifndef GRIDWIT_FORMAT_MATCH_H
#define GRIDWIT_FORMAT_MATCH_H

#include <string.h>
#include <strings.h>

#include "base/words.h"

static inline bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* These two take either case. */
static inline bool mentions(const char *text, const char *part)
{
    while (*text && strncasecmp(text, part, strlen(part)) != 0)
        text++;
    return *text;
}

static inline bool is_among(struct word_list words, const char *word)
{
    return words_choose(words, "", word, &(size_t){0}, NULL);
}

#endif
