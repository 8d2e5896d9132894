/* The operations that are common to all parts of a world (emitters, forces, obstacles, layers,
 * links and actions): create, reset, start, stop, move, fade, and carry over from an old world. */
#include "sim/parts.h"

#include "emit/emit.h"
#include "sim/actions.h"
#include "sim/link_nodes.h"
#include "sim/obstacle_step.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    size_t size;
    size_t carried; /* the leading bytes that are copied to a new world */
} layouts[KIND_COUNT] = {
    [KIND_EMITTER] = {sizeof(Emitter), offsetof(Emitter, def)},
    [KIND_FORCE] = {sizeof(Force), offsetof(Force, def)},
    [KIND_OBSTACLE] = {sizeof(ObstacleState), offsetof(ObstacleState, def)},
    [KIND_LAYER] = {sizeof(LayerState), offsetof(LayerState, def)},
    [KIND_ACTION] = {sizeof(Action), offsetof(Action, def)},
    [KIND_LINK] = {sizeof(LinkState), offsetof(LinkState, def)},
};

/* Returns a zeroed array of `count` parts, or NULL if memory runs out. */
static void *add_parts(Parts *parts, Kind kind, size_t count)
{
    char *array = calloc(count + 1, layouts[kind].size);

    for (size_t i = 0; array && i < count; i++) {
        Part *part = (void *)(array + i * layouts[kind].size);

        *part = (Part){.kind = kind, .index = i};
        parts->items[parts->count++] = part;
    }
    return array;
}

static unsigned pool_options(const SceneDef *def, size_t emitter)
{
    /* Particles that cover each other would flicker if their order changed. */
    return (def->emitters[emitter].blend != BLEND_ADD ? POOL_ORDERED : 0) |
           (def->has_depth ? POOL_DEPTH : 0) |
           (scene_def_numbers_particles(def, emitter) ? POOL_NUMBERS : 0);
}

static bool init_part(World *world, const Part *part)
{
    const SceneDef *def = world->def;
    const size_t i = part->index;

    switch (part->kind) {
    case KIND_EMITTER:
        world->emitters[i].def = &def->emitters[i];
        return pool_init(&world->emitters[i].pool, def->emitters[i].max, pool_options(def, i)) &&
               curve_table_init(&world->emitters[i].radius, &def->emitters[i].radius);
    case KIND_FORCE:
        world->forces[i].def = &def->forces[i];
        return curve_table_init(&world->forces[i].strength, &def->forces[i].strength);
    case KIND_OBSTACLE:
        world->obstacle_states[i].def = &def->obstacles[i];
        return outline_init(&world->obstacles[i].outline, obstacle_def_pieces(&def->obstacles[i]));
    case KIND_LAYER:
        world->layers[i].def = &def->layers[i];
        return true;
    case KIND_LINK:
        return link_init(&world->links[i], def, &def->links[i]);
    default:
        world->actions[i].def = &def->actions[i];
        return true;
    }
}

bool parts_create(World *world)
{
    const SceneDef *def = world->def;
    Parts *parts = &world->parts;

    world->obstacles = calloc(def->obstacle_count + 1, sizeof(Obstacle));
    if (!world->obstacles)
        return false;
    world->emitters = add_parts(parts, KIND_EMITTER, def->emitter_count);
    world->forces = add_parts(parts, KIND_FORCE, def->force_count);
    world->obstacle_states = add_parts(parts, KIND_OBSTACLE, def->obstacle_count);
    world->layers = add_parts(parts, KIND_LAYER, def->layer_count);
    world->links = add_parts(parts, KIND_LINK, def->link_count);
    world->actions = add_parts(parts, KIND_ACTION, def->action_count);
    for (size_t i = 0; i < parts->count; i++)
        if (!init_part(world, parts->items[i]))
            return false;
    return world->emitters && world->forces && world->obstacle_states && world->layers &&
           world->links && world->actions;
}

void parts_free(World *world)
{
    for (size_t i = 0; i < world->parts.count; i++) {
        const Part *part = world->parts.items[i];

        if (part->kind == KIND_EMITTER) {
            pool_free(&world->emitters[part->index].pool);
            curve_table_free(&world->emitters[part->index].radius);
        } else if (part->kind == KIND_FORCE) {
            curve_table_free(&world->forces[part->index].strength);
        } else if (part->kind == KIND_OBSTACLE) {
            outline_free(&world->obstacles[part->index].outline);
        } else if (part->kind == KIND_LINK) {
            link_free(&world->links[part->index]);
        }
    }
    free(world->emitters);
    free(world->forces);
    free(world->obstacle_states);
    free(world->obstacles);
    free(world->layers);
    free(world->links);
    free(world->actions);
}

PartKeys part_keys(const World *world, const Part *part)
{
    const SceneDef *def = world->def;
    const size_t i = part->index;

    switch (part->kind) {
    case KIND_EMITTER:
        return (PartKeys){def->emitters[i].running == RUNNING_YES, def->emitters[i].duration};
    case KIND_FORCE:
        return (PartKeys){def->forces[i].running == RUNNING_YES, def->forces[i].duration};
    case KIND_OBSTACLE:
        return (PartKeys){def->obstacles[i].running == RUNNING_YES, 0};
    case KIND_LAYER:
        return (PartKeys){def->layers[i].running == RUNNING_YES, def->layers[i].duration};
    case KIND_LINK:
        return (PartKeys){def->links[i].running == RUNNING_YES, 0};
    default:
        return (PartKeys){0};
    }
}

void part_reset(World *world, Part *part)
{
    const size_t i = part->index;

    *part = (Part){.kind = part->kind, .index = i};
    if (part->kind == KIND_EMITTER)
        emit_reset(&world->emitters[i]);
    else if (part->kind == KIND_OBSTACLE)
        world->obstacle_states[i] = (ObstacleState){*part, .def = &world->def->obstacles[i]};
    else if (part->kind == KIND_LAYER)
        world->layers[i].level = 0;
    else if (part->kind == KIND_LINK)
        link_reset(&world->links[i]);
    else if (part->kind == KIND_ACTION)
        action_reset(world, &world->actions[i]);
    if (part_keys(world, part).running)
        part_start(world, part);
    if (part->kind == KIND_FORCE) {
        world->forces[i].level = part->state == STATE_RUNNING ? 1 : 0;
        world->forces[i].starts = 0;
        world->forces[i].phase = random_share(&world->random);
    }
}

/* A fixed delay draws no random number, so a layer with a fixed delay does not affect the
 * particles. */
static double layer_starting_age(World *world, const LayerState *layer)
{
    const Span delay = varied_bounds(&layer->def->delay);

    if (!layer_is_over(layer))
        return fmin(layer->part.age, 0);
    return delay.low == delay.high ? -delay.low
                                   : -varied_at(&layer->def->delay, random_share(&world->random));
}

void part_start(World *world, Part *part)
{
    const size_t i = part->index;

    part->age = part->kind == KIND_LAYER ? layer_starting_age(world, &world->layers[i]) : 0;
    part->state = STATE_RUNNING;
    if (part->kind == KIND_EMITTER)
        emit_begin(world, &world->emitters[i]);
    else if (part->kind == KIND_FORCE)
        world->forces[i].starts++;
    else if (part->kind == KIND_LINK)
        link_repair(&world->links[i]);
    else if (part->kind == KIND_ACTION)
        action_trigger(world, &world->actions[i]);
}

void part_stop(World *world, Part *part)
{
    part->state = STATE_STOPPED;
    if (part->kind == KIND_ACTION)
        world->actions[part->index].until_effect = INFINITY;
}

void part_move(World *world, Part *part, Vec2 to)
{
    if (part->kind == KIND_EMITTER) {
        world->emitters[part->index].last_origin.x = to.x;
        world->emitters[part->index].last_origin.y = to.y;
    } else if (part->kind == KIND_OBSTACLE) {
        obstacle_send(world, part->index, to);
    }
    part->placement = (Placement){true, to};
}

bool part_is_among(const Part *part, const Targets *targets)
{
    return section_set_has(targets->of[part->kind], part->index);
}

Part *part_find(const World *world, Kind kind, size_t index)
{
    for (size_t i = 0; i < world->parts.count; i++)
        if (world->parts.items[i]->kind == kind)
            return world->parts.items[i + index];
    return NULL;
}

void part_take_over(World *world, Part *part, World *old, size_t old_index)
{
    const size_t index = part->index;

    memcpy(part, part_find(old, part->kind, old_index), layouts[part->kind].carried);
    part->index = index;
    if (part->kind == KIND_EMITTER) {
        pool_take_over(&world->emitters[index].pool, &old->emitters[old_index].pool);
        world->emitters[index].spawns_left = world->emitters[index].pool.capacity;
    } else if (part->kind == KIND_LINK) {
        link_take_over(&world->links[index], world->def, &old->links[old_index]);
    }
}

/* Ends a force or a layer whose duration is over. Returns its level, faded in or out by
 * `change`. */
static float fade(Part *part, float duration, float level, float change)
{
    const double age = part->age + STEP_SECONDS / 2;

    if (part->state == STATE_RUNNING && duration > 0 && age > duration)
        part->state = STATE_EXPIRED;
    return clamp(level + (part->state == STATE_RUNNING && age > 0 ? change : -change), 0, 1);
}

static bool will_repeat(const LayerState *layer, PlayMode mode)
{
    return layer->def->repeat > 0 && mode == PLAY_REPEAT && layer->part.state == STATE_EXPIRED;
}

/* The remainder of a step is carried into the next cycle, so layers with the same `repeat` never
 * drift apart. */
static void age_layer(LayerState *layer, PlayMode mode)
{
    Part *part = &layer->part;
    const float repeat = layer->def->repeat;

    part->age += 1.0 / TICKS_PER_SECOND;
    if (will_repeat(layer, mode) && part->age + STEP_SECONDS / 2 > repeat) {
        part->age = part->age - repeat < STEP_SECONDS ? part->age - repeat : 0;
        part->state = STATE_RUNNING;
    }
}

double layer_wait(const LayerState *layer, PlayMode mode)
{
    if (layer->part.state == STATE_RUNNING)
        return -layer->part.age;
    return will_repeat(layer, mode) ? layer->def->repeat - layer->part.age : (double)INFINITY;
}

void parts_step(World *world)
{
    for (size_t i = 0; i < world->def->force_count; i++) {
        Force *force = &world->forces[i];

        force->level = fade(&force->part, force->def->duration, force->level,
                            STEP_SECONDS / at_least(force->def->fade, STEP_SECONDS));
        force->part.age += STEP_SECONDS;
    }
    for (size_t i = 0; i < world->def->layer_count; i++)
        age_layer(&world->layers[i], world->mode);
}

void parts_fade_layers(World *world, double seconds)
{
    for (size_t i = 0; i < world->def->layer_count; i++) {
        LayerState *layer = &world->layers[i];
        const LayerDef *def = layer->def;
        const float level = fade(&layer->part, def->duration, layer->level,
                                 def->fade > 0 ? (float)seconds / def->fade : 1);

        layer->starts += layer->level == 0 && level > 0;
        layer->level = level;
    }
}
