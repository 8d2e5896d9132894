/* Draws `pixelated` sprites, which have hard edges. A cell can show two colours, one above the
 * other. So a sprite that is aligned with whole columns and half rows looks the same in every
 * position. */
#include "draw/brush.h"

enum { WORK_PER_SAMPLE = 5, STRIP = 64 };

/* If a pixel's size is this close to a whole number of columns or half rows, it is rounded to
 * that. */
static const float near_enough = 0.3F;

/* The columns or the half rows that a sprite covers. */
typedef struct {
    float first, count;
    float samples; /* in one column or half row */
    size_t pixels; /* the picture's size along this axis */
} Axis;

/* `middle` and `length` are in samples. `share` is how much of that length shows. */
static Axis axis_for(float middle, float length, float share, float samples, size_t pixels)
{
    const float each = length / samples / (float)pixels;
    const float whole = roundf(each);
    const float taken = whole > 0 && fabsf(each - whole) < near_enough ? whole : each;
    const float count = at_least(roundf(taken * (float)pixels * share), 1);

    return (Axis){floorf(middle / samples - count / 2 + 0.5F), count, samples, pixels};
}

static float middle_of(const Axis *axis)
{
    return (axis->first + axis->count / 2) * axis->samples;
}

static size_t pixel_at(const Axis *axis, size_t sample)
{
    const float place = (float)(int32_t)(((float)(int32_t)sample + 0.5F) / axis->samples);

    return part_at(clamp((place - axis->first + 0.5F) / axis->count, 0, 1), axis->pixels);
}

/* The strip is at most STRIP samples wide. `cols` holds the picture's column for each of them. */
static void paint_strip(Plane *plane, Patch strip, const BitmapFrame *frame, const Axis *down,
                        const uint32_t *cols, Paint paint)
{
    const Rgba tint = paint.color;

    for (size_t y = strip.top; y < strip.bottom; y++) {
        const Pixel *row = bitmap_at(frame->bitmap, frame->left, pixel_at(down, y));
        Rgba *samples = plane->samples + y * plane->width + strip.left;

        for (size_t i = 0; i < strip.right - strip.left; i++) {
            const Pixel *pixel = &row[cols[i]];

            if (pixel->alpha == 0)
                continue;
            paint.color = tint * rgba_opaque(pixel->color);
            paint_sample(&samples[i], &paint, (float)pixel->alpha / UINT8_MAX);
        }
    }
}

size_t shape_pixels(const Brush *brush, const Mark *mark)
{
    const float width = 2 * brush_radius(brush, mark);

    if (width <= 0)
        return 0;

    Plane *plane = brush->plane;
    const BitmapFrame frame = brush_bitmap_frame(brush, mark);
    const size_t rows = frame.bitmap->height;
    const float height = width * brush->emitter->def->stretch * (float)rows / (float)frame.width;
    const float facing = brush_facing(brush, mark);
    const Axis across =
        axis_for(mark->at.x, width * brush->scale.x, fabsf(facing), PLANE_ACROSS, frame.width);
    const Axis down =
        axis_for(mark->at.y, height * brush->scale.y, 1, (float)plane->down / 2, rows);
    const Patch patch =
        plane_claim(plane, (Vec2){middle_of(&across), middle_of(&down)},
                    (Vec2){across.count * across.samples / 2, down.count * down.samples / 2});
    uint32_t cols[STRIP];

    for (Patch strip = patch; strip.left < patch.right; strip.left += STRIP) {
        strip.right = smaller(strip.left + STRIP, patch.right);
        for (size_t i = 0; i < strip.right - strip.left; i++) {
            const size_t col = pixel_at(&across, strip.left + i);

            cols[i] = (uint32_t)(facing < 0 ? frame.width - 1 - col : col);
        }
        paint_strip(plane, strip, &frame, &down, cols, mark->paint);
    }
    return WORK_PER_SAMPLE * patch_area(patch);
}
