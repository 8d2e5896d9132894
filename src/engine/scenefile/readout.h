/* Parses and fills in the text of a readout, which has fields such as {value} and
 * {network.unit}. */
#pragma once

#include "base/error.h"
#include "picture/source.h"
#include "scene/levels.h"

/* Checks and copies the format, and computes the sample text. Does not change the colours. */
bool readout_read(Readout *readout, const char *format, Error *error);

/* Replaces the fields with their values. The whole text is empty if any value is. Allocates
 * nothing. */
void readout_write(const Readout *readout, const Levels *levels, char text[READOUT_BYTES]);
