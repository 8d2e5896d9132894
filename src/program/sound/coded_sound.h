/* Detects encoded formats such as MP3, so that they are not mistaken for raw samples. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { CODED_SOUND_BYTES = 8192 }; /* enough to detect any of the formats */

/* Returns the format's name, such as "MP3", or NULL if the stream may be raw samples. */
const char *coded_sound_name(const uint8_t *start, size_t length);
