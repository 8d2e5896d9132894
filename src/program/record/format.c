/* The kinds of file that frames can be recorded in. */
#include "record/format.h"

#include "base/maths.h"

#include <string.h>
#include <strings.h>

static bool has_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');

    return dot && strcasecmp(dot + 1, ending) == 0;
}

const RecordingFormat *format_for_file(const char *path)
{
    static const RecordingFormat *const formats[] = {&format_gif, &format_webp, &format_png};

    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (has_ending(path, formats[i]->ending))
            return formats[i];
    return &format_asciicast;
}

bool format_is_unsupported(const char *path)
{
    static const char *const endings[] = {"apng", "avi", "avif", "bmp", "flv",  "heic", "jpeg",
                                          "jpg",  "jxl", "m4v",  "mkv", "mov",  "mp4",  "mpeg",
                                          "mpg",  "ogv", "svg",  "tif", "tiff", "webm", "wmv"};

    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (has_ending(path, endings[i]))
            return true;
    return false;
}
