/* The native format: a header such as "kakuro 12x10", the rows, and then any cages' clues and the
 * lines of a variant. */
#include "format/native.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/excerpt.h"
#include "base/words.h"
#include "format/clue.h"
#include "format/entries.h"
#include "format/family.h"
#include "format/native_parser.h"
#include "format/native_rules.h"
#include "format/title.h"

static const char separators[] = " \t,;\"";

/* What follows the name of a kind at the start of the line, or NULL. */
static const char *after_kind(const char *line)
{
    line += strspn(line, separators);
    size_t length = strcspn(line, separators);
    for (size_t kind = 0; kind < KIND_COUNT; kind++) {
        if (strlen(kinds[kind].name) == length && strncasecmp(line, kinds[kind].name, length) == 0)
            return line + length + strspn(line + length, separators);
    }
    return NULL;
}

static bool recognises(const char *line)
{
    const char *size = after_kind(line);
    return size && (!*size || isdigit((unsigned char)*size));
}

bool native_is_header(const char *line)
{
    if (!recognises(line))
        return false;
    const char *size = after_kind(line);
    const char *rest = size + strspn(size, "0123456789xX");
    rest += strspn(rest, separators);
    bool capitalised = isupper((unsigned char)line[0]) && islower((unsigned char)line[1]);
    return *size && (!*rest || *rest == '#') && (!capitalised || strpbrk(size, "xX"));
}

/* Leaves the fields with only spaces between them, also those that a spreadsheet saved. */
static void keep_fields(char *line)
{
    line[strcspn(line, "#")] = '\0';
    while ((line = strpbrk(line, ",;\"")))
        *line = ' ';
}

static void set_answer(struct draft *draft, const char *digits)
{
    for (size_t i = 0; i < draft_area(draft) && digits[i]; i++) {
        int digit = digit_from_char(digits[i]);
        draft->squares[i].answer = (uint8_t)(digit <= draft_max_digit(draft) ? digit : 0);
    }
}

static void read_comment(struct native_parser *parser, char *comment)
{
    static const struct {
        const char *key;
        void (*set)(struct draft *draft, const char *text);
    } fields[] = {{"name:", draft_set_name}, {"level:", draft_set_level}, {"answer:", set_answer}};

    /* A spreadsheet pads each row to the width of the widest, and may quote it. */
    bool quoted = *comment == '"';
    size_t end = strlen(comment);
    while (strchr(",;", comment[end - 1]))
        end--;
    if (quoted || parser->from_sheet)
        comment[end - (quoted && comment[end - 1] == '"')] = '\0';

    comment += strspn(comment, "\"# \t");
    if (entries_are_in(comment))
        LIST_PUSH(parser->entries, (struct entries_line){xstrdup(comment), parser->lines->number});
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        size_t length = strlen(fields[i].key);
        if (strncasecmp(comment, fields[i].key, length) == 0)
            fields[i].set(parser->draft, comment + length + strspn(comment + length, " \t"));
    }
}

static bool is_blank(const char *line)
{
    return words_hold_only(line, separators);
}

/* Whether another puzzle starts here, with a header or on a line that is too long for a field. */
static bool starts_another(const char *line)
{
    enum {
        LONGEST_FIELD = 32
    };
    return recognises(line) ||
           (strcspn(line, separators) > LONGEST_FIELD && family_takes_line(line));
}

static char *next_part(struct native_parser *parser)
{
    char *part = parser->parts;
    char *end = part + strcspn(part, "\n");
    parser->parts = *end ? end + 1 : end;
    *end = '\0';
    parser->parts_taken++;
    return part;
}

/* Takes the puzzle's next line that is no comment; NULL where the puzzle ends. */
static char *next_line(struct native_parser *parser)
{
    if (parser->parts)
        return *parser->parts ? next_part(parser) : NULL;
    for (char *line;
         (line = lines_peek(parser->lines)) && !is_blank(line) && !starts_another(line);) {
        lines_take(parser->lines);
        parser->last_line = parser->lines->number;
        if (line[*line == '"'] == '#') {
            read_comment(parser, line);
        } else {
            keep_fields(line);
            return line;
        }
    }
    return NULL;
}

static bool read_header(struct native_parser *parser, char *line)
{
    parser->from_sheet = strcspn(line, ",;") < strcspn(line, "#");
    keep_fields(line);
    const char *kind = words_cut(&line, " \t");
    const char *size = words_cut(&line, " \t");
    if (!kind || !kind_from_name(kind, &parser->kind, NULL) || !size ||
        !kind_parse_size(size, &parser->width, &parser->height) || words_cut(&line, " \t"))
        return FAIL(parser, "expected a kind and a size, such as 'sudoku 9' or 'kakuro 12x10'");
    if (!kind_check_any_size(parser->kind, parser->width, parser->height, parser->error)) {
        parser->error->line = parser->lines->number;
        return false;
    }
    parser->draft = draft_new(parser->kind, parser->width, parser->height, parser->lines->number);
    return true;
}

/* Takes the blank lines between two bands of a Sudoku, if a row comes after them. */
static void pass_gap(struct native_parser *parser, int y)
{
    if (parser->parts || parser->kind != KIND_SUDOKU || !kind_box_height(parser->height) ||
        y % kind_box_height(parser->height) != 0)
        return;
    struct lines_place place = parser->lines->next;
    const char *line;
    while ((line = lines_peek(parser->lines)) && is_blank(line))
        lines_take(parser->lines);
    if (parser->lines->next.taken > place.taken &&
        (!line || title_is_possible(line) || family_takes_line(line))) {
        lines_seek(parser->lines, place);
        parser->lines->number = place.taken;
    }
}

/* A folded puzzle is all on one line, so its errors also name the part. Returns false. */
static bool name_the_part(const struct native_parser *parser)
{
    struct error cause = *parser->error;
    return parser->parts && FAIL(parser, "in part %zu, %s", parser->parts_taken, cause.message);
}

/* Takes every row even after a fault, so that a later band is not thought another puzzle. */
static bool read_rows(struct native_parser *parser)
{
    bool sound = true;
    for (int y = 0; y < parser->height; y++) {
        pass_gap(parser, y);
        char nothing[] = "";
        char *line = next_line(parser);
        if (!line && parser->tolerant)
            line = nothing;
        if (!line)
            return sound && FAIL(parser, "the grid ends after %d row%s; expected %d", y,
                                 y == 1 ? "" : "s", parser->height);
        sound = sound && (native_read_row(parser, y, line) || name_the_part(parser));
    }
    return sound;
}

/* OP_NONE for what is no clue; `length` is set to its number of digits. */
static enum operator_sign native_operation(const char *text, size_t *length)
{
    struct clue clue;
    const char *end = clue_scan(text, false, &clue);
    *length = clue.digits == text ? clue.length : 0;
    return *length && !*end && !clue.single ? clue.op : OP_NONE;
}

static bool read_clue(struct native_parser *parser, char *line)
{
    const char *name = words_cut(&line, " \t");
    const char *clue = words_cut(&line, " \t");
    size_t length = 0;
    enum operator_sign op = clue ? native_operation(clue, &length) : OP_NONE;
    if (!name || op == OP_NONE || words_cut(&line, " \t"))
        return FAIL(parser,
                    "expected a cage's label and clue, such as 'a 12+', with one of + - * / ?");

    struct native_label *label = native_find_label(parser, name);
    if (!label)
        return FAIL(parser, "no cell of the grid has the label '%s'", excerpt(name, 20).text);
    if (label->clue_line)
        return FAIL(parser, "cage '%s' already has a clue, on line %zu", excerpt(name, 20).text,
                    label->clue_line);
    if (length > MAX_TARGET_DIGITS)
        return FAIL(parser, "the target is longer than the limit of %d digits", MAX_TARGET_DIGITS);
    if (kinds[parser->kind].distinct_clues) {
        if (op != OP_SUM && clue[length])
            return FAIL(parser, "the clue is '%s', but a killer cage is always a sum",
                        excerpt(clue, 20).text);
        op = OP_SUM;
    }
    label->clue_line = parser->lines->number;
    draft_set_cage_clue(parser->draft, (size_t)(label - parser->labels.items), op,
                        target_from_decimal(clue, length), label->clue_line);
    return true;
}

/* A cage may have any word for its label. */
static bool starts_with_label(const struct native_parser *parser, char *line)
{
    line += strspn(line, " \t");
    size_t length = strcspn(line, " \t");
    char after = line[length];
    line[length] = '\0';
    bool found = native_find_label(parser, line) != NULL;
    line[length] = after;
    return found;
}

static bool check_cages(const struct native_parser *parser)
{
    if (rules_have(parser->draft->rules, RULE_LOOSE_CAGES))
        return true;
    if (parser->uncaged.line) {
        *parser->error = parser->uncaged;
        return false;
    }
    LIST_EACH (label, parser->labels) {
        if (!label->clue_line)
            return error_set(parser->error, label->first_line,
                             "cage '%s' has no clue; expected a line such as '%s 12+'",
                             excerpt(label->text, 20).text, excerpt(label->text, 20).text);
    }
    return true;
}

static bool read_rest(struct native_parser *parser)
{
    const struct kind_info *kind = &kinds[parser->kind];
    struct rule_reader rules = {.draft = parser->draft};
    for (char *line; (line = next_line(parser));) {
        if (native_rules_take(&rules, line) &&
            (rules.rows_awaited || !starts_with_label(parser, line))) {
            if (!native_rules_read(&rules, line, parser->lines->number, parser->error) &&
                !native_tolerate(parser))
                return name_the_part(parser);
        } else if (kind->has_cages) {
            if (!read_clue(parser, line) && !native_tolerate(parser))
                return name_the_part(parser);
        } else if (!native_tolerate(parser)) {
            return FAIL(parser, "the grid has more than %d rows; expected %s%s", parser->height,
                        kind->has_boxes && isalpha((unsigned char)*line)
                            ? "a variant's line, such as 'rules x', or "
                            : "",
                        parser->parts ? "the end of the line" : "a blank line");
        } else if (!kind->has_lines && parser->draft->height < MAX_SIDE) {
            native_read_row(parser, parser->draft->height, line);
        }
    }
    return native_rules_finish(&rules, parser->error) && check_cages(parser);
}

static bool read_draft(struct native_parser *parser, char *header)
{
    parser->last_line = parser->lines->number;
    return read_header(parser, header) && read_rows(parser) && read_rest(parser);
}

static void release(struct native_parser *parser)
{
    LIST_EACH (label, parser->labels)
        free(label->text);
    free(parser->labels.items);
    LIST_EACH (entries, parser->entries)
        free(entries->words);
    free(parser->entries.items);
}

static struct puzzle *parse(struct native_parser *parser, char *header)
{
    struct puzzle *puzzle =
        read_draft(parser, header) ? draft_build(parser->draft, parser->error) : NULL;
    LIST_EACH (entries, parser->entries) {
        if (puzzle && !entries_read(puzzle, entries->words, entries->line, parser->error)) {
            puzzle_free(puzzle);
            puzzle = NULL;
        }
    }
    draft_free(parser->draft);
    release(parser);
    return puzzle;
}

struct native_draft native_read_draft(const char *text, size_t first_line)
{
    struct lines lines = {.stream = stream_from_string(text), .next.taken = first_line - 1};
    struct native_parser parser = {.lines = &lines, .error = &(struct error){0}, .tolerant = true};
    char *header = lines_peek(&lines);
    if (header) {
        lines_take(&lines);
        read_draft(&parser, header);
    }
    release(&parser);
    lines_close(&lines);
    return (struct native_draft){parser.draft, parser.last_line, parser.lost_line};
}

struct puzzle *native_read_parts(struct lines *lines, char *parts, struct error *error)
{
    struct native_parser parser = {.lines = lines, .error = error};
    parser.parts = parts;
    return parse(&parser, next_part(&parser));
}

static struct puzzle *read_native(struct source *source, struct error *error)
{
    char *header = lines_peek(&source->lines);
    bool is_header = native_is_header(header);
    lines_take(&source->lines);
    struct puzzle *puzzle =
        parse(&(struct native_parser){.lines = &source->lines, .error = error}, header);
    source->is_sure = puzzle && is_header;
    return puzzle;
}

const struct family native_family = {"native", false, recognises, read_native};
