/* Writes the user's text to a terminal, with its colours and with no other escape sequence. */
#pragma once

#include "base/buffer.h"
#include "cells/ansi.h"
#include "cells/quantizer.h"
#include "cells/text_gradient.h"
#include "cells/tone_map.h"
#include "text/text_parser.h"

/* Starts zeroed, but for the options. */
typedef struct {
    size_t cols, rows; /* options, like the next two: the screen */
    bool colored;
    const View *view; /* its palette gives a plain text's start a gradient; may be NULL */

    Buffer held; /* the start of a sequence whose end has yet to come */
    TextParser parser;
    bool styled;   /* a colour may be in force */
    bool in_line;  /* a line has begun */
    bool returned; /* and a CR has come since its last character */

    TextGradient gradient;
    ToneMap tone;
    Quantizer *quantizer; /* NULL unless the gradient is in use */
    AnsiPen pen;          /* and then the cursor, from the text's start, and its colour */
} TextOutput;

/* The start of the text. If it moves the cursor, its whole lines are written as they would come to
 * stand, as many as can be laid out. `is_all` makes a last line whole. */
void text_output_start(TextOutput *output, const char *bytes, size_t length, bool is_all,
                       Buffer *out);

/* More, split anywhere. What would move the cursor is dropped, and a CR starts a new line. */
void text_output_add(TextOutput *output, const char *bytes, size_t length, Buffer *out);

/* Ends the last line and its colours, and frees what the output holds. */
void text_output_end(TextOutput *output, Buffer *out);
