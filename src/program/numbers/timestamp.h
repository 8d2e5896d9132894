/* Dates and times of day, whose digits are no numbers. */
#pragma once

/* Past the date or time that the text starts with; or `text`. Knows ISO 8601, dates in digits,
 * those with a month's English name, as in syslog and date(1), and the seconds of dmesg. */
const char *timestamp_skip(const char *text);
