/* Decides what hides what in a scene with depth. See depth.h. */
#include "canvas/depth.h"

#include "base/pages.h"
#include "canvas/run.h"

#include <stdlib.h>
#include <string.h>

/* A solid also hides a trail that is up to this much nearer. Otherwise a solid that moves away
 * would be covered by its own trail. */
static const float trail_slack = 0.05F;

/* A solid dot hides only what is at least this much farther away. The dot is smaller than the depth
 * sample that records it, and would otherwise hide the next dot of its own line. */
static const float dot_thickness = 0.05F;

static const float faintest_solid = 1.0F / 512;

enum { DEPTH_ARRAYS = sizeof(DepthSamples) / sizeof(float *) };

#define NO_SAMPLE SIZE_MAX

bool depth_init(Canvas *canvas)
{
    DepthBuffer *buffer = &canvas->depth;
    const size_t count = canvas->soft.width * canvas->soft.height + PLANE_RUN;
    float *block = pages_calloc(DEPTH_ARRAYS * count, sizeof *block);

    buffer->samples.depth = block;
    if (!block)
        return false;
    buffer->samples.opacity = block + count;
    buffer->samples.front_opacity = block + 2 * count;
    buffer->samples.trail_depth = block + 3 * count;
    buffer->samples.trail_left = block + 4 * count;
    buffer->sums = pages_calloc(count, sizeof *buffer->sums);
    return buffer->sums &&
           plane_init(&buffer->surface, canvas->cols, canvas->rows, canvas->soft.down);
}

VECTORISED static void age_trails(float *left, size_t count, float share)
{
    for (size_t i = 0; i < count; i++)
        left[i] = at_least(left[i] - share, 0);
}

void depth_begin(Canvas *canvas, float seconds, float trail, bool has_solids)
{
    DepthBuffer *buffer = &canvas->depth;
    const size_t count =
        has_solids || buffer->has_solids ? canvas->soft.width * canvas->soft.height : 0;

    memset(buffer->samples.opacity, 0, count * sizeof(float));
    memset(buffer->samples.front_opacity, 0, count * sizeof(float));
    if (buffer->keeps_trails)
        age_trails(buffer->samples.trail_left, count, trail > 0 ? seconds / trail : 1);
    buffer->has_solids = has_solids;
    buffer->keeps_trails = trail > 0;
}

static inline float hidden_share(const DepthSamples *samples, size_t i, float depth)
{
    return depth < samples->depth[i] ? samples->opacity[i] : 0;
}

static inline bool is_over_trail(const DepthSamples *samples, size_t i, float depth)
{
    return samples->trail_left[i] == 0 || depth > samples->trail_depth[i] - trail_slack;
}

static inline void leave_trail(const DepthSamples *samples, size_t i, float depth)
{
    if (is_over_trail(samples, i, depth)) {
        samples->trail_depth[i] = depth;
        samples->trail_left[i] = 1;
    }
}

/* Has no branches, so that a loop over a run can be vectorised. */
IN_RUN void add_solid(const DepthSamples *samples, size_t i, float depth, float opacity)
{
    const float old_depth = samples->depth[i], old_opacity = samples->opacity[i],
                old_front = samples->front_opacity[i];
    const bool is_in_front = (old_opacity == 0) | (depth >= old_depth);
    const float total = old_opacity + (1 - old_opacity) * opacity;
    const float front_opacity = old_front + (1 - old_front) * (is_in_front ? opacity : 0);
    const bool replaces = is_in_front & (front_opacity >= total / 2);

    samples->opacity[i] = total;
    samples->depth[i] = replaces ? depth : old_depth;
    samples->front_opacity[i] = replaces ? 0 : front_opacity;
}

/* `cell` is the index of the cell that contains sample (x, y). */
IN_RUN void paint_in_cell(Canvas *canvas, size_t cell, size_t x, size_t y, float depth, Rgba color,
                          bool covers)
{
    const DepthSamples *samples = &canvas->depth.samples;
    const size_t i = y * canvas->soft.width + x;
    Rgba *soft = &canvas->soft.samples[i];
    const float hidden = hidden_share(samples, i, depth);
    const float opacity = covers ? at_most(color[ALPHA], 1) : 0;

    /* Behind a solid dot or letter, the soft plane around that dot or letter is still visible. */
    if (hidden > 0)
        *soft += color * (1 - at_most(hidden, (*soft)[ALPHA]));
    else
        *soft = color + *soft * (1 - opacity);
    if (opacity > faintest_solid) {
        if (canvas_has_details_in(canvas, cell))
            canvas_hide(canvas, x, y, opacity * (1 - hidden));
        if (canvas->has_trail && is_over_trail(samples, i, depth))
            canvas_hide_trail(canvas, x, y, opacity);
        add_solid(samples, i, depth, opacity);
    }
    if (hidden < 1 && canvas->depth.keeps_trails)
        leave_trail(samples, i, depth);
}

void depth_paint(Canvas *canvas, size_t x, size_t y, float depth, Rgba color)
{
    paint_in_cell(canvas, plane_cell_of(&canvas->soft, x, y), x, y, depth, color, true);
}

/* `at` is in cells. Returns NO_SAMPLE if it is off the screen. */
static inline size_t sample_in(const Canvas *canvas, Vec2 at)
{
    const Plane *soft = &canvas->soft;
    const Vec2 place = {at.x * PLANE_ACROSS, at.y * (float)(int32_t)soft->down};

    if (!(place.x >= 0 && place.x < (float)(int32_t)soft->width && place.y >= 0 &&
          place.y < (float)(int32_t)soft->height))
        return NO_SAMPLE;
    return (uint32_t)place.y * soft->width + (uint32_t)place.x;
}

/* Records a dot or a letter on sample `i`, and returns the share of it that no solid hides. */
static inline float test_depth(Canvas *canvas, size_t i, float depth, float opacity,
                               float thickness)
{
    const DepthSamples *samples = &canvas->depth.samples;
    const float shown = i != NO_SAMPLE ? 1 - hidden_share(samples, i, depth) : 0;

    if (shown > 0 && canvas->depth.keeps_trails)
        leave_trail(samples, i, depth);
    if (shown > 0 && opacity > faintest_solid)
        add_solid(samples, i, depth - thickness, at_most(opacity, 1));
    return shown;
}

static inline size_t sample_under_dot(const Canvas *canvas, Vec2 at)
{
    return sample_in(canvas, (Vec2){at.x / (float)(int32_t)canvas->fine.across,
                                    at.y / (float)(int32_t)canvas->fine.down});
}

float depth_show_dot(Canvas *canvas, Vec2 at, float depth)
{
    return test_depth(canvas, sample_under_dot(canvas, at), depth, 0, 0);
}

void depth_plot(Canvas *canvas, Vec2 at, float depth, const Paint *paint, float coverage, Vec2 way)
{
    const float opacity = paint->covers ? paint->color[ALPHA] * paint->alpha * coverage : 0;

    if (depth_has_solids(canvas))
        coverage *= test_depth(canvas, sample_under_dot(canvas, at), depth, opacity, dot_thickness);
    if (coverage > 0)
        canvas_plot(canvas, at, paint, coverage, way);
}

/* Uses the same sample as canvas_hide does for a letter. */
float depth_show_letter(Canvas *canvas, Vec2 cell, float depth, float opacity)
{
    return test_depth(canvas, sample_in(canvas, (Vec2){floorf(cell.x), floorf(cell.y) + 0.51F}),
                      depth, opacity, 0);
}

static inline bool is_blank(Rgba color)
{
    return color[ALPHA] + rgba_brightness(color) <= 0;
}

/* Whether a solid is nearer in any sample of a run. */
IN_RUN bool is_behind_any(const DepthSamples *samples, size_t first, float depth)
{
    int count = 0;

    for (size_t i = 0; i < PLANE_RUN; i++)
        count += (depth < samples->depth[first + i]) & (samples->opacity[first + i] > 0);
    return count > 0;
}

/* Adds solids to a run. The arrays are separate parameters so that they can be `restrict`. */
IN_RUN void add_solids(float *restrict depths, float *restrict opacities,
                       float *restrict front_opacities, float depth, const float *restrict added)
{
    DepthSamples run = {0};

    run.depth = depths;
    run.opacity = opacities;
    run.front_opacity = front_opacities;
    for (size_t i = 0; i < PLANE_RUN; i++)
        add_solid(&run, i, depth, added[i]);
}

/* A fast version of depth_paint for the usual run: a solid that is in front, on a canvas with no
 * dots, letters or trails. The run may pass the end of the patch, because the field is blank
 * there. */
IN_RUN void composite_run_in_front(Canvas *canvas, size_t first, float depth)
{
    Rgba *restrict colors = canvas->field.samples + first;
    Rgba *restrict soft = canvas->soft.samples + first;
    const DepthSamples samples = canvas->depth.samples;
    float opacities[PLANE_RUN];

#pragma GCC unroll 8
    for (size_t i = 0; i < PLANE_RUN; i++)
        opacities[i] = colors[i][ALPHA];
    for (size_t i = 0; i < PLANE_RUN; i++)
        opacities[i] = at_most(opacities[i], 1);
#pragma GCC unroll 8
    for (size_t i = 0; i < PLANE_RUN; i++) {
        soft[i] = colors[i] + soft[i] * (1 - opacities[i]);
        colors[i] = (Rgba){0};
    }
    add_solids(samples.depth + first, samples.opacity + first, samples.front_opacity + first, depth,
               opacities);
}

IN_RUN void composite_samples(Canvas *canvas, size_t left, size_t right, size_t y, float depth,
                              bool covers)
{
    Rgba *row = canvas->field.samples + y * canvas->field.width;
    const size_t first_cell = plane_cell_of(&canvas->field, 0, y);

    for (size_t x = left; x < right; x++) {
        if (!is_blank(row[x]))
            paint_in_cell(canvas, first_cell + x / PLANE_ACROSS, x, y, depth, row[x], covers);
        row[x] = (Rgba){0};
    }
}

VECTORISED static void composite_patch(Canvas *canvas, float depth, bool covers)
{
    const Patch patch = canvas->field.claimed;
    const bool is_plain = covers && !canvas_has_details(canvas) && !canvas->has_trail;

    for (size_t y = patch.top; y < patch.bottom; y++) {
        const size_t row = y * canvas->field.width;
        size_t x = patch.left;

        for (;
             is_plain && x < patch.right && !is_behind_any(&canvas->depth.samples, row + x, depth);
             x += PLANE_RUN)
            composite_run_in_front(canvas, row + x, depth);
        composite_samples(canvas, x, patch.right, y, depth, covers);
    }
}

void depth_composite_mark(Canvas *canvas, float depth, bool covers)
{
    plane_mark(&canvas->soft, canvas->field.claimed, true);
    plane_mark(&canvas->field, canvas->field.claimed, false);
    composite_patch(canvas, depth, covers);
}

/* Adds a mark's depth to the sums, with the greatest weight in the middle of the mark's patch. */
VECTORISED static void add_depth(Vec2 *sums, const Plane *field, float depth)
{
    const float least_weight = 1e-4F;
    const Patch patch = field->claimed;
    const Vec2 middle = {(float)(patch.left + patch.right) / 2,
                         (float)(patch.top + patch.bottom) / 2};
    const Vec2 reach = {middle.x - (float)patch.left, middle.y - (float)patch.top};

    for (size_t x = patch.left; x < patch.right; x += PLANE_RUN) {
        const int length = run_length(patch, x);
        float across[PLANE_RUN];

        for (int i = 0; i < PLANE_RUN; i++)
            across[i] = (run_centre(x, i) - middle.x) / reach.x;
        for (size_t y = patch.top; y < patch.bottom; y++) {
            const float down = ((float)(int32_t)y + 0.5F - middle.y) / reach.y;
            Vec2 *run = sums + y * field->width + x;

            for (int i = 0; i < PLANE_RUN; i++) {
                const float weight = at_least(1 - (across[i] * across[i] + down * down),
                                              i < length ? least_weight : 0);

                run[i].x += depth * weight;
                run[i].y += weight;
            }
        }
    }
}

void depth_note_mark(Canvas *canvas, float depth)
{
    plane_mark(&canvas->depth.surface, canvas->field.claimed, true);
    add_depth(canvas->depth.sums, &canvas->field, depth);
}

/* Also clears that row of the sums. */
static void composite_surface_row(Canvas *canvas, Patch patch, size_t y, bool covers)
{
    const Plane *surface = &canvas->depth.surface;
    const size_t first_cell = plane_cell_of(surface, 0, y);
    Rgba *colors = surface->samples + y * surface->width;
    Vec2 *sums = canvas->depth.sums + y * surface->width;

    for (size_t x = patch.left; x < patch.right; x++) {
        const size_t cell = first_cell + x / PLANE_ACROSS;

        if (sums[x].y <= 0 || is_blank(colors[x]))
            continue;
        canvas->soft.used[cell] = true;
        paint_in_cell(canvas, cell, x, y, sums[x].x / sums[x].y, colors[x], covers);
    }
    memset(sums + patch.left, 0, (patch.right - patch.left) * sizeof *sums);
}

void depth_composite_surface(Canvas *canvas, bool covers)
{
    Plane *surface = &canvas->depth.surface;

    for (size_t row = 0; row < surface->rows; row++) {
        const Patch patch = plane_used_in_row(surface, row);

        for (size_t y = patch.top; y < patch.bottom; y++)
            composite_surface_row(canvas, patch, y, covers);
    }
    plane_clear(surface);
}
