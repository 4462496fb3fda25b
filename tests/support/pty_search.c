/* Looking for a text in what a pty has shown. */
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "support/pty.h"

static bool shows(struct pty *pty, const void *text)
{
    return strstr(pty_screen(pty), text) != NULL;
}

static bool lacks(struct pty *pty, const void *text)
{
    return !shows(pty, text);
}

void pty_wait_for(struct pty *pty, const char *text)
{
    pty_wait_until(pty, shows, text, text);
}

void pty_wait_gone(struct pty *pty, const char *text)
{
    char what[BUFSIZ];
    snprintf(what, sizeof what, "\"%s\" to go", text);
    pty_wait_until(pty, lacks, text, what);
}

static bool has_received(struct pty *pty, const void *bytes)
{
    return strstr(pty_received(pty), bytes) != NULL;
}

void pty_wait_for_bytes(struct pty *pty, const char *bytes)
{
    pty_wait_until(pty, has_received, bytes, "a control sequence");
}

bool pty_find(struct pty *pty, const char *text, int *row, int *column)
{
    const char *place = pty_screen(pty);
    const char *found = strstr(place, text);
    *row = *column = 0;
    while (found && place < found) {
        bool new_row = utf8_next(&place) == '\n';
        *row += new_row;
        *column = new_row ? 0 : *column + 1;
    }
    return found != NULL;
}
