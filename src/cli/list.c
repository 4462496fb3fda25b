#include "cli/command.h"
#include "cli/emit.h"
#include "cli/filter.h"
#include "cli/output.h"
#include "puzzle/names.h"

static enum exit_status print(const struct options *options, const struct library *library,
                              size_t first, size_t end)
{
    struct output output = output_start(0);
    struct text out = {0};
    enum exit_status status = STATUS_DONE;
    emit_begin(options->format);
    for (size_t number = first; number < end && !output.failure; number++) {
        if (number < library->entries.count &&
            !library_matches(&library->entries.items[number], filter_from_options(options)))
            continue;
        struct error error;
        struct puzzle *puzzle = library_load(library, number, &error);
        if (!puzzle) {
            status = command_fail(error.line ? text_string(&library->path) : NULL, &error);
            continue;
        }
        puzzle_set_name(puzzle, name_printf("%s %zu", kinds[library->kind].title, number).text);
        text_clear(&out);
        emit_puzzle(&out, options->format, library->kind, number, puzzle);
        output_item(&output, &out, NULL);
        puzzle_free(puzzle);
    }
    text_free(&out);
    return output_finish(&output, status);
}

static enum exit_status run(const struct options *options)
{
    struct error error;
    enum kind kind;
    if (!options_read_kind(options, &kind, &error))
        return command_fail(NULL, &error);

    struct library library;
    size_t first = 0;
    enum exit_status status;
    if (!library_open(options->store, &library, kind, &error) ||
        !filter_choose(options, &library, &first, &error)) {
        status = command_fail(NULL, &error);
    } else if (options->given & OPTION(NUMBER)) {
        status = print(options, &library, first, first + 1);
    } else {
        status = print(options, &library, 0, library.entries.count);
    }
    library_close(&library);
    return status;
}

const struct command list_command = {
    .name = "list",
    .operands = "KIND",
    .summary = "print built-in puzzles",
    .details = "KIND is " KIND_NAMES ". Each puzzle is named by its number, "
               "which stays the same in every release.",
    .example = "gridwit list kenken --size 6 --level hard | gridwit rate",
    .options = OPTION(SIZE) | OPTION(LEVEL) | OPTION(NUMBER) | OPTION(FORMAT) | OPTION(JOBS) |
               OPTION(TIME_LIMIT),
    .run = run,
};
