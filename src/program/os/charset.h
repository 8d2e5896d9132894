/* The character set that the user's locale asks for. */
#pragma once

#include <stdbool.h>

/* SSH passes on the name of a locale whether or not this host has it, so the name is enough. */
bool charset_is_utf8(void);
