#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/excerpt.h"
#include "base/name.h"
#include "base/words.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/visitor.h"
#include "puzzle/kind.h"
#include "store/library.h"
#include "store/paths.h"

static const struct command *const commands[] = {
    &play_command, &learn_command,   &edit_command,  &watch_command,  &solve_command,
    &rate_command, &explain_command, &hint_command,  &evolve_command, &generate_command,
    &list_command, &convert_command, &print_command, &host_command,
};

static const char puzzle_help[] =
    "PUZZLE is a file, - or nothing for standard input, or a one-line puzzle given in place. A "
    "file may hold many puzzles.";

static enum exit_status print(struct text *out)
{
    enum exit_status status = output_whole(out);
    text_free(out);
    return status;
}

static enum exit_status show_version(void)
{
    struct text out = {0};
    text_add(&out, PACKAGE_STRING "\n");
    return print(&out);
}

static enum exit_status show_overview(void)
{
    struct text out = {0};
    text_add(&out, "Play, rate and watch solvers work on Kakuro, KenKen and Sudoku.\n\n"
                   "Usage: gridwit [COMMAND] [OPTION...] [PUZZLE...]\n\n"
                   "With no command, gridwit continues your last game or offers a new one.\n\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        text_printf(&out, "  %-10s%s\n", commands[i]->name, commands[i]->summary);
    text_add_char(&out, '\n');
    text_add_wrapped(&out, puzzle_help, 0, TEXT_WIDTH);
    text_add(&out, "\nExample: gridwit play kakuro --level easy\n"
                   "See gridwit COMMAND --help, man gridwit and man gridwit-bulk.\n");
    return print(&out);
}

static enum exit_status show_help(const struct command *command, const struct options *options)
{
    struct text out = {0};
    text_printf(&out, "Usage: gridwit %s [OPTION...]%s%s\n\n", command->name,
                *command->operands ? " " : "", command->operands);
    text_printf(&out, "%s.\n", name_capitalised(command->summary).text);
    text_add_wrapped(&out, command->details, 0, TEXT_WIDTH);
    text_add_char(&out, '\n');
    options_describe(&out, command->options);
    if (command->more_help) {
        text_add_char(&out, '\n');
        command->more_help(&out, options);
    }
    text_printf(&out, "\nExample: %s\n", command->example);
    return print(&out);
}

static const struct command *find_command(const char *word, struct error *error)
{
    const char *names[COUNT_OF(commands)];
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        names[i] = commands[i]->name;
    size_t index;
    if (words_choose(WORDS(names), "command", word, &index, error))
        return commands[index];
    if (kind_from_name(word, &(enum kind){0}, NULL) || access(word, F_OK) == 0)
        error_set(error, 0, "a command must come first, as in: gridwit play %s",
                  excerpt(word, 200).text);
    return NULL;
}

static enum exit_status run_command(const char *program, const char *name, char *const *words)
{
    struct error error;
    const struct command *command = find_command(name, &error);
    if (!command)
        return command_fail(NULL, &error);

    struct options options;
    enum exit_status status;
    bool parsed = options_parse(&options, command->options, words, &error);
    struct store store = command == &host_command ? no_store : paths_user_store();
    options.store = &store;
    options.program = program;
    if (!parsed)
        status = command_fail(NULL, &error);
    else if (options.given & OPTION(HELP))
        status = show_help(command, &options);
    else
        status = command->run(&options);
    options_free(&options);
    store_free(&store);
    return status;
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcasecmp(argv[1], host_command.name) == 0)
        visitor_clean_environment();
    /* Only the character set follows the locale: scripts rely on the form of our numbers. */
    setlocale(LC_CTYPE, "");
    const char *program = argc > 0 ? argv[0] : "";
    library_locate(program);

    if (argc < 2)
        return (int)run_command(program, "play", argv + argc);
    if (strcmp(argv[1], "help") == 0 && argc > 2)
        return (int)run_command(program, argv[2], (char *[]){(char[]){"--help"}, NULL});
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
        strcmp(argv[1], "help") == 0)
        return (int)show_overview();
    if (strcmp(argv[1], "--version") == 0)
        return (int)show_version();
    return (int)run_command(program, argv[1], argv + 2);
}
