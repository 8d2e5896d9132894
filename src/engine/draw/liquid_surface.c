/* Draws a liquid. Each drop adds a potential to a field, and the surface is a contour of that
 * field.
 *
 * Light comes from above. Going down the screen, the depth increases through liquid and decreases
 * through air. So a bubble lightens only a little of the liquid below it. Light also enters from
 * the sides, which keeps a thin stream bright. */
#include "draw/liquid_surface.h"

#include "canvas/run.h"
#include "scene/defs.h"
#include "text/text_screen.h"

#include <string.h>

enum { WIDEST_FIELD = 2 * TEXT_MAX_COLS };

/* A drop's potential is 1 at its centre, and 0 at this share of the force's reach. */
static const float drop_radius = 0.75F;

/* Foam is a smaller patch on each drop. Its strength varies from drop to drop, which gives it a
 * lacy texture. Foam is opaque at a potential of 1. */
static const float foam_radius = 0.7F;
static const float least_foam = 0.15F;
static const float most_foam = 2.2F;
static const float faintest_foam = 0.15F;

/* In samples. A smaller drop would flicker as it moved between samples. */
static const float least_reach = 1.2F;

/* A drop is stretched along `tail` seconds of its path, by at most this many radii in each
 * direction. That keeps a falling stream in one piece as it thins. */
static const float longest_smear = 3;

/* The potentials between which an edge goes from clear to opaque. */
static const Span edge = {0.4F, 0.7F};

void liquid_colors_init(LiquidColors *colors, const EmitterDef *def)
{
    for (size_t i = 0; i < LIQUID_COLOR_STEPS; i++) {
        const float share = (float)i / (LIQUID_COLOR_STEPS - 1);

        colors->depths[i] = rgba_opaque(gradient_at(&def->surface, share, 0.5F));
        colors->foam[i] = rgba_opaque(gradient_at(&def->foam, share, 0.5F));
    }
}

static float radius_of(const Brush *brush, const Mark *mark)
{
    const World *world = brush->world;
    const ForceDef *force = liquid_force_of(world->def, (size_t)(brush->emitter - world->emitters));

    if (!force)
        return brush_radius(brush, mark);
    return drop_radius * force->reach * mark->size *
           emitter_shrinkage(brush->emitter, mark->index, world_now(world));
}

/* An upright ellipse that is stretched by `smear` in both directions. All in samples. */
typedef struct {
    Vec2 radii, smear;
    float true_share; /* the drop's real area, divided by the area that is drawn */
} Ellipse;

static Ellipse ellipse_of(const Brush *brush, const Mark *mark, float radius)
{
    const Vec2 radii = vec2_scale(brush->scale, radius);
    const Vec2 shown = {at_least(radii.x, least_reach), at_least(radii.y, least_reach)};
    const float speed = vec2_length(mark->velocity);
    const float half_tail = brush->emitter->def->tail / 2;
    const float longest = longest_smear * radius;
    const float seconds = speed * half_tail > longest ? longest / speed : half_tail;
    const Vec2 smear = {mark->velocity.x * seconds * brush->scale.x,
                        -mark->velocity.y * seconds * brush->scale.y};
    const float lengthening = vec2_length((Vec2){smear.x / shown.x, smear.y / shown.y});

    return (Ellipse){shown, smear,
                     radii.x * radii.y / (shown.x * shown.y * vec2_length((Vec2){1, lengthening}))};
}

/* Adds `color` times (1 - d^2)^2, where d is 0 at the centre and 1 at the rim. Returns the work
 * done. */
VECTORISED static size_t stamp(Plane *field, Vec2 centre, Ellipse ellipse, Rgba color)
{
    const Vec2 round = {ellipse.radii.x * ellipse.radii.x, ellipse.radii.y * ellipse.radii.y};
    const Vec2 drawn = {ellipse.smear.x * ellipse.smear.x, ellipse.smear.y * ellipse.smear.y};
    const Vec2 extent = vec2_add(round, drawn);
    const float per_area = 1 / (round.x * extent.y + round.y * drawn.x);
    const float xx = extent.y * per_area;
    const float xy = -2 * ellipse.smear.x * ellipse.smear.y * per_area;
    const float yy = extent.x * per_area;
    const Patch patch = plane_claim(field, centre, (Vec2){sqrtf(extent.x), sqrtf(extent.y)});

    for (size_t x = patch.left; x < patch.right; x += PLANE_RUN) {
        float mask[PLANE_RUN];

        run_mask(patch, x, mask);
        for (size_t y = patch.top; y < patch.bottom; y++) {
            const float dy = (float)(int32_t)y + 0.5F - centre.y;
            float weights[PLANE_RUN];

            for (int i = 0; i < PLANE_RUN; i++) {
                const float dx = run_centre(x, i) - centre.x;
                const float inside =
                    at_least(1 - yy * dy * dy - (xx * dx + xy * dy) * dx, 0) * mask[i];

                weights[i] = inside * inside;
            }
            run_paint(field->samples + y * field->width + x, (Paint){color, 1, false}, weights);
        }
    }
    return patch_area(patch);
}

size_t shape_drop(const Brush *brush, const Mark *mark)
{
    return stamp(brush->plane, mark->at, ellipse_of(brush, mark, radius_of(brush, mark)),
                 mark->paint.color * mark->paint.alpha);
}

size_t shape_foam(const Brush *brush, const Mark *mark)
{
    const Traits *traits = &brush->emitter->pool.traits[mark->index];

    if (traits->foam == 0)
        return 0;

    const float chance = particle_variate(traits->id, VARIATE_TUMBLE);
    const float foam =
        (float)traits->foam / UINT8_MAX * lerp(least_foam, most_foam, chance * chance);
    const Ellipse ellipse = ellipse_of(brush, mark, foam_radius * radius_of(brush, mark));

    return stamp(brush->plane, mark->at, ellipse,
                 rgba_grey(1) * (mark->paint.alpha * foam * ellipse.true_share));
}

static inline float coverage_of(float potential)
{
    return clamp((potential - edge.low) * (1 / (edge.high - edge.low)), 0, 1);
}

static inline Rgba color_at(const Rgba colors[LIQUID_COLOR_STEPS], float share)
{
    return colors[(int)(at_most(share, 1) * (LIQUID_COLOR_STEPS - 1))];
}

static bool is_empty_row(const Plane *field, size_t y)
{
    return !memchr(field->used + y / field->down * field->cols, 1, field->cols);
}

/* Limits each depth to that of its neighbour plus `step`. */
static void light_from_the_sides(float *depths, size_t width, float step)
{
    float from_left = INFINITY;
    float from_right = INFINITY;

    for (size_t left = 0, right = width - 1; left < width; left++, right--) {
        depths[left] = from_left = at_most(depths[left], from_left + step);
        depths[right] = from_right = at_most(depths[right], from_right + step);
    }
}

void liquid_paint_body(const LiquidColors *colors, const Brush *brush)
{
    const EmitterDef *def = brush->emitter->def;
    Plane *field = brush->plane;
    Plane *soft = &brush->canvas->soft;
    const size_t width = smaller(field->width, WIDEST_FIELD);
    const Vec2 step = {1 / (brush->scale.x * def->surface_at),
                       1 / (brush->scale.y * def->surface_at)};
    const bool covers = def->blend != BLEND_ADD;
    const bool hides = covers && canvas_has_details(brush->canvas);
    float depths[WIDEST_FIELD] = {0}; /* as shares of `surface_at` */

    for (size_t y = 0; y < field->height; y++) {
        const Rgba *sums = field->samples + y * field->width;
        Rgba *samples = soft->samples + y * field->width;
        const size_t first_cell = plane_cell_of(soft, 0, y);

        if (is_empty_row(field, y)) {
            memset(depths, 0, width * sizeof *depths);
            continue;
        }
        for (size_t x = 0; x < width; x++) {
            const float coverage = coverage_of(sums[x][ALPHA]);

            if (coverage > 0) {
                const Rgba color = color_at(colors->depths, depths[x]) * sums[x] / sums[x][ALPHA];

                paint_sample(&samples[x], &(Paint){color * brush->channels, 1, covers}, coverage);
                if (hides && canvas_has_details_in(brush->canvas, first_cell + x / PLANE_ACROSS))
                    canvas_hide(brush->canvas, x, y, coverage);
                soft->used[first_cell + x / PLANE_ACROSS] = true;
            }
            depths[x] = at_least(depths[x] + (2 * coverage - 1) * step.y, 0);
        }
        light_from_the_sides(depths, width, step.x);
    }
    plane_clear(field);
}

static void paint_foam_row(const LiquidColors *colors, const Brush *brush, Patch patch, size_t y)
{
    Plane *soft = &brush->canvas->soft;
    const Rgba *sums = brush->plane->samples + y * soft->width;
    Rgba *samples = soft->samples + y * soft->width;
    bool *used = soft->used + plane_cell_of(soft, 0, y);

    for (size_t x = patch.left; x < patch.right; x++) {
        const float potential = sums[x][ALPHA];

        if (potential <= faintest_foam)
            continue;

        const float thickness = (potential - faintest_foam) / (1 - faintest_foam);

        samples[x] = rgba_mix(samples[x], color_at(colors->foam, thickness), at_most(thickness, 1));
        used[x / PLANE_ACROSS] = true;
    }
}

void liquid_paint_foam(const LiquidColors *colors, const Brush *brush)
{
    for (size_t row = 0; row < brush->plane->rows; row++) {
        const Patch patch = plane_used_in_row(brush->plane, row);

        for (size_t y = patch.top; y < patch.bottom; y++)
            paint_foam_row(colors, brush, patch, y);
    }
    plane_clear(brush->plane);
}
