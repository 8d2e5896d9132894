/* Tells sound that needs a decoder from raw samples, by how it starts. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { SOUND_FORMAT_BYTES = 8192 }; /* are enough to tell */

/* A name such as "MP3"; NULL if nothing in these bytes says that they are not raw samples. */
const char *sound_format_name(const uint8_t *start, size_t length);
