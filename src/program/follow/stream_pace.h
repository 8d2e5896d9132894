/* When the bytes of a stream are due. */
#pragma once

#include "follow/stream.h"

/* Takes what belongs to the next `seconds`, which come after a stall of `missed`. */
bool stream_advance(Stream *stream, double seconds, double missed, Error *error);
