/* Pours words of any style into an area, wrapping them. Lines outside the area are counted, but
 * not drawn. */
#ifndef GRIDWIT_TUI_FLOW_H
#define GRIDWIT_TUI_FLOW_H

#include "tui/canvas.h"

struct flow {
    struct canvas *canvas; /* NULL to measure only */
    struct rect area;
    bool tall; /* headings and paragraphs get lines of their own; otherwise they run on */
    int line;  /* from the top of the area; start below 0 to skip lines */
    int column;
};

/* Adds text `gap` spaces after what went before. It is broken only if longer than a line. */
void flow_item(struct flow *flow, int gap, struct style style, const char *text);
void flow_words(struct flow *flow, struct style style, const char *text);

/* An item if it fits in a line, and otherwise words. */
void flow_phrase(struct flow *flow, int gap, struct style style, const char *text);
void flow_heading(struct flow *flow, const char *title);

/* Makes the character last added answer the mouse. */
void flow_spot(struct flow *flow, struct spot spot);

/* Ends the line, if it has begun. flow_space() then leaves a blank one, in a tall flow only. */
void flow_break(struct flow *flow);
void flow_space(struct flow *flow);

/* The lines of the area that have not been begun; below 0 if the flow has run over. */
int flow_lines_left(const struct flow *flow);

#endif
