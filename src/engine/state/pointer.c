/* The pointer. It roams automatically until the user moves it. */
#include "state/pointer.h"

#include "state/camera.h"

/* After this long without input, the pointer roams again. */
static const double seconds_before_roaming = 30;

/* The fraction of the distance to its goal that the pointer covers in one step. */
static const float smoothing_for_user = 0.45F;
static const float smoothing_when_roaming = 0.08F;

/* The sum of two waves whose frequencies have no common multiple, so that the path never
 * repeats. */
static float wander(const World *world, float frequency, float offset)
{
    const double seconds = world_seconds(world);

    return 0.7F * wave(phase(seconds, frequency) + offset) +
           0.3F * wave(phase(seconds, frequency * 2.236F) + 3 * offset);
}

static Vec2 roaming_goal(const World *world)
{
    const SceneDef *def = world->def;
    const Vec2 middle = space_middle(&world->space, &def->roam_at, NULL);
    const Vec2 reach = space_half_size(&world->space, &def->roam);
    const float frequency = 1 / def->roam_period;
    const Vec2 goal = {middle.x + reach.x * wander(world, frequency, world->roam_phase),
                       middle.y + reach.y * wander(world, frequency * 1.414F, -world->roam_phase)};

    return (Vec2){clamp(goal.x, -world->space.half_width, world->space.half_width),
                  clamp(goal.y, -world->space.half_height, world->space.half_height)};
}

/* If the camera follows the pointer, that offset is left out. Otherwise the camera and the pointer
 * would chase each other for ever. */
static Projection projection_of(const World *world)
{
    const Place *at = &world->def->camera.at;
    Projection projection = camera_projection(world);

    if (at->x.follows_pointer)
        projection.at.x = 0;
    if (at->y.follows_pointer)
        projection.at.y = 0;
    return projection;
}

/* Moves the pointer a fraction of the way to the point of the scene that appears at `screen`. */
static void move_toward(World *world, Vec2 screen, float share)
{
    Space *space = &world->space;
    Vec3 goal = {screen.x, screen.y, 0};

    if (world->def->has_camera) {
        const Projection projection = projection_of(world);

        goal = camera_unproject(&projection, screen);
    }
    space->pointer = share < 1 ? vec2_lerp(space->pointer, (Vec2){goal.x, goal.y}, share)
                               : (Vec2){goal.x, goal.y};
    space->pointer_z = lerp(space->pointer_z, goal.z, share);
}

Vec2 pointer_on_screen(const World *world)
{
    const Space *space = &world->space;

    if (pointer_is_the_users(world))
        return world->pointer_goal;
    if (!world->def->has_camera)
        return space->pointer;

    const Projection projection = projection_of(world);

    return camera_locate(&projection, (Vec3){space->pointer.x, space->pointer.y, space->pointer_z},
                         space);
}

void pointer_restart(World *world)
{
    world->roam_phase = random_share(&world->random);
    world->space.pointer = (Vec2){0};
    move_toward(world, pointer_is_the_users(world) ? world->pointer_goal : roaming_goal(world), 1);
}

void pointer_step(World *world)
{
    const bool users = pointer_is_the_users(world);

    move_toward(world, users ? world->pointer_goal : roaming_goal(world),
                users ? smoothing_for_user : smoothing_when_roaming);
    if (users)
        world->until_roaming -= STEP_SECONDS;
}

void pointer_move(World *world, Vec2 to)
{
    if (!pointer_is_the_users(world))
        move_toward(world, to, 1);
    world->pointer_goal = to;
    world->until_roaming = seconds_before_roaming;
}

void pointer_claim(World *world)
{
    if (pointer_is_the_users(world))
        move_toward(world, world->pointer_goal, 1);
    pointer_move(world, pointer_on_screen(world));
}
