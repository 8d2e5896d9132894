/* Decides which forces act on an emitter, where, and how strongly. */
#pragma once

#include "force/fields.h"
#include "state/state.h"

/* The sum of the forces that are the same for every particle of an emitter. They are applied in the
 * loop that moves the particles, which is much faster than a loop for each force. */
typedef struct {
    Vec2 acceleration;
    Vec2 force;
    float drag;
} Uniform;

/* The forces that act on one emitter in this step. */
typedef struct {
    Uniform uniform;
    size_t field_count;
    Field fields[MAX_SECTIONS];
} ActiveForces;

/* Whether the force is a guide, which sets velocities or positions instead of pushing. */
static inline bool force_guides(const ForceDef *def)
{
    return def->type == FORCE_FORMULA && def->force.count == 0;
}

/* The factor for the force's strength at this moment, from its fade, its gusts and the pointer. */
float force_level(const World *world, const Force *force);

/* Whether the strength is the same for every particle. If so, force_uniform_strength gives it. */
bool force_is_uniform(const Field *field);

static inline float force_uniform_strength(const Field *field)
{
    return field->level * field->strength->values[0];
}

/* Sets a batch's strengths from the force's level, its region and each particle's age. */
void force_weigh(const Field *field, const Pool *pool, size_t first, Tick now, Batch *batch);

/* Collects the forces on one emitter. Guides and forces between particles are left out. */
void forces_on(const World *world, size_t emitter_index, ActiveForces *active);
Field force_field(const World *world, const Force *force);
