/* Bytes go to libtermkey one at a time, and this file decides when an unfinished sequence is over.
 *
 * A lone escape byte becomes the Esc key after a short wait. On a slow link the rest of a sequence
 * may come later than that, so if '[', 'O' or ']' follows within a second, the escape byte is fed
 * in again ("revived") and the sequence is decoded after all. A sequence that never finishes is
 * dropped, unless it is short enough to be Alt with a key. Between the marks of a bracketed paste,
 * bytes are collected as text and no key is reported. */
#include "term/input.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <termkey.h>

#include "base/alloc.h"
#include "base/text.h"

enum {
    ESCAPE = 0x1B,
    ALT_KEY_BYTES = 2,
    PASTE_START = 200,
    PASTE_END = 201,
    MOST_PASTED_BYTES = 1 << 21, /* more than any screen accepts */
    MOST_CSI_ARGUMENTS = 32,
};

/* In seconds. Two bytes may be Alt with a key, but more can only come from the terminal itself. */
enum {
    SHORT_PATIENCE = 1,
    LONG_PATIENCE = 5,
};

/* In seconds. How long an O or a bracket that follows the Esc key waits for the rest of a sequence,
 * before it is taken to have been typed. */
static const double typed_patience = 0.4;

struct input {
    TermKey *termkey;
    struct input_handler handler;
    double escape_wait;
    double now;
    double started;     /* when the first byte of the unfinished sequence came */
    double escaped;     /* when an escape byte that may have begun a sequence was last used up */
    double paste_until; /* a paste whose end is lost must not swallow keys for ever */
    size_t receipts;
    struct text pasted;
    char last_byte;
    bool reply_ended; /* by the last byte, an escape, whose backslash may follow */

    /* About the unfinished sequence. */
    bool in_reply; /* it is an operating system command */
    bool revived;  /* its escape byte has been used once already */
    bool prefixed; /* another escape byte came just before it */
};

static const struct {
    TermKeySym symbol;
    uint32_t code;
} symbols[] = {
    {TERMKEY_SYM_UP, SYMBOL_UP},
    {TERMKEY_SYM_DOWN, SYMBOL_DOWN},
    {TERMKEY_SYM_LEFT, SYMBOL_LEFT},
    {TERMKEY_SYM_RIGHT, SYMBOL_RIGHT},
    {TERMKEY_SYM_PAGEUP, SYMBOL_PAGE_UP},
    {TERMKEY_SYM_PAGEDOWN, SYMBOL_PAGE_DOWN},
    {TERMKEY_SYM_HOME, SYMBOL_HOME},
    {TERMKEY_SYM_FIND, SYMBOL_HOME},
    {TERMKEY_SYM_END, SYMBOL_END},
    {TERMKEY_SYM_SELECT, SYMBOL_END},
    {TERMKEY_SYM_INSERT, SYMBOL_INSERT},
    {TERMKEY_SYM_DELETE, SYMBOL_DELETE},
    {TERMKEY_SYM_BACKSPACE, SYMBOL_BACKSPACE},
    {TERMKEY_SYM_TAB, SYMBOL_TAB},
    {TERMKEY_SYM_ENTER, SYMBOL_ENTER},
    {TERMKEY_SYM_KPENTER, SYMBOL_ENTER},
    {TERMKEY_SYM_ESCAPE, SYMBOL_ESCAPE},
    {TERMKEY_SYM_SPACE, ' '},
};

/* libtermkey's own parser reads mouse reports and the keypad properly. What terminfo says of them
 * makes it spill a report's digits as keys, and take keypad digits for function keys. */
static const char *filter_terminfo(const char *name, const char *value, void *unused)
{
    (void)unused;
    bool keypad = value && strncmp(value, "\033O", 2) == 0 && value[2] >= 'j' && value[2] <= 'y';
    return keypad || strcmp(name, "key_mouse") == 0 ? NULL : value;
}

struct input *input_open(const char *terminal_type, double escape_wait,
                         struct input_handler handler)
{
    TermKey *termkey = termkey_new_abstract(
        terminal_type, TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_CONVERTKP | TERMKEY_FLAG_NOSTART);
    if (!termkey)
        return NULL;
    termkey_hook_terminfo_getstr(termkey, filter_terminfo, NULL);
    termkey_set_canonflags(termkey, TERMKEY_CANON_DELBS);
    termkey_start(termkey);

    struct input *input = xcalloc(1, sizeof *input);
    *input = (struct input){
        .termkey = termkey,
        .handler = handler,
        .escape_wait = escape_wait,
        .escaped = -INFINITY,
        .paste_until = -INFINITY,
    };
    return input;
}

void input_close(struct input *input)
{
    termkey_destroy(input->termkey);
    text_free(&input->pasted);
    free(input);
}

static size_t unfinished_bytes(const struct input *input)
{
    return termkey_get_buffer_size(input->termkey) - termkey_get_buffer_remaining(input->termkey);
}

/* 0 for what is no key of ours. */
static uint32_t code_of(const TermKeyKey *key)
{
    if (key->type == TERMKEY_TYPE_UNICODE)
        return key->code.codepoint < SYMBOL_UP ? (uint32_t)key->code.codepoint : 0;
    if (key->type == TERMKEY_TYPE_FUNCTION) {
        uint32_t code = (uint32_t)(SYMBOL_F1 + key->code.number - 1);
        return code >= SYMBOL_F1 && code <= SYMBOL_F12 ? code : 0;
    }
    for (size_t i = 0; key->type == TERMKEY_TYPE_KEYSYM && i < COUNT_OF(symbols); i++) {
        if (symbols[i].symbol == key->code.sym)
            return symbols[i].code;
    }
    return 0;
}

static void take_key(struct input *input, const TermKeyKey *decoded)
{
    struct key key = {
        .code = code_of(decoded),
        .modifiers = (decoded->modifiers & TERMKEY_KEYMOD_CTRL ? MODIFIER_CTRL : 0U) |
                     (decoded->modifiers & TERMKEY_KEYMOD_ALT ? MODIFIER_ALT : 0U) |
                     (decoded->modifiers & TERMKEY_KEYMOD_SHIFT ? MODIFIER_SHIFT : 0U),
    };
    if (key.code)
        input->handler.key(input->handler.owner, key_canonical(key));
}

static void take_mouse(struct input *input, const TermKeyKey *key)
{
    static const enum mouse_button buttons[] = {MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT,
                                                MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN};
    TermKeyMouseEvent event;
    int button, line, column; /* all from 1 */
    if (termkey_interpret_mouse(input->termkey, key, &event, &button, &line, &column) !=
        TERMKEY_RES_KEY)
        return;
    bool pressed = event == TERMKEY_MOUSE_PRESS && button >= 1 && button <= (int)COUNT_OF(buttons);
    if (pressed || (event == TERMKEY_MOUSE_DRAG && button == 1))
        input->handler.mouse(
            input->handler.owner,
            (struct mouse){pressed ? buttons[button - 1] : MOUSE_DRAG, column - 1, line - 1});
}

static void end_paste(struct input *input)
{
    char *marker = input->pasted.length ? strstr(input->pasted.bytes, "\033[201~") : NULL;
    if (marker)
        *marker = '\0';
    if (*text_string(&input->pasted) && input->handler.paste)
        input->handler.paste(input->handler.owner, text_string(&input->pasted));
    text_clear(&input->pasted);
    input->paste_until = -INFINITY;
}

static void set_time(struct input *input, double now)
{
    input->now = now;
    if (now >= input->paste_until)
        end_paste(input);
}

static void take_control_sequence(struct input *input, const TermKeyKey *key)
{
    long arguments[MOST_CSI_ARGUMENTS];
    size_t count = COUNT_OF(arguments);
    unsigned long command;
    if (termkey_interpret_csi(input->termkey, key, arguments, &count, &command) !=
            TERMKEY_RES_KEY ||
        count != 1)
        return;
    input->receipts += command == 'n';
    if (command != '~')
        return;
    if (arguments[0] == PASTE_START)
        input->paste_until = input->now + LONG_PATIENCE;
    else if (arguments[0] == PASTE_END)
        end_paste(input);
}

/* The background comes as "11;rgb:RRRR/GGGG/BBBB", with one to four digits for each part. */
static void take_reply(struct input *input, const TermKeyKey *key)
{
    static const char prefix[] = "11;rgb:";
    static const double shares[] = {0.3, 0.6, 0.1}; /* of the brightness that the eye sees */
    enum {
        HEXADECIMAL = 16
    };
    const char *reply;
    if (termkey_interpret_string(input->termkey, key, &reply) != TERMKEY_RES_KEY ||
        strncmp(reply, prefix, strlen(prefix)) != 0)
        return;

    double brightness = 0;
    const char *part = reply + strlen(prefix);
    for (size_t i = 0; i < COUNT_OF(shares); i++) {
        char *end;
        double level = (double)strtoul(part, &end, HEXADECIMAL);
        if (end == part)
            return;
        brightness += shares[i] * level / pow(HEXADECIMAL, (double)(end - part));
        part = end + (*end == '/');
    }
    input->handler.background(input->handler.owner, brightness > 0.5);
}

static bool is_pasting(const struct input *input)
{
    return input->now < input->paste_until;
}

/* An escape byte before a sequence is how rxvt and PuTTY send Alt with an arrow or the like. Before
 * anything else, such as a report, it was the Esc key. */
static void take_prefix(struct input *input, TermKeyKey *key)
{
    uint32_t code = key ? code_of(key) : 0;
    if (code >= SYMBOL_UP && code != SYMBOL_ESCAPE)
        key->modifiers |= TERMKEY_KEYMOD_ALT;
    else if (!is_pasting(input))
        input->handler.key(input->handler.owner, (struct key){SYMBOL_ESCAPE, 0});
    input->prefixed = false;
}

static void take(struct input *input, TermKeyKey *key)
{
    if (input->prefixed)
        take_prefix(input, key);
    if (input->revived && key->type == TERMKEY_TYPE_UNICODE)
        key->modifiers &= ~TERMKEY_KEYMOD_ALT;
    input->in_reply = input->revived = false;

    if (key->type == TERMKEY_TYPE_UNKNOWN_CSI)
        take_control_sequence(input, key);
    else if (is_pasting(input))
        input->paste_until = input->now + LONG_PATIENCE;
    else if (key->type == TERMKEY_TYPE_OSC)
        take_reply(input, key);
    else if (key->type == TERMKEY_TYPE_MOUSE)
        take_mouse(input, key);
    else
        take_key(input, key);
}

static void discard_unfinished(struct input *input)
{
    TermKeyKey key;
    while (termkey_getkey_force(input->termkey, &key) == TERMKEY_RES_KEY)
        continue;
    if (input->prefixed)
        take_prefix(input, NULL);
    input->in_reply = input->revived = false;
}

/* Nothing more of the sequence will come, so it is a key if it is short enough to be one. */
static void cut_unfinished(struct input *input)
{
    TermKeyKey key;
    if (unfinished_bytes(input) <= ALT_KEY_BYTES &&
        termkey_getkey_force(input->termkey, &key) == TERMKEY_RES_KEY)
        take(input, &key);
    discard_unfinished(input);
}

static void push_byte(struct input *input, char byte)
{
    if (termkey_get_buffer_remaining(input->termkey) == 0)
        discard_unfinished(input);
    if (unfinished_bytes(input) == 0)
        input->started = input->now;
    else if (byte == ']' && input->last_byte == ESCAPE)
        input->in_reply = true;
    input->last_byte = byte;
    termkey_push_bytes(input->termkey, &byte, 1);

    TermKeyKey key;
    while (termkey_getkey(input->termkey, &key) == TERMKEY_RES_KEY)
        take(input, &key);
}

/* Terminals end a reply with a bell, with an escape and a backslash, or (urxvt) with an escape
 * alone. libtermkey would wait beyond all but the second. */
static void end_reply(struct input *input, char byte)
{
    push_byte(input, ESCAPE);
    push_byte(input, '\\');
    input->reply_ended = byte == ESCAPE;
    if (input->reply_ended)
        input->escaped = input->now;
}

/* Whether a byte cannot belong to the unfinished sequence, in which libtermkey would bury it. */
static bool interrupts(const struct input *input, char byte)
{
    size_t count = unfinished_bytes(input);
    if (count == ALT_KEY_BYTES && (input->last_byte == ']' || input->last_byte == 'P'))
        return byte < '0' || byte > '9';
    return count >= ALT_KEY_BYTES && byte > '\0' && byte < ' ';
}

static void feed_byte(struct input *input, char byte)
{
    if (is_pasting(input) && byte && input->pasted.length < MOST_PASTED_BYTES)
        text_add_char(&input->pasted, byte);

    bool after_reply = input->reply_ended;
    bool after_escape = input->now < input->escaped + SHORT_PATIENCE;
    input->reply_ended = false;
    input->escaped = -INFINITY;
    if (after_reply && byte == '\\')
        return;
    if (input->in_reply && unfinished_bytes(input) > ALT_KEY_BYTES &&
        (byte == '\a' || byte == ESCAPE)) {
        end_reply(input, byte);
        return;
    }

    if (after_escape && (byte == '[' || byte == 'O' || byte == ']')) {
        /* What was taken for the Esc key may have been the start of a sequence after all. */
        push_byte(input, ESCAPE);
        input->revived = true;
    } else if (byte == ESCAPE && unfinished_bytes(input) == 1) {
        bool after_another = input->last_byte == ESCAPE;
        discard_unfinished(input);
        input->prefixed = after_another;
    } else if (interrupts(input, byte)) {
        cut_unfinished(input);
    }
    push_byte(input, byte);
}

void input_feed(struct input *input, const char *bytes, size_t count, double now)
{
    set_time(input, now);
    for (size_t i = 0; i < count; i++)
        feed_byte(input, bytes[i]);
}

double input_deadline(const struct input *input)
{
    size_t count = unfinished_bytes(input);
    if (count == 0)
        return input->pasted.length ? input->paste_until : INFINITY;
    if (count > ALT_KEY_BYTES || is_pasting(input))
        return input->started + LONG_PATIENCE;
    if (input->revived)
        return input->started + fmax(typed_patience, input->escape_wait);
    return input->started + (input->last_byte == ESCAPE ? input->escape_wait : SHORT_PATIENCE);
}

void input_expire(struct input *input, double now)
{
    if (now < input_deadline(input))
        return;
    set_time(input, now);
    if (unfinished_bytes(input) == 1 && input->last_byte == ESCAPE)
        input->escaped = now;
    cut_unfinished(input);
}

size_t input_take_receipts(struct input *input)
{
    size_t count = input->receipts;
    input->receipts = 0;
    return count;
}
