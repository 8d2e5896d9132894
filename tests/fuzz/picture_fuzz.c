/* Any bytes, read as a picture, are either refused with a cause or give a bitmap of the kept size.
 */
#include "fuzz/fuzz.h"

#include "base/maths.h"
#include "image/image.h"
#include "support/picture_files.h"

#include <unistd.h>

#define SCRATCH BUILD_DIR "/picture-input"

enum { MAX_PIXELS = 50000 }; /* larger pictures reach no other code, and would take all the time */

static void write_file(const char *path, const void *bytes, size_t length)
{
    FILE *stream = fopen(path, "wb");

    if (!stream)
        return;
    fwrite(bytes, 1, length, stream);
    fclose(stream);
}

/* Frees the file. */
static void add_seed(Buffer file)
{
    static int count;
    Buffer path = {0};

    buffer_format(&path, BUILD_DIR "/corpus/picture/seed-%d", count++);
    write_file(path.bytes, file.bytes, file.length);
    buffer_free(&path);
    buffer_free(&file);
}

/* libFuzzer reads its corpus after this. */
int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    static Pixel clear[4 * 4], colors[] = {{{255, 0, 0}, 255}, {{0, 90, 200}, 128}};
    const PictureFrame frames[] = {{{4, 4, clear}, 0, 0}, {{2, 1, colors}, 2, 2}};
    const Bitmap *still = &frames[1].bitmap;

    (void)argc, (void)argv;
    for (JpegKind kind = 0; kind < JPEG_KIND_COUNT; kind++)
        add_seed(picture_jpeg_of_kind(still, kind));
    add_seed(picture_jpeg(still, 6));
    add_seed(picture_apng(frames, COUNT_OF(frames), 6));
    add_seed(picture_extended_webp(frames, COUNT_OF(frames), 6));
    add_seed(picture_webp(still, true));
    add_seed(picture_gif());
    add_seed(picture_bmp(&(BmpParts){40, 2, 1, 8, 1, "a table.", 8, "\2\1\0\1", 4}));
    add_seed(picture_bmp(&(BmpParts){40, 2, 1, 16, 3, "three masks.", 12, "rgbx", 4}));
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bitmap bitmap;
    Error error = {""};

    unlink(SCRATCH); /* rewriting a file makes some file systems wait for the disk */
    write_file(SCRATCH, data, size);
    if (image_count_pixels(SCRATCH) > MAX_PIXELS)
        return 0;
    if (image_read(SCRATCH, &bitmap, &error))
        REQUIRE(bitmap.pixels && smaller(bitmap.width, bitmap.height) > 0 &&
                larger(bitmap.width, bitmap.height) <= IMAGE_KEPT_SIDE);
    else
        REQUIRE(!bitmap.pixels && *error.message);
    bitmap_free(&bitmap);
    return 0;
}
