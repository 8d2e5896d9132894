/* What an obstacle is drawn with, whether a piece or a sample at a time. */
#pragma once

#include "draw/canvas.h"
#include "state/camera.h"

enum { WORK_PER_PIECE = 40, WORK_PER_SAMPLE = 6, WORK_PER_SEARCHED_SAMPLE = 200 };
enum { SHADES = 32 };

/* Above 1, so that small pieces stay bright instead of being all edge. */
static const float edge_sharpness = 1.8F;

/* One obstacle, set up for one frame. */
typedef struct {
    const World *world;
    const ObstacleDef *def;
    Transform transform;
    Span heights;        /* from its top to its bottom, as it now stands */
    Rgba shades[SHADES]; /* likewise */
    Canvas *canvas;
    const Projection *projection; /* NULL in a flat scene */
    float depth_bias;
} ObstacleBrush;

/* An outline, and the plane that it goes on. */
typedef struct {
    const Outline *outline;
    bool is_thin;
    Vec2 size, scale; /* of the plane, in samples */
} OutlineTarget;

static inline Paint paint_at(const ObstacleBrush *brush, float y)
{
    const Span heights = brush->heights;
    const float depth = (heights.high - y) / at_least(heights.high - heights.low, 1e-6F);

    return (Paint){brush->shades[(size_t)clamp(depth * SHADES, 0, SHADES - 1)], brush->def->alpha,
                   true};
}

static inline Projected seen_at(const ObstacleBrush *brush, Vec2 point)
{
    return brush->projection ? camera_project(brush->projection, (Vec3){point.x, point.y, 0})
                             : (Projected){point, 0, 1};
}

static inline Patch claim(Plane *plane, Bounds sight)
{
    return plane_claim(
        plane, vec2_lerp(sight.low, sight.high, 0.5F),
        (Vec2){(sight.high.x - sight.low.x + 1) / 2, (sight.high.y - sight.low.y + 1) / 2});
}

/* The point of the obstacles' plane that is seen at a place in samples. False if there is none. */
static inline bool point_at(const ObstacleBrush *brush, Vec2 at, Vec2 scale, Vec2 *point)
{
    const Space *space = &brush->world->space;

    *point = (Vec2){at.x / scale.x - space->half_width, space->half_height - at.y / scale.y};
    return !brush->projection || camera_meet_plane(brush->projection, *point, point);
}

static inline Vec2 middle_of(size_t x, size_t y)
{
    return (Vec2){(float)x + 0.5F, (float)y + 0.5F};
}

/* The unit vector along its longer side. */
static inline Vec2 way_of(const Piece *piece)
{
    return piece->half.x >= piece->half.y ? piece->axis : vec2_left_of(piece->axis);
}

/* Half the width of its narrower side, which all the pieces of an obstacle share. */
static inline float girth_of(const Piece *piece)
{
    return at_most(piece->half.x, piece->half.y) + piece->rounding;
}

/* Not at the edge, where dots may be lying on it, or letters, which take a whole cell. `inside` is
 * in samples. */
static inline void hide_behind(const ObstacleBrush *brush, size_t x, size_t y, float inside,
                               float share)
{
    if (inside > (float)brush->canvas->soft.down)
        canvas_hide(brush->canvas, x, y, share);
    else if (inside > 0.5F)
        canvas_hide_fine(brush->canvas, x, y, share);
}

/* Every sample of the patch, each with all the pieces that lie on it. */
void obstacle_draw_by_samples(const ObstacleBrush *brush, const OutlineTarget *target, Patch patch,
                              Cancel *cancel);
