/* Colours as people write them. */
#pragma once

#include "base/error.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t r, g, b;
} Rgb;

/* Reads `#f80`, `#ff8800` or a name such as `orange`, in any letter case. */
bool color_parse(const char *text, Rgb *color, Error *error);
