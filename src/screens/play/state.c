#include "screens/play/state.h"

/* In seconds. */
static const double save_delay = 0.5;

const char *play_key(const struct play *play, enum action action)
{
    return app_key_name(play->screen.app, action);
}

void play_say(struct play *play, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&play->message.body, format, arguments);
    va_end(arguments);
}

void play_save_soon(struct play *play)
{
    play->save_due = MIN(play->save_due, play->now + save_delay);
}
