/* The camera: projects a point with depth onto the screen, and gives its size and brightness. */
#pragma once

#include "state/state.h"

/* A point that perspective enlarges by this factor is too near to be drawn. It starts to fade out
 * at half this factor. */
#define CAMERA_LARGEST_SCALE 10.0F

/* The camera at one moment. */
typedef struct {
    Vec3 at;
    Vec3 right, up, toward; /* the screen's axes in the scene, each as long as the zoom */
    float per_distance;     /* 1 / the camera's distance in screen units; 0 means no perspective */
    float zoom, fog;
    Vec2 roll; /* the direction of the screen's x axis after the roll, as a unit vector */
} Projection;

typedef struct {
    Vec2 at;     /* in screen units */
    float depth; /* in screen units, from the camera's target toward the viewer */
    float scale; /* the enlargement by perspective alone; 0 or less behind the camera */
} Projected;

/* A batch of particles as the camera sees them, in screen units. */
typedef struct {
    float x[BATCH_SIZE], y[BATCH_SIZE], depth[BATCH_SIZE];
    /* The rates of change of x, y and depth. */
    float vx[BATCH_SIZE], vy[BATCH_SIZE], approach[BATCH_SIZE];
    float size[BATCH_SIZE]; /* the size of one scene unit at that depth */
    /* From camera_presence; if it is 0, the other values are not valid. */
    float presence[BATCH_SIZE];
    float light[BATCH_SIZE]; /* from camera_light */
} ProjectedBatch;

/* The moment at which particles are seen, relative to the last step. */
typedef struct {
    float lead; /* seconds by which the particles are moved ahead */
    float tail; /* screen velocities are averaged over this many seconds before that moment */
} Shutter;

/* A scene without a camera is seen from the front, without perspective. */
Projection camera_projection(const World *world);

/* Adds the user's yaw and pitch, in degrees, if the scene has a camera. */
void camera_turn(World *world, Vec2 degrees);

/* Projects up to BATCH_SIZE particles, starting at `first`. The pool must have depth. */
void camera_project_batch(const Projection *projection, const Pool *pool, size_t first,
                          Shutter shutter, ProjectedBatch *batch);

/* Where a point appears on the screen. For a point off the screen, the nearest edge position. */
Vec2 camera_locate(const Projection *projection, Vec3 point, const Space *space);

/* Finds the point of the plane z = 0 that appears at `screen`. Returns false if there is no such
 * point in front of the camera. */
bool camera_meet_plane(const Projection *projection, Vec2 screen, Vec2 *point);

/* Returns a point that appears at `screen`. The point is on the plane z = 0, unless that plane is
 * nearly edge on or out of sight. Then it is on the plane that faces the camera. The change from
 * one plane to the other is smooth. */
Vec3 camera_unproject(const Projection *projection, Vec2 screen);

static inline Projected camera_project(const Projection *projection, Vec3 point)
{
    const Vec3 offset = vec3_subtract(point, projection->at);
    const float depth = vec3_dot(offset, projection->toward);
    const float scale = 1 / (1 - depth * projection->per_distance);

    return (Projected){
        {vec3_dot(offset, projection->right) * scale, vec3_dot(offset, projection->up) * scale},
        depth,
        scale};
}

/* Converts to coordinates on a grid of `width` by `height` samples that fills the screen. The
 * result is NaN for a point behind the camera. */
static inline Vec2 camera_in_samples(Projected seen, const Space *space, size_t width,
                                     size_t height)
{
    if (!(seen.scale > 0))
        return (Vec2){NAN, NAN};
    return (Vec2){(1 + seen.at.x / space->half_width) * (float)width / 2,
                  (1 - seen.at.y / space->half_height) * (float)height / 2};
}

/* A factor for alpha. It is normally 1, and falls to 0 for a point that is too near, behind the
 * camera or NaN. */
static inline float camera_presence(const Projection *projection, float depth)
{
    return clamp((1 - depth * projection->per_distance) * CAMERA_LARGEST_SCALE - 1, 0, 1);
}

/* A factor for brightness. It is 1 at the depth of the camera's target, and approaches 0 far behind
 * the target and 2 far in front of it. */
static inline float camera_light(const Projection *projection, float depth)
{
    const float nearness = clamp(depth * projection->fog, -1e6F, 1e6F);

    return 1 + nearness / (1 + fabsf(nearness));
}
