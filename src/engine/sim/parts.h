/* What a world does alike to its emitters, forces, obstacles, layers and actions. */
#pragma once

#include "sim/state.h"

/* The keys that every kind reads in the same way. A kind that lacks one has 0. */
typedef struct {
    bool running;
    float duration;
} PartKeys;

/* False if memory runs out; parts_free is due either way. */
bool parts_create(World *world);
void parts_free(World *world);

PartKeys part_keys(const World *world, const Part *part);

/* Sets it as the scene begins. For an obstacle, obstacles_reform must follow. */
void part_reset(World *world, Part *part);

/* What actions do. An emitter or a force begins again. A layer that still shows has its duration
 * renewed, and one that is waiting out a delay waits on. */
void part_start(World *world, Part *part);
void part_stop(World *world, Part *part);
void part_move(World *world, Part *part, Vec2 to);
bool part_is_among(const Part *part, const Targets *targets);

/* NULL for a kind of section that has no parts. */
Part *part_find(const World *world, Kind kind, size_t index);

/* Takes the state of the part with that index in the old world. */
void part_take_over(World *world, Part *part, World *old, size_t old_index);

/* Moves the clocks of forces and layers on, and fades the forces. */
void parts_step(World *world);

/* Comes after the actions, so that a layer which is started just as it ends has no break. */
void parts_fade_layers(World *world, double seconds);

/* Seconds until a layer that is not showing will, unless an action interferes; or INFINITY. */
double layer_wait(const LayerState *layer, PlayMode mode);
