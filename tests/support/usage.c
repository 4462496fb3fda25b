#include "support/usage.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/name.h"

enum {
    KILOBYTES_IN_A_MEGABYTE = 1024,
};

static double field(const struct pty *pty, const char *file, const char *name)
{
    char *contents = file_contents(name_printf("/proc/%ld/%s", pty_process(pty), file).text);
    const char *found = contents ? strstr(contents, name) : NULL;
    double value = found ? strtod(found + strlen(name), NULL) : 0;
    free(contents);
    return value;
}

static double cpu_seconds(const struct pty *pty)
{
    struct timespec used = {0};
#ifdef __linux__
    clockid_t clock;
    if (clock_getcpuclockid((pid_t)pty_process(pty), &clock) == 0)
        clock_gettime(clock, &used);
#else
    (void)pty;
#endif
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

struct usage usage_of(const struct pty *pty)
{
    double private_kilobytes =
        field(pty, "smaps_rollup", "Private_Clean:") + field(pty, "smaps_rollup", "Private_Dirty:");
    return (struct usage){
        .private_megabytes = private_kilobytes / KILOBYTES_IN_A_MEGABYTE,
        .peak_megabytes = field(pty, "status", "VmHWM:") / KILOBYTES_IN_A_MEGABYTE,
        .cpu_seconds = cpu_seconds(pty),
        .wakes = field(pty, "status", "\nvoluntary_ctxt_switches:"),
    };
}
