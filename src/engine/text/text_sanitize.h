/* Removes stray control bytes that would otherwise hide the text after them, as they do on a
 * terminal. */
#pragma once

#include <stddef.h>

/* Overwrites the following with NULs, which are not displayed:
 *   - an ESC that starts no known sequence, or a sequence that does not end on the same line;
 *   - a C1 control other than NEL, because such controls come from wrongly decoded text;
 *   - a shift to line-drawing characters that is never undone;
 *   - a SAUCE record;
 *   - a complete control string, such as a window title. */
void text_sanitize(char *bytes, size_t length);

/* For input that is still arriving: returns how many bytes can be sanitized now. The remaining
 * bytes are an incomplete sequence or record. */
size_t text_complete_length(const char *bytes, size_t length);
