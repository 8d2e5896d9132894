/* The operations that are common to all parts of a world: emitters, forces, obstacles, layers,
 * links and actions. */
#pragma once

#include "state/state.h"

/* The keys that mean the same for every kind of part. A kind without such a key has 0. */
typedef struct {
    bool running;
    float duration;
} PartKeys;

/* Returns false if memory runs out. Call parts_free either way. */
bool parts_create(World *world);
void parts_free(World *world);

PartKeys part_keys(const World *world, const Part *part);

/* Puts a part in its state for the start of the scene. After resetting an obstacle, call
 * obstacles_rebuild. */
void part_reset(World *world, Part *part);

/* The effects of actions. Starting an emitter or a force restarts it. Starting a layer that is
 * still shown renews its duration, and a layer that is in its delay keeps waiting. */
void part_start(World *world, Part *part);
void part_stop(World *world, Part *part);
void part_move(World *world, Part *part, Vec2 to);
bool part_is_among(const Part *part, const Targets *targets);

/* Returns NULL for a kind of section that has no parts. */
Part *part_find(const World *world, Kind kind, size_t index);

/* Copies the state of the part that has `old_index` in the old world. */
void part_take_over(World *world, Part *part, World *old, size_t old_index);

/* Advances the clocks of forces and layers, and fades the forces. */
void parts_step(World *world);

/* Call this after the actions, so that a layer that is restarted just as it ends is shown without a
 * break. */
void parts_fade_layers(World *world, double seconds);

/* Seconds until a hidden layer is shown, unless an action changes that. May be INFINITY. */
double layer_wait(const LayerState *layer, PlayMode mode);
