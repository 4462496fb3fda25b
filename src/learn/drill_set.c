#include "learn/drill_set.h"

#include <stdlib.h>
#include <string.h>

#include "base/words.h"
#include "format/reader.h"
#include "puzzle/names.h"

bool drill_set_fault(const struct drill_set *set, size_t line, const char *cause,
                     struct error *error)
{
    return error_set(error, 0, "%s:%zu: %s", set->name, line, cause);
}

/* Cuts the line at its first space, and returns what follows. */
static char *after_word(char *line)
{
    char *rest = line + strcspn(line, " ");
    if (*rest)
        *rest++ = '\0';
    return rest;
}

static bool read_entry(struct drill_set *set, size_t technique, char *text, size_t line)
{
    char *rest = after_word(text);
    if (strcmp(text, DRILL_WHOLE) == 0) {
        LIST_PUSH(set->wholes[technique], (struct drill_line){.line = line, .puzzle = rest});
        return *rest != '\0';
    }
    const char *digits = text;
    int rating = words_take_number(&digits);
    const char *puzzle = after_word(rest);
    LIST_PUSH(set->drills[technique], (struct drill_line){line, rating, rest, puzzle});
    return rating > 0 && !*digits && *puzzle;
}

bool drill_set_read(struct drill_set *set, const char *name, const char *contents,
                    struct error *error)
{
    set->name = xstrdup(name);
    set->contents = xstrdup(contents);
    size_t technique = TECHNIQUE_COUNT;
    char *next = set->contents;
    for (size_t line = 1; *next; line++) {
        char *text = next;
        next += strcspn(next, "\n");
        if (*next)
            *next++ = '\0';
        text[strcspn(text, "]\r")] = '\0';

        struct error cause;
        if (*text == '[' && !words_choose(WORDS_IN(techniques, TECHNIQUE_COUNT, id), "technique",
                                          text + 1, &technique, &cause))
            return drill_set_fault(set, line, cause.message, error);
        if (technique < TECHNIQUE_COUNT && strncmp(text, DRILL_TWINS, strlen(DRILL_TWINS)) == 0)
            set->twins[technique] = strtoul(text + strlen(DRILL_TWINS), NULL, 10);
        if (!*text || *text == '#' || *text == '[')
            continue;
        if (technique == TECHNIQUE_COUNT)
            return drill_set_fault(set, line, "expected a technique, such as [x-wing]", error);
        if (!read_entry(set, technique, text, line))
            return drill_set_fault(set, line, "expected a rating, a position and a puzzle", error);
    }
    return true;
}

void drill_set_free(struct drill_set *set)
{
    for (size_t technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        free(set->drills[technique].items);
        free(set->wholes[technique].items);
    }
    free(set->name);
    free(set->contents);
    *set = (struct drill_set){0};
}

struct puzzle *drill_set_puzzle(const struct drill_set *set, const struct drill_line *line,
                                size_t *number, struct error *error)
{
    uint64_t built_in;
    bool has_number = *line->puzzle == '#' && words_to_unsigned(line->puzzle + 1, &built_in);
    *number = has_number ? (size_t)built_in : NO_NUMBER;

    struct error cause;
    struct puzzle *puzzle = *number == NO_NUMBER ? reader_parse(line->puzzle, &cause)
                                                 : set->load(set->context, *number, &cause);
    if (!puzzle)
        drill_set_fault(set, line->line, cause.message, error);
    return puzzle;
}
