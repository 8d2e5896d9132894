/* Resolves --follow, --pick and --alarm into the final list of sources to follow, and decides which
 * source reads standard input. */
#pragma once

#include "cli/options.h"

/* Returns false for a usage error. A source from config.ini that does not suit the run is
 * dropped. */
bool follow_options_resolve(Options *options, Error *error);
