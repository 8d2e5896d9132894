/* Any pattern is compiled or refused, and finds as many alarms however a stream is split. The input
 * is a pattern, a new line, and the stream. */
#include "fuzz/fuzz.h"

#include "base/maths.h"
#include "follow/alarm.h"

static uint64_t alarms_in(const Regex *regex, const char *bytes, size_t size, size_t piece)
{
    Alarm alarm = {.regex = regex};

    for (size_t at = 0; at < size; at += piece)
        alarm_take(&alarm, bytes + at, smaller(piece, size - at));
    alarm_end(&alarm);
    return alarm.count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    const char *end = memchr(bytes, '\n', size);
    const size_t length = end ? (size_t)(end - bytes) : size;
    char *pattern = strndup(bytes, length);
    Error error = {""};
    Regex *regex = regex_compile((const char *[]){pattern}, 1, &error);

    REQUIRE(regex || *error.message);
    REQUIRE(!regex || alarms_in(regex, bytes + length, size - length, 1) ==
                          alarms_in(regex, bytes + length, size - length, size + 1));
    free(regex);
    free(pattern);
    return 0;
}
