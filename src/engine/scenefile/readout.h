/* The text of a readout, in which fields such as {value} and {network.unit} stand for values. */
#pragma once

#include "base/error.h"
#include "picture/source.h"
#include "scene/levels.h"

/* Takes the format, and works out the sample. Leaves the colours alone. */
bool readout_read(Readout *readout, const char *format, Error *error);

/* The text is empty if one of the values in it is. Allocates nothing. */
void readout_write(const Readout *readout, const Levels *levels, char text[READOUT_BYTES]);
