/* The wave is a Gerstner wave: each point moves around an ellipse. So a line of particles bunches
 * up, and folds over if the swing along the line is large enough. The wave travels to the right, or
 * upward in an area that is taller than it is wide. */
#include "sim/birth_wave.h"

/* The first component is the pure wave, and the others are the noise. Their wavelengths and speeds
 * have no common multiple with the first, so the sum does not repeat. */
static const struct {
    float pure_weight, noisy_weight; /* each column sums to 1 */
    float fineness, speed_factor, offset;
} spectrum[WAVE_COMPONENTS] = {
    {1, 0.34F, 1, 1, 0},
    {0, 0.32F, 0.382F, -0.577F, 0.31F},
    {0, 0.22F, 0.648F, 1.414F, 0.77F},
    {0, 0.12F, 2.236F, -0.368F, 0.13F},
};

BirthWave birth_wave_at(const EmitterDef *def, Vec2 half_area, double seconds)
{
    BirthWave result = {.amplitude = def->wave, .climbs = half_area.y > half_area.x};

    if (def->wave.x != 0 || def->wave.y != 0)
        result.count = def->wave_noise > 0 ? WAVE_COMPONENTS : 1;
    for (size_t i = 0; i < result.count; i++) {
        const float wavenumber = spectrum[i].fineness / def->wavelength;
        const float frequency = wavenumber * spectrum[i].speed_factor * def->wave_speed;

        result.components[i] = (WaveComponent){
            .weight = lerp(spectrum[i].pure_weight, spectrum[i].noisy_weight, def->wave_noise),
            .wavenumber = wavenumber,
            .frequency = frequency,
            .phase = spectrum[i].offset - phase(seconds, frequency),
        };
    }
    return result;
}

Vec2 birth_wave_shift(const BirthWave *birth_wave, Vec2 point, float ago)
{
    /* A climbing wave also depends on x, so that neighbouring strands do not sway in unison. */
    const float along = birth_wave->climbs ? point.x + point.y : point.x;
    Vec2 sum = {0, 0};

    for (size_t i = 0; i < birth_wave->count; i++) {
        const WaveComponent *part = &birth_wave->components[i];
        const float turns = part->wavenumber * along + part->frequency * ago + part->phase;

        sum.x += part->weight * wave(turns + 0.25F);
        sum.y += part->weight * wave(turns);
    }
    return (Vec2){birth_wave->amplitude.x * sum.x, birth_wave->amplitude.y * sum.y};
}
