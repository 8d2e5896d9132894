/* Rids a line of the Unicode that would hide its numbers, or pass for letters of their labels. */
#pragma once

#include <stddef.h>

/* Symbols become spaces, and other forms of ASCII's characters become those. A line that fills
 * `size` may have been cut, so it loses its last word, which may be half a number. */
void plain_line_copy(char *plain, size_t size, const char *line);
