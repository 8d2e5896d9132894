/* Turns a photograph upright, as its EXIF data asks. */
#include "image/exif.h"

#include "base/maths.h"

#include <libexif/exif-data.h>
#include <libexif/exif-utils.h>

enum { PNG_SIGNATURE_BYTES = 8, PNG_FIELD_BYTES = 4 };

/* Where a stored pixel goes: its x and y change places first, and are then mirrored. */
typedef struct {
    bool transpose, mirror_x, mirror_y;
} Orientation;

/* By the value of the tag. */
static const Orientation orientations[] = {
    [2] = {.mirror_x = true},
    [3] = {.mirror_x = true, .mirror_y = true},
    [4] = {.mirror_y = true},
    [5] = {.transpose = true},
    [6] = {.transpose = true, .mirror_x = true},
    [7] = {.transpose = true, .mirror_x = true, .mirror_y = true},
    [8] = {.transpose = true, .mirror_y = true},
};

/* From a JPEG file or a bare block of EXIF; 0 if it does not say. */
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

/* A PNG has its EXIF in a chunk, without the header that libexif looks for. A chunk is a length,
 * a name, the data and a checksum. */
static size_t png_orientation_tag(ImageFile *file)
{
    const Buffer *head = &file->head;
    size_t name = PNG_SIGNATURE_BYTES + PNG_FIELD_BYTES;

    while (name + PNG_FIELD_BYTES <= head->length) {
        const size_t data = name + PNG_FIELD_BYTES;
        const unsigned char *field = (const unsigned char *)head->bytes + name - PNG_FIELD_BYTES;
        const size_t length =
            smaller(exif_get_long(field, EXIF_BYTE_ORDER_MOTOROLA), head->length - data);

        if (image_file_has(file, name, "eXIf", PNG_FIELD_BYTES)) {
            Buffer block = {0};

            buffer_add(&block, "Exif\0", sizeof "Exif\0");
            buffer_add(&block, head->bytes + data, length);

            const size_t tag = orientation_tag(&block);

            buffer_free(&block);
            return tag;
        }
        name = data + length + PNG_FIELD_BYTES + PNG_FIELD_BYTES;
    }
    return 0;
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

bool exif_turn_upright(ImageFile *file, Bitmap *bitmap)
{
    const size_t tag = image_file_has(file, 1, "PNG", 3) ? png_orientation_tag(file)
                                                         : orientation_tag(&file->head);

    return tag >= COUNT_OF(orientations) || turn(bitmap, orientations[tag]);
}
