/* Settles what --follow, --pick and --alarm come to, and which source has standard input. */
#pragma once

#include "cli/options.h"

/* False for a wrong command line. A source of config.ini that does not suit the run is dropped. */
bool follow_options_settle(Options *options, Error *error);
