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

#define SIGNATURE "gridwit game "
#define REVEALED "revealed yes"

static const char *yes_or_no(bool yes)
{
    return yes ? "yes" : "no";
}

void savefile_add_head(struct text *out, const struct game *game, uint64_t played)
{
    text_printf(out, SIGNATURE "%d\nplayed %" PRIu64 "\nclock %.0f\n", SAVEFILE_VERSION, played,
                game->seconds * MILLISECONDS);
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

/* A place in a copy of the text, which reading cuts into words. */
struct lines {
    char *copy, *rest;
    size_t number;
    const char *key; /* NULL after the last line */
    char *value;
    struct text unknown; /* the lines with other keys, since they were last taken */
};

static void next_line(struct lines *lines)
{
    char *line = strsep(&lines->rest, "\n");
    lines->number++;
    lines->key = line;
    if (!line)
        return;
    line[strcspn(line, "\r")] = '\0';
    lines->value = line + strcspn(line, " ");
    if (*lines->value)
        *lines->value++ = '\0';
}

static struct lines lines_of(const char *string)
{
    char *copy = xstrdup(string);
    return (struct lines){.copy = copy, .rest = copy};
}

static void lines_close(struct lines *lines)
{
    free(lines->copy);
    text_free(&lines->unknown);
}

/* A known key out of its place is damage: kept, it would be written back where it has a meaning. */
static bool keep_unknown(struct lines *lines)
{
    static const char *const known[] = {"played", "clock",    "number",   "daily",      "solved",
                                        "puzzle", "solution", "move",     "made",       "cursor",
                                        "pencil", "bookmark", "revealed", "walked",     "watched",
                                        "hints",  "shown",    "practice", "unrecorded", "end"};
    if (words_choose(WORDS(known), "key", lines->key, &(size_t){0}, NULL))
        return false;
    if (*lines->key)
        text_printf(&lines->unknown, "%s%s%s\n", lines->key, *lines->value ? " " : "",
                    lines->value);
    return true;
}

static struct text take_unknown(struct lines *lines)
{
    struct text unknown = lines->unknown;
    lines->unknown = (struct text){0};
    return unknown;
}

static bool at_key(const struct lines *lines, const char *key)
{
    return lines->key && strcmp(lines->key, key) == 0;
}

static bool bad_line(const struct lines *lines, struct error *error)
{
    return error_set(error, lines->number, "the line '%s' is not valid here", lines->key);
}

static bool read_below(const char *word, size_t limit, size_t *number)
{
    uint64_t read;
    if (!words_to_unsigned(word, &read) || read >= limit)
        return false;
    *number = (size_t)read;
    return true;
}

static bool read_head_line(struct lines *lines, struct save_head *head)
{
    if (at_key(lines, "played"))
        return words_to_unsigned(lines->value, &head->played);
    if (at_key(lines, "clock"))
        return words_to_unsigned(lines->value, &head->clock) && head->clock < INT64_MAX;
    if (at_key(lines, "number"))
        return read_below(lines->value, NO_NUMBER, &head->number);
    if (at_key(lines, "daily"))
        return words_to_unsigned(lines->value, &head->daily);
    if (at_key(lines, "solved"))
        return words_to_switch(lines->value, &head->solved);
    if (at_key(lines, "unrecorded"))
        return snprintf(head->unrecorded, sizeof head->unrecorded, "%s", lines->value) <
               (int)sizeof head->unrecorded;
    return keep_unknown(lines);
}

bool savefile_is_game(const char *string)
{
    return strncmp(string, SIGNATURE, strlen(SIGNATURE)) == 0;
}

/* Stops at the puzzle's first line. */
static bool read_head(struct lines *lines, struct save_head *head, struct error *error)
{
    *head = (struct save_head){.number = NO_NUMBER};
    bool is_signed = savefile_is_game(lines->rest);
    if (is_signed) {
        lines->rest += strlen(SIGNATURE);
        next_line(lines);
    }
    if (!is_signed || !words_to_unsigned(lines->key, &head->version))
        return error_set(error, 1, "it does not begin as a saved game does");
    if (head->version > SAVEFILE_VERSION)
        return true;

    for (next_line(lines); lines->key && !at_key(lines, "puzzle"); next_line(lines)) {
        if (!read_head_line(lines, head))
            return bad_line(lines, error);
    }
    return true;
}

bool savefile_read_head(const char *string, struct save_head *head, struct error *error)
{
    struct lines lines = lines_of(string);
    bool read = read_head(&lines, head, error);
    lines_close(&lines);
    head->finished = head->solved;

    /* Only the moves tell a solution on show from one that was then typed in. */
    if (read && strstr(string, "\n" REVEALED)) {
        struct game *game = savefile_read(string, &(struct error){0});
        head->solved = false;
        head->finished = game && game_is_finished(game);
        game_free(game);
    }
    return read;
}

/* Stops at the solution. */
static struct puzzle *read_puzzle(struct lines *lines, struct error *error)
{
    size_t first = lines->number;
    struct text native = {0};
    for (; lines->key && !at_key(lines, "solution"); next_line(lines)) {
        if (at_key(lines, "puzzle"))
            text_printf(&native, "%s\n", lines->value);
        else if (!keep_unknown(lines))
            break;
    }
    struct puzzle *puzzle = NULL;
    if (!lines->key)
        error_set(error, 0, "it is cut short");
    else if (!at_key(lines, "solution"))
        bad_line(lines, error);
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

/* In a file without the key `practice`, the name that practice gives its puzzles has to tell. */
static bool is_named_as_practice(const struct puzzle *puzzle)
{
    static const char start[] = "Practice: ";
    return strncmp(puzzle->name, start, strlen(start)) == 0 &&
           words_choose(WORDS_IN(techniques, TECHNIQUE_COUNT, title), "technique",
                        puzzle->name + strlen(start), &(size_t){0}, NULL);
}

static struct game *read_new_game(struct lines *lines, size_t number, struct error *error)
{
    struct puzzle *puzzle = read_puzzle(lines, error);
    if (!puzzle)
        return NULL;
    struct game *game = NULL;
    uint8_t *solution = xcalloc(puzzle->cell_count, sizeof *solution);
    if (read_solution(lines->value, puzzle, solution)) {
        game = game_new(puzzle, solution, number);
        game->practice = is_named_as_practice(puzzle);
    } else {
        bad_line(lines, error);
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

/* A version that does not know the key may have dropped the move, so a lack of it is no damage. */
static bool read_shown(struct game *game, const char *word)
{
    size_t move;
    if (!read_below(word, SIZE_MAX, &move))
        return false;
    if (move < game->moves.count)
        game->moves.items[move].shows_solution = true;
    return true;
}

/* For a file without the key `shown`: a player ends a grid with one cell, not with several. */
static void recognise_shown(struct game *game)
{
    if (!game->revealed || !game->moves_made || !game_is_solved(game))
        return;
    struct move *last = &game->moves.items[game->moves_made - 1];
    last->shows_solution |= last->count > 1;
}

/* Where the player stands, which holds only once every move has been replayed. */
struct standing {
    size_t made, cursor;
};

static bool read_play_line(struct lines *lines, struct game *game, struct standing *standing)
{
    if (at_key(lines, "move"))
        return replay_move(game, lines->value);
    if (at_key(lines, "made"))
        return read_below(lines->value, game->moves.count + 1, &standing->made);
    if (at_key(lines, "cursor"))
        return read_below(lines->value, game->puzzle->cell_count, &standing->cursor);
    if (at_key(lines, "pencil"))
        return words_to_switch(lines->value, &game->pencil);
    if (at_key(lines, "bookmark"))
        return read_bookmark(game, lines->value);
    if (at_key(lines, "revealed"))
        return words_to_switch(lines->value, &game->revealed);
    if (at_key(lines, "shown"))
        return read_shown(game, lines->value);
    if (at_key(lines, "practice"))
        return words_to_switch(lines->value, &game->practice);
    if (at_key(lines, "walked"))
        return words_to_switch(lines->value, &game->walked);
    if (at_key(lines, "watched"))
        return words_to_switch(lines->value, &game->watched);
    if (at_key(lines, "hints"))
        return read_below(lines->value, SIZE_MAX, &game->hints);
    return keep_unknown(lines);
}

static bool read_play(struct lines *lines, struct game *game, struct error *error)
{
    struct standing standing = {SIZE_MAX, game->cursor};
    for (next_line(lines); !at_key(lines, "end"); next_line(lines)) {
        if (!lines->key)
            return error_set(error, 0, "it is cut short");
        if (!read_play_line(lines, game, &standing))
            return bad_line(lines, error);
    }
    for (recognise_shown(game); game->moves_made > standing.made; recognise_shown(game))
        game_undo(game);
    game->cursor = standing.cursor;
    return true;
}

static struct game *read_game(struct lines *lines, struct error *error)
{
    struct save_head head;
    if (!read_head(lines, &head, error))
        return NULL;
    if (head.version > SAVEFILE_VERSION) {
        error_set(error, 1, "it is from a newer version");
        return NULL;
    }
    struct text unknown_head = take_unknown(lines);
    struct game *game = read_new_game(lines, head.number, error);
    if (!game || !read_play(lines, game, error)) {
        text_free(&unknown_head);
        game_free(game);
        return NULL;
    }
    game->unknown_head = unknown_head;
    game->unknown_body = take_unknown(lines);
    game->seconds = (double)head.clock / MILLISECONDS;
    game->daily = head.daily;
    text_add(&game->unrecorded, head.unrecorded);
    return game;
}

struct game *savefile_read(const char *string, struct error *error)
{
    struct lines lines = lines_of(string);
    struct game *game = read_game(&lines, error);
    lines_close(&lines);
    return game;
}
