/* Estimates the range of a formula by sampling, for decisions that are made before a scene
 * plays. */
#include "scene/formula_bounds.h"

#include "base/random.h"
#include "formula/terms.h"
#include "scene/inputs.h"

enum {
    SAMPLE_BURST = 1000,
    MOST_TRIES = 256,
    SAMPLED_TERMS = 8 * FORMULA_MAX_TERMS, /* over all the samples of a formula */
};

static const double last_seconds = 600;
static const float widest_screen = 8, screen_height = 2, greatest_factor = 2;
static const float fewest_rows = 12, most_rows = 128;

/* The first sample uses the minimum of every input, and the second uses the maximum. */
static float share_for(Random *random, size_t sample)
{
    return sample < 2 ? (float)sample : random_share(random);
}

static void fill_shares(float *shares, size_t count, Random *random, size_t sample)
{
    for (size_t i = 0; i < count; i++)
        shares[i] = share_for(random, sample);
}

static double sample_particle(const Formula *formula, const FormulaScene *scene, Random *random,
                              size_t sample)
{
    const uint32_t id = (uint32_t)sample;
    float values[VARIABLE_AGE];
    FormulaParticles particle = {.count = 1, .ages = &scene->seconds, .ids = &id};
    PreparedFormula prepared;
    float result = 0;

    fill_shares(values, VARIABLE_AGE, random, sample);
    for (size_t i = VARIABLE_X; i <= VARIABLE_VZ; i++)
        values[i] = lerp(-2, 2, values[i]);
    values[VARIABLE_N] = SAMPLE_BURST;
    values[VARIABLE_I] = floorf(values[VARIABLE_U] * SAMPLE_BURST);
    for (size_t i = 0; i < VARIABLE_AGE; i++)
        particle.variables[i] = &values[i];
    formula_prepare(&prepared, formula, scene);
    formula_run(&prepared, &particle, &result);
    return result;
}

static double sample_formula(const Formula *formula, Random *random, size_t sample, size_t samples)
{
    const double along = (double)sample / (double)(samples - 1);
    float inputs[INPUT_COUNT];
    float bands[BANDS];

    fill_shares(inputs, INPUT_COUNT, random, sample);
    fill_shares(bands, BANDS, random, sample);
    inputs[INPUT_WIDTH] = lerp(screen_height, widest_screen, inputs[INPUT_WIDTH]);
    inputs[INPUT_HEIGHT] = screen_height;
    inputs[INPUT_ROWS] = floorf(lerp(fewest_rows, most_rows, inputs[INPUT_ROWS]));
    inputs[INPUT_COLUMNS] = floorf(inputs[INPUT_ROWS] * inputs[INPUT_WIDTH]);
    inputs[INPUT_POINTER_X] = (inputs[INPUT_POINTER_X] - 0.5F) * inputs[INPUT_WIDTH];
    inputs[INPUT_POINTER_Y] = (inputs[INPUT_POINTER_Y] - 0.5F) * screen_height;
    for (size_t i = INPUT_FOLLOWS; i < INPUT_COUNT; i++)
        inputs[i] *= greatest_factor;

    /* The sampled times are densest at the start, where short effects happen. */
    const FormulaScene scene = {
        last_seconds * along * along * along, inputs, {bands, bands, bands}, BANDS};

    return formula_uses(formula) & USES_PARTICLE ? sample_particle(formula, &scene, random, sample)
                                                 : formula_value(formula, &scene);
}

/* If no sample is finite, the result has low > high. */
static Span sample_bounds(const Formula *formula)
{
    const size_t samples = smaller(SAMPLED_TERMS / formula->count, MOST_TRIES);
    Random random = {0};
    Span bounds = {INFINITY, -INFINITY};

    for (size_t sample = 0; sample < samples; sample++) {
        const double value = sample_formula(formula, &random, sample, samples);

        if (fabs(value) < 1e30)
            bounds = (Span){at_most(bounds.low, (float)value), at_least(bounds.high, (float)value)};
    }
    return bounds;
}

Span formula_bounds(const Formula *formula)
{
    const Span bounds = sample_bounds(formula);

    return bounds.low <= bounds.high ? bounds : (Span){0};
}

bool formula_is_never_finite(const Formula *formula)
{
    const unsigned well_sampled = 1U << VARIABLE_U | USES_RANDOM;

    return formula && (formula_uses(formula) & ~well_sampled) == 0 &&
           isinf(sample_bounds(formula).low);
}
