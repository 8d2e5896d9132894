/* The colour and alpha that each particle has at this moment. */
#pragma once

#include "draw/rgba.h"
#include "state/state.h"

/* An emitter's stops, worked out in advance. */
typedef struct {
    CurveTableShape color_shape;
    Rgba *colors;
    CurveTable alpha, inherit_color;
} ParticleColors;

/* A run of particles, ready to be drawn. */
typedef struct {
    size_t first, count;            /* in the pool */
    const Rgba *colors[BATCH_SIZE]; /* opaque */
    float alphas[BATCH_SIZE];
    Rgba tinted_colors[BATCH_SIZE];
} ColorBatch;

/* On failure, call particle_color_free all the same. */
bool particle_color_init(ParticleColors *tables, const EmitterDef *def);
void particle_color_fill_curves(ParticleColors *tables, const EmitterDef *def);
void particle_color_free(ParticleColors *tables);

/* For a definition that has changed in place. */
void particle_color_fill(ParticleColors *tables, const EmitterDef *def);

void particle_color_batch(const ParticleColors *tables, const World *world, const Emitter *emitter,
                          size_t first, ColorBatch *batch);

/* Streams of variates that a particle's id gives it. */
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
