/* Decides when an emitter emits particles, and how many. */
#pragma once

#include "emit/spawn.h"
#include "state/state.h"

/* The emitter-specific halves of part_reset and part_start. */
void emit_reset(Emitter *emitter);
void emit_begin(World *world, Emitter *emitter);

/* The centre of the area in which the emitter spawns particles at this moment. */
Vec3 emit_origin(const World *world, const Emitter *emitter);

/* Advances the emitter's clock, and emits the particles that its rate and its bursts call for. */
void emit_due(World *world, Emitter *emitter, double seconds);

/* Call this after the last particles of a step have been emitted. */
void emit_end_step(Emitter *emitter);

/* Whether the emitter will emit again without being restarted. */
bool emit_has_more(const Emitter *emitter);

/* Whether the emitter emits one burst when the scene begins, and those particles live for ever. */
bool emit_is_permanent(const EmitterDef *def);

/* Emits a burst from only those tiles of the picture. */
void emit_tiles(World *world, Emitter *emitter, TileRun run);

/* Emits one burst from the position that `parent` had `ago` seconds earlier. */
void emit_children(World *world, Emitter *emitter, const Parent *parent, float ago);
