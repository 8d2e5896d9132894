/* Parses a time format such as %H:%M into slots, one for each character shown. */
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
    char choices[MAX_TIME_CHOICES + 1]; /* the characters that this slot can show */
} TimeSlot;

typedef struct {
    size_t count;
    TimeSlot slots[MAX_TIME_SLOTS];
    ColorList colors;
} TimeFormat;

/* Parses a format with strftime's %H, %I, %l, %M, %S and %p, separated by colons, dots or spaces.
 * Does not change `colors`. */
bool time_format_read(TimeFormat *format, const char *text, Error *error);

/* Returns the index in `choices` of the character to show at `second` seconds after midnight. */
size_t time_slot_choice(const TimeSlot *slot, unsigned second);
