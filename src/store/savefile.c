#include "store/savefile.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/units.h"
#include "base/words.h"
#include "format/reader.h"
#include "format/write.h"
#include "puzzle/check.h"
#include "puzzle/names.h"
#include "rules/technique.h"

#define REVEALED "revealed yes"

const struct statefile_format savefile_format = {"game", 1, 1 << 28};

static const char *yes_or_no(bool yes)
{
    return yes ? "yes" : "no";
}

void savefile_add_head(struct text *out, const struct game *game, uint64_t played)
{
    statefile_add_first_line(out, &savefile_format);
    text_printf(out, "played %" PRIu64 "\nclock %.0f\n", played, game->seconds * MILLISECONDS);
    if (game->number != NO_NUMBER)
        text_printf(out, "number %zu\n", game->number);
    if (game->daily)
        text_printf(out, "daily %" PRIu64 "\n", game->daily);
    text_printf(out, "solved %s\n", yes_or_no(game_is_solved(game) && !game->revealed));
    if (game->unrecorded.length)
        text_printf(out, "unrecorded %s\n", text_string(&game->unrecorded));
    text_add(out, text_string(&game->unknown_head));
}

static void add_puzzle(struct text *out, const struct puzzle *puzzle)
{
    struct text native = {0};
    write_native(&native, puzzle);
    for (char *rest = native.bytes; rest && *rest;)
        text_printf(out, "puzzle %s\n", strsep(&rest, "\n"));
    text_free(&native);
}

static void add_entry(struct text *out, size_t cell, struct entry entry)
{
    text_printf(out, " %zu=%c/", cell, digit_char(entry.value));
    FOR_EACH_DIGIT (digit, entry.marks)
        text_add_char(out, digit_char(digit));
}

static void add_aids(struct text *out, const struct game *game)
{
    if (game->revealed)
        text_add(out, REVEALED "\n");
    for (size_t i = 0; i < game->moves.count; i++) {
        if (game->moves.items[i].shows_solution)
            text_printf(out, "shown %zu\n", i);
    }
    text_printf(out, "practice %s\n", yes_or_no(game->practice));
    if (game->walked)
        text_add(out, "walked yes\n");
    if (game->watched)
        text_add(out, "watched yes\n");
    if (!game->bookmark)
        return;
    text_add(out, "bookmark");
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++)
        add_entry(out, cell, game->bookmark[cell]);
    text_add_char(out, '\n');
}

static void add_move(struct text *out, const struct game *game, const struct move *move)
{
    text_add(out, "move");
    for (size_t i = 0; i < move->count; i++) {
        const struct change *change = &game->changes.items[move->first + i];
        add_entry(out, change->cell, change->after);
    }
    text_add_char(out, '\n');
}

void savefile_add_body(struct text *out, const struct game *game)
{
    add_puzzle(out, game->puzzle);
    text_add(out, "solution ");
    names_add_values(out, game->puzzle, game->solution);
    text_add_char(out, '\n');
    LIST_EACH (move, game->moves)
        add_move(out, game, move);
    add_aids(out, game);
    text_add(out, text_string(&game->unknown_body));
    text_printf(out, "made %zu\ncursor %zu\npencil %s\nhints %zu\nend\n", game->moves_made,
                game->cursor, yes_or_no(game->pencil), game->hints);
}

/* A known key in the wrong part of the file is damage. If it were kept as unknown, it could be
 * written back in a place where it is obeyed. */
static bool keep_unknown(struct statefile *file)
{
    static const char *const known[] = {"played", "clock",    "number",   "daily",      "solved",
                                        "puzzle", "solution", "move",     "made",       "cursor",
                                        "pencil", "bookmark", "revealed", "walked",     "watched",
                                        "hints",  "shown",    "practice", "unrecorded", "end"};
    if (words_choose(WORDS(known), "key", file->key, &(size_t){0}, NULL))
        return false;
    statefile_keep_unknown(file);
    return true;
}

static struct text take_unknown(struct statefile *file)
{
    struct text unknown = file->unknown;
    file->unknown = (struct text){0};
    return unknown;
}

static bool at_key(const struct statefile *file, const char *key)
{
    return file->key && strcmp(file->key, key) == 0;
}

static bool bad_line(const struct statefile *file, struct error *error)
{
    return error_set(error, file->line, "the line '%s' is not valid here", file->key);
}

static bool read_below(const char *word, size_t limit, size_t *number)
{
    uint64_t read;
    if (!words_to_unsigned(word, &read) || read >= limit)
        return false;
    *number = (size_t)read;
    return true;
}

static bool read_head_line(struct statefile *file, struct save_head *head)
{
    if (at_key(file, "played"))
        return words_to_unsigned(file->value, &head->played);
    if (at_key(file, "clock"))
        return words_to_unsigned(file->value, &head->clock) && head->clock < INT64_MAX;
    if (at_key(file, "number"))
        return read_below(file->value, NO_NUMBER, &head->number);
    if (at_key(file, "daily"))
        return words_to_unsigned(file->value, &head->daily);
    if (at_key(file, "solved"))
        return words_to_switch(file->value, &head->solved);
    if (at_key(file, "unrecorded"))
        return snprintf(head->unrecorded, sizeof head->unrecorded, "%s", file->value) <
               (int)sizeof head->unrecorded;
    return keep_unknown(file);
}

/* Stops at the puzzle's first line. */
static bool read_head(struct statefile *file, struct save_head *head, struct error *error)
{
    *head = (struct save_head){.number = NO_NUMBER, .newer = file->newer};
    if (!file->version)
        return error_set(error, 1, "it does not begin as a saved game does");
    while (statefile_next_key(file) && !at_key(file, "puzzle")) {
        if (!read_head_line(file, head))
            return bad_line(file, error);
    }
    return true;
}

bool savefile_read_head(const char *string, struct save_head *head, struct error *error)
{
    struct statefile file = statefile_parse(&savefile_format, string, strlen(string));
    bool read = read_head(&file, head, error);
    statefile_free(&file);
    head->finished = head->solved;

    /* After the solution was shown, the player may have undone that and typed it in. Only a replay
     * of the moves tells whether the game is finished. */
    if (read && strstr(string, "\n" REVEALED)) {
        struct game *game = savefile_read(string, &(struct error){0});
        head->solved = false;
        head->finished = game && game_is_finished(game);
        game_free(game);
    }
    return read;
}

/* Stops at the solution. */
static struct puzzle *read_puzzle(struct statefile *file, struct error *error)
{
    size_t first = file->line;
    struct text native = {0};
    for (; file->key && !at_key(file, "solution"); statefile_next_key(file)) {
        if (at_key(file, "puzzle"))
            text_printf(&native, "%s\n", file->value);
        else if (!keep_unknown(file))
            break;
    }
    struct puzzle *puzzle = NULL;
    if (!file->key)
        error_set(error, 0, "it is cut short");
    else if (!at_key(file, "solution"))
        bad_line(file, error);
    else if (!(puzzle = reader_parse(text_string(&native), error)) && error->line)
        error->line += first - 1;
    text_free(&native);
    return puzzle;
}

/* 0 for a character that is none of the puzzle's values. */
static int read_digit(const struct puzzle *puzzle, char character)
{
    int digit = digit_from_char(character);
    return digit <= puzzle->max_digit ? digit : 0;
}

static bool read_solution(const char *word, const struct puzzle *puzzle, uint8_t *solution)
{
    if (strlen(word) != puzzle->cell_count)
        return false;
    for (size_t cell = 0; cell < puzzle->cell_count; cell++)
        solution[cell] = (uint8_t)read_digit(puzzle, word[cell]);
    return check_solved(puzzle, solution);
}

/* A file without the key `practice` is recognised as practice by its puzzle's name. */
static bool is_named_as_practice(const struct puzzle *puzzle)
{
    static const char start[] = "Practice: ";
    return strncmp(puzzle->name, start, strlen(start)) == 0 &&
           words_choose(WORDS_IN(techniques, TECHNIQUE_COUNT, title), "technique",
                        puzzle->name + strlen(start), &(size_t){0}, NULL);
}

static struct game *read_new_game(struct statefile *file, size_t number, struct error *error)
{
    struct puzzle *puzzle = read_puzzle(file, error);
    if (!puzzle)
        return NULL;
    struct game *game = NULL;
    uint8_t *solution = xcalloc(puzzle->cell_count, sizeof *solution);
    if (read_solution(file->value, puzzle, solution)) {
        game = game_new(puzzle, solution, number);
        game->practice = is_named_as_practice(puzzle);
    } else {
        bad_line(file, error);
        puzzle_free(puzzle);
    }
    free(solution);
    return game;
}

static bool read_entry(const struct puzzle *puzzle, char *word, size_t *cell, struct entry *entry)
{
    if (!read_below(strsep(&word, "="), puzzle->cell_count, cell) || !word)
        return false;
    *entry = (struct entry){(uint8_t)read_digit(puzzle, word[0]), 0};
    if ((!entry->value && word[0] != '.') || word[1] != '/')
        return false;
    for (const char *mark = word + 2; *mark; mark++) {
        int digit = read_digit(puzzle, *mark);
        if (!digit)
            return false;
        entry->marks |= digit_bit(digit);
    }
    return true;
}

static bool replay_move(struct game *game, char *changes)
{
    while (changes) {
        size_t cell;
        struct entry entry;
        if (!read_entry(game->puzzle, strsep(&changes, " "), &cell, &entry))
            return false;
        game_write(game, cell, entry);
    }
    return game_end_move(game);
}

static bool read_bookmark(struct game *game, char *entries)
{
    game_set_bookmark(game);
    while (entries) {
        size_t cell;
        struct entry entry;
        if (!read_entry(game->puzzle, strsep(&entries, " "), &cell, &entry))
            return false;
        game->bookmark[cell] = entry;
    }
    return true;
}

/* The move that `shown` names may be missing, and that is no damage: an older version keeps the key
 * without understanding it, and may have dropped the move. */
static bool read_shown(struct game *game, const char *word)
{
    size_t move;
    if (!read_below(word, SIZE_MAX, &move))
        return false;
    if (move < game->moves.count)
        game->moves.items[move].shows_solution = true;
    return true;
}

/* In a file without the key `shown`, a last move that fills several cells must be the one that
 * showed the solution: a player enters one value at a time. */
static void recognise_shown(struct game *game)
{
    if (!game->revealed || !game->moves_made || !game_is_solved(game))
        return;
    struct move *last = &game->moves.items[game->moves_made - 1];
    last->shows_solution |= last->count > 1;
}

/* What is applied only once every move has been replayed. */
struct play_position {
    size_t made, cursor;
};

static bool read_play_line(struct statefile *file, struct game *game,
                           struct play_position *position)
{
    if (at_key(file, "move"))
        return replay_move(game, file->value);
    if (at_key(file, "made"))
        return read_below(file->value, game->moves.count + 1, &position->made);
    if (at_key(file, "cursor"))
        return read_below(file->value, game->puzzle->cell_count, &position->cursor);
    if (at_key(file, "pencil"))
        return words_to_switch(file->value, &game->pencil);
    if (at_key(file, "bookmark"))
        return read_bookmark(game, file->value);
    if (at_key(file, "revealed"))
        return words_to_switch(file->value, &game->revealed);
    if (at_key(file, "shown"))
        return read_shown(game, file->value);
    if (at_key(file, "practice"))
        return words_to_switch(file->value, &game->practice);
    if (at_key(file, "walked"))
        return words_to_switch(file->value, &game->walked);
    if (at_key(file, "watched"))
        return words_to_switch(file->value, &game->watched);
    if (at_key(file, "hints"))
        return read_below(file->value, SIZE_MAX, &game->hints);
    return keep_unknown(file);
}

static bool read_play(struct statefile *file, struct game *game, struct error *error)
{
    struct play_position position = {SIZE_MAX, game->cursor};
    for (statefile_next_key(file); !at_key(file, "end"); statefile_next_key(file)) {
        if (!file->key)
            return error_set(error, 0, "it is cut short");
        if (!read_play_line(file, game, &position))
            return bad_line(file, error);
    }
    for (recognise_shown(game); game->moves_made > position.made; recognise_shown(game))
        game_undo(game);
    game->cursor = position.cursor;
    return true;
}

static struct game *read_game(struct statefile *file, struct error *error)
{
    struct save_head head;
    if (!read_head(file, &head, error))
        return NULL;
    if (head.newer) {
        error_set(error, 1, "it is from a newer version");
        return NULL;
    }
    struct text unknown_head = take_unknown(file);
    struct game *game = read_new_game(file, head.number, error);
    if (!game || !read_play(file, game, error)) {
        text_free(&unknown_head);
        game_free(game);
        return NULL;
    }
    game->unknown_head = unknown_head;
    game->unknown_body = take_unknown(file);
    game->seconds = (double)head.clock / MILLISECONDS;
    game->daily = head.daily;
    text_add(&game->unrecorded, head.unrecorded);
    return game;
}

struct game *savefile_read(const char *string, struct error *error)
{
    struct statefile file = statefile_parse(&savefile_format, string, strlen(string));
    struct game *game = read_game(&file, error);
    statefile_free(&file);
    return game;
}
