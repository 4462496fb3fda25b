#include "base/words.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/text.h"

enum {
    LONGEST_COMPARED = 32,
    MOST_LISTED = 32,
    LARGEST_TAKEN = 1000000,
};

static const char *word_at(struct word_list words, size_t index)
{
    return *(const char *const *)(const void *)((const char *)words.first + index * words.stride);
}

/* Insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t a_length = strnlen(a, LONGEST_COMPARED);
    size_t b_length = strnlen(b, LONGEST_COMPARED);
    size_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            bool same = tolower((unsigned char)a[i - 1]) == tolower((unsigned char)b[j - 1]);
            size_t best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            best = MIN(best, cost[i - 1][j - 1] + !same);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

static const char *nearest_word(struct word_list words, const char *word)
{
    const char *nearest = NULL;
    size_t least = strlen(word) / 3 + 2;
    for (size_t i = 0; i < words.count; i++) {
        const char *known = word_at(words, i);
        bool abbreviated = *word && strncasecmp(known, word, strlen(word)) == 0;
        size_t distance = abbreviated ? 1 : edit_distance(word, known);
        if (distance < least) {
            least = distance;
            nearest = known;
        }
    }
    return nearest;
}

bool words_choose(struct word_list words, const char *what, const char *word, size_t *index,
                  struct error *error)
{
    for (size_t i = 0; i < words.count; i++) {
        if (strcasecmp(word_at(words, i), word) == 0) {
            *index = i;
            return true;
        }
    }
    if (!error)
        return false;

    struct text advice = {0};
    const char *nearest = nearest_word(words, word);
    if (nearest)
        text_printf(&advice, "; did you mean '%s'?", nearest);
    if (words.count <= MOST_LISTED) {
        text_add(&advice, nearest ? " Choose from " : "; expected ");
        for (size_t i = 0; i < words.count; i++) {
            text_add_separator(&advice, i, words.count, "or");
            text_add(&advice, word_at(words, i));
        }
    }
    error_set(error, 0, "unknown %s '%s'%s", what, excerpt(word, 40).text, text_string(&advice));
    text_free(&advice);
    return false;
}

bool words_hold_only(const char *text, const char *characters)
{
    return !text[strspn(text, characters)];
}

char *words_cut(char **line, const char *separators)
{
    char *word = *line + strspn(*line, separators);
    char *end = word + strcspn(word, separators);
    *line = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

int words_take_number(const char **text)
{
    int number = 0;
    for (; isdigit((unsigned char)**text); ++*text)
        number = MIN(number * 10 + **text - '0', LARGEST_TAKEN);
    return number;
}

bool words_to_unsigned(const char *word, uint64_t *number)
{
    if (!isdigit((unsigned char)*word))
        return false;
    char *end;
    errno = 0;
    *number = strtoull(word, &end, 10);
    return !*end && !errno;
}

bool words_to_real(const char *word, double *number)
{
    char *end;
    *number = strtod(word, &end);
    return end != word && !*end && isfinite(*number);
}

bool words_to_switch(const char *word, bool *on)
{
    static const char *const names[] = {"off", "on", "no", "yes", "false", "true"};
    size_t index;
    if (!words_choose(WORDS(names), "switch", word, &index, NULL))
        return false;
    *on = index % 2 == 1;
    return true;
}
