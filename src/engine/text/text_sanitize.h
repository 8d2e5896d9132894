/* Keeps a stray byte from hiding the text after it, as it would on a terminal. */
#pragma once

#include <stddef.h>

/* Overwrites these with NULs, which show nothing:
 *   - an ESC that starts no known sequence, or one that does not end on its line;
 *   - a C1 control other than NEL, since those come from wrongly decoded text;
 *   - a shift to line drawing that is never shifted back;
 *   - a SAUCE record, and a whole string such as a window's title. */
void text_sanitize(char *bytes, size_t length);

/* For a text that is still arriving: how much of it can be mended before the rest has come. */
size_t text_complete_length(const char *bytes, size_t length);
