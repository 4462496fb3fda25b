#include "screens/watch/bars.h"

#include <math.h>

#include "base/alloc.h"
#include "base/units.h"

enum {
    EIGHTHS = 8,
};

/* How many eighths of the character at `index` a bar of this many eighths covers. */
static int eighths_in(int eighths, int index)
{
    return CLAMP(eighths - index * EIGHTHS, 0, EIGHTHS);
}

void bar_draw_upright(struct canvas *canvas, struct rect area, struct style style, double share)
{
    static const uint32_t blocks[] = U" ▁▂▃▄▅▆▇█", ascii[] = U" " BAR_RAMP "#";
    int eighths = 1 + (int)lround(CLAMP(share, 0, 1) * (area.height * EIGHTHS - 2));
    for (int up = 0; up < area.height; up++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, x, area.y + area.height - 1 - up, style,
                       (canvas->unicode ? blocks : ascii)[eighths_in(eighths, up)]);
}

void bar_draw_lying(struct canvas *canvas, struct rect line, struct style style, double share)
{
    static const uint32_t blocks[] = U"·▏▎▍▌▋▊▉█", ascii[] = U".---#####";
    int eighths = (int)lround(CLAMP(share, 0, 1) * line.width * EIGHTHS);
    for (int along = 0; along < line.width; along++) {
        int covered = eighths_in(eighths, along);
        canvas_put(canvas, line.x + along, line.y, covered ? style : PLAIN(INK_DIM),
                   (canvas->unicode ? blocks : ascii)[covered]);
    }
}

struct name bar_percent(double share)
{
    long percent = lround(share * PERCENT);
    if (percent == 0 && share > 0)
        return name_printf("<1%%");
    return percent == PERCENT && share < 1 ? name_printf(">99%%") : name_printf("%ld%%", percent);
}
