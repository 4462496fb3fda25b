/* The tools that change a draft on the grid. They know nothing of keys, text or the canvas. A new
 * one is a struct tool, and a row in tools.c. */
#ifndef GRIDWIT_SCREENS_EDIT_TOOLS_H
#define GRIDWIT_SCREENS_EDIT_TOOLS_H

#include "board/geometry.h"
#include "puzzle/draft_shape.h"
#include "puzzle/draft_variant.h"

enum mirror {
    MIRROR_NONE,
    MIRROR_HALF_TURN,
    MIRROR_SIDEWAYS,
    MIRROR_COUNT,
};

/* What a tool keeps from one key to the next. */
struct tool_hand {
    struct point at; /* the cursor's square, which is never in a Kakuro's border */
    bool down;       /* of its two runs the one down is meant, and of its walls the one below */
    bool drawing;    /* moving draws */
    enum mirror mirror;
    enum usual_sign sign; /* the last that was typed */
    size_t extra;         /* the extra region being drawn; any higher number for a new one */
    size_t typed;         /* characters since the last key of another sort */
    char digits[MAX_TARGET_DIGITS + 1]; /* those characters, if they are a clue */
    const char *refusal;                /* why the last key did nothing, or NULL */
};

enum seek {
    SEEK_FIRST_GAP, /* a gap is a place where the tool has yet to write */
    SEEK_NEXT_GAP,
    SEEK_NEXT,
    SEEK_PREVIOUS,
};

typedef void tool_use(struct tool_hand *hand, struct draft *draft);

/* A character that the panel explains, and that a click there types. */
struct tool_key {
    char character;
    const char *meaning;
};

/* Each tool has `suits`, `mark`, `erase` and `seek`. Its other functions may be NULL. */
struct tool {
    const char *name;
    const char *advice;
    const char *mark_label, *enter_label; /* for the key bar */
    const struct tool_key *keys;          /* NULL, or ended by a zeroed one */
    bool types_clues;                     /* what is typed in one go is undone in one go */
    bool marks_on_click;
    bool mirrors;

    bool (*suits)(const struct draft *draft);

    /* A variant's tool is listed only while it is in hand, or this holds. */
    bool (*is_used)(const struct draft *draft);

    /* Returns whether the character means something to the tool. */
    bool (*type)(struct tool_hand *hand, struct draft *draft, uint32_t character);
    tool_use *mark, *erase;
    tool_use *enter; /* without it, the next tool is taken up */

    /* The cursor has been drawn to its square from the one beside it. */
    void (*draw)(struct tool_hand *hand, struct draft *draft, struct point from);
    void (*seek)(struct tool_hand *hand, const struct draft *draft, enum seek how);

    /* The squares that a typed clue is for. */
    struct draft_group (*holds)(const struct tool_hand *hand, const struct draft *draft);

    /* What an empty cell shows while the tool is in hand. */
    uint32_t (*label)(const struct draft_square *square);

    /* With this, the cursor stands on a wall. */
    void (*move_on_walls)(struct tool_hand *hand, const struct draft *draft, int dx, int dy);
};

extern const struct tool givens_tool, answer_tool, cages_tool, blocks_tool, sums_tool;
extern const struct tool regions_tool, extras_tool, parity_tool, signs_tool;

/* The tools that are listed for a draft: the one after `previous`, or the first after NULL, and
 * NULL after the last. */
const struct tool *tool_next(const struct draft *draft, const struct tool *in_hand,
                             const struct tool *previous);
const struct tool *tool_to_start_with(const struct draft *draft);

bool tool_suits_variants(const struct draft *draft);

/* The wall that the cursor stands on, for a tool that moves on walls. */
struct draft_wall hand_wall(const struct tool_hand *hand, const struct draft *draft);

static inline bool hand_is_in_clue(const struct tool_hand *hand, const struct tool *tool)
{
    return tool->types_clues && hand->typed;
}

/* For the tools themselves. */
#define NO_PLACE SIZE_MAX

/* Typing through the cells, a digit to each. */
typedef void digit_writer(struct draft *draft, int x, int y, int digit);
bool hand_type_digit(struct tool_hand *hand, struct draft *draft, uint32_t character,
                     digit_writer *write);
void hand_erase_digit(struct tool_hand *hand, struct draft *draft, digit_writer *write);

static inline struct draft_square *hand_square(const struct tool_hand *hand,
                                               const struct draft *draft)
{
    return draft_at(draft, hand->at.x, hand->at.y);
}

static inline size_t square_at(const struct draft *draft, int x, int y)
{
    return (size_t)(draft_at(draft, x, y) - draft->squares);
}

static inline struct point square_point(const struct draft *draft, size_t square)
{
    return (struct point){(int)square % draft->width, (int)square / draft->width};
}

/* Goes round `count` places to the first that is a stop, or a gap; NO_PLACE if none is. */
typedef bool place_test(const struct draft *draft, size_t place, bool gap);
size_t tool_find_place(const struct draft *draft, size_t count, size_t from, enum seek how,
                       place_test *is_stop);

/* The same among the squares, and the cursor goes there. */
void hand_seek_square(struct tool_hand *hand, const struct draft *draft,
                      const struct draft_square *from, enum seek how, place_test *is_stop);

/* The square that mirrors the cursor's, which may be that one itself. */
struct point hand_mirrored(const struct tool_hand *hand, const struct draft *draft);

/* Adds a character to the clue being typed, unless that has `most` already. */
void hand_add_digit(struct tool_hand *hand, uint32_t digit, size_t most);

#endif
