#include "format/sudoku/fields.h"

#include <string.h>

static const char padding[] = " \t\"";

static const char *end_of_field(const char *at, char delimiter)
{
    for (bool quoted = false; *at && (quoted || *at != delimiter); at++)
        quoted ^= *at == '"';
    return at;
}

char fields_delimiter(const char *line, const char *delimiters)
{
    char best = '\0';
    size_t most = 0;
    for (; *delimiters; delimiters++) {
        if (!strchr(line, *delimiters))
            continue;
        size_t count = 0;
        for (const char *at = line; *(at = end_of_field(at, *delimiters)); at++)
            count++;
        if (count > most) {
            most = count;
            best = *delimiters;
        }
    }
    return best;
}

bool fields_next(const char **rest, char delimiter, struct slice *field)
{
    const char *start = *rest;
    if (!start)
        return false;
    const char *end = end_of_field(start, delimiter);
    *rest = *end ? end + 1 : NULL;
    /* An apostrophe or an equals sign is how a spreadsheet is told to keep digits as text. */
    while (start < end && (strchr(padding, *start) || *start == '\'' || *start == '='))
        start++;
    while (end > start && strchr(padding, end[-1]))
        end--;
    *field = (struct slice){start, (size_t)(end - start)};
    return true;
}

size_t fields_count_of(struct slice span, const char *set)
{
    size_t count = 0;
    for (size_t i = 0; i < span.length; i++)
        count += strchr(set, span.start[i]) != NULL;
    return count;
}
