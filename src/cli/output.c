#include "cli/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/budget.h"

enum {
    BAR_WIDTH = 30,
    PROGRESS_WIDTH = 70,
};

static const double seconds_before_progress = 1;
static const double seconds_between_updates = 0.2;

struct output output_start(size_t total)
{
    double now = clock_now();
    /* Results that scroll up a terminal are progress enough. */
    return (struct output){.shows_progress = isatty(STDERR_FILENO) && !isatty(STDOUT_FILENO),
                           .started = now,
                           .next_progress = now + seconds_before_progress,
                           .total = total};
}

static void clear_progress(struct output *output)
{
    if (output->progress_drawn)
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    output->progress_drawn = false;
}

void output_begin_wait(struct output *output)
{
    output->shows_progress = isatty(STDERR_FILENO);
}

void output_end_wait(struct output *output)
{
    clear_progress(output);
    output->shows_progress = false;
}

static void draw_progress(struct output *output)
{
    double now = clock_now();
    if (now < output->next_progress)
        return;
    output->next_progress = now + seconds_between_updates;

    struct text line = {0};
    if (output->total) {
        size_t filled = BAR_WIDTH * output->done / output->total;
        text_add_char(&line, '[');
        text_repeat(&line, "#", filled);
        text_repeat(&line, ".", BAR_WIDTH - filled);
        text_add(&line, "] ");
    }
    text_add_count(&line, output->done);
    text_printf(&line, " done, %.1f a second", (double)output->done / (now - output->started));
    fprintf(stderr, "\r%-*s", PROGRESS_WIDTH, text_string(&line));
    output->progress_drawn = true;
    text_free(&line);
}

void output_flush(struct output *output)
{
    if (!output->failure && fflush(stdout) == EOF)
        output->failure = errno;
    /* With line buffering, a failed write of the CSV header shows only in the error flag. */
    if (!output->failure && ferror(stdout))
        output->failure = EIO;
}

bool output_item(struct output *output, const struct text *out, const struct text *messages)
{
    if (!output->failure && fwrite(text_string(out), 1, out->length, stdout) < out->length)
        output->failure = errno;
    if (messages && messages->length) {
        output_flush(output);
        clear_progress(output);
        fputs(text_string(messages), stderr);
    }
    output->done++;
    if (output->shows_progress && (!output->total || output->done <= output->total))
        draw_progress(output);
    return !output->failure;
}

enum exit_status output_finish(struct output *output, enum exit_status status)
{
    output_flush(output);
    clear_progress(output);
    if (!output->failure)
        return status;
    if (output->failure != EPIPE)
        fprintf(stderr, "gridwit: cannot write the results: %s\n", strerror(output->failure));
    return STATUS_BAD_INPUT;
}

enum exit_status output_whole(const struct text *out)
{
    struct output output = output_start(0);
    output_item(&output, out, NULL);
    return output_finish(&output, STATUS_DONE);
}
