/* A field in which the user types and edits one line of text. */
#pragma once

#include "scenefile/document.h"
#include "widgets/text_writer.h"

#include <stdint.h>

/* Starts zeroed, which means empty. */
typedef struct {
    char text[MAX_VALUE_BYTES + 1];
    size_t cursor; /* a byte offset in `text` */
    bool selected; /* the text is a suggestion, and typing replaces it */
} TextField;

void text_field_offer(TextField *field, const char *text);

/* Handles an editing key or a character. Returns false for any other key. */
bool text_field_press(TextField *field, uint32_t key);

/* The text wraps in the writer's box, and scrolls to keep the cursor in view. */
int text_field_rows(const TextField *field, int cols);
void text_field_draw(const TextField *field, const TextWriter *writer);
