#include "base/name.h"

#include "base/excerpt.h"
#include "base/text.h"
#include "base/units.h"

enum {
    MINUTES_AN_HOUR = 60,
};

struct name name_printf(const char *format, ...)
{
    struct name name;
    va_list arguments;
    va_start(arguments, format);
    excerpt_vprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

struct name name_capitalised(const char *words)
{
    struct name name = name_printf("%s", words);
    capitalise(name.text);
    return name;
}

struct name name_of_time(double seconds)
{
    long minutes = (long)seconds / SECONDS_A_MINUTE;
    struct name rest =
        name_printf("%02ld:%02ld", minutes % MINUTES_AN_HOUR, (long)seconds % SECONDS_A_MINUTE);
    return minutes < MINUTES_AN_HOUR ? rest
                                     : name_printf("%ld:%s", minutes / MINUTES_AN_HOUR, rest.text);
}
