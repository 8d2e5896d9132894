/* --record: the show as an asciicast, version 2. */
#pragma once

#include "show/show.h"

#include <stdbool.h>

/* A signal that ends the program removes what was written first. */
bool record_write(Show *show, size_t frames, Error *error);
