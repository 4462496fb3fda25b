/* What is copied from the web and cannot be read, so that it is refused by name: a page of HTML,
 * and a link that no other family knows. */
#include <string.h>
#include <strings.h>

#include "base/alloc.h"
#include "format/family.h"
#include "format/title.h"

static bool has_tag(const char *line, const char *tag)
{
    for (; (line = strchr(line, '<')); line++) {
        if (strncasecmp(line + 1, tag, strlen(tag)) == 0 && strchr("> \t", line[1 + strlen(tag)]))
            return true;
    }
    return false;
}

static bool is_html(const char *line)
{
    static const char *const tags[] = {"!doctype html", "html",  "body", "meta", "div",
                                       "table",         "tbody", "tr",   "td"};
    for (size_t i = 0; *line == '<' && i < COUNT_OF(tags); i++) {
        if (has_tag(line, tags[i]))
            return true;
    }
    return false;
}

static bool recognises(const char *line)
{
    return is_html(line) || title_link_in(line);
}

static void refuse_html(struct lines *lines, struct error *error)
{
    size_t start = lines->number;
    const char *line = lines_peek(lines);
    const char *last = has_tag(line, "table") && !has_tag(line, "html") ? "/table" : "/html";
    bool has_table = false;
    for (bool done = false; !done && (line = lines_peek(lines)); lines_take(lines)) {
        has_table = has_table || has_tag(line, "table") || has_tag(line, "td");
        done = has_tag(line, last);
    }
    error_set(error, start, "%s",
              has_table ? "this is an HTML table, a format that gridwit does not read; copy it "
                          "into a spreadsheet and save that as CSV"
                        : "this is HTML, a format that gridwit does not read");
}

static struct puzzle *refuse(struct source *source, struct error *error)
{
    struct lines *lines = &source->lines;
    const char *line = lines_peek(lines);
    source->took_all = true;
    if (is_html(line)) {
        refuse_html(lines, error);
    } else {
        error_set(error, lines->number,
                  "'%s' is not a link that gridwit can read; it reads some that spell out the "
                  "puzzle, and fetches nothing",
                  excerpt(title_link_in(line), 50).text);
        lines_take(lines);
    }
    return NULL;
}

const struct family web_family = {.name = "web", .recognises = recognises, .read = refuse};
