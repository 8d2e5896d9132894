/* The travelling wave that shifts where an emitter's particles are born. */
#pragma once

#include "scene/defs.h"

enum { WAVE_COMPONENTS = 4 };

typedef struct {
    float weight;
    float wavenumber; /* cycles per unit */
    float frequency;  /* cycles per second */
    float phase;
} WaveComponent;

/* The travelling wave that shifts an emitter's spawn positions, at one moment. */
typedef struct {
    Vec2 amplitude;
    bool climbs;
    size_t count; /* 0 if the emitter has no wave */
    WaveComponent components[WAVE_COMPONENTS];
} BirthWave;

/* It travels to the right, or climbs an area that is taller than it is wide. */
BirthWave birth_wave_at(const EmitterDef *def, Vec2 half_area, double seconds);

/* How far it shifted the point `ago` seconds before that moment: never more than its amplitude. */
Vec2 birth_wave_shift(const BirthWave *birth_wave, Vec2 point, float ago);
