/* Parses a time format such as %H:%M into slots, one for each character shown. */
#include "picture/time_format.h"

#include "base/ascii.h"
#include "base/maths.h"

#include <string.h>

static const struct {
    char letter;
    TimeSlot slots[2];
} conversions[] = {
    {'H', {{TIME_HOUR, true, "012"}, {TIME_HOUR, false, DIGITS}}},
    {'I', {{TIME_HOUR_OF_TWELVE, true, "01"}, {TIME_HOUR_OF_TWELVE, false, DIGITS}}},
    {'l', {{TIME_HOUR_OF_TWELVE, true, " 1"}, {TIME_HOUR_OF_TWELVE, false, DIGITS}}},
    {'M', {{TIME_MINUTE, true, "012345"}, {TIME_MINUTE, false, DIGITS}}},
    {'S', {{TIME_SECOND, true, "012345"}, {TIME_SECOND, false, DIGITS}}},
    {'p', {{TIME_HALF_DAY, false, "AP"}, {TIME_PLAIN, false, "M"}}},
};

static bool add_slot(TimeFormat *format, TimeSlot slot, Error *error)
{
    if (format->count == MAX_TIME_SLOTS)
        return error_set(error, "the time format is too long; keep it to %d characters on screen",
                         MAX_TIME_SLOTS);
    format->slots[format->count++] = slot;
    return true;
}

static bool add_separator(TimeFormat *format, char character, Error *error)
{
    if (!strchr(":. ", character))
        return error_set(error,
                         "a time format can have only colons, dots and spaces between its fields; "
                         "write it like %%H:%%M");
    return add_slot(format, (TimeSlot){.choices = {character}}, error);
}

static bool add_conversion(TimeFormat *format, char letter, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(conversions); i++)
        if (conversions[i].letter == letter)
            return add_slot(format, conversions[i].slots[0], error) &&
                   add_slot(format, conversions[i].slots[1], error);
    return error_set(error, "unknown time field '%%%.1s'; use %%H, %%I, %%l, %%M, %%S or %%p",
                     &letter);
}

bool time_format_read(TimeFormat *format, const char *text, Error *error)
{
    if (!strchr(text, '%'))
        return error_set(
            error, "the time format has no field, so it would never change; write it like %%H:%%M");
    format->count = 0;
    for (; *text; text++)
        if (!(*text == '%' ? add_conversion(format, *++text, error)
                           : add_separator(format, *text, error)))
            return false;
    return true;
}

size_t time_slot_choice(const TimeSlot *slot, unsigned second)
{
    const unsigned hour = second / 3600;
    const unsigned values[] = {
        [TIME_PLAIN] = 0,
        [TIME_HOUR] = hour,
        [TIME_HOUR_OF_TWELVE] = (hour + 11) % 12 + 1,
        [TIME_MINUTE] = second / 60 % 60,
        [TIME_SECOND] = second % 60,
        [TIME_HALF_DAY] = hour / 12,
    };

    return slot->is_tens ? values[slot->field] / 10 : values[slot->field] % 10;
}
