/* Hiding, in a scene with depth. */
#include "draw/depth.h"

#include <stdlib.h>
#include <string.h>

/* A solid hides a trail that is up to this much nearer, as its own is while it moves away. */
static const float trail_slack = 0.05F;

/* A solid dot hides only what is this much farther. It is smaller than the sample that remembers
 * it, and would otherwise hide the next dot of its own line. */
static const float dot_thickness = 0.05F;

static const float faintest_solid = 1.0F / 512;

/* All the solids on a sample count as one, at the depth by which half of their opacity is had. */
struct DepthSample {
    float depth, opacity;
    float veil;        /* the opacity of those in front of that depth */
    float trail_depth; /* of the nearest thing that was drawn here lately */
    float trail_left;  /* the share of the trail's time for which that holds */
};

bool depth_init(Canvas *canvas)
{
    DepthBuffer *buffer = &canvas->depth;
    const size_t count = canvas->soft.width * canvas->soft.height;

    buffer->samples = calloc(count, sizeof *buffer->samples);
    buffer->sums = calloc(count, sizeof *buffer->sums);
    return buffer->samples && buffer->sums &&
           plane_init(&buffer->surface, canvas->cols, canvas->rows, canvas->soft.down);
}

void depth_begin(Canvas *canvas, float trail_share, bool has_solids)
{
    DepthBuffer *buffer = &canvas->depth;
    const size_t count =
        has_solids || buffer->has_solids ? canvas->soft.width * canvas->soft.height : 0;

    for (DepthSample *it = buffer->samples; it < buffer->samples + count; it++) {
        it->opacity = it->veil = 0;
        it->trail_left = at_least(it->trail_left - trail_share, 0);
    }
    buffer->has_solids = has_solids;
}

static inline DepthSample *sample_at(const Canvas *canvas, size_t x, size_t y)
{
    return &canvas->depth.samples[y * canvas->soft.width + x];
}

static inline float hidden_share(const DepthSample *sample, float depth)
{
    return depth < sample->depth ? sample->opacity : 0;
}

static inline void leave_trail(DepthSample *sample, float depth)
{
    if (sample->trail_left == 0 || depth > sample->trail_depth - trail_slack) {
        sample->trail_depth = depth;
        sample->trail_left = 1;
    }
}

static inline void add_solid(DepthSample *sample, float depth, float opacity)
{
    const bool is_in_front = sample->opacity == 0 || depth >= sample->depth;

    sample->opacity += (1 - sample->opacity) * opacity;
    if (is_in_front)
        sample->veil += (1 - sample->veil) * opacity;
    if (is_in_front && sample->veil >= sample->opacity / 2) {
        sample->depth = depth;
        sample->veil = 0;
    }
}

void depth_paint(Canvas *canvas, size_t x, size_t y, float depth, Rgba color, bool covers)
{
    DepthSample *sample = sample_at(canvas, x, y);
    Rgba *soft = &canvas->soft.samples[y * canvas->soft.width + x];
    const float hidden = hidden_share(sample, depth);
    const float opacity = covers ? at_most(color[ALPHA], 1) : 0;

    /* A solid dot or letter leaves the soft plane round it open. */
    if (hidden > 0)
        *soft += color * (1 - at_most(hidden, (*soft)[ALPHA]));
    else
        *soft = color + *soft * (1 - opacity);
    if (opacity > faintest_solid) {
        if (canvas_has_details(canvas))
            canvas_hide(canvas, x, y, opacity * (1 - hidden));
        if (canvas->has_trail &&
            (sample->trail_left == 0 || depth > sample->trail_depth - trail_slack))
            canvas_hide_trail(canvas, x, y, opacity);
        add_solid(sample, depth, opacity);
    }
    if (hidden < 1)
        leave_trail(sample, depth);
}

/* NULL off the screen. `at` is in cells. */
static inline DepthSample *sample_in(const Canvas *canvas, Vec2 at)
{
    const Plane *soft = &canvas->soft;
    const Vec2 place = {at.x * PLANE_ACROSS, at.y * (float)(int32_t)soft->down};

    if (!(place.x >= 0 && place.x < (float)(int32_t)soft->width && place.y >= 0 &&
          place.y < (float)(int32_t)soft->height))
        return NULL;
    return sample_at(canvas, (uint32_t)place.x, (uint32_t)place.y);
}

/* The share that shows of something with that opacity. */
static inline float show(DepthSample *sample, float depth, float opacity, float thickness)
{
    const float shown = sample ? 1 - hidden_share(sample, depth) : 0;

    if (shown > 0)
        leave_trail(sample, depth);
    if (shown > 0 && opacity > faintest_solid)
        add_solid(sample, depth - thickness, at_most(opacity, 1));
    return shown;
}

static inline DepthSample *sample_under_dot(const Canvas *canvas, Vec2 at)
{
    return sample_in(canvas, (Vec2){at.x / (float)(int32_t)canvas->fine.across,
                                    at.y / (float)(int32_t)canvas->fine.down});
}

float depth_show_dot(Canvas *canvas, Vec2 at, float depth)
{
    return show(sample_under_dot(canvas, at), depth, 0, 0);
}

void depth_plot(Canvas *canvas, Vec2 at, float depth, const Paint *paint, float coverage, Vec2 way)
{
    const float opacity = paint->covers ? paint->color[ALPHA] * paint->alpha * coverage : 0;

    if (depth_has_solids(canvas))
        coverage *= show(sample_under_dot(canvas, at), depth, opacity, dot_thickness);
    if (coverage > 0)
        canvas_plot(canvas, at, paint, coverage, way);
}

/* By the sample that canvas_hide takes for a letter's. */
float depth_show_letter(Canvas *canvas, Vec2 cell, float depth, float opacity)
{
    return show(sample_in(canvas, (Vec2){floorf(cell.x), floorf(cell.y) + 0.51F}), depth, opacity,
                0);
}

static inline bool is_blank(Rgba color)
{
    return color[ALPHA] + rgba_brightness(color) <= 0;
}

/* What depth_paint comes to for most samples: a solid that is in front, on a canvas with no dots,
 * letters or trails. Leaves the others on the field. Returns whether there are any. */
static bool lay_plainly(Rgba *restrict colors, Rgba *restrict soft, DepthSample *restrict samples,
                        size_t count, float depth)
{
    bool any_left = false;

    for (size_t i = 0; i < count; i++) {
        const float opacity = at_most(colors[i][ALPHA], 1);

        if (hidden_share(&samples[i], depth) > 0) {
            any_left = true;
            continue;
        }
        soft[i] = colors[i] + soft[i] * (1 - opacity);
        colors[i] = (Rgba){0};
        add_solid(&samples[i], depth, opacity);
    }
    return any_left;
}

void depth_lay_mark(Canvas *canvas, float depth, bool covers)
{
    Plane *field = &canvas->field;
    const Patch patch = field->claimed;
    const bool is_plain = covers && !canvas_has_details(canvas) && !canvas->has_trail;

    plane_mark(&canvas->soft, patch, true);
    plane_mark(field, patch, false);
    for (size_t y = patch.top; y < patch.bottom; y++) {
        Rgba *row = field->samples + y * field->width;

        if (is_plain &&
            !lay_plainly(row + patch.left, &canvas->soft.samples[y * field->width + patch.left],
                         sample_at(canvas, patch.left, y), patch.right - patch.left, depth))
            continue;
        for (size_t x = patch.left; x < patch.right; x++) {
            if (!is_blank(row[x]))
                depth_paint(canvas, x, y, depth, row[x], covers);
            row[x] = (Rgba){0};
        }
    }
}

void depth_note_mark(Canvas *canvas, float depth)
{
    const float least_weight = 1e-4F;
    const Patch patch = canvas->field.claimed;
    const Vec2 middle = {(float)(patch.left + patch.right) / 2,
                         (float)(patch.top + patch.bottom) / 2};

    for (size_t y = patch.top; y < patch.bottom; y++) {
        for (size_t x = patch.left; x < patch.right; x++) {
            const Vec2 out = {((float)x + 0.5F - middle.x) / (middle.x - (float)patch.left),
                              ((float)y + 0.5F - middle.y) / (middle.y - (float)patch.top)};
            const float weight = at_least(1 - vec2_dot(out, out), least_weight);
            Vec2 *sum = &canvas->depth.sums[y * canvas->soft.width + x];

            *sum = vec2_moved(*sum, (Vec2){depth, 1}, weight);
        }
    }
}

void depth_lay_surface(Canvas *canvas, bool covers)
{
    Plane *surface = &canvas->depth.surface;
    Vec2 *sums = canvas->depth.sums;

    for (size_t y = 0, i = 0; y < surface->height; y++) {
        for (size_t x = 0; x < surface->width; x++, i++) {
            if (sums[i].y <= 0 || is_blank(surface->samples[i]))
                continue;
            canvas->soft.used[y / surface->down * surface->cols + x / PLANE_ACROSS] = true;
            depth_paint(canvas, x, y, sums[i].x / sums[i].y, surface->samples[i], covers);
        }
    }
    memset(sums, 0, surface->width * surface->height * sizeof *sums);
    plane_clear(surface);
}
