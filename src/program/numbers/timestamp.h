/* Dates and times of day, whose digits are no numbers. */
#pragma once

/* Past the date or time that the text starts with; or `text`. Knows ISO 8601, dates in digits,
 * and those with a month's English name, as syslog, Apache, mail and date(1) write them. */
const char *timestamp_skip(const char *text);

/* Past the seconds in brackets that dmesg and ping -D start a line with; or `line`. */
const char *timestamp_skip_bracketed(const char *line);
