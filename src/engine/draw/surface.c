/* Paints a field of metaballs. It is either coloured by its potential, like the heat of a flame, or
 * lit as a solid. */
#include "draw/surface.h"

#include "canvas/run.h"

static const float weakest_potential = 1e-4F;

/* A surface is opaque where its potential is at least this share of `surface_at`. */
static const float opaque_from = 0.5F;

/* A metaball is shaded by the potential at this offset, in radii: up and to the left. */
static const Vec2 toward_light = {-0.15F, -0.35F};

/* For a solid: the direction of the lamp, and the normal that reflects the lamp at the viewer. The
 * y axis points down. */
static const Vec3 lamp = {-0.5F, -0.62F, 0.605F};
static const Vec3 glint = {-0.36F, -0.45F, 0.817F};

/* The cosine of the angle from `glint` at which a highlight begins, and how fast it then rises. */
static const float highlight_from = 0.94F;
static const float highlight_steepness = 30;

/* A solid's edge is blurred over a sample's width divided by this. */
static const float solid_sharpness = 3;

void surface_init(Surface *surface, const Gradient *stops)
{
    for (size_t i = 0; i < SURFACE_STEPS; i++) {
        const float share = (float)i / (SURFACE_STEPS - 1);
        Rgba color = rgba_opaque(gradient_at(stops, share, 0.5F));

        color[ALPHA] = at_least(rgba_brightness(color), smooth(share / opaque_from));
        surface->colors[i] = color;
    }
}

/* The index `from` + `offset`, clamped to a row or a column of `count` samples. */
static size_t nearest_sample(size_t from, float offset, size_t count)
{
    return (size_t)(int32_t)clamp((float)(int32_t)from + offset, 0, (float)(int32_t)(count - 1));
}

/* The depth of the shadow, given the potential `other` toward the light. It is 0 on the lit edge,
 * 0.5 deep inside the shape, and nearly 1 on the far side. */
static float shadow_of(float other, float potential)
{
    return smooth(2 * other / (other + potential) - 0.5F);
}

static inline Rgba color_for(const Surface *surface, float potential, float steps_per_potential)
{
    return surface->colors[(int)at_most(potential * steps_per_potential, SURFACE_STEPS - 1)];
}

/* Paints row `y`. The patch must contain all of that row's potential. */
static void paint_row_by_potential(const Surface *surface, const Brush *brush, Patch patch,
                                   size_t y, float radius)
{
    const EmitterDef *def = brush->emitter->def;
    const Plane *field = brush->plane;
    Canvas *canvas = brush->canvas;
    const Rgba channels = brush->channels;
    const float steps_per_potential = (SURFACE_STEPS - 1) / def->surface_at;
    const bool covers = def->blend != BLEND_ADD;
    const bool hides = covers && canvas_has_details(canvas);
    const float shine = def->shine;
    const Vec2 to_light = {toward_light.x * radius * brush->scale.x,
                           toward_light.y * radius * def->stretch * brush->scale.y};
    const size_t first_cell = plane_cell_of(field, 0, y);
    const Rgba *sums = field->samples + y * field->width;
    const Rgba *lighter =
        field->samples + nearest_sample(y, to_light.y, field->height) * field->width;
    const size_t width = field->width;
    Rgba *samples = canvas->soft.samples + y * field->width;
    bool *used = canvas->soft.used + first_cell;

    for (size_t x = patch.left; x < patch.right; x++) {
        const float potential = sums[x][ALPHA];

        if (potential < weakest_potential)
            continue;

        const Rgba own = color_for(surface, potential, steps_per_potential);
        Rgba color = own * sums[x] / potential;

        if (hides && canvas_has_details_in(canvas, first_cell + x / PLANE_ACROSS))
            canvas_hide(canvas, x, y, own[ALPHA]);
        if (shine > 0)
            color *= rgba_grey(
                1 -
                shine * shadow_of(lighter[nearest_sample(x, to_light.x, width)][ALPHA], potential));
        samples[x] += covers ? color * channels - samples[x] * color[ALPHA] : color * channels;
        used[x / PLANE_ACROSS] = true;
    }
}

/* One run of the field, and its lighting as a solid. */
typedef struct {
    float potential[PLANE_RUN];
    float slope_x[PLANE_RUN], slope_y[PLANE_RUN]; /* the potential's change per sample */
    float coverage[PLANE_RUN], light[PLANE_RUN], highlight[PLANE_RUN];
} SolidRun;

/* Fills in the potential and its slopes, and returns whether the run has any potential. Past the
 * end of the row, the last sample is repeated. */
IN_RUN bool measure_run(const Plane *field, size_t left, size_t y, SolidRun *restrict run)
{
    const size_t last = field->width - 1;
    const Rgba *row = field->samples + y * field->width;
    const Rgba *above = y > 0 ? row - field->width : row;
    const Rgba *below = y + 1 < field->height ? row + field->width : row;
    const float per_row = above < row && row < below ? 0.5F : 1;
    bool any = false;

    for (size_t i = 0; i < PLANE_RUN; i++) {
        const size_t x = smaller(left + i, last);

        run->potential[i] = at_least(row[x][ALPHA], weakest_potential);
        run->slope_x[i] =
            (row[x + (x < last)][ALPHA] - row[x - (x > 0)][ALPHA]) * (x > 0 && x < last ? 0.5F : 1);
        run->slope_y[i] = (below[x][ALPHA] - above[x][ALPHA]) * per_row;
        any |= row[x][ALPHA] >= weakest_potential;
    }
    return any;
}

/* The solid's height is radius * sqrt(sqrt(potential) - sqrt(surface_at)), which for a lone ball
 * with the smooth falloff is exactly a sphere. */
IN_RUN void light_run(float surface_at, float radius, Vec2 scale, SolidRun *restrict run)
{
    for (int i = 0; i < PLANE_RUN; i++) {
        const Vec2 slope = {run->slope_x[i], run->slope_y[i]};
        const float inside =
            (run->potential[i] - surface_at) / (vec2_length(slope) + weakest_potential);
        const float root = sqrtf(run->potential[i]);
        const float lean = -radius / (4 * root);
        const Vec3 outward = {lean * slope.x * scale.x, lean * slope.y * scale.y,
                              sqrtf(at_least(root - sqrtf(surface_at), weakest_potential))};
        const Vec3 normal = vec3_scale(outward, 1 / vec3_length(outward));

        run->coverage[i] = clamp(0.5F + solid_sharpness * inside, 0, 1);
        run->light[i] = clamp(0.4F + 0.6F * vec3_dot(normal, lamp), 0, 1);
        run->highlight[i] =
            smooth((vec3_dot(normal, glint) - highlight_from) * highlight_steepness);
    }
}

VECTORISED static void paint_row_by_light(const Surface *surface, const Brush *brush, Patch patch,
                                          size_t y, float radius)
{
    const EmitterDef *def = brush->emitter->def;
    Canvas *canvas = brush->canvas;
    const float covering = def->blend != BLEND_ADD ? 1 : 0;
    const bool hides = covering > 0 && canvas_has_details(canvas);
    const size_t first_cell = plane_cell_of(&canvas->soft, 0, y);
    const Rgba *sums = brush->plane->samples + y * brush->plane->width;
    Rgba *samples = canvas->soft.samples + y * brush->plane->width;
    SolidRun run;

    for (size_t left = patch.left; left < patch.right; left += PLANE_RUN) {
        if (!measure_run(brush->plane, left, y, &run))
            continue;
        light_run(def->surface_at, radius, brush->scale, &run);
        for (size_t i = 0, x = left; i < (size_t)run_length(patch, left); i++, x++) {
            if (run.coverage[i] <= 0 || sums[x][ALPHA] < weakest_potential)
                continue;

            Rgba color =
                color_for(surface, run.light[i], SURFACE_STEPS - 1) * sums[x] / sums[x][ALPHA];

            color[ALPHA] = 1;
            color = rgba_mix(color, rgba_grey(1), def->shine * run.highlight[i]) * run.coverage[i];
            if (hides && canvas_has_details_in(canvas, first_cell + x / PLANE_ACROSS))
                canvas_hide(canvas, x, y, color[ALPHA]);
            samples[x] += color * brush->channels - samples[x] * (color[ALPHA] * covering);
            canvas->soft.used[first_cell + x / PLANE_ACROSS] = true;
        }
    }
}

void surface_paint(const Surface *surface, const Brush *brush, float radius)
{
    for (size_t row = 0; row < brush->plane->rows; row++) {
        const Patch patch = plane_used_in_row(brush->plane, row);

        for (size_t y = patch.top; y < patch.bottom; y++) {
            if (brush->emitter->def->surface_by == SURFACE_BY_LIGHT)
                paint_row_by_light(surface, brush, patch, y, radius);
            else
                paint_row_by_potential(surface, brush, patch, y, radius);
        }
    }
    plane_clear(brush->plane);
}
