/* Draws a scent, coloured by its level, on the plane where z is 0. */
#include "draw/scent_map.h"

#include "draw/surface.h"
#include "sim/scent_step.h"
#include "state/camera.h"

enum { WORK_PER_SAMPLE = 8 };

/* Below this level a scent fades out, so that nothing is drawn where there is no scent. */
static const float solid_from = 0.2F;

/* A run of samples in one row, and the points of the plane that they show. */
typedef struct {
    size_t left, row, count;
    float x[SCENT_BATCH], y[SCENT_BATCH];
    float shown[SCENT_BATCH]; /* 1, or 0 if the point is off the grid or behind the camera */
} SampleRun;

/* A vectorised camera_meet_plane. A sample's x and y each restrict its point to a line in the
 * plane, and the point is where the two lines cross. The points are given as shares of half the
 * screen's size, so a resize does not change them. */
VECTORISED static void find_points(const Projection *camera, Vec2 half_size, const Plane *plane,
                                   SampleRun *restrict run)
{
    const Projection c = *camera;
    const float up = (1 - (2 * (float)run->row + 1) / (float)plane->height) * half_size.y;
    const float apart = 2 * half_size.x / (float)plane->width;
    const float first = ((float)run->left + 0.5F) * apart - half_size.x;
    const Vec3 b = vec3_moved(c.up, c.toward, up * c.per_distance);
    const float along_b = up + b.z * c.at.z;

    for (int32_t i = 0; i < (int32_t)run->count; i++) {
        const float across = first + (float)i * apart;
        const Vec3 a = vec3_moved(c.right, c.toward, across * c.per_distance);
        const float along_a = across + a.z * c.at.z;
        const float per_determinant = 1 / (a.x * b.y - a.y * b.x);
        const Vec3 offset = {(along_a * b.y - along_b * a.y) * per_determinant,
                             (along_b * a.x - along_a * b.x) * per_determinant, -c.at.z};
        const float x = (c.at.x + offset.x) / half_size.x;
        const float y = (c.at.y + offset.y) / half_size.y;
        const float nearness = vec3_dot(offset, c.toward) * c.per_distance;

        run->x[i] = x;
        run->y[i] = y;
        run->shown[i] = at_least(at_least(fabsf(x), fabsf(y)), nearness) < 1 ? 1 : 0;
    }
}

static void paint_run(const ScentGrid *grid, const Surface *colors, const SampleRun *run,
                      Plane *plane)
{
    Rgba *samples = plane->samples + run->row * plane->width + run->left;
    bool *used = plane->used + run->row / plane->down * plane->cols;
    float levels[SCENT_BATCH];

    scent_grid_read(grid, run->x, run->y, run->count, levels);
    for (size_t i = 0; i < run->count; i++) {
        const int32_t step = (int32_t)(at_most(levels[i], 1) * run->shown[i] * (SURFACE_STEPS - 1));

        if (rgba_brightness(colors->colors[step]) > 0) {
            samples[i] += colors->colors[step];
            used[(run->left + i) / PLANE_ACROSS] = true;
        }
    }
}

static void paint_scent(const World *world, ScentGrid grid, const Surface *colors, Plane *plane,
                        Cancel *cancel)
{
    const Projection camera = camera_projection(world);
    const Vec2 half_size = {world->space.half_width, world->space.half_height};
    SampleRun run;

    grid.settings.half_size = (Vec2){1, 1};
    for (run.row = 0; run.row < plane->height; run.row++) {
        for (run.left = 0; run.left < plane->width; run.left += SCENT_BATCH) {
            run.count = smaller(plane->width - run.left, SCENT_BATCH);
            if (!cancel_allows(cancel, WORK_PER_SAMPLE * run.count))
                return;
            find_points(&camera, half_size, plane, &run);
            paint_run(&grid, colors, &run, plane);
        }
    }
}

static void fill_colors(Surface *colors, const Gradient *stops, bool covers)
{
    surface_init(colors, stops);
    for (size_t i = 0; i < SURFACE_STEPS; i++)
        colors->colors[i] *=
            (Rgba){1, 1, 1, covers} * at_most((float)i / (solid_from * (SURFACE_STEPS - 1)), 1);
}

void scent_map_draw(const World *world, size_t force, bool on_paper, Canvas *canvas, Cancel *cancel)
{
    const ForceDef *def = &world->def->forces[force];
    const bool hides = def->blend == BLEND_ALPHA;
    Surface colors;

    fill_colors(&colors, &def->color, hides || on_paper);
    paint_scent(world, *scent_of(world, force), &colors, hides ? &canvas->field : &canvas->soft,
                cancel);
    if (hides)
        canvas_composite_field(canvas, BLEND_ALPHA);
}
