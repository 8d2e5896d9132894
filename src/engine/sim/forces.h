/* Forces: where each acts, and how hard. */
#pragma once

#include "sim/fields.h"
#include "sim/state.h"

/* The forces that are the same for every particle of an emitter. They fold into the loop that
 * moves it, at a third of the cost of loops of their own. */
typedef struct {
    Vec2 acceleration;
    Vec2 force;
    float drag;
} Uniform;

/* What acts on one emitter in this step. */
typedef struct {
    Uniform uniform;
    size_t field_count;
    Field fields[MAX_SECTIONS];
} ActiveForces;

/* Whether it gives particles their velocity or their place, and does not push them. */
static inline bool force_guides(const ForceDef *def)
{
    return def->type == FORCE_FORMULA && def->force.count == 0;
}

/* What its strength is multiplied by at this moment: fades, gusts and the pointer. */
float force_level(const World *world, const Force *force);

/* Whether its strength is the same for every particle, and then what that is. */
bool force_is_uniform(const Field *field);

static inline float force_uniform_strength(const Field *field)
{
    return field->level * field->strength->values[0];
}

/* Sets a batch's strengths from the force's level, its region and each particle's life. */
void force_weigh(const Field *field, const Pool *pool, size_t first, Tick now, Batch *batch);

/* Leaves out the forces between particles, which do not act on one emitter at a time, and those
 * that guide. */
void forces_on(const World *world, size_t emitter_index, ActiveForces *active);
Field force_field(const World *world, const Force *force);
