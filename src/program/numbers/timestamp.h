/* Recognises dates and times, so that their digits are not read as numbers. */
#pragma once

/* Returns the end of the date or time at the start of the text, or `text` if there is none. It
 * recognises ISO 8601, numeric dates, dates with English month names as in syslog and date(1), and
 * dmesg's seconds. */
const char *timestamp_skip(const char *text);
