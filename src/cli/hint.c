#include "rules/hint.h"

#include <stdlib.h>
#include <string.h>

#include "cli/batch.h"
#include "cli/explain.h"
#include "cli/output.h"
#include "format/legend.h"
#include "format/write.h"
#include "rules/wording.h"
#include "store/saves.h"
#include "term/term.h"

/* Plays the values of --values. A given may be left out. */
static bool enter_values(struct game *game, const char *line, struct error *error)
{
    const struct puzzle *puzzle = game->puzzle;
    for (size_t i = 0; line[i]; i++) {
        if (line[i] != '.' && line[i] != '0' &&
            !has_digit(puzzle->digits, digit_from_char(line[i])))
            return error_set(error, 0,
                             "character %zu of --values is not a value from 1 to %c, or .", i + 1,
                             digit_char(puzzle->max_digit));
    }
    if (strlen(line) != puzzle->cell_count)
        return error_set(error, 0,
                         "the length of --values is %zu; expected %zu, with . for an empty cell",
                         strlen(line), puzzle->cell_count);
    for (size_t cell = 0; cell < puzzle->cell_count; cell++) {
        int digit = digit_from_char(line[cell]);
        int given = puzzle->givens[cell];
        if (digit && given && digit != given)
            return error_set(error, 0, "--values has %c in %s, where %c is given",
                             digit_char(digit), name_of_cell(puzzle, cell).text, digit_char(given));
        if (digit)
            game_set_value(game, cell, digit, false);
    }
    return true;
}

static bool move_cursor(struct game *game, const struct options *options, struct error *error)
{
    const struct puzzle *puzzle = game->puzzle;
    size_t cell = puzzle_cell_at(puzzle, options->at_column - 1, options->at_row - 1);
    if (options->at_row > puzzle->height || options->at_column > puzzle->width)
        return error_set(error, 0, "--at is outside the grid, which has %d rows and %d columns",
                         puzzle->height, puzzle->width);
    if (cell == NO_CELL)
        return error_set(error, 0,
                         "--at %d,%d is a block; the clue row and column count as the first",
                         options->at_row, options->at_column);
    game->seat.cursor = cell;
    return true;
}

/* Lists the wrong values, and says what else is wrong too. */
static void find_mistakes(const struct game *game, cell_digits_list *wrong, struct text *message)
{
    for (size_t cell = 0; cell < game->puzzle->cell_count; cell++) {
        if (!game_is_mistake(game, cell))
            continue;
        step_add_digits(wrong, cell, digit_bit(game->position.values[cell]));
        game_describe_mistake(game, cell, message);
    }
    game_describe_wrong_strike(game, message);
    if (message->length) /* the space after the last sentence */
        message->bytes[--message->length] = '\0';
}

/* A player who marks every cell gets one step at a time, so ask until one places a value. */
static bool find_steps(const struct game *game, struct budget *budget, step_list *steps)
{
    bool marked = game_filled_count(game) + game_marked_count(game) == game->puzzle->cell_count;
    struct grid grid = game_grid(game);
    step_list hint = {0};
    bool placed = false;
    while (!placed &&
           hint_find(&grid, game->solution, marked ? HINT_SIMPLEST : HINT_TOWARDS_A_VALUE,
                     game->seat.cursor, budget, &hint)) {
        LIST_EACH (step, hint) {
            steps_add(steps, step);
            step_apply(step, &grid);
            placed = step->placements.count > 0;
        }
    }
    steps_free(&hint);
    grid_free(&grid);
    return placed;
}

static void add_steps(struct text *out, enum output_format format, const struct game *game,
                      const step_list *steps)
{
    struct grid grid = game_grid(game);
    for (size_t i = 0; i < steps->count; i++) {
        const struct step *step = &steps->items[i];
        text_add(out, i > 0 && format != OUTPUT_TEXT ? "," : "");
        if (format == OUTPUT_TEXT)
            explain_add_text_step(out, i + 1, &grid, step);
        else if (format == OUTPUT_LINE)
            text_add(out, techniques[step->technique].id);
        else
            explain_add_json_step(out, &grid, step);
        step_apply(step, &grid);
    }
    grid_free(&grid);
}

struct hint_answer {
    step_list steps;
    cell_digits_list wrong;
    struct text message; /* why there are no steps */
};

static void add_text(struct task *task, const struct game *game, const struct hint_answer *answer)
{
    struct text words = {0};
    add_steps(&words, OUTPUT_TEXT, game, &answer->steps);
    if (answer->message.length)
        text_add_wrapped(&words, text_string(&answer->message), 0, TEXT_WIDTH);
    if (!task->unicode)
        wording_make_ascii(&words);
    task_add_title(task);
    write_drawing(&task->out, game->puzzle, game->position.values, task->unicode);
    legend_write(&task->out, game->puzzle, task->unicode);
    text_printf(&task->out, "\n%s", text_string(&words));
    text_free(&words);
}

static void add_record(struct task *task, const struct game *game, const struct hint_answer *answer)
{
    struct record record = task_record(task);
    struct text list = {0};
    record_string(&record, "status", "unique");
    text_add_char(&list, '[');
    add_steps(&list, task->options->format, game, &answer->steps);
    text_add_char(&list, ']');
    record_json(&record, "steps", text_string(&list));
    text_clear(&list);
    explain_add_json_changes(&list, game->puzzle, &answer->wrong);
    record_json(&record, "wrong", text_string(&list));
    if (answer->message.length)
        record_string(&record, "message", text_string(&answer->message));
    task_echo_puzzle(task, &record);
    record_end(&record);
    text_free(&list);
}

static void give_hint(struct task *task, const struct game *game)
{
    struct hint_answer answer = {0};
    bool solved = game_is_solved(game);
    if (solved)
        text_add(&answer.message, "The puzzle is solved.");
    else
        find_mistakes(game, &answer.wrong, &answer.message);
    if (!solved && answer.message.length)
        task->status = STATUS_UNSOLVED;

    if (!answer.message.length && !find_steps(game, &task->budget, &answer.steps)) {
        task_time_out(task);
    } else if (task->options->format == OUTPUT_TEXT) {
        add_text(task, game, &answer);
    } else if (task->options->format == OUTPUT_LINE) {
        add_steps(&task->out, OUTPUT_LINE, game, &answer.steps);
        text_add(&task->out, answer.steps.count ? "\n" : solved ? "solved\n" : "mistake\n");
    } else {
        add_record(task, game, &answer);
    }
    steps_free(&answer.steps);
    free(answer.wrong.items);
    text_free(&answer.message);
}

static void put_cursor_on_first_empty(struct game *game)
{
    const uint8_t *empty = memchr(game->position.values, 0, game->puzzle->cell_count);
    if (empty)
        game->seat.cursor = (size_t)(empty - game->position.values);
}

/* `saved` may be NULL. --values takes the place of all that the player had written. */
static void hint_from(struct task *task, struct game *saved)
{
    const struct options *options = task->options;
    struct game *fresh = NULL;
    struct error error;
    bool valid = true;
    if (!saved || options->values) {
        fresh = game_new(puzzle_copy(task->puzzle), task->solution, NO_NUMBER);
        if (options->values)
            valid = enter_values(fresh, options->values, &error);
        else
            game_copy_entries(fresh);
        put_cursor_on_first_empty(fresh);
    }
    struct game *game = fresh ? fresh : saved;
    if (valid && (!(options->given & OPTION(AT)) || move_cursor(game, options, &error)))
        give_hint(task, game);
    else
        task_refuse(task, &error);
    game_free(fresh);
}

static void hint_for_puzzle(struct task *task)
{
    hint_from(task, NULL);
}

static const char *const columns[] = {"index", "name",    "kind",   "status", "steps",
                                      "wrong", "message", "puzzle", NULL};
static const struct batch batch = {
    .columns = columns, .solves_first = true, .work = hint_for_puzzle};

static enum exit_status hint_for_saved_game(const struct options *options, const char *path)
{
    struct error error;
    struct game *game = saves_peek(path, &error);
    if (!game)
        return command_fail(path, &error);
    struct task task = {.options = options,
                        .batch = &batch,
                        .puzzle = game->puzzle,
                        .name = game->puzzle->name,
                        .source = path,
                        .alone = true,
                        .unicode = term_has_utf8() && !term_is_console(),
                        .solution = game->solution,
                        .budget = budget_for_seconds(options->time_limit)};
    hint_from(&task, game);

    record_print_header(options->format, columns);
    struct output output = output_start(0);
    output_item(&output, &task.out, &task.messages);
    text_free(&task.out);
    text_free(&task.messages);
    game_free(game);
    return output_finish(&output, task.status);
}

static enum exit_status run(const struct options *options)
{
    LIST_EACH (operand, options->operands) {
        if (!saves_is_game(*operand))
            continue;
        if (options->operands.count == 1)
            return hint_for_saved_game(options, *operand);
        struct error error;
        error_set(&error, 0, "a saved game must be the only input");
        return command_fail(*operand, &error);
    }
    return batch_run(&batch, options);
}

const struct command hint_command = {
    .name = "hint",
    .operands = "[PUZZLE | SAVED GAME]",
    .summary = "give the next hint, as the game does",
    .details =
        "The hint is the steps that lead to the next value. Among hints of about equal ease, "
        "it is the nearest to the cursor. If the position has mistakes, they are named "
        "instead. A saved game is only read.",
    .example = "gridwit hint puzzle.txt --values 13..2.... --at 2,3",
    .options = OPTIONS_BATCH | OPTION(NUMBER) | OPTION(VALUES) | OPTION(AT),
    .run = run,
};
