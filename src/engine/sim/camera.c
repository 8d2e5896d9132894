/* Where a point with depth appears on the screen. */
#include "sim/camera.h"

/* The user cannot turn it over, though the scene can. */
static float pitch_with(const CameraDef *def, float added)
{
    return clamp(def->pitch + added, at_most(def->pitch, -90), at_least(def->pitch, 90));
}

void camera_turn(World *world, Vec2 degrees)
{
    const CameraDef *def = &world->def->camera;

    if (world->def->has_camera && isfinite(degrees.x + degrees.y))
        world->turned = (Vec2){fmodf(world->turned.x + degrees.x, 360),
                               pitch_with(def, world->turned.y + degrees.y) - def->pitch};
}

Projection camera_projection(const World *world)
{
    const CameraDef *def = &world->def->camera;
    const Vec2 at = space_place(&world->space, &def->at, (Vec2){0.5F, 0.5F});
    const Vec2 turned = world->def->has_camera ? world->turned : (Vec2){0};
    const Vec2 yaw = vec2_heading_in_degrees(def->yaw + turned.x);
    const Vec2 pitch = vec2_heading_in_degrees(pitch_with(def, turned.y));
    const Vec2 roll = vec2_scale(vec2_heading_in_degrees(def->roll), def->zoom);
    const Vec3 right = {yaw.x, 0, -yaw.y};
    const Vec3 up = {-yaw.y * pitch.y, pitch.x, -yaw.x * pitch.y};
    const Vec3 toward = {yaw.y * pitch.x, pitch.y, yaw.x * pitch.x};

    return (Projection){
        .at = {at.x, at.y, lerp(def->at.z.low, def->at.z.high, 0.5F)},
        .right = vec3_moved(vec3_scale(right, roll.x), up, roll.y),
        .up = vec3_moved(vec3_scale(up, roll.x), right, -roll.y),
        .toward = vec3_scale(toward, def->zoom),
        .per_distance = def->distance > 0 ? 1 / (def->distance * def->zoom) : 0,
    };
}
