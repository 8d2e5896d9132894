/* Chooses a recording format by a file's name, and recognises existing recordings. */
#include "record/format.h"

#include "base/maths.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MOST_SIGNATURE_BYTES = 32 };

static const RecordingFormat *const formats[] = {&format_asciicast, &format_gif, &format_webp,
                                                 &format_png};

static bool has_ending(const char *path, const char *ending)
{
    const char *dot = strrchr(path, '.');

    return dot && strcasecmp(dot + 1, ending) == 0;
}

const RecordingFormat *format_for_file(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (has_ending(path, formats[i]->ending))
            return formats[i];
    return &format_asciicast;
}

static bool has_signature(const char *start, const char *signature)
{
    for (; *signature; signature++, start++)
        if (*signature != '?' && *signature != *start)
            return false;
    return true;
}

bool format_recognises(const char *path)
{
    char start[MOST_SIGNATURE_BYTES] = {0};
    FILE *file = fopen(path, "rb");

    if (!file)
        return false;

    const size_t length = fread(start, 1, sizeof start, file);

    fclose(file);
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (length >= strlen(formats[i]->signature) && has_signature(start, formats[i]->signature))
            return true;
    return false;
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
