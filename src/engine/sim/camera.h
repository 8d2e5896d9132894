/* Where a point with depth appears on the screen, and how large and bright. */
#pragma once

#include "sim/state.h"

/* What perspective enlarges this much is too near to be drawn. It fades out from half as much. */
#define CAMERA_LARGEST_SCALE 10.0F

/* The camera at one moment. */
typedef struct {
    Vec3 at;
    Vec3 right, up, toward; /* the screen's axes in the scene, each as long as the zoom */
    float per_distance;     /* 1 / its distance, in units of the screen; 0 is no perspective */
    float zoom, fog;
    Vec2 roll; /* the unit vector that it turns the screen's x axis to */
} Projection;

typedef struct {
    Vec2 at;     /* in units of the screen */
    float depth; /* likewise: toward the viewer, from what the camera looks at */
    float scale; /* by perspective alone; 0 or less behind the camera */
} Projected;

/* A run of particles as the camera sees them, in units of the screen. */
typedef struct {
    float x[BATCH_SIZE], y[BATCH_SIZE], depth[BATCH_SIZE];
    float vx[BATCH_SIZE], vy[BATCH_SIZE], approach[BATCH_SIZE]; /* how those three change */
    float size[BATCH_SIZE];     /* of one of the scene's units there */
    float presence[BATCH_SIZE]; /* by camera_presence; where that is 0, ignore the rest */
    float light[BATCH_SIZE];    /* by camera_light */
} ProjectedBatch;

/* The moment at which particles are seen. */
typedef struct {
    float lead; /* seconds that they are moved on by */
    float tail; /* their velocities on the screen are the mean over so many seconds before */
} Shutter;

/* A scene without a camera is seen from the front, as it is. */
Projection camera_projection(const World *world);

/* Adds the user's yaw and pitch, in degrees, if the scene has a camera. */
void camera_turn(World *world, Vec2 degrees);

/* Up to BATCH_SIZE particles from `first` on, of a pool with depth. */
void camera_project_batch(const Projection *projection, const Pool *pool, size_t first,
                          Shutter shutter, ProjectedBatch *batch);

/* Where a point appears, or the nearest place on the screen to that. */
Vec2 camera_locate(const Projection *projection, Vec3 point, const Space *space);

/* The point of the plane z = 0 that appears there. False if none in front of the camera does. */
bool camera_meet_plane(const Projection *projection, Vec2 screen, Vec2 *point);

/* A point that appears there: on that plane, unless it is nearly edge on or out of sight, and then
 * on the plane that faces the camera. It goes smoothly from the one to the other. */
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

/* On a grid of that size that fills the screen. Not a number for what is behind the camera. */
static inline Vec2 camera_in_samples(Projected seen, const Space *space, size_t width,
                                     size_t height)
{
    if (!(seen.scale > 0))
        return (Vec2){NAN, NAN};
    return (Vec2){(1 + seen.at.x / space->half_width) * (float)width / 2,
                  (1 - seen.at.y / space->half_height) * (float)height / 2};
}

/* Multiplies alpha: 1, or down to 0 for what is too near, behind the camera or not a number. */
static inline float camera_presence(const Projection *projection, float depth)
{
    return clamp((1 - depth * projection->per_distance) * CAMERA_LARGEST_SCALE - 1, 0, 1);
}

/* Multiplies brightness: 1 at the depth that the camera looks at, toward 0 far behind that and
 * toward 2 in front. */
static inline float camera_light(const Projection *projection, float depth)
{
    const float nearness = clamp(depth * projection->fog, -1e6F, 1e6F);

    return 1 + nearness / (1 + fabsf(nearness));
}
