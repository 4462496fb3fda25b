#include "screens/config.h"

enum {
    DEFAULT_CHECK_SECONDS = 10,
    DEFAULT_ESCAPE_WAIT = 50,
};

void config_init(struct config *config)
{
    *config = (struct config){
        .theme.palette = PALETTE_AUTO,
        .play.show_clashes = true,
        .play.fill_by_clues = true,
        .play.show_clock = true,
        .unicode = true,
        .subscripts = true,
        .mouse = true,
        .time_limit = DEFAULT_CHECK_SECONDS,
        .escape_wait = DEFAULT_ESCAPE_WAIT,
    };
    keymap_init(&config->keymap);
}
