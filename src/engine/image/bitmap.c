/* RGBA bitmaps: creation, resampling and contrast with the background. */
#include "image/bitmap.h"

#include "base/maths.h"

#include <stdlib.h>

/* The interval that one new pixel covers along an axis. The unit is 1 / (old size * new size) of
 * the axis, so that all pixel boundaries are integers. */
typedef struct {
    uint64_t start, end;
    uint64_t old_pixel; /* the length of one old pixel */
    size_t first, last; /* the range of old pixels that the interval touches */
} Cover;

bool bitmap_create(Bitmap *bitmap, size_t width, size_t height)
{
    *bitmap = (Bitmap){.width = larger(width, 1), .height = larger(height, 1)};
    bitmap->pixels = calloc(bitmap->height, bitmap->width * sizeof *bitmap->pixels);
    return bitmap->pixels != NULL;
}

void bitmap_free(Bitmap *bitmap)
{
    free(bitmap->pixels);
    *bitmap = (Bitmap){0};
}

bool bitmap_is_clear(const Bitmap *bitmap)
{
    for (size_t i = 0; i < bitmap->width * bitmap->height; i++)
        if (bitmap->pixels[i].alpha > 0)
            return false;
    return true;
}

static Cover cover_of(size_t index, size_t old_count, size_t new_count)
{
    const uint64_t start = (uint64_t)index * old_count;
    const uint64_t end = start + old_count;

    return (Cover){start, end, new_count, (size_t)(start / new_count),
                   (size_t)((end - 1) / new_count)};
}

static uint64_t overlap(const Cover *cover, size_t old_index)
{
    const uint64_t start = old_index * cover->old_pixel;
    const uint64_t end = start + cover->old_pixel;

    return (end < cover->end ? end : cover->end) - (start > cover->start ? start : cover->start);
}

static uint8_t rounded_mean(uint64_t sum, uint64_t weight)
{
    return (uint8_t)((sum + weight / 2) / weight);
}

static Pixel mean_of(const Bitmap *from, const Cover *across, const Cover *down)
{
    uint64_t red = 0, green = 0, blue = 0, alpha = 0;

    for (size_t y = down->first; y <= down->last; y++) {
        const uint64_t height = overlap(down, y);

        for (size_t x = across->first; x <= across->last; x++) {
            const Pixel *pixel = bitmap_at(from, x, y);
            const uint64_t weight = height * overlap(across, x) * pixel->alpha;

            red += weight * pixel->color.r;
            green += weight * pixel->color.g;
            blue += weight * pixel->color.b;
            alpha += weight;
        }
    }
    if (alpha == 0)
        return (Pixel){0};
    return (Pixel){
        {rounded_mean(red, alpha), rounded_mean(green, alpha), rounded_mean(blue, alpha)},
        rounded_mean(alpha, (uint64_t)from->width * from->height),
    };
}

bool bitmap_resample(const Bitmap *from, size_t width, size_t height, Bitmap *to)
{
    if (!bitmap_create(to, width, height))
        return false;
    for (size_t y = 0; y < to->height; y++) {
        const Cover down = cover_of(y, from->height, to->height);

        for (size_t x = 0; x < to->width; x++) {
            const Cover across = cover_of(x, from->width, to->width);

            *bitmap_at(to, x, y) = mean_of(from, &across, &down);
        }
    }
    return true;
}

bool bitmap_is_lost_on(const Bitmap *bitmap, Rgb backdrop)
{
    enum { LEAST_CONTRAST = 96, HALF_ALPHA = 128 };
    const size_t count = bitmap->width * bitmap->height;
    size_t solid = 0, seen = 0;

    for (const Pixel *pixel = bitmap->pixels; pixel < bitmap->pixels + count; pixel++) {
        const Rgb color = pixel->color;

        solid += pixel->alpha >= HALF_ALPHA;
        seen += pixel->alpha >= HALF_ALPHA && (abs(color.r - backdrop.r) > LEAST_CONTRAST ||
                                               abs(color.g - backdrop.g) > LEAST_CONTRAST ||
                                               abs(color.b - backdrop.b) > LEAST_CONTRAST);
    }
    return solid < count && 20 * seen < solid;
}

void bitmap_reveal_silhouette(Bitmap *bitmap)
{
    enum { BRIGHTEST_BLACK = 48, GREY = 168, FAINTEST_SEEN = 16 };
    Pixel *end = bitmap->pixels + bitmap->width * bitmap->height;
    bool has_transparency = false;

    for (const Pixel *pixel = bitmap->pixels; pixel < end; pixel++) {
        const Rgb color = pixel->color;

        if (pixel->alpha < FAINTEST_SEEN)
            has_transparency = true;
        else if (color.r > BRIGHTEST_BLACK || color.g > BRIGHTEST_BLACK ||
                 color.b > BRIGHTEST_BLACK)
            return;
    }
    for (Pixel *pixel = bitmap->pixels; has_transparency && pixel < end; pixel++)
        pixel->color = (Rgb){GREY, GREY, GREY};
}
