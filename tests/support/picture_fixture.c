/* Reads picture files from memory, and compares what they show with a drawing in letters. */
#include "support/picture_fixture.h"

#include "base/maths.h"
#include "image/image.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

static const char alphabet[] = "RGB.123456";
static const Pixel inks[] = {
    {{255, 0, 0}, 255},     {{0, 255, 0}, 255},     {{0, 0, 255}, 255},     {{0, 0, 0}, 0},
    {{40, 40, 40}, 255},    {{80, 80, 80}, 255},    {{120, 120, 120}, 255}, {{160, 160, 160}, 255},
    {{200, 200, 200}, 255}, {{240, 240, 240}, 255},
};

Bitmap picture_drawn(const char *letters, size_t side)
{
    const size_t across = strcspn(letters, "/");
    Bitmap bitmap;

    ck_assert(bitmap_create(&bitmap, across * side, (strlen(letters) + 1) / (across + 1) * side));
    for (size_t y = 0; y < bitmap.height; y++)
        for (size_t x = 0; x < bitmap.width; x++)
            *bitmap_at(&bitmap, x, y) =
                inks[strchr(alphabet, letters[y / side * (across + 1) + x / side]) - alphabet];
    return bitmap;
}

Buffer picture_bytes(const char *bytes, size_t length)
{
    Buffer file = {0};

    buffer_add(&file, bytes, length);
    return file;
}

Buffer picture_cut(Buffer file, size_t count)
{
    file.length -= count;
    return file;
}

void picture_insert(Buffer *file, size_t at, const char *bytes, size_t length)
{
    Buffer longer = picture_bytes(file->bytes, at);

    buffer_add(&longer, bytes, length);
    buffer_add(&longer, file->bytes + at, file->length - at);
    buffer_free(file);
    *file = longer;
}

static bool read_file(Buffer file, Bitmap *bitmap, Error *error)
{
    FILE *stream = fmemopen(file.bytes, file.length, "rb");
    const bool read = image_read_stream(stream, bitmap, error);

    fclose(stream);
    buffer_free(&file);
    return read;
}

Bitmap picture_accepted(Buffer file)
{
    Bitmap bitmap;
    Error error = {""};
    const bool read = read_file(file, &bitmap, &error);

    ck_assert_msg(read, "%s", error.message);
    return bitmap;
}

void assert_refused(Buffer file, const char *cause)
{
    Bitmap bitmap;
    Error error;

    ck_assert_msg(!read_file(file, &bitmap, &error), "%zu bytes were accepted", file.length);
    ck_assert_msg(strstr(error.message, cause), "no '%s' for %zu bytes in: %s", cause, file.length,
                  error.message);
}

static char letter_of(const Pixel *pixel, int tolerance)
{
    for (size_t i = 0; i < COUNT_OF(inks); i++)
        if (pixel->alpha == inks[i].alpha && abs(pixel->color.r - inks[i].color.r) <= tolerance &&
            abs(pixel->color.g - inks[i].color.g) <= tolerance &&
            abs(pixel->color.b - inks[i].color.b) <= tolerance)
            return alphabet[i];
    return pixel->alpha ? '?' : '.';
}

static void compare(Buffer file, size_t side, int tolerance, const char *letters)
{
    Bitmap bitmap = picture_accepted(file);
    Buffer seen = {0};

    ck_assert(bitmap.width % side == 0 && bitmap.height % side == 0);
    for (size_t y = 0; y < bitmap.height; y += side)
        for (size_t x = 0; x < bitmap.width; x += side)
            buffer_format(&seen, "%s%c", y && !x ? "/" : "",
                          letter_of(bitmap_at(&bitmap, x + side / 2, y + side / 2), tolerance));
    ck_assert_str_eq(seen.bytes, letters);
    buffer_free(&seen);
    bitmap_free(&bitmap);
}

void assert_shows(Buffer file, const char *letters)
{
    compare(file, 1, 0, letters);
}

void assert_shows_squares(Buffer file, size_t side, const char *letters)
{
    compare(file, side, 3, letters);
}

void assert_every_cut_is_noticed(Buffer file, size_t spare)
{
    enum { LONGEST_SIGNATURE = 12 };

    for (size_t length = LONGEST_SIGNATURE; length < file.length - spare; length++)
        assert_refused(picture_bytes(file.bytes, length), "truncated");
    buffer_free(&file);
}
