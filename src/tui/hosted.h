/* What a host's visitors may do. A new action is off for them until it is listed. */
#ifndef GRIDWIT_TUI_HOSTED_H
#define GRIDWIT_TUI_HOSTED_H

#include "tui/controls.h"

struct action_set hosted_actions(void);

#endif
