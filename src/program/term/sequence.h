/* Interprets a complete escape sequence from the terminal. Each function returns false if the
 * sequence is to be ignored. */
#pragma once

#include "term/input.h"

/* CSI, its parameters as a string, and its final byte. */
bool sequence_control(const char *parameters, char final, Input *input);

/* SS3 and its final byte. */
bool sequence_function_key(char final, Input *input);

/* CSI M and three bytes. */
bool sequence_old_mouse(const char bytes[3], Input *input);

/* The text between OSC or DCS and its terminator. */
bool sequence_string(const char *text, Input *input);

static inline Input sequence_key(uint32_t key)
{
    return (Input){.kind = INPUT_EVENT, .event = {.kind = EVENT_KEY, .key = key}};
}
