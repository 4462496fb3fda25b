#include "screens/option.h"

#include <string.h>

#include "base/alloc.h"
#include "base/excerpt.h"
#include "screens/config.h"

static const char *const switch_words[] = {"off", "on"};
static const char *const themes[] = {
    [PALETTE_DARK] = "dark",
    [PALETTE_LIGHT] = "light",
    [PALETTE_BASIC] = "basic",
    [PALETTE_MONO] = "mono",
    [PALETTE_AUTO] = "auto",
    [PALETTE_COLOUR_BLIND] = "color-blind",
    [PALETTE_COLOUR_BLIND_LIGHT] = "color-blind-light",
};
static const char *const hint_modes[] = {
    [HINT_SIMPLEST] = "simplest", [HINT_MOST_EFFECTIVE] = "most-effective"};

_Static_assert(sizeof(enum palette) == sizeof(int), "a choice is stored as an int");

#define SWITCH(field) .offset = offsetof(struct config, field)
#define CHOICE(field, names) SWITCH(field), .words = {(names), COUNT_OF(names), sizeof *(names)}

const struct option_info option_table[] = {
    {"display", "theme", "Theme",
     "auto goes by the terminal. color-blind never sets red against green. basic needs only the "
     "terminal's own few colours, and mono none.",
     CHOICE(theme.palette, themes)},
    {"display", "subscripts", "Small pencil marks", "Turn off if your font lacks small digits.",
     SWITCH(subscripts)},
    {"display", "unicode", "Unicode", "Turn off to draw in ASCII alone.", SWITCH(unicode)},

    {"play", "start-marked", "Start with all marks", "A new game has its candidates pencilled in.",
     SWITCH(play.start_marked)},
    {"play", "remove-marks", "Remove marks for me",
     "A value takes its digit from the marks that it rules out.", SWITCH(play.remove_marks)},
    {"play", "show-clashes", "Show clashes",
     "Marks values that break a rule. A value that does not clash may still be wrong.",
     SWITCH(play.show_clashes)},
    {"play", "fill-by-clues", "Marks respect clues",
     "Turn off to work out for yourself which values each run or cage allows.",
     SWITCH(play.fill_by_clues)},
    {"play", "show-clock", "Show the clock", "A game is timed whether or not you see it.",
     SWITCH(play.show_clock)},
    {"play", "azerty", "AZERTY digits", "The top row types digits without Shift.",
     SWITCH(play.azerty)},

    {"input", "mouse", "Mouse", "Turn off to let the terminal select text as usual.",
     SWITCH(mouse)},
    {"input", "swap-buttons", "Swap middle and right", "Exchanges those two mouse buttons.",
     SWITCH(swap_buttons)},

    {"hints", "mode", "Kind of hint",
     "What a game starts with: the simplest step, or the one that removes most.",
     CHOICE(hint_mode, hint_modes)},
};

const size_t option_count = COUNT_OF(option_table);

bool option_set(const struct option_info *option, struct config *config, const char *word,
                struct error *error)
{
    void *field = (char *)config + option->offset;
    if (!option->words.count)
        return words_to_switch(word, field) || error_set(error, 0, "%s must be on or off, not '%s'",
                                                         option->name, excerpt(word, 40).text);

    size_t index;
    if (!words_choose(option->words, option->name, word, &index, error))
        return false;
    memcpy(field, &(int){(int)index}, sizeof(int));
    return true;
}

const char *option_word(const struct option_info *option, const struct config *config, int steps)
{
    const void *field = (const char *)config + option->offset;
    struct word_list words = option->words.count ? option->words : WORDS(switch_words);
    int count = (int)words.count;
    int index = option->words.count ? *(const int *)field : *(const bool *)field;
    return words.first[(index + steps % count + count) % count];
}
