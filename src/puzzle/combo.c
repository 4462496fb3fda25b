#include "puzzle/combo.h"

bool combo_subtract(struct combo combo, struct combo part, struct combo *rest)
{
    *rest = (struct combo){combo.digits, combo.counts - part.counts};
    FOR_EACH_DIGIT (digit, part.digits) {
        int left = combo_count_of(combo, digit) - combo_count_of(part, digit);
        if (left < 0)
            return false;
        if (left == 0)
            rest->digits &= ~digit_bit(digit);
    }
    return true;
}

void combo_add_text(struct text *text, struct combo combo)
{
    FOR_EACH_DIGIT (digit, combo.digits) {
        for (int i = 0; i < combo_count_of(combo, digit); i++)
            text_add_char(text, digit_char(digit));
    }
}
