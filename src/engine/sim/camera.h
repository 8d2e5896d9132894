/* Where a point with depth appears on the screen. */
#pragma once

#include "sim/state.h"

/* The camera at one moment. */
typedef struct {
    Vec3 at;
    Vec3 right, up, toward; /* the screen's axes in the scene, each as long as the zoom */
    float per_distance;     /* 1 / its distance, in units of the screen; 0 is no perspective */
} Projection;

typedef struct {
    Vec2 at;     /* in units of the screen */
    float depth; /* likewise: toward the viewer, from what the camera looks at */
    float scale; /* by perspective alone; 0 or less behind the camera */
} Projected;

/* A scene without a camera is seen from the front, as it is. */
Projection camera_projection(const World *world);

/* Adds the user's yaw and pitch, in degrees, if the scene has a camera. */
void camera_turn(World *world, Vec2 degrees);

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
