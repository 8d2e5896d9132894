/* Draws puffs and metaballs: soft ellipses that fade from the centre to the rim. */
#include "draw/brush.h"

#include "canvas/run.h"

#include <stdlib.h>
#include <string.h>

/* The table is indexed by the leading bits of the squared distance, as a float. That needs no
 * square root, and puts most entries near the centre, where the root changes fastest. */
enum { TABLE_OCTAVES = 20, TABLE_BITS = 9, TABLE_SIZE = (TABLE_OCTAVES << TABLE_BITS) + 1 };

struct FalloffTable {
    float weights[TABLE_SIZE];
};

enum {
    DROPPED_BITS = 23 - TABLE_BITS,
    FIRST_INDEX = (127 - TABLE_OCTAVES) << TABLE_BITS, /* 127 is the exponent of 1.0F */
    LOOKUPS = 64,                                      /* table lookups in one batch */
    WIDEST_BOX = 24,
    TALLEST_BOX = 12,
};

/* The squared distance of the table's first entry. Adding it keeps the centre within the table. */
static const float nearest = 1.0F / (1 << TABLE_OCTAVES);

/* In samples. A smaller puff would flicker as it moved between samples. */
static const float least_reach = 0.9F;

FalloffTable *falloff_table_create(void)
{
    FalloffTable *table = malloc(sizeof *table);

    for (uint32_t i = 0; table && i < TABLE_SIZE; i++) {
        const uint32_t middle_bits = (FIRST_INDEX + i) << DROPPED_BITS | 1U << (DROPPED_BITS - 1);
        float squared = 0;

        memcpy(&squared, &middle_bits, sizeof squared);
        table->weights[i] = 1 - sqrtf(at_most(squared - nearest, 1));
    }
    return table;
}

static inline uint32_t index_of(float squared)
{
    const float bounded = at_most(squared + nearest, 1);
    uint32_t bits = 0;

    memcpy(&bits, &bounded, sizeof bits);
    return (bits >> DROPPED_BITS) - FIRST_INDEX;
}

/* `u` is the first sample's horizontal distance from the centre, in radii. */
static inline void stamp_row(const FalloffTable *table, Rgba *samples, int count, float u,
                             float u_step, float v_squared, Paint paint, uint32_t indices[LOOKUPS])
{
    const Rgba added = paint.color * paint.alpha;

    for (int first = 0; first < count; first += LOOKUPS, samples += LOOKUPS) {
        const int run = count - first < LOOKUPS ? count - first : LOOKUPS;

        /* The count is rounded up to whole vectors, which is faster than a loop for the
         * remainder. */
        for (int i = 0; i < ((run + 7) & ~7); i++) {
            const float across = u + (float)(first + i) * u_step;

            indices[i] = index_of(across * across + v_squared);
        }
        if (paint.covers)
            for (int i = 0; i < run; i++)
                paint_sample(&samples[i], &paint, table->weights[indices[i]]);
        else
            for (int i = 0; i < run; i++)
                samples[i] += added * table->weights[indices[i]];
    }
}

VECTORISED static void stamp_linear(const FalloffTable *table, Plane *plane, const Patch *patch,
                                    Vec2 centre, Vec2 reach, const Paint *paint)
{
    const Vec2 step = {1 / reach.x, 1 / reach.y};
    const float leftmost = (float)patch->left;
    const float rightmost = (float)patch->right;
    uint32_t indices[LOOKUPS] = {0};

    for (int y = (int)patch->top; y < (int)patch->bottom; y++) {
        const float v = ((float)y + 0.5F - centre.y) * step.y;
        int left = (int)patch->left;
        int right = (int)patch->right;

        /* Only a wide shape skips its empty corners. In a small shape, rows of equal length save
         * more through branch prediction. */
        if (right - left > WIDEST_BOX) {
            const float half_chord = reach.x * sqrtf(at_least(1 - v * v, 0));

            left = (int)clamp(centre.x - half_chord + 0.5F, leftmost, rightmost);
            right = (int)clamp(centre.x + half_chord + 0.5F, leftmost, rightmost);
        }
        stamp_row(table, plane->samples + (size_t)y * plane->width + left, right - left,
                  ((float)left + 0.5F - centre.x) * step.x, step.x, v * v, *paint, indices);
    }
}

/* A column of the patch that is one run wide, without the rows where it misses the ellipse. */
IN_RUN Patch strip_at(Patch patch, size_t left, Vec2 centre, Vec2 reach)
{
    Patch strip = {left, patch.top, left + (size_t)run_length(patch, left), patch.bottom};

    /* Only a tall shape skips its empty corners, for the same reason as in stamp_linear. */
    if (patch.bottom - patch.top > TALLEST_BOX) {
        const float u =
            (clamp(centre.x, run_centre(left, 0), run_centre(left, PLANE_RUN - 1)) - centre.x) /
            reach.x;
        const float half_chord = reach.y * sqrtf(at_least(1 - u * u, 0));
        const float top = (float)(int32_t)patch.top, bottom = (float)(int32_t)patch.bottom;

        strip.top = (uint32_t)clamp(centre.y - half_chord + 0.5F, top, bottom);
        strip.bottom = (uint32_t)clamp(centre.y + half_chord + 0.5F, top, bottom);
    }
    return strip;
}

IN_RUN void stamp_strips(const Plane *plane, Patch patch, Vec2 centre, Vec2 reach, Paint paint)
{
    const Vec2 step = {1 / reach.x, 1 / reach.y};
    const size_t width = plane->width;
    float across[PLANE_RUN], weights[PLANE_RUN];

    for (size_t x = patch.left; x < patch.right; x += PLANE_RUN) {
        const Patch strip = strip_at(patch, x, centre, reach);
        Rgba *samples = plane->samples + strip.top * width + x;

        for (int i = 0; i < PLANE_RUN; i++) {
            const float u = (run_centre(x, i) - centre.x) * step.x;

            across[i] = i < run_length(patch, x) ? u * u : 1;
        }
        for (size_t y = strip.top; y < strip.bottom; y++, samples += width) {
            const float v = ((float)(int32_t)y + 0.5F - centre.y) * step.y;

            for (int i = 0; i < PLANE_RUN; i++) {
                const float inside = at_least(1 - v * v - across[i], 0);

                weights[i] = inside * inside;
            }
            run_paint(samples, paint, weights);
        }
    }
}

/* Passes `covers` as a constant, so that the compiler makes separate loops for paint and light. */
VECTORISED static void stamp_smooth(Plane *plane, const Patch *patch, Vec2 centre, Vec2 reach,
                                    const Paint *paint)
{
    if (paint->covers)
        stamp_strips(plane, *patch, centre, reach, (Paint){paint->color, paint->alpha, true});
    else
        stamp_strips(plane, *patch, centre, reach, (Paint){paint->color * paint->alpha, 1, false});
}

size_t puff_stamp(const FalloffTable *linear, Plane *plane, Vec2 centre, Vec2 reach,
                  const Paint *paint)
{
    const Patch patch = plane_claim(plane, centre, reach);

    if (linear)
        stamp_linear(linear, plane, &patch, centre, reach, paint);
    else
        stamp_smooth(plane, &patch, centre, reach, paint);
    return patch_area(patch);
}

size_t shape_puff(const Brush *brush, const Mark *mark)
{
    const float radius = brush_radius(brush, mark);
    const Vec2 radii = {radius * brush->scale.x,
                        radius * brush->emitter->def->stretch * brush->scale.y};
    const Vec2 reach = {at_least(radii.x, least_reach), at_least(radii.y, least_reach)};
    Paint paint = mark->paint;

    paint.alpha *= at_most(at_least(radii.x, radii.y) / least_reach, 1);
    return puff_stamp(brush->linear_falloff, brush->plane, mark->at, reach, &paint);
}
