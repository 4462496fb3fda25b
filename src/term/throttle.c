#include "term/throttle.h"

#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "base/budget.h"
#include "base/units.h"

enum {
    MOST_OWED = 2,
};

/* In seconds. */
static const double animation_gap = 0.3; /* a ticking clock is slower, and costs no requests */
static const double patience = 5;        /* after which a receipt is taken to be lost */

static const char request[] = "\033[5n";
static const char receipt[] = "\033[0n";

bool throttle_allows(struct throttle *throttle, double now)
{
    if (now > throttle->last_asked + patience)
        throttle->owed = 0;
    struct pollfd screen = {.fd = STDOUT_FILENO, .events = POLLOUT};
    return throttle->owed < MOST_OWED && poll(&screen, 1, 0) != 0;
}

bool throttle_note_frame(struct throttle *throttle, double now)
{
    bool animating = now < throttle->last_frame + animation_gap || throttle->owed > 0;
    throttle->last_frame = now;
    if (!animating || !throttle->answers)
        return false;
    throttle->owed++;
    throttle->last_asked = now;
    return true;
}

void throttle_ask(void)
{
    fputs(request, stdout);
    fflush(stdout);
}

void throttle_note_receipts(struct throttle *throttle, size_t count)
{
    throttle->answers = throttle->answers || count > 0;
    throttle->owed -= count < throttle->owed ? count : throttle->owed;
}

void throttle_settle(struct throttle *throttle, int keyboard)
{
    double deadline = throttle->last_asked + patience;
    size_t matched = 0;
    while (throttle->owed > 0 && clock_now() < deadline) {
        struct pollfd source = {.fd = keyboard, .events = POLLIN};
        char byte;
        if (poll(&source, 1, (int)((deadline - clock_now()) * MILLISECONDS) + 1) <= 0 ||
            read(keyboard, &byte, 1) != 1)
            return;
        matched = byte == receipt[matched] ? matched + 1 : byte == receipt[0];
        if (!receipt[matched]) {
            throttle_note_receipts(throttle, 1);
            matched = 0;
        }
    }
}
