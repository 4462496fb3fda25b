#include "cli/visitor.h"

#include <ctype.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <termios.h>
#include <unistd.h>

#include "base/words.h"
#include "term/term.h"

enum {
    LONGEST_REQUEST = 1000,
    LONGEST_TERM = 60,
};

extern char **environ;

#define OPTIONS_CHOICE (OPTION(SIZE) | OPTION(LEVEL) | OPTION(VARIANT) | OPTION(NUMBER))

/* A command or an option is refused until it is listed here. */
static const struct hosted_command {
    const struct command *command;
    option_set options;
} offers[] = {
    {&play_command, OPTIONS_CHOICE | OPTION(DAILY)},
    {&learn_command, 0},
    {&edit_command, OPTION(SIZE)},
    {&watch_command,
     OPTIONS_CHOICE | OPTIONS_SEARCH | OPTION(RACE) | OPTION(PAUSED) | OPTION(SPEED)},
};

/* Many clients send no locale, but say so in the terminal's modes. */
static bool uses_utf8(void)
{
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *locale = getenv(names[i]);
        if (!locale || !*locale)
            continue;
        const char *dot = strchr(locale, '.');
        return strncasecmp(dot ? dot + 1 : locale, "utf", strlen("utf")) == 0;
    }
#ifdef IUTF8
    struct termios modes;
    return tcgetattr(STDIN_FILENO, &modes) == 0 && (modes.c_iflag & IUTF8);
#else
    return false;
#endif
}

/* PATH serves only to find this program, when it was started by hand. */
static bool is_kept(const char *entry)
{
    static const char *const kept[] = {
        "SSH_USER_AUTH=", "SSH_ORIGINAL_COMMAND=", "TERM=", "PATH=", "NO_COLOR=", "COLORFGBG=",
    };
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        if (strncmp(entry, kept[i], strlen(kept[i])) == 0)
            return true;
    return false;
}

void visitor_clean_environment(void)
{
    static const char *const locales[] = {"C.UTF-8", "en_US.UTF-8"};
    bool utf8 = uses_utf8();
    char **end = environ;
    for (char **entry = environ; *entry; entry++)
        if (is_kept(*entry))
            *end++ = *entry;
    *end = NULL;

    for (size_t i = 0; utf8 && i < COUNT_OF(locales) && !getenv("LC_ALL"); i++)
        if (setlocale(LC_CTYPE, locales[i]))
            setenv("LC_ALL", locales[i], true);
}

static bool refuse(struct error *error)
{
    struct text names = {0};
    for (size_t i = 0; i < COUNT_OF(offers); i++) {
        text_add_separator(&names, i, COUNT_OF(offers), "and");
        text_add(&names, offers[i].command->name);
    }
    error_set(error, 0, "this host offers only %s, as in: ssh -t HOST play kakuro --level hard",
              names.bytes);
    text_free(&names);
    return false;
}

static const struct hosted_command *find_offer(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(offers); i++)
        if (strcasecmp(name, offers[i].command->name) == 0)
            return &offers[i];
    return NULL;
}

/* Any other operand would be taken for a path. */
static bool names_at_most_a_kind(const struct options *options, struct error *error)
{
    return !options->operands.count || options_read_kind(options, &(enum kind){0}, error);
}

bool visitor_request_read(struct visitor_request *request, struct error *error)
{
    const char *line = getenv("SSH_ORIGINAL_COMMAND");
    *request = (struct visitor_request){.line = xstrdup(line ? line : "")};
    if (strlen(request->line) > LONGEST_REQUEST)
        return refuse(error);

    char *words[LONGEST_REQUEST / 2 + 2] = {0};
    char *rest = request->line;
    for (size_t count = 0; (words[count] = words_cut(&rest, " \t"));)
        count++;
    const struct hosted_command *offer = find_offer(words[0] ? words[0] : play_command.name);
    if (!offer)
        return refuse(error);
    request->command = offer->command;
    return options_parse(&request->options, offer->options, words + 1, error) &&
           (request->options.given & OPTION(HELP) ? refuse(error)
                                                  : names_at_most_a_kind(&request->options, error));
}

void visitor_request_free(struct visitor_request *request)
{
    options_free(&request->options);
    free(request->line);
}

/* Curses makes a path of it. */
static bool is_plain(const char *name)
{
    if (!name || !isalnum((unsigned char)*name) || strlen(name) > LONGEST_TERM)
        return false;
    while (isalnum((unsigned char)*name) || (*name && strchr("+-._", *name)))
        name++;
    return !*name;
}

bool visitor_check_terminal(struct error *error)
{
    static const char *const common[] = {"xterm-256color", "xterm", "vt100"};
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_set(error, 0, "this needs a terminal: add -t, as in: ssh -t HOST play kakuro");
    bool usable = is_plain(getenv("TERM")) && term_check(error);
    for (size_t i = 0; !usable && i < COUNT_OF(common); i++) {
        setenv("TERM", common[i], true);
        usable = term_check(error);
    }
    return usable;
}
