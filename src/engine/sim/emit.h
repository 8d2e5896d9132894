/* When an emitter gives birth, and to how many. */
#pragma once

#include "sim/birth.h"
#include "sim/state.h"

/* An emitter's share of part_reset and of part_start. */
void emit_reset(Emitter *emitter);
void emit_begin(World *world, Emitter *emitter);

/* The middle of where its particles are born, at this moment. */
Vec3 emit_origin(const World *world, const Emitter *emitter);

/* Moves its clock on, and gives birth to what its rate and its bursts call for. */
void emit_due(World *world, Emitter *emitter, double seconds);

/* Comes after the last births of a step. */
void emit_end_step(Emitter *emitter);

/* Whether it will give birth again without being started. */
bool emit_has_more(const Emitter *emitter);

/* Whether its particles are born once, as the scene begins, and stay. */
bool emit_is_permanent(const EmitterDef *def);

/* A burst of those tiles of the picture alone. */
void emit_tiles(World *world, Emitter *emitter, TileRun run);

/* One burst, from a parent as it was `ago` seconds back. */
void emit_children(World *world, Emitter *emitter, const Parent *parent, float ago);
