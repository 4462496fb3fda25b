#include "game/head_start.h"

#include "rules/engine.h"

void head_start(struct grid *grid, const struct search_settings *settings, struct budget *budget)
{
    if (!settings->rules)
        return;
    bool seven = settings_has_seven_rules(settings);
    engine_deduce(grid, seven ? ladder_of_seven : ladders[grid->puzzle->kind], budget);
}
