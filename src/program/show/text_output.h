/* Writes the user's text to a terminal. Colours are kept, and all other escape sequences are
 * removed. */
#pragma once

#include "base/buffer.h"
#include "cells/ansi.h"
#include "cells/quantizer.h"
#include "cells/text_gradient.h"
#include "cells/tone_map.h"
#include "text/text_parser.h"

/* Set the first four fields, and zero the rest. */
typedef struct {
    size_t cols, rows; /* the size of the screen */
    bool colored;
    const View *view; /* its palette gives plain text a gradient; may be NULL */

    Buffer held; /* an incomplete sequence, waiting for its end */
    TextParser parser;
    bool styled;   /* a colour may be active */
    bool in_line;  /* the current line is not empty */
    bool returned; /* a CR has followed the line's last character */

    TextGradient gradient;
    ToneMap tone;
    Quantizer *quantizer; /* NULL unless the gradient is in use */
    AnsiPen pen;          /* for the gradient: the cursor's position in the text, and its colour */
} TextOutput;

/* Writes the first part of the text. If that part moves the cursor, its complete lines are laid out
 * first and written as they would finally appear. `is_all` means that no more text follows, so the
 * last line counts as complete. */
void text_output_start(TextOutput *output, const char *bytes, size_t length, bool is_all,
                       Buffer *out);

/* Writes more text, which may be split anywhere. Sequences that move the cursor are dropped, and a
 * CR starts a new line. */
void text_output_add(TextOutput *output, const char *bytes, size_t length, Buffer *out);

/* Ends the last line, resets the colours, and frees the output's memory. */
void text_output_end(TextOutput *output, Buffer *out);
