/* --record: writes the show to a file, frame by frame, in any of the recording formats. */
#pragma once

#include "show/show.h"

#include <stdbool.h>

/* If a signal ends the program, the partly written file is removed. */
bool record_write(const Options *options, Show *show, Error *error);
