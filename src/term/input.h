/* Turns the terminal's bytes into keys and clicks, through libtermkey. In a game of digits a stray
 * digit is a move, so neither pasted text nor the pieces of a delayed escape sequence ever become
 * keys. It reads neither the terminal nor the clock: bytes and the time are passed in. */
#ifndef GRIDWIT_TERM_INPUT_H
#define GRIDWIT_TERM_INPUT_H

#include <stddef.h>

#include "tui/key.h"
#include "tui/mouse.h"

struct input;

struct input_handler {
    void (*key)(void *owner, struct key key);
    void (*background)(void *owner, bool light); /* the terminal has told its colour */
    void (*mouse)(void *owner, struct mouse mouse);
    void (*paste)(void *owner, const char *text); /* may be NULL */
    void *owner;
};

/* `escape_wait` is the seconds after which a lone escape byte is the Esc key. NULL on failure. */
struct input *input_open(const char *terminal_type, double escape_wait,
                         struct input_handler handler);
void input_close(struct input *input);

void input_feed(struct input *input, const char *bytes, size_t count, double now);

/* When input_expire() has work to do if no more bytes have come, or INFINITY. */
double input_deadline(const struct input *input);
void input_expire(struct input *input, double now);

/* How many status reports have come since the last call; see throttle.h. */
size_t input_take_receipts(struct input *input);

#endif
