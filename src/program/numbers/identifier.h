/* Recognises names, addresses, versions and hashes, so that their digits are not read as
 * numbers. */
#pragma once

#include "numbers/quantity.h"

/* Returns the end of the word or identifier at the start of the text, or `text` if there is none.
 * Examples are eth0, sshd[123], /api/7, a URL, 10.0.0.1:80, fe80::1, 1.2.3, #12, 3f2a9c1 and a
 * UUID. */
const char *identifier_skip(const char *text);
