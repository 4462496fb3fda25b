#include "format/sudoku/variants.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"

static const char *const rules[] = {
    "antiking", "antiknight", "arrow",      "consecutive", "diagonal",       "disjoint",
    "fog",      "futoshiki",  "hyper",      "inequality",  "irregular",      "jigsaw",
    "king",     "knight",     "kropki",     "magic",       "nonconsecutive", "palindrome",
    "renban",   "sandwich",   "skyscraper", "sudoku-x",    "sudokux",        "thermo",
    "whisper",  "windoku",    "x-sudoku",   "xsudoku",
};

const char *variant_named_in(const char *text)
{
    for (const char *at = text; *at; at++) {
        if (at > text && isalpha((unsigned char)at[-1]))
            continue;
        for (size_t i = 0; i < COUNT_OF(rules); i++) {
            if (strncasecmp(at, rules[i], strlen(rules[i])) == 0)
                return rules[i];
        }
    }
    return NULL;
}
