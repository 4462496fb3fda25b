/* `gridwit edit`. */
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "base/excerpt.h"
#include "cli/interactive.h"
#include "cli/pick.h"
#include "format/lines.h"
#include "format/reader.h"
#include "format/write.h"
#include "generate/maker.h"
#include "puzzle/draft_shape.h"
#include "store/file.h"

/* What the editor opens on. */
struct opening {
    struct text text;
    struct text path; /* empty unless the text is from a file */
    size_t line;
};

static bool make_blank(const struct options *options, enum kind kind, struct opening *opening,
                       struct error *error)
{
    bool sized = options->given & OPTION(SIZE);
    int width = sized ? options->width : makers[kind]->usual_size;
    int height = sized ? options->height : width;
    if (options->given & OPTION(NUMBER))
        return error_set(error, 0,
                         "--number picks a puzzle from a file; to edit a built-in one, "
                         "pipe it from gridwit list");
    if (!kind_check_any_size(kind, width, height, error))
        return false;
    struct draft *draft = draft_blank(kind, width, height);
    write_draft(&opening->text, draft);
    draft_free(draft);
    return true;
}

static bool read_text(const char *source, struct text *text, struct error *error)
{
    int descriptor = strcmp(source, "-") == 0 ? dup(STDIN_FILENO) : open(source, O_RDONLY);
    const char *cause = NULL;
    if (descriptor < 0 || !file_read_held(descriptor, MAX_PUZZLE_BYTES + 1, text))
        cause = strerror(errno);
    else if (text->length > MAX_PUZZLE_BYTES)
        cause = "the editor holds at most 1 MiB";
    else if (strlen(text_string(text)) != text->length)
        cause = "it is not UTF-8 text";
    if (descriptor >= 0)
        close(descriptor);
    return !cause || error_set(error, 0, "cannot edit '%s': %s", excerpt(source, 200).text, cause);
}

/* A broken puzzle keeps its number. The editor finds a puzzle by its line, so one that shares its
 * line, as in a JSON list, is copied out. */
static bool find_numbered(struct opening *opening, uint64_t wanted, struct error *error)
{
    struct reader *reader = reader_open_string(text_string(&opening->text));
    struct puzzle *chosen = NULL;
    bool shared = false;
    uint64_t count = 0;
    for (; count <= wanted || count - 1 == wanted; count++) {
        struct puzzle *puzzle = NULL;
        if (reader_next(reader, &puzzle, error) == READ_END)
            break;
        size_t line = puzzle ? puzzle->line : error->line;
        shared = shared || (count >= wanted && line == opening->line);
        opening->line = count <= wanted ? line : opening->line;
        if (count == wanted)
            chosen = puzzle;
        else
            puzzle_free(puzzle);
    }
    reader_close(reader);
    if (chosen && shared) {
        text_clear(&opening->text);
        text_add(&opening->path, opening->path.length ? FILE_EDITED_SUFFIX : "");
        opening->line = 0;
        write_native(&opening->text, chosen);
    }
    puzzle_free(chosen);
    return count > wanted || wanted == 0 ||
           error_set(error, 0, "no puzzle %" PRIu64 ": there are %" PRIu64 ", numbered from 0",
                     wanted, count);
}

static bool load(const struct options *options, const char *source, struct opening *opening,
                 struct error *error)
{
    enum kind kind;
    if (kind_from_name(source, &kind, NULL))
        return make_blank(options, kind, opening, error);
    if (options->given & OPTION(SIZE))
        return error_set(error, 0, "--size is for a blank grid, and needs a kind: " KIND_NAMES);
    bool piped = strcmp(source, "-") == 0;
    if (piped || access(source, F_OK) == 0) {
        text_add(&opening->path, piped ? "" : source);
        if (!read_text(source, &opening->text, error))
            return false;
    } else {
        struct reader *in_place = reader_open(source, error);
        if (!in_place) {
            pick_explain_unopened(source, error);
            return false;
        }
        reader_close(in_place);
        text_printf(&opening->text, "%s\n", source);
    }
    return find_numbered(opening, options->number, error);
}

static enum exit_status run(const struct options *options)
{
    struct error error;
    struct opening opening = {0};
    bool piped = !isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    bool named = options->operands.count || options->given || piped;
    if (options->operands.count > 1)
        return pick_refuse_second(options);
    if (named && !load(options, options->operands.count ? options->operands.items[0] : "-",
                       &opening, &error)) {
        text_free(&opening.text);
        text_free(&opening.path);
        error.line = 0;
        return command_fail(NULL, &error);
    }
    struct app *app = interactive_open(options->store);
    if (app)
        app_ask(app,
                (struct request){named ? REQUEST_EDIT_GRID : REQUEST_ENTER_PUZZLE,
                                 .text = text_string(&opening.text),
                                 .path = opening.path.length ? text_string(&opening.path) : NULL,
                                 .line = opening.line});
    text_free(&opening.text);
    text_free(&opening.path);
    return app ? interactive_run(app) : STATUS_BAD_INPUT;
}

const struct command edit_command = {
    .name = "edit",
    .operands = "[KIND | PUZZLE]",
    .summary = "enter or set a puzzle on the grid",
    .details = "With a KIND (" KIND_NAMES "), starts on a blank grid, of the size that --size "
               "gives. With a PUZZLE, opens that, and --number picks one from a file of many. With "
               "neither, offers the kinds and your drafts. As you type, it shows whether there is "
               "one solution, the level and the hardest step. Your work is kept as a draft, and no "
               "file is written until you save. Press ? for the keys, or see man gridwit-edit.",
    .example = "gridwit edit killer",
    .options = OPTION(SIZE) | OPTION(NUMBER),
    .run = run,
};
