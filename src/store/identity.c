#include "store/identity.h"

#include <string.h>

#include "base/sha256.h"
#include "base/words.h"
#include "store/file.h"

#define BASE64_START "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"

enum {
    MAX_BYTES = 1 << 16,
    DIGIT_BITS = 6,
    DIGIT_MASK = (1 << DIGIT_BITS) - 1,
};

static bool decode(const char *word, struct text *bytes)
{
    static const char digits[] = BASE64_START "+/";
    size_t count = strspn(word, digits);
    unsigned bits = 0, held = 0;
    for (size_t i = 0; i < count; i++) {
        bits = bits << DIGIT_BITS | (unsigned)(strchr(digits, word[i]) - digits);
        if ((held += DIGIT_BITS) >= 8)
            text_add_char(bytes, (char)(bits >> (held -= 8)));
    }
    return bytes->length && strlen(word) % 4 == 0 && words_hold_only(word + count, "=");
}

static struct name encode(struct sha256 digest)
{
    static const char digits[] = BASE64_START "-_";
    struct name name = {0};
    char *next = name.text;
    unsigned bits = 0, held = 0;
    for (size_t i = 0; i < sizeof digest.bytes; i++) {
        bits = bits << 8 | digest.bytes[i];
        for (held += 8; held >= DIGIT_BITS; held -= DIGIT_BITS)
            *next++ = digits[bits >> (held - DIGIT_BITS) & DIGIT_MASK];
    }
    *next = digits[bits << (DIGIT_BITS - held) & DIGIT_MASK];
    return name;
}

/* A key's line is "publickey TYPE BASE64". If a host asks for two keys, the first counts. */
static bool name_first_key(char *lines, struct name *player)
{
    static const char blanks[] = " \t\r";
    for (char *line; (line = words_cut(&lines, "\n"));) {
        const char *method = words_cut(&line, blanks);
        if (!method || strcmp(method, "publickey") != 0)
            continue;
        const char *key = words_cut(&line, blanks) ? words_cut(&line, blanks) : NULL;
        struct text bytes = {0};
        bool valid = key && decode(key, &bytes);
        if (valid)
            *player = encode(sha256_of(bytes.bytes, bytes.length));
        text_free(&bytes);
        return valid;
    }
    return true;
}

bool identity_read(const char *path, struct name *player, struct error *error)
{
    *player = (struct name){0};
    if (!path)
        return true;
    struct text lines = {0};
    bool read = file_read(path, MAX_BYTES, &lines) &&
                (!lines.length || name_first_key(lines.bytes, player));
    text_free(&lines);
    return read || error_set(error, 0, "sshd's record of your key (SSH_USER_AUTH) cannot be read");
}
