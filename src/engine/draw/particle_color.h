/* The colour and alpha that each particle has at this moment. */
#pragma once

#include "draw/rgba.h"
#include "sim/world.h"

/* An emitter's stops, worked out in advance. */
typedef struct {
    TableShape color_shape;
    Rgba *colors;
    Table alpha;
    bool tinted; /* its particles may have colours of their own */
} Looks;

/* A run of particles, ready to be drawn. */
typedef struct {
    size_t first, count;            /* in the pool */
    const Rgba *colors[BATCH_SIZE]; /* opaque */
    float alphas[BATCH_SIZE];
    Rgba tinted_colors[BATCH_SIZE];
} Swatches;

/* On failure, call looks_free all the same. */
bool looks_init(Looks *looks, const EmitterDef *def);
void looks_free(Looks *looks);
void looks_mix(const Looks *looks, const World *world, const Emitter *emitter, size_t first,
               Swatches *swatches);

/* Streams of luck that a particle's id gives it. */
typedef enum { LUCK_ANGLE, LUCK_SPIN, LUCK_TUMBLE, LUCK_TWINKLE, LUCK_KINDS } LuckKind;

static inline float looks_luck(uint32_t id, LuckKind kind)
{
    return random_share_for(id * LUCK_KINDS + kind);
}
