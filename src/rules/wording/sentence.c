#include "rules/wording/sentence.h"

#include <stdarg.h>

#include "puzzle/names.h"

const struct group *sentence_group(const struct sentence *sentence, size_t index)
{
    return &sentence->puzzle->groups[sentence->step->groups.items[index]];
}

digit_set digits_in(const cell_digits_list *list)
{
    digit_set digits = 0;
    LIST_EACH (item, *list)
        digits |= item->digits;
    return digits;
}

static void add_cells(const struct sentence *sentence, const cell_digits_list *list,
                      const char *conjunction)
{
    for (size_t i = 0; i < list->count; i++) {
        text_add_separator(sentence->out, i, list->count, conjunction);
        text_add(sentence->out, name_of_cell(sentence->puzzle, list->items[i].cell).text);
    }
}

static void add_count(struct text *out, int count)
{
    static const char *const words[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    if ((size_t)count < COUNT_OF(words))
        text_add(out, words[count]);
    else
        text_printf(out, "%d", count);
}

static void add_argument(const struct sentence *sentence, char conversion, va_list *arguments)
{
    struct text *out = sentence->out;
    switch (conversion) {
    case 's':
        text_add(out, va_arg(*arguments, const char *));
        break;
    case 'd':
        text_printf(out, "%d", va_arg(*arguments, int));
        break;
    case 'n':
        add_count(out, va_arg(*arguments, int));
        break;
    case 't':
        text_add(
            out,
            name_of_clue(sentence->puzzle, va_arg(*arguments, const struct group *), false).text);
        break;
    case 'v':
        text_add_char(out, digit_char(va_arg(*arguments, int)));
        break;
    case 'c':
        text_add(out, name_of_cell(sentence->puzzle, va_arg(*arguments, size_t)).text);
        break;
    case 'g':
        text_add(out,
                 name_of_group_as_drawn(sentence->puzzle, va_arg(*arguments, const struct group *))
                     .text);
        break;
    case '&':
    case '|':
        names_add_digits(out, va_arg(*arguments, digit_set), conversion == '&' ? "and" : "or");
        break;
    default:
        add_cells(sentence, va_arg(*arguments, const cell_digits_list *),
                  conversion == 'L' ? "and" : "or");
    }
}

static bool starts_sentence(const struct text *text, size_t place)
{
    while (place > 0 && text->bytes[place - 1] == ' ')
        place--;
    return place == 0 || text->bytes[place - 1] == '.' || text->bytes[place - 1] == '\n';
}

void say(const struct sentence *sentence, const char *pattern, ...)
{
    struct text *out = sentence->out;
    va_list arguments;
    va_start(arguments, pattern);
    for (; *pattern; pattern++) {
        size_t start = out->length;
        if (*pattern == '%')
            add_argument(sentence, *++pattern, &arguments);
        else
            text_add_char(out, *pattern);
        if (out->length > start && starts_sentence(out, start))
            capitalise(out->bytes + start);
    }
    va_end(arguments);
}

void say_groups(const struct sentence *sentence)
{
    for (size_t i = 0; i < sentence->step->groups.count; i++) {
        text_add_separator(sentence->out, i, sentence->step->groups.count, "and");
        say(sentence, "%g", sentence_group(sentence, i));
    }
}
