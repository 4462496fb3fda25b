/* Applies the lines of the settings file to a config. */
#ifndef GRIDWIT_SCREENS_CONFIG_FILE_H
#define GRIDWIT_SCREENS_CONFIG_FILE_H

#include "screens/config.h"
#include "store/settings.h"

/* On failure nothing changes. */
bool config_apply(struct config *config, const struct setting *setting, struct error *error);

/* Applies the good lines of a settings file, and adds a line to `report` for each bad one. */
void config_load(struct config *config, const char *path, struct text *report);

#endif
