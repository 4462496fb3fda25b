/* Words for singles and sets. */
#include "rules/wording/sentence.h"

static size_t placed_cell(const struct sentence *sentence)
{
    return sentence->step->placements.items[0].cell;
}

void say_simple_filter(const struct sentence *sentence)
{
    digit_set digits = sentence->step->digits;
    say(sentence, "%g already has %&, so no other cell there can be %|.",
        sentence_group(sentence, 0), digits, digits);
}

void say_full_house(const struct sentence *sentence)
{
    say(sentence, "%c is the last empty cell of %g, which lacks only %&.", placed_cell(sentence),
        sentence_group(sentence, 0), sentence->step->digits);
}

void say_single_square(const struct sentence *sentence)
{
    say(sentence, "%c is a %s by itself, so its clue is its value.", placed_cell(sentence),
        sentence_group(sentence, 0)->role == ROLE_CAGE ? "cage" : "run");
}

void say_evil_twin(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    const cell_digits_list *placed = &sentence->step->reasons;
    say(sentence, "%g has ", group);
    for (size_t i = 0; i < placed->count; i++) {
        text_add_separator(sentence->out, i, placed->count, "and");
        say(sentence, "%&", placed->items[i].digits);
    }
    say(sentence, ". Of what %c can be, only %& completes it.", placed_cell(sentence),
        sentence->step->digits);
}

void say_hidden_single(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    digit_set digit = sentence->step->digits;
    if (group->house) {
        say(sentence, "In %g, %& fits only %c.", group, digit, placed_cell(sentence));
    } else {
        say_why_required(sentence, group, digit);
        say(sentence, " Only %c can take it.", placed_cell(sentence));
    }
}

void say_naked_single(const struct sentence *sentence)
{
    say(sentence, "Every value but %& is ruled out for %c.", sentence->step->digits,
        placed_cell(sentence));
}

void say_naked_set(const struct sentence *sentence)
{
    say(sentence, "%L must share %&, so the rest of %g cannot have them.", &sentence->step->reasons,
        sentence->step->digits, sentence_group(sentence, 0));
}

void say_hidden_set(const struct sentence *sentence)
{
    const struct group *group = sentence_group(sentence, 0);
    if (group->house) {
        say(sentence, "In %g, %& fit only ", group, sentence->step->digits);
    } else {
        say_why_required(sentence, group, sentence->step->digits);
        say(sentence, " They fit only ");
    }
    say(sentence, "%L, so those cells can hold nothing else.", &sentence->step->reasons);
}

void say_reveal(const struct sentence *sentence)
{
    say(sentence,
        "This is a reveal, not a deduction: no known technique applies here, so the "
        "value of %c comes from the solution.",
        placed_cell(sentence));
}
