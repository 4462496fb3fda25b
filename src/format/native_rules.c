#include "format/native_rules.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/words.h"
#include "puzzle/names.h"

enum {
    LINE_WIDTH = 72,      /* a line that has reached it takes no more */
    SHORTEST_KEYWORD = 3, /* which spares most cages' labels the search */
    LONGEST_KEYWORD = 16,
};

static const char blanks[] = " \t";
static const char negation[] = "not-";
static const char region_labels[] =
    ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890";

/* Words for several rules at once. */
static const struct {
    const char *name;
    grid_rules rules;
} blends[] = {{"x", RULES_X}, {"kropki", RULES_KROPKI}};

struct rule_line {
    struct rule_reader *reader;
    struct draft *draft;
    char *rest;
    size_t number;
    struct error *error;
    enum cell_mark mark;
    struct relation relation;
};

#define FAIL(line, ...) error_set((line)->error, (line)->number, __VA_ARGS__)

static bool read_cell(struct rule_line *line, const char *word, size_t *cell)
{
    const struct draft *draft = line->draft;
    int x, y;
    if (!names_read_square(word, &x, &y) || !draft_holds(draft, x, y))
        return FAIL(line, "'%s' is not a cell; expected A1 to %s, with no row I",
                    excerpt(word, 20).text,
                    name_of_square(draft->width - 1, draft->height - 1).text);
    *cell = (size_t)(draft_at(draft, x, y) - draft->squares);
    return true;
}

static bool has_more(const struct rule_line *line, const char *example)
{
    return !words_hold_only(line->rest, blanks) ||
           FAIL(line, "the line ends too soon; expected %s", example);
}

static bool read_rules(struct rule_line *line)
{
    const char *names[RULE_COUNT - 1 + COUNT_OF(blends)];
    grid_rules meanings[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        bool blend = i < COUNT_OF(blends);
        size_t rule = i + 1 - COUNT_OF(blends);
        names[i] = blend ? blends[i].name : grid_rule_infos[rule].name;
        meanings[i] = blend ? blends[i].rules : 1U << rule;
    }
    line->draft->rules_line = line->number;
    if (!has_more(line, "rules, such as x or anti-knight"))
        return false;
    for (const char *word; (word = words_cut(&line->rest, blanks));) {
        size_t index;
        if (!words_choose(WORDS(names), "rule", word, &index, line->error)) {
            line->error->line = line->number;
            return false;
        }
        line->draft->rules |= meanings[index];
    }
    return true;
}

static bool begin_regions(struct rule_line *line)
{
    if (line->draft->regions_line)
        return FAIL(line, "the regions are already given, on line %zu", line->draft->regions_line);
    line->draft->regions_line = line->number;
    line->reader->rows_awaited = line->draft->height;
    return words_hold_only(line->rest, blanks) ||
           FAIL(line, "expected nothing after 'regions', and then a line for each row");
}

static bool read_region_row(struct rule_line *line)
{
    struct draft *draft = line->draft;
    int x = 0, y = draft->height - line->reader->rows_awaited--;
    for (const char *next = line->rest; *(next += strspn(next, blanks)); next++, x++) {
        const char *label = strchr(region_labels, *next);
        if (!label)
            return FAIL(line, "field %d of the regions is not a letter, a digit or '.'", x + 1);
        if (x < draft->width)
            draft_at(draft, x, y)->region = (uint8_t)(label - region_labels);
    }
    return x == draft->width || FAIL(line, "row %d of the regions has %d label%s; expected %d",
                                     y + 1, x, x == 1 ? "" : "s", draft->width);
}

static bool read_extra(struct rule_line *line)
{
    struct draft_extra extra = {.line = line->number};
    for (const char *word; (word = words_cut(&line->rest, blanks));) {
        size_t cell = 0;
        if (!read_cell(line, word, &cell))
            return false;
        if (extra.holds[cell])
            return FAIL(line, "%s is in the region twice", word);
        extra.holds[cell] = true;
    }
    LIST_PUSH(line->draft->extras, extra);
    return true;
}

static bool read_marks(struct rule_line *line)
{
    digit_set digits = cell_marks[line->mark].digits;
    int most = draft_max_digit(line->draft);
    for (const char *next = digits ? NULL : words_cut(&line->rest, blanks); next && *next; next++) {
        if (!digit_from_char(*next) || digit_from_char(*next) > most)
            return FAIL(line, "expected values from 1 to %c and then cells, as in 'only 124 A1'",
                        digit_char(most));
        digits |= digit_bit(digit_from_char(*next));
    }
    if (!has_more(line, "cells, such as A1 B3"))
        return false;
    for (const char *word; (word = words_cut(&line->rest, blanks));) {
        size_t cell = 0;
        if (!read_cell(line, word, &cell))
            return false;
        draft_allow(line->draft, cell, digits);
        if (!draft_allowed(line->draft, cell))
            return FAIL(line, "this leaves %s with no value that it may hold", word);
    }
    return true;
}

static bool read_chain(struct rule_line *line, char *chain)
{
    size_t count = 0, last = 0, cell = 0;
    for (const char *word; (word = words_cut(&chain, "-")); last = cell) {
        if (!read_cell(line, word, &cell))
            return false;
        if (count++)
            draft_relate(line->draft, line->relation, last, cell, line->number);
    }
    return count > 1 || FAIL(line, "expected cells joined by '-', such as A1-A2");
}

static bool read_relations(struct rule_line *line)
{
    const struct relation_info *info = &relations[line->relation.sort];
    const char *number = line->rest + strspn(line->rest, blanks);
    line->relation.amount = info->usual_amount;
    if (info->most_amount && isdigit((unsigned char)*number)) {
        line->relation.amount = words_take_number(&number);
        line->rest += number - line->rest;
    } else if (info->most_amount && !info->usual_amount) {
        return FAIL(line, "expected a number after '%s', as in '%s 10 A1-A2'", info->name,
                    info->name);
    }
    if (!has_more(line, "cells joined by '-', such as A1-A2"))
        return false;
    for (char *chain; (chain = words_cut(&line->rest, blanks));) {
        if (!read_chain(line, chain))
            return false;
    }
    return true;
}

typedef bool rule_line_reader(struct rule_line *line);

/* NULL if the word starts none of these lines. */
static rule_line_reader *reader_for(const char *word, struct rule_line *line)
{
    static const struct {
        const char *keyword;
        rule_line_reader *read;
    } readers[] = {{"rules", read_rules}, {"regions", begin_regions}, {"extra", read_extra}};
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        if (strcasecmp(word, readers[i].keyword) == 0)
            return readers[i].read;
    }
    for (line->mark = 0; line->mark < MARK_NONE; line->mark++) {
        if (strcasecmp(word, cell_marks[line->mark].name) == 0)
            return read_marks;
    }
    line->relation.negated = strncasecmp(word, negation, strlen(negation)) == 0;
    word += line->relation.negated ? strlen(negation) : 0;
    for (line->relation.sort = 0; line->relation.sort < RELATION_COUNT; line->relation.sort++) {
        if (strcasecmp(word, relations[line->relation.sort].name) == 0)
            return read_relations;
    }
    return NULL;
}

bool native_rules_take(const struct rule_reader *reader, const char *line)
{
    if (reader->rows_awaited)
        return true;
    line += strspn(line, blanks);
    size_t length = strcspn(line, blanks);
    char word[LONGEST_KEYWORD] = "";
    if (!kinds[reader->draft->kind].has_boxes || length < SHORTEST_KEYWORD || length >= sizeof word)
        return false;
    memcpy(word, line, length);
    return reader_for(word, &(struct rule_line){0}) != NULL;
}

bool native_rules_read(struct rule_reader *reader, char *text, size_t number, struct error *error)
{
    struct rule_line line = {reader, reader->draft, .number = number, .error = error};
    line.rest = text;
    if (reader->rows_awaited)
        return read_region_row(&line);
    const char *keyword = words_cut(&line.rest, blanks);
    rule_line_reader *read = keyword ? reader_for(keyword, &line) : NULL;
    return read && read(&line);
}

bool native_rules_finish(const struct rule_reader *reader, struct error *error)
{
    const struct draft *draft = reader->draft;
    int rows = draft->height - reader->rows_awaited;
    if (reader->rows_awaited)
        return error_set(error, draft->regions_line, "the regions end after %d row%s; expected %d",
                         rows, rows == 1 ? "" : "s", draft->height);
    return !draft->regions_line || draft_has_regions(draft) ||
           error_set(error, draft->regions_line, "no cell is in a region; use 'rules no-boxes'");
}

/* Lines that start with the same words, for as long as those stay the same. */
struct listing {
    struct text *out;
    struct name heading; /* "" between lines */
    size_t start;        /* of the line in `out` */
};

static void end_line(struct listing *listing)
{
    text_add(listing->out, *listing->heading.text ? "\n" : "");
    listing->heading = (struct name){""};
}

static void add_item(struct listing *listing, struct name heading, const char *item)
{
    if (strcmp(heading.text, listing->heading.text) != 0 ||
        listing->out->length - listing->start >= LINE_WIDTH) {
        end_line(listing);
        listing->heading = heading;
        listing->start = listing->out->length;
        text_add(listing->out, heading.text);
    }
    text_printf(listing->out, " %s", item);
}

static struct name cell_name(const struct draft *draft, size_t cell)
{
    return name_of_square((int)cell % draft->width, (int)cell / draft->width);
}

static void write_rules(struct listing *listing, grid_rules rules)
{
    for (size_t i = 0; i < COUNT_OF(blends); i++) {
        if (!(blends[i].rules & ~rules)) {
            add_item(listing, (struct name){"rules"}, blends[i].name);
            rules &= ~blends[i].rules;
        }
    }
    for (enum grid_rule rule = 0; rule < RULE_COUNT; rule++) {
        if (rules_have(rules, rule))
            add_item(listing, (struct name){"rules"}, grid_rule_infos[rule].name);
    }
    end_line(listing);
}

static void write_regions(struct text *out, const struct draft *draft)
{
    char labels[UINT8_MAX + 1] = {'.'};
    size_t count = 1;
    bool keep_numbers = true; /* so that the editor's regions keep theirs */
    for (size_t i = 0; i < draft_area(draft); i++)
        keep_numbers = keep_numbers && draft->squares[i].region <= MAX_DIGIT;
    if (keep_numbers)
        memcpy(labels, region_labels, MAX_DIGIT + 1);
    text_add(out, "regions\n");
    for (int i = 0; i < draft->width * draft->height; i++) {
        char *label = &labels[draft->squares[i].region];
        if (!*label && count < strlen(region_labels))
            *label = region_labels[count++];
        text_printf(out, "%c%c", *label ? *label : '?', (i + 1) % draft->width ? ' ' : '\n');
    }
}

static struct name heading_of_mark(digit_set allowed, digit_set all)
{
    enum cell_mark mark = cell_mark_of(allowed, all);
    struct name heading =
        name_printf("%s%s", cell_marks[mark].name, mark == MARK_LISTED ? " " : "");
    size_t length = strlen(heading.text);
    FOR_EACH_DIGIT (digit, mark == MARK_LISTED ? allowed : 0)
        heading.text[length++] = digit_char(digit);
    heading.text[length] = '\0';
    return heading;
}

static void write_marks(struct listing *listing, const struct draft *draft)
{
    digit_set all = digits_up_to(draft_max_digit(draft));
    bool written[MAX_DIGIT * MAX_DIGIT] = {false};
    for (size_t first = 0; first < draft_area(draft); first++) {
        digit_set allowed = draft_allowed(draft, first);
        if (allowed == all || written[first])
            continue;
        for (size_t cell = first; cell < draft_area(draft); cell++) {
            if (draft_allowed(draft, cell) != allowed)
                continue;
            add_item(listing, heading_of_mark(allowed, all), cell_name(draft, cell).text);
            written[cell] = true;
        }
    }
}

void native_rules_write(struct text *out, const struct draft *draft)
{
    if (!kinds[draft->kind].has_boxes)
        return;
    struct listing listing = {.out = out};
    write_rules(&listing, draft->rules);
    if (draft_has_regions(draft))
        write_regions(out, draft);
    LIST_EACH (extra, draft->extras) {
        text_add(out, "extra");
        for (size_t cell = 0; cell < draft_area(draft); cell++) {
            if (extra->holds[cell])
                text_printf(out, " %s", cell_name(draft, cell).text);
        }
        text_add_char(out, '\n');
    }
    write_marks(&listing, draft);
    LIST_EACH (given, draft->relations) {
        struct relation relation = given->relation;
        add_item(&listing,
                 name_printf("%s%s%s%.0d", relation.negated ? negation : "",
                             relations[relation.sort].name, relation.amount ? " " : "",
                             relation.amount),
                 name_printf("%s-%s", cell_name(draft, given->cells[0]).text,
                             cell_name(draft, given->cells[1]).text)
                     .text);
    }
    end_line(&listing);
}
