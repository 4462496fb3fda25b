/* `gridwit learn`. */
#include "cli/interactive.h"
#include "store/choice.h"

static enum exit_status run(const struct options *options)
{
    struct error error;
    enum kind kind = choice_read(options->store).kind;
    if (options->operands.count && !options_read_kind(options, &kind, &error))
        return command_fail(NULL, &error);
    struct app *app = interactive_open(options->store);
    if (!app)
        return STATUS_BAD_INPUT;
    app_ask(app, (struct request){REQUEST_LEARN, .kind = kind});
    return interactive_run(app);
}

const struct command learn_command = {
    .name = "learn",
    .operands = "[KIND]",
    .summary = "take a course, from the rules to the hardest techniques",
    .details = "KIND is " KIND_NAMES ". Each chapter has a lesson, drills that are checked at "
               "once, and a whole puzzle. Mixed drills give you a rating, and what you miss comes "
               "back sooner. Nothing is locked, and Enter does what is next.",
    .example = "gridwit learn kakuro",
    .run = run,
};
