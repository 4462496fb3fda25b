#include "format/kenken/preamble.h"

#include <string.h>
#include <strings.h>

#include "format/native.h"
#include "format/title.h"

static bool is_killer_title(const char *line)
{
    for (const char *word = line; (word = strpbrk(word, "kK")); word++) {
        if (strncasecmp(word, "killer", strlen("killer")) == 0)
            return *line != '#' && title_is_possible(line) && !native_is_header(line);
    }
    return false;
}

bool preamble_may_start(const char *line)
{
    return givens_may_start(line) || is_killer_title(line);
}

static struct name take_title(struct lines *lines)
{
    const char *line = lines_peek(lines);
    if (!is_killer_title(line))
        return (struct name){""};
    struct text name = {0};
    title_add_name(&name, line);
    struct name title = name_printf("%s", text_string(&name));
    text_free(&name);
    do
        lines_take(lines);
    while ((line = lines_peek(lines)) && title_is_ornament(line));
    return title;
}

bool preamble_read(struct preamble *preamble, struct lines *lines)
{
    preamble->title = take_title(lines);
    preamble->givens.apart = false;
    /* A line that has come down a pipe is a Sudoku, whose answer may be awaited. */
    if (givens_read(lines, &preamble->givens))
        return (!preamble->givens.is_line || lines_are_ready(lines)) &&
               givens_pass_gap(lines, &preamble->givens.apart);
    if (lines_peek(lines) && givens_is_heading(lines_peek(lines)))
        lines_take(lines);
    return lines_peek(lines) != NULL;
}

void preamble_begin_transcript(const struct preamble *preamble, struct transcript *transcript,
                               struct lines *lines, struct error *error)
{
    transcript_begin(transcript, lines, error);
    transcript->line = lines->start.taken + 1;
    transcript->name = preamble->title;
    transcript->hints_killer = *preamble->title.text;
}

bool preamble_settle_givens(const struct preamble *preamble, struct transcript *transcript)
{
    if (preamble->givens.size)
        return givens_apply(&preamble->givens, transcript);
    struct lines_place end = transcript->lines->next;
    struct given_grid below;
    if (!transcript->faulty && transcript_is_killer(transcript) &&
        givens_read_below(transcript->lines, &below) && !givens_apply(&below, transcript))
        lines_seek(transcript->lines, end);
    return true;
}
