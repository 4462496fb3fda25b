#include "format/legend.h"

#include <string.h>

#include "base/utf8.h"
#include "format/match.h"
#include "puzzle/names.h"
#include "puzzle/signs.h"
#include "puzzle/statement.h"

/* In sizes of the type. */
static const double character_width = 0.56;
static const double line_height = 1.3;

static void add_in_ascii(struct text *out, const char *words)
{
    while (*words) {
        const struct relation_info *info = relations;
        while (info < relations + RELATION_COUNT && !starts_with(words, info->signs[0]))
            info++;
        if (info == relations + RELATION_COUNT) {
            text_add_char(out, *words++);
        } else {
            text_add(out, info->signs[1]);
            words += strlen(info->signs[0]);
        }
    }
}

/* A killer's walls are those of its cages. */
static bool is_listed(const struct puzzle *puzzle, const struct group *group)
{
    if (group->role == ROLE_BOX)
        return kinds[puzzle->kind].has_cages && signs_is_jigsaw(puzzle);
    return group->role == ROLE_EXTRA && !group->rule;
}

void legend_write(struct text *out, const struct puzzle *puzzle, bool unicode)
{
    if (puzzle_is_classic(puzzle))
        return;
    struct text rules = {0};
    statement_add_extra_rules(&rules, puzzle, "\n");
    (unicode ? text_add : add_in_ascii)(out, text_string(&rules));
    text_add_char(out, '\n');
    text_free(&rules);
    FOR_EACH_GROUP (group, puzzle) {
        if (!is_listed(puzzle, group))
            continue;
        struct name letter =
            group->role == ROLE_EXTRA ? signs_letter_of(puzzle, group) : (struct name){""};
        text_printf(out, *letter.text ? "%s (%s):" : "%s%s:",
                    name_capitalised(name_of_group(puzzle, group).text).text, letter.text);
        FOR_EACH_CELL (cell, group)
            text_printf(out, " %s", name_of_cell(puzzle, cell).text);
        text_add_char(out, '\n');
    }
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        if (puzzle_mark_of(puzzle, cell) == MARK_LISTED)
            text_printf(out, "%s is %s.\n", name_of_cell(puzzle, cell).text,
                        name_of_allowed(puzzle, cell).text);
    }
}

/* The end of as many whole words as fit in `room` characters, or of the first. */
static const char *end_of_line(const char *words, size_t room)
{
    const char *end = words + strcspn(words, " ");
    for (size_t length = 0; length <= room; length++) {
        if (*words == ' ' || !*words)
            end = words;
        if (!*words)
            break;
        utf8_next(&words);
    }
    return end;
}

bool legend_names_cells(const struct puzzle *puzzle)
{
    FOR_EACH_RELATION (group, puzzle) {
        if (!group->rule && !group_has_sign(puzzle, group))
            return true;
    }
    return false;
}

double legend_draw_words(struct pen *pen, const char *words, struct pen_text first)
{
    struct text line = {0};
    struct pen_text next = first;
    for (const char *rest = words; *rest;) {
        const char *end = end_of_line(rest, (size_t)(first.room / first.size / character_width));
        text_clear(&line);
        text_add_bytes(&line, rest, (size_t)(end - rest));
        next.words = text_string(&line);
        if (pen)
            pen->text(pen, &next);
        next.y += first.size * line_height;
        rest = end + strspn(end, " ");
    }
    text_free(&line);
    return next.y - first.y;
}

double legend_draw(struct pen *pen, const struct puzzle *puzzle, struct pen_text first)
{
    struct text rules = {0};
    statement_add_extra_rules(&rules, puzzle, " ");
    if (legend_names_cells(puzzle))
        text_add(&rules, " Rows go from A at the top, without I, and columns from 1.");
    double height = legend_draw_words(pen, text_string(&rules), first);
    text_free(&rules);
    return height;
}
