/* One line of text that the user types and corrects. */
#pragma once

#include "scenefile/document.h"
#include "widgets/text_writer.h"

#include <stdint.h>

/* Starts zeroed, which is empty. */
typedef struct {
    char text[MAX_VALUE_BYTES + 1];
    size_t cursor; /* a byte's index */
    bool selected; /* the text is only offered: typing replaces it */
} TextField;

void text_field_offer(TextField *field, const char *text);

/* Whether the key is one for a text field. */
bool text_field_press(TextField *field, uint32_t key);

/* It wraps in the writer's box, and shows the rows round the cursor. */
int text_field_rows(const TextField *field, int cols);
void text_field_draw(const TextField *field, const TextWriter *writer);
