/* The colours that SGR sequences ask for. */
#pragma once

#include "base/ink.h"

#include <stdbool.h>
#include <stddef.h>

/* A zeroed one is plain. */
typedef struct {
    Ink foreground, background;
    bool bold, reverse, concealed;
} TextStyle;

/* `parameters` is what stands between CSI and `m`. What a cell cannot hold is passed over. */
void text_style_apply(TextStyle *style, const char *parameters, size_t length);
