#include "term/clipboard.h"

#include <limits.h>
#include <string.h>

enum {
    GROUP_BYTES = 3,
    GROUP_LETTERS = 4,
    LETTER_BITS = 6,
    LETTER_MASK = (1 << LETTER_BITS) - 1,
};

static void add_base64(struct text *out, const char *bytes)
{
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t length = strlen(bytes);
    for (size_t first = 0; first < length; first += GROUP_BYTES) {
        unsigned group = 0;
        for (size_t i = first; i < first + GROUP_BYTES; i++)
            group = group << CHAR_BIT | (i < length ? (unsigned char)bytes[i] : 0U);
        for (size_t i = 0; i < GROUP_LETTERS; i++) {
            size_t index = group >> LETTER_BITS * (GROUP_LETTERS - 1 - i) & LETTER_MASK;
            text_add_bytes(out, first + i <= length ? &letters[index] : "=", 1);
        }
    }
}

static void add_request(struct text *bytes, const char *contents)
{
    text_add(bytes, "\033]52;c;");
    add_base64(bytes, contents);
    text_add_char(bytes, '\a');
}

/* tmux obeys the bare request under set-clipboard, and hands on the wrapped one under
 * allow-passthrough. There is no telling which is on. */
void clipboard_add_sequence(struct text *bytes, const char *contents, bool in_tmux)
{
    add_request(bytes, contents);
    if (!in_tmux)
        return;
    text_add(bytes, "\033Ptmux;\033");
    add_request(bytes, contents);
    text_add(bytes, "\033\\");
}
