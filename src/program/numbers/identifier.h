/* Names, addresses, versions and hashes, whose digits are no numbers. */
#pragma once

#include "numbers/quantity.h"

/* Past the word or identifier that the text starts with; or `text`, as where a number starts.
 * Such are eth0, sshd[123], /api/7, a URL, 10.0.0.1:80, fe80::1, 1.2.3, #12, 3f2a9c1 and a UUID. */
const char *identifier_skip(const char *text);
