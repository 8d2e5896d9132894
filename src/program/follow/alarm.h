/* --alarm: watches a stream for lines that match a pattern. */
#pragma once

#include "follow/line_reader.h"
#include "regex/regex.h"

/* Even the slowest pattern searches this many bytes in a few milliseconds. */
enum { ALARM_QUICK_BYTES = 256 };

/* Starts zeroed, except for `regex`. */
typedef struct {
    const Regex *regex;
    LineReader reader;
    RegexSearch search;
    bool line_matched; /* the unfinished line has already matched */
    uint64_t count;    /* lines that have matched so far */
} Alarm;

/* Searches the next bytes, which may be split anywhere. A line of any length is counted as soon as
 * it is known to match. */
void alarm_take(Alarm *alarm, const char *bytes, size_t length);
void alarm_end(Alarm *alarm);
