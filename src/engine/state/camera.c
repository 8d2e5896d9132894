/* The camera: projects points with depth onto the screen, and screen positions back into the
 * scene. */
#include "state/camera.h"

/* The pointer leaves the plane z = 0 when the camera sees that plane nearly edge on. These are the
 * sines of the viewing angles between which it leaves. */
static const Span edge_on = {0.1F, 0.25F};

void camera_turn(World *world, Vec2 degrees)
{
    /* The total pitch stays within 90 degrees. If the scene's own pitch is already beyond that, the
     * user can add up to 90 degrees each way. */
    const float own = fabsf(world->def->camera.pitch) <= 90 ? world->def->camera.pitch : 0;

    if (world->def->has_camera && isfinite(degrees.x + degrees.y))
        world->turned = (Vec2){fmodf(world->turned.x + degrees.x, 360),
                               clamp(world->turned.y + degrees.y, -90 - own, 90 - own)};
}

Projection camera_projection(const World *world)
{
    const CameraDef *def = &world->def->camera;
    const Vec2 at = space_place(&world->space, &def->at, (Vec2){0.5F, 0.5F});
    const Vec2 turned = world->def->has_camera ? world->turned : (Vec2){0};
    const Vec2 yaw = vec2_heading_in_degrees(def->yaw + turned.x);
    const Vec2 pitch = vec2_heading_in_degrees(def->pitch + turned.y);
    const Vec2 roll = vec2_heading_in_degrees(def->roll);
    const Vec2 zoomed = vec2_scale(roll, def->zoom);
    const Vec3 right = {yaw.x, 0, -yaw.y};
    const Vec3 up = {-yaw.y * pitch.y, pitch.x, -yaw.x * pitch.y};
    const Vec3 toward = {yaw.y * pitch.x, pitch.y, yaw.x * pitch.x};

    return (Projection){
        .at = {at.x, at.y, lerp(def->at.z.low, def->at.z.high, 0.5F)},
        .right = vec3_moved(vec3_scale(right, zoomed.x), up, zoomed.y),
        .up = vec3_moved(vec3_scale(up, zoomed.x), right, -zoomed.y),
        .toward = vec3_scale(toward, def->zoom),
        .per_distance = def->distance > 0 ? 1 / (def->distance * def->zoom) : 0,
        .zoom = def->zoom,
        .fog = def->fog,
        .roll = {roll.x, -roll.y},
    };
}

VECTORISED static void project_run(Projection projection, const Pool *pool, size_t first,
                                   Shutter shutter, ProjectedBatch *restrict batch)
{
    const size_t count = pool_batch_size(pool, first);

    for (size_t n = 0; n < count; n++) {
        const size_t i = first + n;
        const Vec3 velocity = {pool->vx[i], pool->vy[i], pool->vz[i]};
        const Projected seen =
            camera_project(&projection, vec3_moved((Vec3){pool->x[i], pool->y[i], pool->z[i]},
                                                   velocity, shutter.lead));
        const float approach = vec3_dot(velocity, projection.toward);
        const float growth = approach * projection.per_distance;
        /* The perspective scale at the end of the tail. Using it makes a streak follow the
         * particle's true path. */
        const float earlier =
            1 / at_least(1 - seen.depth * projection.per_distance + growth * shutter.tail,
                         1 / CAMERA_LARGEST_SCALE);

        batch->x[n] = seen.at.x;
        batch->y[n] = seen.at.y;
        batch->depth[n] = seen.depth;
        batch->vx[n] = (vec3_dot(velocity, projection.right) + seen.at.x * growth) * earlier;
        batch->vy[n] = (vec3_dot(velocity, projection.up) + seen.at.y * growth) * earlier;
        batch->approach[n] = approach;
        batch->size[n] = seen.scale * projection.zoom;
        batch->presence[n] = camera_presence(&projection, seen.depth);
        batch->light[n] = camera_light(&projection, seen.depth);
    }
}

void camera_project_batch(const Projection *projection, const Pool *pool, size_t first,
                          Shutter shutter, ProjectedBatch *batch)
{
    project_run(*projection, pool, first, shutter, batch);
}

Vec2 camera_locate(const Projection *projection, Vec3 point, const Space *space)
{
    const Projected seen = camera_project(projection, point);
    const Vec2 at = seen.scale > 0 ? seen.at : vec2_scale(seen.at, -1);

    return (Vec2){clamp(at.x, -space->half_width, space->half_width),
                  clamp(at.y, -space->half_height, space->half_height)};
}

/* All the points that appear at one position on the screen. */
typedef struct {
    Vec3 start; /* the point at depth 0 */
    Vec3 step;  /* from `start` to the point at depth 1 */
} Ray;

static Ray ray_through(const Projection *projection, Vec2 screen)
{
    const float per_area = 1 / (projection->zoom * projection->zoom);
    const Vec3 offset = vec3_moved(vec3_scale(projection->right, screen.x * per_area),
                                   projection->up, screen.y * per_area);

    return (Ray){
        vec3_moved(projection->at, offset, 1),
        vec3_moved(vec3_scale(projection->toward, per_area), offset, -projection->per_distance)};
}

bool camera_meet_plane(const Projection *projection, Vec2 screen, Vec2 *point)
{
    const Ray ray = ray_through(projection, screen);
    const float depth = -ray.start.z / ray.step.z;

    *point = (Vec2){ray.start.x + ray.step.x * depth, ray.start.y + ray.step.y * depth};
    return isfinite(depth) && camera_presence(projection, depth) > 0;
}

Vec3 camera_unproject(const Projection *projection, Vec2 screen)
{
    const Ray ray = ray_through(projection, screen);
    const float slope = fabsf(ray.step.z) * projection->zoom;
    const float share = smooth((slope - edge_on.low) / (edge_on.high - edge_on.low));
    const float depth = share > 0 ? -ray.start.z / ray.step.z : 0;

    return vec3_moved(ray.start, ray.step, depth * share * camera_presence(projection, depth));
}
