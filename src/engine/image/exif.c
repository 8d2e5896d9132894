/* Rotates or mirrors a photograph according to the orientation in its EXIF data. */
#include "image/exif.h"

#include "base/maths.h"

#include <libexif/exif-data.h>
#include <libexif/exif-utils.h>
#include <string.h>

static const char header[] = "Exif\0";

/* How to move a stored pixel: x and y are swapped first, and then mirrored. */
typedef struct {
    bool transpose, mirror_x, mirror_y;
} Orientation;

enum { UPRIGHT = 1 };

/* Indexed by the value of the orientation tag. */
static const Orientation orientations[] = {
    [2] = {.mirror_x = true},
    [3] = {.mirror_x = true, .mirror_y = true},
    [4] = {.mirror_y = true},
    [5] = {.transpose = true},
    [6] = {.transpose = true, .mirror_x = true},
    [7] = {.transpose = true, .mirror_x = true, .mirror_y = true},
    [8] = {.transpose = true, .mirror_y = true},
};

bool exif_has_header(const Buffer *exif)
{
    return exif->length >= sizeof header && memcmp(exif->bytes, header, sizeof header) == 0;
}

/* Returns 0 if the data has no orientation tag. */
static size_t orientation_tag(const Buffer *bytes)
{
    ExifData *data =
        exif_data_new_from_data((const unsigned char *)bytes->bytes, (unsigned)bytes->length);
    size_t tag = 0;

    if (!data)
        return 0;

    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);

    if (entry && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort))
        tag = exif_get_short(entry->data, exif_data_get_byte_order(data));
    exif_data_unref(data);
    return tag;
}

static bool turn(Bitmap *bitmap, Orientation how)
{
    Bitmap turned;

    if (!bitmap_create(&turned, how.transpose ? bitmap->height : bitmap->width,
                       how.transpose ? bitmap->width : bitmap->height))
        return false;
    for (size_t y = 0; y < turned.height; y++) {
        for (size_t x = 0; x < turned.width; x++) {
            const size_t across = how.mirror_x ? turned.width - 1 - x : x;
            const size_t down = how.mirror_y ? turned.height - 1 - y : y;

            *bitmap_at(&turned, across, down) =
                how.transpose ? *bitmap_at(bitmap, y, x) : *bitmap_at(bitmap, x, y);
        }
    }
    bitmap_free(bitmap);
    *bitmap = turned;
    return true;
}

bool exif_apply_orientation(const Buffer *exif, Bitmap *bitmap)
{
    Buffer headed = {0};

    if (!exif_has_header(exif)) /* libexif requires the header */
        buffer_add(&headed, header, sizeof header);
    buffer_add(&headed, exif->bytes, exif->length);

    const size_t tag = exif->length > 0 ? orientation_tag(&headed) : 0;
    const bool complete = !exif->failed && !headed.failed;

    buffer_free(&headed);
    return complete &&
           (tag <= UPRIGHT || tag >= COUNT_OF(orientations) || turn(bitmap, orientations[tag]));
}
