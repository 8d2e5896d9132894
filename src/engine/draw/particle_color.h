/* Computes the colour and alpha of particles for the current frame. */
#pragma once

#include "canvas/rgba.h"
#include "state/state.h"

/* Lookup tables for an emitter's `color`, `alpha` and `inherit_color`. */
typedef struct {
    CurveTableShape color_shape;
    Rgba *colors;
    CurveTable alpha, inherit_color;
} ParticleColors;

/* The colours of a batch of particles. */
typedef struct {
    size_t first, count;            /* in the pool */
    const Rgba *colors[BATCH_SIZE]; /* opaque */
    float alphas[BATCH_SIZE];
    Rgba tinted_colors[BATCH_SIZE];
} ColorBatch;

/* Call particle_color_free even if this fails. */
bool particle_color_init(ParticleColors *tables, const EmitterDef *def);
void particle_color_fill_curves(ParticleColors *tables, const EmitterDef *def);
void particle_color_free(ParticleColors *tables);

/* Refills the tables after the definition has changed in place. */
void particle_color_fill(ParticleColors *tables, const EmitterDef *def);

void particle_color_batch(const ParticleColors *tables, const World *world, const Emitter *emitter,
                          size_t first, ColorBatch *batch);

/* The independent random numbers (variates) that are derived from a particle's id. */
typedef enum {
    VARIATE_ANGLE,
    VARIATE_SPIN,
    VARIATE_TUMBLE,
    VARIATE_TWINKLE,
    VARIATE_KINDS
} VariateKind;

static inline float particle_variate(uint32_t id, VariateKind kind)
{
    return random_share_for(id * VARIATE_KINDS + kind);
}
