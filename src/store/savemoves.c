#include "store/savemoves.h"

#include <stdlib.h>
#include <string.h>

#include "base/units.h"
#include "base/words.h"
#include "game/edit.h"

static const char *const aid_names[AID_COUNT] = {
    [AID_NONE] = "-",    [AID_CHECK] = "check",   [AID_HINT] = "hint",         [AID_STEP] = "step",
    [AID_WALK] = "walk", [AID_SOLVER] = "solver", [AID_SOLUTION] = "solution",
};

static const char field_letters[] = {
    [FIELD_VALUE] = 'v',    [FIELD_MARKS] = 'm',  [FIELD_COMPLETE] = 'f',
    [FIELD_NOTES] = 'n',    [FIELD_COLOUR] = 'c', [FIELD_MARK_COLOUR] = 'k',
    [FIELD_TRIAL_OF] = 't', [FIELD_STRUCK] = 's', [FIELD_TRIALS] = 'w',
};

static bool holds_digits(struct position_field field)
{
    return field.type == FIELD_MARKS || field.type == FIELD_NOTES;
}

static void add_field(struct text *out, struct position_field field, uint32_t content)
{
    text_printf(out, " %c%zu", field_letters[field.type], field.place);
    if (field.item)
        text_printf(out, ".%zu", field.item);
    text_add_char(out, '=');
    if (!holds_digits(field)) {
        text_printf(out, "%u", (unsigned)content);
        return;
    }
    FOR_EACH_DIGIT (digit, content)
        text_add_char(out, digit_char(digit));
}

static void add_bookmark(struct text *out, const struct position *bookmark)
{
    struct position_field field = {0};
    text_add(out, "bookmark");
    do {
        uint32_t content = position_get(bookmark, field);
        if (content && position_allows(bookmark, field, content))
            add_field(out, field, content);
    } while (position_next_field(bookmark, &field));
    text_add_char(out, '\n');
}

void savemoves_add(struct text *out, const struct game *game)
{
    const struct game_history *history = &game->history;
    for (size_t index = 1; index < history->moves.count; index++) {
        const struct move *move = &history->moves.items[index];
        text_printf(out, "move %zu %.0f %s", move->parent, move->seconds * MILLISECONDS,
                    aid_names[move->aid]);
        for (size_t i = 0; i < move->count; i++) {
            const struct change *change = &history->changes.items[move->first + i];
            add_field(out, change->field, change->after);
        }
        text_add_char(out, '\n');
    }
    if (game->bookmark)
        add_bookmark(out, game->bookmark);
}

static bool read_below(const char *word, uint64_t limit, uint64_t *number)
{
    return word && words_to_unsigned(word, number) && *number < limit;
}

static bool read_digits(const char *word, digit_set *digits)
{
    for (*digits = 0; digit_from_char(*word); word++)
        *digits |= digit_bit(digit_from_char(*word));
    return !*word;
}

static bool read_field(const struct position *position, char *word, struct position_field *field,
                       uint32_t *content)
{
    char *name = strsep(&word, "=");
    const char *letter = memchr(field_letters, *name++, sizeof field_letters);
    uint64_t place;
    uint64_t item = 0;
    uint64_t number;
    if (!word || !letter || !read_below(strsep(&name, "."), SIZE_MAX, &place) ||
        (name && !read_below(name, SIZE_MAX, &item)))
        return false;
    *field = (struct position_field){(enum field_type)(letter - field_letters), (size_t)place,
                                     (size_t)item};
    if (holds_digits(*field))
        return read_digits(word, content) && position_allows(position, *field, *content);
    if (!read_below(word, UINT32_MAX, &number))
        return false;
    *content = (uint32_t)number;
    return position_allows(position, *field, *content);
}

bool savemoves_read_move(struct game *game, char *words)
{
    uint64_t parent;
    uint64_t clock;
    size_t aid;
    if (!read_below(strsep(&words, " "), game->history.moves.count, &parent) ||
        !read_below(strsep(&words, " "), INT64_MAX / 2, &clock) || !words ||
        !words_choose(WORDS(aid_names), "help", strsep(&words, " "), &aid, NULL))
        return false;
    history_go_to(&game->history, &game->position, (size_t)parent);
    while (words) {
        struct position_field field;
        uint32_t content;
        if (!read_field(&game->position, strsep(&words, " "), &field, &content))
            return false;
        history_write(&game->history, &game->position, field, content);
    }
    return history_end_move(&game->history, (double)clock / MILLISECONDS, (enum aid)aid);
}

static struct position *blank_bookmark(struct game *game)
{
    game_set_bookmark(game);
    position_free(game->bookmark);
    *game->bookmark = position_new(game->puzzle);
    return game->bookmark;
}

bool savemoves_read_bookmark(struct game *game, char *words)
{
    struct position *bookmark = blank_bookmark(game);
    while (words && *words) {
        struct position_field field;
        uint32_t content;
        if (!read_field(bookmark, strsep(&words, " "), &field, &content))
            return false;
        position_set(bookmark, field, content);
    }
    return true;
}

static bool read_entry_1(const struct puzzle *puzzle, char *word, size_t *cell, struct entry *entry)
{
    uint64_t number;
    if (!read_below(strsep(&word, "="), puzzle->cell_count, &number) || !word)
        return false;
    *cell = (size_t)number;
    *entry = (struct entry){.value = (uint8_t)digit_from_char(word[0])};
    return (entry->value || word[0] == '.') && entry->value <= puzzle->max_digit &&
           word[1] == '/' && read_digits(word + 2, &entry->marks) &&
           !(entry->marks & ~puzzle->digits);
}

/* Version 1 does not say which marks are complete, but its moves show who wrote them: a player adds
 * one mark to one cell, and anything more is the program's. A return to the bookmark may bring back
 * the player's too, so in a cell once marked by hand only easy logic decides. */
bool savemoves_read_move_1(struct game *game, char *words, bool *by_hand)
{
    const struct position *position = &game->position;
    bool alone = !strchr(words, ' ');
    bool *complete = alone ? candidates_complete(position) : NULL;
    size_t cell;
    struct entry entry;
    bool sound = true;
    while (words && (sound = read_entry_1(game->puzzle, strsep(&words, " "), &cell, &entry))) {
        digit_set gained = entry.marks & ~position->marks[cell];
        bool struck = !gained && entry.marks != position->marks[cell];
        by_hand[cell] |= alone && is_single(gained) && !position->complete[cell];
        edit_value(game, cell, entry.value);
        edit_marks(game, cell, entry.marks,
                   gained ? !by_hand[cell] || (alone && position->complete[cell])
                          : position->complete[cell] || (alone && struck && complete[cell]));
    }
    free(complete);
    return sound && edit_end(game);
}

static bool has_same_entries(const struct position *a, const struct position *b)
{
    size_t cells = a->puzzle->cell_count;
    return memcmp(a->values, b->values, cells * sizeof *a->values) == 0 &&
           memcmp(a->marks, b->marks, cells * sizeof *a->marks) == 0;
}

/* Its marks are as complete as when the moves passed through it. If none did, easy logic decides.
 */
bool savemoves_read_bookmark_1(struct game *game, char *words)
{
    struct position *bookmark = blank_bookmark(game);
    while (words) {
        size_t cell;
        struct entry entry;
        if (!read_entry_1(game->puzzle, strsep(&words, " "), &cell, &entry))
            return false;
        if (!game->puzzle->givens[cell]) {
            bookmark->values[cell] = entry.value;
            bookmark->marks[cell] = entry.marks;
        }
    }
    struct game_history *history = &game->history;
    while (history->at && !has_same_entries(&game->position, bookmark))
        history_go_to(history, &game->position, history->at - 1);
    if (history->at)
        game_set_bookmark(game);
    history_go_to(history, &game->position, history->tip);
    return true;
}
