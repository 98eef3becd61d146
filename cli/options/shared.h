/* Passing the options that every front end shares on to the library, which checks them. */
#ifndef CLI_OPTIONS_SHARED_H
#define CLI_OPTIONS_SHARED_H

#include "options/values.h"

/* Sets `call->shared` and `call->summary`. A refusal ends the program. */
void shared_options_check(invocation *call);

#endif
