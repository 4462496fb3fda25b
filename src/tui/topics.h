/* The table of actions as the menu and the help present it: in topics, each action with a tip. */
#ifndef GRIDWIT_TUI_TOPICS_H
#define GRIDWIT_TUI_TOPICS_H

#include <stdbool.h>
#include <stddef.h>

#include "tui/controls.h"

/* The actions from `first` up to the next topic's, in the order of enum action. So every action has
 * a topic. */
struct topic {
    const char *title;
    enum action first;
};

/* The most used come first. */
extern const struct topic topics[];
extern const size_t topic_count;

/* Its title, as it suits a context. */
const char *topic_title(const struct topic *topic, enum context context);

/* The action after the topic's last. */
enum action topic_end(const struct topic *topic);

/* Whether any of its actions is on offer. */
bool topic_applies(const struct topic *topic, struct controls controls);

/* An action's line of help, as it suits a context. */
const char *topic_meaning(enum action action, enum context context);

/* A sentence or two about an action, or at least its line of help. */
const char *topic_tip(enum action action, enum context context);

#endif
