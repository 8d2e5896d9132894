/* Debian builds its libraries for glibc, with _FORTIFY_SOURCE. These are the only functions that
 * they call and musl lacks, so with them the whole program can be linked and run on musl. Each does
 * the plain function's work, and ignores the size of the object. */
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"

#define RETURN_WITH_ARGUMENTS(call) \
    va_list arguments;              \
    va_start(arguments, format);    \
    const int result = call;        \
    va_end(arguments);              \
    return result

/* NOLINTBEGIN(misc-unused-parameters) */
void *__memcpy_chk(void *to, const void *from, size_t length, size_t size)
{
    return memcpy(to, from, length);
}

void __longjmp_chk(jmp_buf place, int value)
{
    longjmp(place, value);
}

int __vfprintf_chk(FILE *file, int flag, const char *format, va_list arguments)
{
    return vfprintf(file, format, arguments);
}

int __vsnprintf_chk(char *text, size_t most, int flag, size_t size, const char *format,
                    va_list arguments)
{
    return vsnprintf(text, most, format, arguments);
}

int __printf_chk(int flag, const char *format, ...)
{
    RETURN_WITH_ARGUMENTS(vprintf(format, arguments));
}

int __fprintf_chk(FILE *file, int flag, const char *format, ...)
{
    RETURN_WITH_ARGUMENTS(vfprintf(file, format, arguments));
}

int __sprintf_chk(char *text, int flag, size_t size, const char *format, ...)
{
    RETURN_WITH_ARGUMENTS(vsprintf(text, format, arguments));
}

int __snprintf_chk(char *text, size_t most, int flag, size_t size, const char *format, ...)
{
    RETURN_WITH_ARGUMENTS(vsnprintf(text, most, format, arguments));
}
/* NOLINTEND(misc-unused-parameters) */
