/* --alarm: watches a stream for lines that match a pattern. */
#pragma once

#include "follow/line_reader.h"
#include "regex/regex.h"

/* So many bytes take a few milliseconds with the slowest pattern. */
enum { ALARM_QUICK_BYTES = 256 };

/* Starts zeroed, but for the pattern. */
typedef struct {
    const Regex *regex;
    LineReader reader;
    RegexSearch search;
    bool line_matched; /* the one that has not ended yet */
    uint64_t count;    /* of the lines that have matched */
} Alarm;

/* The next bytes, split anywhere. A line counts as soon as it is known to match, however long. */
void alarm_take(Alarm *alarm, const char *bytes, size_t length);
void alarm_end(Alarm *alarm);
