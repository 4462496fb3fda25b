#include "diagnose/slip.h"

#include <inttypes.h>
#include <string.h>

#include "base/alloc.h"
#include "base/name.h"

static enum slip slip_of_figure(char typed, char meant)
{
    static const char alike[] = "17 27 38 35 49 56 68 06 08 14 25 36 47 58 69 01 02";
    const char pair[] = {(char)MIN(typed, meant), (char)MAX(typed, meant), '\0'};
    if (strstr("1234567890", pair) || strcmp(pair, "09") == 0)
        return SLIP_FINGER;
    return strstr(alike, pair) ? SLIP_EYE : SLIP_FIGURE;
}

enum slip slip_between(uint64_t typed, uint64_t meant)
{
    struct name one = name_printf("%" PRIu64, typed), other = name_printf("%" PRIu64, meant);
    const char *a = one.text, *b = other.text;
    for (; *a && *a == *b; a++)
        b++;
    if (!*a && !*b)
        return SLIP_NONE;
    if ((*a && strcmp(a + 1, b) == 0) || (*b && strcmp(a, b + 1) == 0))
        return SLIP_FINGER;
    if (strlen(a) != strlen(b))
        return SLIP_WILD;
    if (strcmp(a + 1, b + 1) == 0)
        return slip_of_figure(*a, *b);
    return a[0] == b[1] && a[1] == b[0] && strcmp(a + 2, b + 2) == 0 ? SLIP_FINGER : SLIP_WILD;
}
