#include "format/title.h"

#include <ctype.h>
#include <string.h>

#include "base/alloc.h"
#include "base/words.h"
#include "format/family.h"
#include "format/match.h"

enum {
    SHORTEST_WORD = 3,
    LONGEST_NUMBER = 15, /* more would be the cells of a Sudoku */
    YEAR_DIGITS = 4,
    LONGEST_DATE = 32,
};

static const char digits[] = "0123456789";
static const char ornaments[] = " \t,;\"*=-_~";

static bool is_letter(char character)
{
    return isalpha((unsigned char)character) || (unsigned char)character > 0x7F;
}

/* A run of one letter is no word: "xxx" may be empty cells. */
static bool has_word(const char *line)
{
    for (size_t run = 0; *line; line++) {
        run = is_letter(*line) ? run + 1 : 0;
        if (run >= SHORTEST_WORD &&
            tolower((unsigned char)*line) != tolower((unsigned char)line[-1]))
            return true;
    }
    return false;
}

/* Three numbers with the same mark between them, as in 2026-01-31 and 31.1.26. */
static bool is_date(const char *line)
{
    line += strspn(line, ornaments);
    const char *rest = line;
    char mark = line[strspn(line, digits)];
    for (int part = 0; part < 3; part++) {
        size_t length = strspn(rest, digits);
        if (!length || length > YEAR_DIGITS || (part < 2 && rest[length] != mark) || !mark)
            return false;
        rest += length + (part < 2);
    }
    return strchr("-/.", mark) && rest - line >= (int)sizeof "1.1.26" - 1 &&
           strchr(" \t,;\"T", *rest) && strspn(rest, " :0123456789") < LONGEST_DATE;
}

/* A Kakuro's clue, or a long word that is mostly a Sudoku's cells. */
static bool has_cells(const char *line)
{
    size_t length = 0;
    size_t cells = 0;
    for (; *line; line++) {
        if (strchr(" \t,;", *line)) {
            length = cells = 0;
            continue;
        }
        length++;
        cells += *line == '.' || isdigit((unsigned char)*line);
        bool is_clue = *line == '\\' && isdigit((unsigned char)line[1]);
        if (is_clue || (length > LONGEST_NUMBER && 2 * cells > length))
            return true;
    }
    return false;
}

/* A game ID or an address, however badly spoilt, is long for a word and holds a colon. */
static bool is_identifier(const char *line)
{
    size_t length = strcspn(line, " \t");
    bool has_colon = strcspn(line, ":") + 1 < length;
    return folded_family.recognises(line) ||
           (has_colon && (isdigit((unsigned char)*line) || strstr(line, "?kakuro"))) ||
           (!line[length] && length > 2 * (size_t)LONGEST_DATE);
}

bool title_is_possible(const char *line)
{
    if (*line == '<' || *line == '{') /* markup or JSON */
        return false;
    if (is_date(line))
        return strlen(line) <= LONGEST_DATE || !has_cells(line);
    return has_word(line) && !has_cells(line) && !is_identifier(line);
}

bool title_is_plain(const char *line)
{
    const char *word = line + strspn(line, "[\"*");
    size_t length =
        isupper((unsigned char)*word) ? 1 + strspn(word + 1, "abcdefghijklmnopqrstuvwxyz") : 0;
    return length > SHORTEST_WORD && title_is_possible(line) &&
           (word[length] == ' ' || word > line);
}

bool title_is_ornament(const char *line)
{
    return words_hold_only(line, ornaments);
}

bool title_is_sheet_error(const char *line)
{
    static const char *const errors[] = {"#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"};
    for (size_t i = 0; *line == '#' && i < COUNT_OF(errors); i++) {
        if (starts_with(line, errors[i]))
            return true;
    }
    return false;
}

const char *title_link_in(const char *line)
{
    static const char *const starts[] = {"https://", "http://", "www."};
    line += strspn(line, "0123456789.)-*\"<,; \t");
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        if (starts_with(line, starts[i]))
            return line;
    }
    return NULL;
}

void title_add_name(struct text *out, const char *line)
{
    line += strspn(line, ornaments);
    size_t length = strlen(line);
    while (length > 0 && strchr(ornaments, line[length - 1]))
        length--;
    bool bracketed = length > 1 && line[0] == '[' && line[length - 1] == ']';
    text_add_bytes(out, line + bracketed, length - 2 * (size_t)bracketed);
}
