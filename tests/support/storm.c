#include "support/storm.h"

#include <stdlib.h>

#include "base/words.h"
#include "support/pty.h"
#include "support/samples.h"

enum {
    EVENTS_A_BURST = 20,
};

uint64_t storm_setting(const char *name, uint64_t usual)
{
    const char *text = getenv(name);
    uint64_t value;
    return text && words_to_unsigned(text, &value) ? value : usual;
}

static void add_click(struct text *out, struct rng *rng, size_t width, size_t height)
{
    static const int buttons[] = {0, 0, 0, 0, 1, 2, 64, 65};
    size_t rows[] = {1, height, 0, 0, 0, 0};
    size_t row = ANY_OF(rng, rows);
    if (!row)
        row = 1 + rng_below(rng, height + 1);
    size_t column = 1 + rng_below(rng, width + 1);
    text_printf(out, "\033[<%d;%zu;%zuM", ANY_OF(rng, buttons), column, row);
}

static void add_event(struct text *out, struct rng *rng, size_t width, size_t height)
{
    /* Nothing here quits, or spells a path out of the scratch folder. */
    static const char typed[] =
        "0123456789123456789abcdefghiiiijklmmnoprstuvvwxyzzABGHIJKLNOPRSTUW +-*,>?#\\\t";
    static const char *const keys[] = {
        PTY_UP,        PTY_DOWN,   PTY_DOWN,   PTY_LEFT,   PTY_RIGHT, PTY_ENTER, PTY_ENTER,
        PTY_BACKSPACE, "\033[5~",  "\033[6~",  "\033[H",   "\033[F",  "\033[Z",  "\033[21~",
        "\005",        "\022",     "\023",     "\025",     "é",       "\377",    "\033\033",
        "\033\033",    "\033\033", "\033\033", "\033\033", "\033\033"};
    static const char *const pastes[] = {"", "123q\r\n", "日本\033[31m\a", "kenken 3\na a b\n",
                                         sample_with_chain};
    if (rng_chance(rng, 0.03))
        text_printf(out, "\033[200~%s\033[201~", ANY_OF(rng, pastes));
    else if (rng_chance(rng, 0.35))
        add_click(out, rng, width, height);
    else if (rng_chance(rng, 0.45))
        text_add(out, ANY_OF(rng, keys));
    else
        text_add_bytes(out, &typed[rng_below(rng, sizeof typed - 1)], 1);
}

void storm_add_burst(struct text *out, struct rng *rng, size_t width, size_t height)
{
    /* Going back to the game and through another door keeps the storm from staying on one screen.
     */
    static const char *const doors[] = {"av", "av", "iii", "m",  "n", "o",    "O",    "T",     "N",
                                        "W",  "w",  "wo",  "wr", "?", "\005", "\023", "\033OQ"};
    if (rng_chance(rng, 0.5))
        text_printf(out, "\033\033\033\033\033\033\033\033%s", ANY_OF(rng, doors));
    for (int i = 0; i < EVENTS_A_BURST; i++)
        add_event(out, rng, width, height);
}
