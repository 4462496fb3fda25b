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
#include "store/savemoves.h"

#define REVEALED "revealed yes"

const struct statefile_format savefile_format = {"game", 2, 1 << 28};

static const char *const mode_names[SEAT_MODE_COUNT] = {
    [SEAT_PEN] = "pen", [SEAT_PENCIL] = "pencil", [SEAT_NOTES] = "notes", [SEAT_COLOUR] = "colour"};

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

static void add_aids(struct text *out, const struct game *game)
{
    if (game->revealed)
        text_add(out, REVEALED "\n");
    text_printf(out, "practice %s\n", yes_or_no(game->practice));
    if (game->walked)
        text_add(out, "walked yes\n");
    if (game->watched)
        text_add(out, "watched yes\n");
    text_printf(out, "hints %zu\n", game->hints);
}

static void add_seat(struct text *out, const struct seat *seat)
{
    text_printf(out, "cursor %zu\nmode %s\n", seat->cursor, mode_names[seat->mode]);
    LIST_EACH (cell, seat->selection)
        text_printf(out, "selected %zu\n", *cell);
}

void savefile_add_body(struct text *out, const struct game *game)
{
    add_puzzle(out, game->puzzle);
    text_add(out, "solution ");
    names_add_values(out, game->puzzle, game->solution);
    text_add_char(out, '\n');
    savemoves_add(out, game);
    add_aids(out, game);
    text_add(out, text_string(&game->unknown_body));
    text_printf(out, "made %zu\ntip %zu\n", game->history.at, game->history.tip);
    add_seat(out, &game->seat);
    text_add(out, "end\n");
}

/* A known key in the wrong part of the file is damage. If it were kept as unknown, it could be
 * written back in a place where it is obeyed. */
static bool keep_unknown(struct statefile *file)
{
    static const char *const known[] = {
        "played", "clock",    "number",     "daily",    "solved",   "puzzle", "solution", "move",
        "made",   "cursor",   "pencil",     "bookmark", "revealed", "walked", "watched",  "hints",
        "shown",  "practice", "unrecorded", "end",      "tip",      "mode",   "selected"};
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

enum technique savefile_practised(const struct puzzle *puzzle)
{
    size_t technique;
    bool named = strncmp(puzzle->name, PRACTICE_NAME, strlen(PRACTICE_NAME)) == 0 &&
                 words_choose(WORDS_IN(techniques, TECHNIQUE_COUNT, title), "technique",
                              puzzle->name + strlen(PRACTICE_NAME), &technique, NULL);
    return named ? (enum technique)technique : TECHNIQUE_COUNT;
}

/* A file without the key `practice` is recognised as practice by its puzzle's name. */
static bool is_named_as_practice(const struct puzzle *puzzle)
{
    /* What version 1 files call the techniques that have another title in the table. */
    static const char *const other_titles[] = {
        "Simple Filter",        "Single square",         "Candidate bounds", "Killer combination",
        "Unmatched candidates", "Possible permutations", "Isolated neck"};
    if (strncmp(puzzle->name, PRACTICE_NAME, strlen(PRACTICE_NAME)) != 0)
        return false;
    return savefile_practised(puzzle) != TECHNIQUE_COUNT ||
           words_choose(WORDS(other_titles), "technique", puzzle->name + strlen(PRACTICE_NAME),
                        &(size_t){0}, NULL);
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

/* The move that `shown` names may be missing, and that is no damage: an older version keeps the key
 * without understanding it, and may have dropped the move. */
static bool read_shown(struct game *game, const char *word)
{
    size_t move;
    if (!read_below(word, SIZE_MAX, &move))
        return false;
    if (move < game->history.moves.count - 1)
        game->history.moves.items[move + 1].aid = AID_SOLUTION;
    return true;
}

/* In a file of version 1 without the key `shown`, a last move that fills several cells must be the
 * one that showed the solution: a player enters one value at a time. */
static void recognise_shown(struct game *game)
{
    if (!game->revealed || !game_is_solved(game))
        return;
    struct move *last = &game->history.moves.items[game->history.at];
    size_t values = 0;
    for (size_t i = 0; i < last->count; i++)
        values += game->history.changes.items[last->first + i].field.type == FIELD_VALUE;
    if (values > 1)
        last->aid = AID_SOLUTION;
}

/* What is kept until every move has been replayed. */
struct replay {
    size_t made, tip; /* SIZE_MAX for the last move */
    bool *by_hand;    /* see savemoves_read_move_1() */
};

static bool read_line_of_version_1(struct statefile *file, struct game *game, struct replay *replay)
{
    if (at_key(file, "move"))
        return savemoves_read_move_1(game, file->value, replay->by_hand);
    if (at_key(file, "bookmark"))
        return savemoves_read_bookmark_1(game, file->value);
    if (at_key(file, "shown"))
        return read_shown(game, file->value);
    bool pencil;
    if (!at_key(file, "pencil"))
        return keep_unknown(file);
    if (!words_to_switch(file->value, &pencil))
        return false;
    game->seat.mode = pencil ? SEAT_PENCIL : SEAT_PEN;
    return true;
}

static bool read_line_of_version_2(struct statefile *file, struct game *game, struct replay *replay)
{
    size_t number;
    if (at_key(file, "move"))
        return savemoves_read_move(game, file->value);
    if (at_key(file, "bookmark"))
        return savemoves_read_bookmark(game, file->value);
    if (at_key(file, "tip"))
        return read_below(file->value, game->history.moves.count, &replay->tip);
    if (at_key(file, "mode") && words_choose(WORDS(mode_names), "mode", file->value, &number, NULL))
        game->seat.mode = (enum seat_mode)number;
    else if (at_key(file, "selected") && read_below(file->value, game->puzzle->cell_count, &number))
        seat_select(&game->seat, number, true);
    else
        return keep_unknown(file);
    return true;
}

static bool read_play_line(struct statefile *file, struct game *game, struct replay *replay)
{
    if (at_key(file, "made"))
        return read_below(file->value, game->history.moves.count, &replay->made);
    if (at_key(file, "cursor"))
        return read_below(file->value, game->puzzle->cell_count, &game->seat.cursor);
    if (at_key(file, "revealed"))
        return words_to_switch(file->value, &game->revealed);
    if (at_key(file, "practice"))
        return words_to_switch(file->value, &game->practice);
    if (at_key(file, "walked"))
        return words_to_switch(file->value, &game->walked);
    if (at_key(file, "watched"))
        return words_to_switch(file->value, &game->watched);
    if (at_key(file, "hints"))
        return read_below(file->value, SIZE_MAX, &game->hints);
    return file->version == 1 ? read_line_of_version_1(file, game, replay)
                              : read_line_of_version_2(file, game, replay);
}

static bool read_play_lines(struct statefile *file, struct game *game, struct replay *replay,
                            struct error *error)
{
    for (statefile_next_key(file); !at_key(file, "end"); statefile_next_key(file)) {
        if (!file->key)
            return error_set(error, 0, "it is cut short");
        if (!read_play_line(file, game, replay))
            return bad_line(file, error);
    }
    return true;
}

static bool read_play(struct statefile *file, struct game *game, struct error *error)
{
    struct game_history *history = &game->history;
    struct replay replay = {SIZE_MAX, SIZE_MAX, xcalloc(game->puzzle->cell_count, sizeof(bool))};
    bool read = read_play_lines(file, game, &replay, error);
    free(replay.by_hand);
    if (!read)
        return false;

    size_t made = MIN(replay.made, history->at);
    for (size_t move = history->at + 1; file->version == 1 && move-- > made;) {
        history_go_to(history, &game->position, move);
        recognise_shown(game);
    }
    history_go_to(history, &game->position, made);
    history->tip = MIN(replay.tip, history->tip);
    if (!history_leads_to(history, made, history->tip))
        history->tip = made;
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
