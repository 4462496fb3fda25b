#include "tui/delta.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/utf8.h"

enum {
    NOWHERE = -1,
    FOREGROUND = 30, /* the first of the codes for each */
    BACKGROUND = 40,
    NUMBERED = 8, /* how far after those the other codes are */
    DEFAULT = 9,
    BRIGHT = 60,
    SHORTEST_SEQUENCE = 3, /* in bytes */
};

static const struct look plain = {COLOUR_DEFAULT, COLOUR_DEFAULT, EMPHASIS_NONE};

struct write_head {
    struct text *bytes;
    const struct frame *frame;
    bool *stale; /* the tiles that are still to be written */
    bool erases_in_colour;
    struct look look;
    int x, y;
};

/* A blank shows nothing of its ink or weight. */
static bool is_blank(const struct tile *tile)
{
    return tile->character == ' ' && !(tile->look.emphasis & ~(unsigned)EMPHASIS_BOLD);
}

static bool suits(struct look look, const struct tile *tile)
{
    if (look.background != tile->look.background)
        return false;
    if (is_blank(tile))
        return is_blank(&(struct tile){' ', look});
    return look.foreground == tile->look.foreground && look.emphasis == tile->look.emphasis;
}

static void add_colour(struct text *codes, int first_code, int colour)
{
    if (colour == COLOUR_DEFAULT)
        text_printf(codes, ";%d", first_code + DEFAULT);
    else if (colour < COLOURS_BASIC)
        text_printf(codes, ";%d", first_code + colour);
    else if (colour < COLOURS_NAMED)
        text_printf(codes, ";%d", first_code + BRIGHT + colour - COLOURS_BASIC);
    else
        text_printf(codes, ";%d;5;%d", first_code + NUMBERED, colour);
}

/* Each code follows a semicolon. */
static void add_codes(struct text *codes, struct look from, struct look to)
{
    static const struct {
        enum emphasis emphasis;
        const char *on, *off;
    } switches[] = {
        {EMPHASIS_BOLD, ";1", ";22"},
        {EMPHASIS_UNDERLINE, ";4", ";24"},
        {EMPHASIS_REVERSE, ";7", ";27"},
    };
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        if ((from.emphasis ^ to.emphasis) & switches[i].emphasis)
            text_add(codes, to.emphasis & switches[i].emphasis ? switches[i].on : switches[i].off);
    }
    if (from.foreground != to.foreground)
        add_colour(codes, FOREGROUND, to.foreground);
    if (from.background != to.background)
        add_colour(codes, BACKGROUND, to.background);
}

/* By changing what differs, or by starting afresh if that is shorter. */
static void take_look(struct write_head *head, struct look look)
{
    struct text change = {0};
    struct text afresh = {0};
    add_codes(&change, head->look, look);
    add_codes(&afresh, plain, look);
    if (afresh.length + 1 < change.length)
        text_printf(head->bytes, "\033[%sm", text_string(&afresh)); /* an empty code resets */
    else if (change.length)
        text_printf(head->bytes, "\033[%sm", text_string(&change) + 1);
    head->look = look;
    text_free(&change);
    text_free(&afresh);
}

/* `letters` end the sequences that go back and forwards. */
static void add_step(struct text *bytes, int distance, const char letters[2])
{
    if (abs(distance) == 1)
        text_printf(bytes, "\033[%c", letters[distance > 0]);
    else if (distance)
        text_printf(bytes, "\033[%d%c", abs(distance), letters[distance > 0]);
}

/* Whether the way to `x` is short and holds only ASCII that the head could write again. */
static bool can_write_up_to(const struct write_head *head, int x)
{
    const struct tile *line = &head->frame->tiles[(ptrdiff_t)head->y * head->frame->width];
    bool can = x >= head->x && x - head->x <= SHORTEST_SEQUENCE;
    for (int i = head->x; can && i < x; i++)
        can = line[i].character <= '~' && suits(head->look, &line[i]);
    return can;
}

static void move_to(struct write_head *head, int x, int y)
{
    if (y == head->y && can_write_up_to(head, x)) {
        for (; head->x < x; head->x++)
            text_add_char(head->bytes,
                          (char)head->frame->tiles[y * head->frame->width + head->x].character);
        return;
    }

    struct text absolute = {0};
    struct text relative = {0};
    text_printf(&absolute, x ? "\033[%d;%dH" : "\033[%dH", y + 1, x + 1);
    if (y > head->y && y - head->y <= SHORTEST_SEQUENCE)
        text_repeat(&relative, "\v",
                    (size_t)(y - head->y)); /* a line feed that no driver expands */
    else
        add_step(&relative, y - head->y, "AB");
    if (x < head->x && head->x - x <= SHORTEST_SEQUENCE)
        text_repeat(&relative, "\b", (size_t)(head->x - x));
    else
        add_step(&relative, x - head->x, "DC");
    bool shorter = head->y != NOWHERE && relative.length < absolute.length;
    text_add(head->bytes, text_string(shorter ? &relative : &absolute));
    text_free(&absolute);
    text_free(&relative);
    head->x = x;
    head->y = y;
}

/* Erases from a tile to the end of its line, if all of that is bare and it saves bytes. */
static bool erase_rest(struct write_head *head, int index)
{
    int width = head->frame->width;
    int limit = (index / width + 1) * width;
    int stale = 0;
    for (int i = index; i < limit; i++) {
        const struct tile *tile = &head->frame->tiles[i];
        if (!is_blank(tile) || tile->look.background != COLOUR_DEFAULT)
            return false;
        stale += head->stale[i];
    }
    if (stale <= SHORTEST_SEQUENCE)
        return false;
    text_add(head->bytes, "\033[K");
    for (int i = index; i < limit; i++)
        head->stale[i] = false;
    return true;
}

/* Erases a stretch of blanks from a tile on, if it saves bytes. That leaves the cursor where it is,
 * so it does not if there is more to write straight after them. */
static bool erase_stretch(struct write_head *head, int index)
{
    const struct tile *tiles = head->frame->tiles;
    int limit = (index / head->frame->width + 1) * head->frame->width;
    int end = index;
    for (; end < limit && head->stale[end] && suits(head->look, &tiles[end]); end++) {
        if (!is_blank(&tiles[end]))
            return false;
    }
    if (!head->erases_in_colour || end - index <= SHORTEST_SEQUENCE + 1)
        return false;
    text_printf(head->bytes, "\033[%dX", end - index);
    for (int i = index; i < end; i++)
        head->stale[i] = false;
    return true;
}

static void write_tile(struct write_head *head, int index)
{
    int width = head->frame->width;
    move_to(head, index % width, index / width);
    if (erase_rest(head, index) || erase_stretch(head, index))
        return;
    char encoded[UTF8_MAX_BYTES];
    text_add_bytes(head->bytes, encoded, utf8_encode(head->frame->tiles[index].character, encoded));
    head->stale[index] = false;
    if (head->x + 1 < width && head->frame->tiles[index + 1].character == WIDE_TAIL) {
        head->stale[index + 1] = false;
        head->x++;
    }
    if (++head->x == width) /* terminals differ on where that leaves the cursor */
        head->y = NOWHERE;
}

/* Writes the stale tiles of a line that the head's look suits. A stretch of nothing but blanks
 * waits for a look that has something to write beside it, unless `blanks`. */
static void write_line(struct write_head *head, int y, bool blanks)
{
    const struct tile *tiles = head->frame->tiles;
    int limit = (y + 1) * head->frame->width;
    for (int start = y * head->frame->width, end; start < limit; start = end + 1) {
        bool wanted = blanks;
        for (end = start; end < limit && suits(head->look, &tiles[end]); end++)
            wanted = wanted || (head->stale[end] && !is_blank(&tiles[end]));
        for (int index = start; wanted && index < end; index++) {
            if (head->stale[index])
                write_tile(head, index);
        }
    }
}

/* Higher the more that a tile's look shares with the head's. Blanks come last of each paper. */
static int rank_of(const struct write_head *head, const struct tile *tile)
{
    int rank = tile->look.background == head->look.background ? 5 : 1;
    if (is_blank(tile))
        return rank;
    return rank + 1 + (tile->look.emphasis == head->look.emphasis) +
           (tile->look.foreground == head->look.foreground);
}

/* The stale tile whose look to take next, or NULL. */
static const struct tile *next_tile(const struct write_head *head)
{
    const struct tile *best = NULL;
    int best_rank = 0;
    for (int i = 0; i < head->frame->width * head->frame->height; i++) {
        const struct tile *tile = &head->frame->tiles[i];
        int rank = head->stale[i] ? rank_of(head, tile) : 0;
        if (rank > best_rank) {
            best = tile;
            best_rank = rank;
        }
    }
    return best;
}

void delta_write(struct text *bytes, const struct frame *shown, const struct frame *wanted,
                 bool erases_in_colour)
{
    size_t count = (size_t)wanted->width * (size_t)wanted->height;
    struct write_head head = {.bytes = bytes,
                              .frame = wanted,
                              .stale = xcalloc(count, sizeof *head.stale),
                              .erases_in_colour = erases_in_colour,
                              .look = plain,
                              .y = NOWHERE}; /* other output may have moved the cursor */
    for (size_t i = 0; i < count; i++)
        head.stale[i] = shown->tiles[i].character != wanted->tiles[i].character ||
                        !suits(shown->tiles[i].look, &wanted->tiles[i]);

    bool parked = !next_tile(&head) && shown->cursor_x == wanted->cursor_x &&
                  shown->cursor_y == wanted->cursor_y;
    for (const struct tile *tile = next_tile(&head); tile; tile = next_tile(&head)) {
        struct look look = tile->look;
        if (is_blank(tile))
            look.foreground =
                look.background == COLOUR_DEFAULT ? COLOUR_DEFAULT : head.look.foreground;
        if (!suits(head.look, tile))
            take_look(&head, look);
        int nearest = MAX(head.y - 1, 0); /* short moves take fewer bytes */
        for (int i = 0; i < wanted->height; i++)
            write_line(&head, (nearest + i) % wanted->height, is_blank(tile));
    }
    take_look(&head, plain);
    if (wanted->cursor_x >= 0 && !parked)
        move_to(&head, wanted->cursor_x, wanted->cursor_y);
    free(head.stale);
}
