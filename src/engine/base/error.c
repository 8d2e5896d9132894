/* Error messages for the user: one line that gives the place, the cause and what to do. */
#include "base/error.h"

#include "base/glyph.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...)
{
    Error fresh; /* an argument may be the old message */
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(fresh.message, sizeof fresh.message, format, arguments);
    va_end(arguments);
    glyph_make_printable(fresh.message);
    *error = fresh;
    return false;
}

bool error_place(Error *error, const char *format, ...)
{
    char place[sizeof error->message / 2];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    return error_set(error, "%s: %s", place, error->message);
}

bool error_out_of_memory(Error *error)
{
    return error_set(error, "out of memory");
}
