/* Tells sound that needs a decoder from raw samples. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { CODED_SOUND_BYTES = 8192 }; /* are enough to tell */

/* Such as "MP3"; NULL if a stream that starts so may be raw samples. */
const char *coded_sound_name(const uint8_t *start, size_t length);
