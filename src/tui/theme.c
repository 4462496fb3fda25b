#include "tui/theme.h"

#include "base/alloc.h"
#include "base/excerpt.h"
#include "base/words.h"

enum {
    OWN = COLOUR_DEFAULT,
    BLACK,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE,
    PALE_INK = 253,
    DARK_INK = 234,
    KEEP = -2, /* a paper that leaves the ink as it is */
};

enum {
    HEAVY = EMPHASIS_BOLD,
    LINED = EMPHASIS_UNDERLINE,
    REVERSED = EMPHASIS_REVERSE,
};

/* Colours are in the order of enum palette: dark, light, basic, mono. Not every terminal tells its
 * background, so the essential parts of a puzzle use the terminal's default text colour. */
static const struct ink_role {
    const char *name;
    int colours[PALETTE_AUTO];
    int mid_tone;                    /* reads on black and on white */
    int basic_light, basic_mid_tone; /* of eight colours, for white and for either */
} inks[INK_COUNT] = {
    [INK_TEXT] = {"text", {OWN, OWN, OWN, OWN}, OWN, OWN, OWN},
    [INK_DIM] = {"dim", {246, 241, OWN, OWN}, 244, OWN, OWN},
    [INK_THIN] = {"rule", {240, 250, OWN, OWN}, 242, OWN, OWN},
    [INK_WALL] = {"wall", {247, 242, OWN, OWN}, OWN, OWN, OWN},
    [INK_GIVEN] = {"given", {OWN, OWN, OWN, OWN}, OWN, OWN, OWN},
    [INK_VALUE] = {"value", {117, 25, CYAN, OWN}, 33, BLUE, MAGENTA},
    [INK_CANDIDATE] = {"candidate", {OWN, OWN, OWN, OWN}, OWN, OWN, OWN},
    [INK_CLUE] = {"clue", {179, 94, YELLOW, OWN}, 136, MAGENTA, OWN},
    [INK_ACCENT] = {"accent", {117, 25, CYAN, OWN}, 33, BLUE, MAGENTA},
    [INK_BAD] = {"bad", {210, 160, RED, OWN}, 167, RED, RED},
    [INK_GOOD] = {"good", {78, 28, GREEN, OWN}, 29, BLUE, OWN},
    [INK_NOTE] = {"note", {123, 24, CYAN, OWN}, 31, BLUE, MAGENTA},
    [INK_TENTATIVE] = {"tentative", {219, 127, MAGENTA, OWN}, 133, MAGENTA, MAGENTA},
};

static const struct paper_role {
    const char *name;
    int colours[PALETTE_AUTO];
    int inks[PALETTE_AUTO];
    unsigned stand_in; /* the emphasis that does the paper's job when it has no colour */
} papers[PAPER_COUNT] = {
    [PAPER_NONE] = {"background", {OWN, OWN, OWN, OWN}, {KEEP, KEEP, KEEP, KEEP}, 0},
    [PAPER_BAR] = {"bar", {237, 252, OWN, OWN}, {KEEP, KEEP, OWN, OWN}, REVERSED},
    [PAPER_CURSOR] = {"cursor", {24, 153, BLUE, OWN}, {KEEP, KEEP, WHITE, OWN}, REVERSED},
    [PAPER_PEER] = {"peer", {17, 195, OWN, OWN}, {KEEP, KEEP, KEEP, KEEP}, 0},
    [PAPER_HINT] = {"hint", {58, 229, OWN, OWN}, {KEEP, KEEP, KEEP, KEEP}, 0},
    [PAPER_HINT_B] = {"hint-alternate", {100, 228, OWN, OWN}, {KEEP, KEEP, KEEP, KEEP}, 0},
    [PAPER_SHADE] = {"shade", {235, 254, OWN, OWN}, {KEEP, KEEP, KEEP, KEEP}, 0},
    [PAPER_REGION] = {"region", {237, 252, OWN, OWN}, {KEEP, KEEP, KEEP, KEEP}, 0},
    [PAPER_CELL_A] = {"cell", {237, 231, OWN, OWN}, {KEEP, KEEP, KEEP, KEEP}, 0},
    [PAPER_CELL_B] = {"cell-alternate", {239, 254, OWN, OWN}, {KEEP, KEEP, KEEP, KEEP}, 0},
    [PAPER_BLOCK] = {"block", {233, 248, OWN, OWN}, {KEEP, 16, OWN, OWN}, REVERSED},
    [PAPER_ONE_LEFT] = {"one-left", {91, 177, OWN, OWN}, {KEEP, KEEP, KEEP, KEEP}, 0},
    [PAPER_TWO_LEFT] = {"two-left", {54, 183, OWN, OWN}, {KEEP, KEEP, KEEP, KEEP}, 0},
    [PAPER_THREE_LEFT] = {"three-left", {17, 189, OWN, OWN}, {KEEP, KEEP, KEEP, KEEP}, 0},
    [PAPER_SELECTED] = {"selected", {60, 147, CYAN, OWN}, {KEEP, KEEP, BLACK, OWN}, LINED},
    [PAPER_COLOUR_1] = {"color-1", {94, 223, YELLOW, OWN}, {KEEP, KEEP, BLACK, KEEP}, 0},
    [PAPER_COLOUR_2] = {"color-2", {90, 219, MAGENTA, OWN}, {KEEP, KEEP, WHITE, KEEP}, 0},
    [PAPER_COLOUR_3] = {"color-3", {22, 157, GREEN, OWN}, {KEEP, KEEP, BLACK, KEEP}, 0},
    [PAPER_COLOUR_4] = {"color-4", {52, 217, RED, OWN}, {KEEP, KEEP, WHITE, KEEP}, 0},
    [PAPER_LIT_CLUE] = {"lit-clue",
                        {221, 222, YELLOW, OWN},
                        {16, 16, BLACK, OWN},
                        REVERSED | LINED},
    [PAPER_REASON] = {"reason", {78, 78, GREEN, OWN}, {16, 16, BLACK, OWN}, HEAVY | LINED},
    [PAPER_REMOVAL] = {"removal", {160, 160, RED, OWN}, {231, 231, WHITE, OWN}, HEAVY | REVERSED},
    [PAPER_MARK_1] = {"mark-1", {214, 214, YELLOW, OWN}, {16, 16, BLACK, OWN}, 0},
    [PAPER_MARK_2] = {"mark-2", {177, 177, MAGENTA, OWN}, {16, 16, WHITE, OWN}, 0},
    [PAPER_MARK_3] = {"mark-3", {113, 113, GREEN, OWN}, {16, 16, BLACK, OWN}, 0},
    [PAPER_MARK_4] = {"mark-4", {211, 211, RED, OWN}, {16, 16, WHITE, OWN}, 0},
};

/* The first word means "let the theme choose". The rest name colours, counting from COLOUR_DEFAULT.
 */
static const char *const colour_words[] = {
    THEME_COLOUR_WORD, "default",     "black",        "red",           "green",
    "yellow",          "blue",        "magenta",      "cyan",          "white",
    "bright-black",    "bright-red",  "bright-green", "bright-yellow", "bright-blue",
    "bright-magenta",  "bright-cyan", "bright-white",
};

enum {
    UNCHOSEN = COLOUR_DEFAULT - 1,
};

static bool parse_colour(const char *word, int *colour, struct error *error)
{
    size_t index;
    uint64_t number;
    if (words_to_unsigned(word, &number) && number < COLOURS_FULL)
        *colour = (int)number;
    else if (words_choose(WORDS(colour_words), "colour", word, &index, NULL))
        *colour = UNCHOSEN + (int)index;
    else
        return error_set(error, 0,
                         "unknown colour '%s'; expected a number from 0 to 255, a name such as "
                         "red or bright-blue, default, or theme",
                         excerpt(word, 40).text);
    return true;
}

const char *theme_role_name(size_t role)
{
    return role < INK_COUNT ? inks[role].name : papers[role - INK_COUNT].name;
}

struct style theme_role_style(size_t role)
{
    if (role < INK_COUNT)
        return PLAIN((enum ink)role);
    return (struct style){INK_TEXT, (enum paper)(role - INK_COUNT), EMPHASIS_NONE};
}

struct name theme_colour_word(const struct theme *theme, size_t role, int steps)
{
    struct chosen_colour choice =
        role < INK_COUNT ? theme->inks[role] : theme->papers[role - INK_COUNT];
    int count = COLOURS_FULL - UNCHOSEN;
    int index = ((choice.chosen ? choice.colour - UNCHOSEN : 0) + steps % count + count) % count;
    if (index < (int)COUNT_OF(colour_words))
        return name_printf("%s", colour_words[index]);
    return name_printf("%d", index + UNCHOSEN);
}

bool theme_set_colour(struct theme *theme, const char *role, const char *colour,
                      struct error *error)
{
    const char *names[THEME_ROLES];
    for (size_t i = 0; i < COUNT_OF(names); i++)
        names[i] = theme_role_name(i);

    size_t index;
    struct chosen_colour choice;
    if (!words_choose(WORDS(names), "colour role", role, &index, error) ||
        !parse_colour(colour, &choice.colour, error))
        return false;
    choice.chosen = choice.colour != UNCHOSEN;
    *(index < INK_COUNT ? &theme->inks[index] : &theme->papers[index - INK_COUNT]) = choice;
    return true;
}

/* By the NO_COLOR convention, a theme named in the settings overrides the variable. */
enum palette theme_palette(const struct theme *theme, struct display display)
{
    bool automatic = theme->palette == PALETTE_AUTO;
    if (display.colours < COLOURS_BASIC || theme->palette == PALETTE_MONO ||
        (automatic && display.no_color))
        return PALETTE_MONO;
    if (display.colours < COLOURS_FULL)
        return PALETTE_BASIC;
    if (theme->palette == PALETTE_COLOUR_BLIND_LIGHT)
        return PALETTE_LIGHT;
    if (theme->palette >= PALETTE_AUTO)
        return display.light ? PALETTE_LIGHT : PALETTE_DARK;
    return theme->palette;
}

bool theme_has_papers(const struct theme *theme, struct display display)
{
    return theme_palette(theme, display) < PALETTE_BASIC;
}

/* The player's choice, unless the terminal lacks that colour and would show it as black. */
static int prefer(struct chosen_colour choice, int colours, int otherwise)
{
    return choice.chosen && choice.colour < colours ? choice.colour : otherwise;
}

/* Replaces green with blue and red with orange, a pair that also differs in lightness. Among
 * the player's colours, grey replaces green. */
static int for_colour_blind(int colour, enum palette palette)
{
    static const struct {
        enum palette palette;
        int usual, instead;
    } changes[] = {
        {PALETTE_DARK, 78, 153},   {PALETTE_DARK, 210, 208},     {PALETTE_DARK, 160, 166},
        {PALETTE_LIGHT, 78, 75},   {PALETTE_LIGHT, 28, 19},      {PALETTE_LIGHT, 160, 130},
        {PALETTE_DARK, 22, 241},   {PALETTE_DARK, 113, 255},     {PALETTE_LIGHT, 157, 250},
        {PALETTE_LIGHT, 113, 246}, {PALETTE_BASIC, GREEN, CYAN},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        if (changes[i].palette == palette && changes[i].usual == colour)
            return changes[i].instead;
    }
    return colour;
}

bool theme_is_colour_blind(const struct theme *theme)
{
    return theme->palette >= PALETTE_COLOUR_BLIND;
}

static int own_colour(const struct theme *theme, const int *colours, enum palette palette)
{
    int colour = colours[palette];
    return theme_is_colour_blind(theme) ? for_colour_blind(colour, palette) : colour;
}

/* Of eight colours, yellow, cyan and green cannot be read on white, nor blue on black. */
static int basic_ink(const struct theme *theme, struct display display, const struct ink_role *ink)
{
    bool follows = theme->palette == PALETTE_AUTO || theme->palette == PALETTE_BASIC ||
                   theme->palette == PALETTE_COLOUR_BLIND;
    if (follows && display.untold)
        return ink->basic_mid_tone;
    bool light = follows ? display.light : theme->palette != PALETTE_DARK;
    return light ? ink->basic_light : own_colour(theme, ink->colours, PALETTE_BASIC);
}

static int ink_colour(const struct theme *theme, struct display display, struct style style)
{
    enum palette palette = theme_palette(theme, display);
    if (palette == PALETTE_BASIC)
        return basic_ink(theme, display, &inks[style.ink]);
    bool guessing = theme->palette == PALETTE_AUTO && palette == PALETTE_DARK && display.untold;
    if (guessing && style.paper == PAPER_NONE && !theme->papers[PAPER_NONE].chosen)
        return inks[style.ink].mid_tone;
    return own_colour(theme, inks[style.ink].colours, palette);
}

struct look theme_look(const struct theme *theme, struct display display, struct style style)
{
    enum palette palette = theme_palette(theme, display);
    int colours = palette == PALETTE_MONO ? 0 : display.colours;
    const struct paper_role *paper = &papers[style.paper];

    struct look look = {
        .foreground = prefer(theme->inks[style.ink], colours, ink_colour(theme, display, style)),
        .background =
            prefer(theme->papers[style.paper], colours, own_colour(theme, paper->colours, palette)),
        .emphasis = style.emphasis,
    };
    if (paper->inks[palette] != KEEP)
        look.foreground = paper->inks[palette];
    if (look.background == OWN) {
        /* A reversed digit on a reversed paper must still stand out. */
        look.emphasis =
            (look.emphasis ^ (paper->stand_in & REVERSED)) | (paper->stand_in & (HEAVY | LINED));
        look.background = prefer(theme->papers[PAPER_NONE], colours, OWN);
    }
    /* The terminal's own ink is known to be readable only on its own background. */
    if (look.foreground == OWN && look.background != OWN && palette < PALETTE_BASIC)
        look.foreground = palette == PALETTE_DARK ? PALE_INK : DARK_INK;
    /* Many terminals show bold black as grey. */
    if (look.foreground == BLACK)
        look.emphasis &= ~(unsigned)EMPHASIS_BOLD;
    return look;
}

/* After the named colours come a cube of six levels a side, and then a ramp of greys. */
int theme_rgb(int colour)
{
    static const int named[COLOURS_NAMED] = {
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF,
    };
    enum {
        SIDE = 6,
        CUBE = SIDE * SIDE * SIDE,
        FIRST_GREY = 0x080808,
        GREY_STEP = 0x0A0A0A
    };
    static const int levels[SIDE] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};

    if (colour < COLOURS_NAMED)
        return named[colour];
    int index = colour - COLOURS_NAMED;
    if (index >= CUBE)
        return FIRST_GREY + (index - CUBE) * GREY_STEP;
    return levels[index / SIDE / SIDE] << 16 | levels[index / SIDE % SIDE] << 8 |
           levels[index % SIDE];
}
