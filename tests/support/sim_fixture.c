/* A small scene given as text, simulated on a screen of 120x40. */
#include "support/sim_fixture.h"

#include "scenefile/diff.h"
#include "sim/redefine.h"

#include "support/scene_fixture.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static Scene *current_scene;
static World *current_world;

World *sim_start(const char *format, ...)
{
    char text[32768];
    va_list arguments;

    va_start(arguments, format);
    const int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    ck_assert_int_lt(length, sizeof text);

    world_free(current_world);
    scene_free(current_scene);
    current_scene = scene_accepted(text);
    current_world = world_create(scene_def(current_scene));
    ck_assert_ptr_nonnull(current_world);
    world_resize(current_world, 120, 40, 0.5F);
    world_restart(current_world, 1);
    return current_world;
}

World *sim_change(const char *text)
{
    Scene *scene = scene_accepted(text);
    const SceneDiff diff = scene_diff(scene_def(current_scene), scene_def(scene));
    World *world = world_create(scene_def(scene));

    ck_assert_ptr_nonnull(world);
    world_take_over(world, current_world, &diff);
    world_redefine(world, &diff);
    world_free(current_world);
    scene_free(current_scene);
    current_scene = scene;
    return current_world = world;
}

void sim_run(World *world, double seconds)
{
    for (long steps = lround(seconds * TICKS_PER_SECOND); steps > 0; steps--)
        world_step(world);
}

Pool *sim_pool(World *world, const char *name)
{
    for (size_t i = 0; i < world->def->emitter_count; i++)
        if (strcmp(world->emitters[i].def->name, name) == 0)
            return &world->emitters[i].pool;
    ck_abort_msg("there is no emitter %s", name);
    return NULL;
}

size_t sim_count(World *world, const char *name)
{
    return sim_pool(world, name)->count;
}

Particle sim_first(World *world, const char *name)
{
    if (sim_count(world, name) == 0)
        ck_abort_msg("%s has no particles", name);
    return pool_get(sim_pool(world, name), 0);
}
