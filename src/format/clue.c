#include "format/clue.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"

const char *clue_scan_sign(const char *text, struct clue *clue)
{
    static const struct {
        const char *sign;
        enum operator_sign op;
        bool single;
    } signs[] = {
        {"+", OP_SUM, false},      {"*", OP_PRODUCT, false},    {"x", OP_PRODUCT, false},
        {"X", OP_PRODUCT, false},  {"×", OP_PRODUCT, false},    {"/", OP_QUOTIENT, false},
        {"÷", OP_QUOTIENT, false}, {"-", OP_DIFFERENCE, false}, {"−", OP_DIFFERENCE, false},
        {"?", OP_HIDDEN, false},   {"!", OP_HIDDEN, true},      {"=", OP_HIDDEN, true},
    };
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        size_t length = strlen(signs[i].sign);
        if (strncmp(text, signs[i].sign, length) == 0) {
            clue->op = signs[i].op;
            clue->single = signs[i].single;
            clue->bare = false;
            return text + length;
        }
    }
    return NULL;
}

const char *clue_scan_word(const char *text, struct clue *clue)
{
    static const struct {
        const char *start, *sign;
    } words[] = {
        {"add", "+"},   {"sum", "+"},   {"plus", "+"},  {"sub", "-"},
        {"minus", "-"}, {"diff", "-"},  {"mul", "*"},   {"prod", "*"},
        {"times", "*"}, {"div", "/"},   {"quot", "/"},  {"none", "="},
        {"eq", "="},    {"const", "="}, {"given", "="}, {"single", "="},
    };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strncasecmp(text, words[i].start, strlen(words[i].start)) == 0) {
            clue_scan_sign(words[i].sign, clue);
            while (isalpha((unsigned char)*text))
                text++;
            return text;
        }
    }
    return clue_scan_sign(text, clue);
}

const char *clue_scan(const char *text, bool spaced, struct clue *clue)
{
    const char *gap = spaced ? " \t" : "";
    *clue = (struct clue){.op = OP_HIDDEN, .bare = true};
    const char *after_sign = clue_scan_sign(text, clue);
    clue->digits = after_sign ? after_sign + strspn(after_sign, gap) : text;
    clue->length = strspn(clue->digits, "0123456789");
    if (clue->length == 0)
        return NULL;
    const char *end = clue->digits + clue->length;
    after_sign = after_sign ? NULL : clue_scan_sign(end + strspn(end, gap), clue);
    return after_sign ? after_sign : end;
}
