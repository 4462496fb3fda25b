/* What a host's visitor sends: a request, and some of the environment. None of it is trusted. */
#ifndef GRIDWIT_CLI_VISITOR_H
#define GRIDWIT_CLI_VISITOR_H

#include "cli/command.h"

struct visitor_request {
    const struct command *command;
    struct options options; /* they name no file */
    char *line;             /* the options point into it */
};

/* Drops every variable that could lead to a file, and names a locale that this machine has. Call
 * it before anything reads the environment. */
void visitor_clean_environment(void);

/* No request at all is `play`. The caller calls visitor_request_free() either way. */
bool visitor_request_read(struct visitor_request *request, struct error *error);
void visitor_request_free(struct visitor_request *request);

/* Fails without a terminal. If TERM is unknown here, sets it to a type that most terminals obey. */
bool visitor_check_terminal(struct error *error);

#endif
