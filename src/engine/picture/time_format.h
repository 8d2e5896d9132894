/* How the time of day is written: one slot for each character, whatever the time. */
#pragma once

#include "base/error.h"
#include "picture/banner.h"

#include <stddef.h>

enum {
    MAX_TIME_SLOTS = 16,
    MAX_TIME_CHOICES = 10,
};

typedef enum {
    TIME_PLAIN,
    TIME_HOUR,
    TIME_HOUR_OF_TWELVE,
    TIME_MINUTE,
    TIME_SECOND,
    TIME_HALF_DAY,
} TimeField;

typedef struct {
    TimeField field;
    bool is_tens;
    char choices[MAX_TIME_CHOICES + 1]; /* the characters that may stand here */
} TimeSlot;

typedef struct {
    size_t count;
    TimeSlot slots[MAX_TIME_SLOTS];
    ColorList colors;
} TimeFormat;

/* Reads %H, %I, %l, %M, %S and %p as strftime does, with colons, dots and blanks between them.
 * Leaves the colours alone. */
bool time_format_read(TimeFormat *format, const char *text, Error *error);

/* Which of its choices a slot shows, that many seconds after midnight. */
size_t time_slot_choice(const TimeSlot *slot, unsigned second);
